//! Finding the quick matches that wait.

use diesel::prelude::*;
use diesel::sql_types::Binary;

use crate::store::schema::{GameRow, games, seats};
use crate::store::{Conn, on};
/// The waiting quick matches of a pool, oldest first.
pub fn in_pool(conn: &mut Conn, pool_key: &[u8]) -> QueryResult<Vec<GameRow>> {
    let tables = games::table.filter(games::match_key.between(pool_key.to_vec(), [pool_key, &[u8::MAX; 9]].concat()));
    let mut rows: Vec<GameRow> = on!(conn, tables.load(conn))?;
    rows.sort_by_key(|row| row.id);
    Ok(rows)
}

#[derive(QueryableByName)]
struct Pool {
    #[diesel(sql_type = Binary)]
    pool_key: Vec<u8>,
}

/// Up to `limit` of the pools in which several tables wait, by lot.
pub fn pools_with_several_tables(conn: &mut Conn, limit: usize) -> QueryResult<Vec<Vec<u8>>> {
    let query = diesel::sql_query(format!(
        "SELECT substr(match_key, 1, 16) AS pool_key FROM games WHERE match_key IS NOT NULL \
         GROUP BY 1 HAVING count(*) > 1 ORDER BY random() LIMIT {limit}"
    ));
    Ok(on!(conn, query.load::<Pool>(conn))?.into_iter().map(|row| row.pool_key).collect())
}

/// The tables at which any of `players` wait.
pub fn awaited_by(conn: &mut Conn, players: &[i64]) -> QueryResult<Vec<GameRow>> {
    let held = seats::table.inner_join(games::table.on(games::id.eq(seats::game_id)));
    let theirs = held.filter(seats::player_id.eq_any(players).and(seats::is_open.eq(true)));
    // By status, so that the planner starts from the seats rather than from every table.
    on!(conn, theirs.filter(games::status.eq(0)).select(games::all_columns).load(conn))
}
