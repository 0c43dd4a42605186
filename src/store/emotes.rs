//! Emotes on their way to players' streams.

use diesel::{dsl, prelude::*};

use super::{
    Conn, Notice, insert_all,
    notices::announce,
    on,
    schema::{EmoteRow, emotes},
};

pub fn add(conn: &mut Conn, rows: &[EmoteRow]) -> QueryResult<()> {
    insert_all!(conn, emotes::table, rows.iter().collect::<Vec<_>>())?;
    announce(conn, rows.iter().map(|row| Notice::Emote(row.player_id)))
}

/// Those that `players` hear, oldest first.
pub fn since(conn: &mut Conn, players: &[i64], time: i64) -> QueryResult<Vec<EmoteRow>> {
    let theirs = emotes::table.filter(emotes::player_id.eq_any(players).and(emotes::sent_at.gt(time)));
    on!(conn, theirs.order(emotes::id).load(conn))
}

pub fn is_any_before(conn: &mut Conn, time: i64) -> QueryResult<bool> {
    on!(conn, diesel::select(dsl::exists(emotes::table.filter(emotes::sent_at.lt(time)))).get_result(conn))
}

/// Deletes up to `limit`, and says whether there may be more.
pub fn purge(conn: &mut Conn, before: i64, limit: usize) -> QueryResult<bool> {
    conn.delete_some("emotes", "player_id, id", &format!("sent_at < {before}"), limit)
}
