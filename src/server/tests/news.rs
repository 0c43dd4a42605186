//! Players' inboxes, past the number of notices that are kept.

use super::*;
use crate::store::notices;
use crate::store::schema::NoticeRow;

#[tokio::test]
async fn an_inbox_keeps_its_last_thousand_notices_and_knows_when_a_cursor_is_older() {
    let rig = Rig::new();
    let (anna, store) = (rig.player("Anna").await, &rig.service.games.base.store);
    let rows = vec![NoticeRow { player_id: anna, ..NoticeRow::default() }; 35];
    for rows in std::iter::repeat_n(rows, 40) {
        store.write(move |conn| notices::add_all(conn, rows.iter())).await.unwrap();
    }
    let count_after =
        async |number| store.read(move |conn| notices::after(conn, anna, number)).await.unwrap().map(|rows| rows.len());
    for (cursor, count) in [(0, None), (399, None), (400, Some(1000)), (1400, Some(0)), (1401, None)] {
        assert_eq!(count_after(cursor).await, count, "{cursor}");
    }
}
