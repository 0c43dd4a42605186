//! Finding the quick matches that wait.

use diesel::prelude::*;
use diesel::sql_types::Binary;

use crate::common::error::Result;
use crate::games::FLEXIBLE_LIST;
use crate::store::schema::{GameRow, games};
use crate::store::{Conn, on};
/// The waiting quick matches of a pool, oldest first.
pub fn in_pool(conn: &mut Conn, pool_key: &[u8]) -> Result<Vec<GameRow>> {
    let tables = games::table.filter(games::match_key.between(pool_key.to_vec(), [pool_key, &[u8::MAX; 9]].concat()));
    let mut rows: Vec<GameRow> = on!(conn, tables.load(conn))?;
    rows.sort_by_key(|row| row.id);
    Ok(rows)
}

#[derive(QueryableByName)]
struct PoolKeyRow {
    #[diesel(sql_type = Binary)]
    pool_key: Vec<u8>,
}

/// Up to `limit` of the pools in which several tables wait, by lot.
pub fn pools_with_several_tables(conn: &mut Conn, limit: usize) -> Result<Vec<Vec<u8>>> {
    let query = diesel::sql_query(format!(
        "SELECT substr(match_key, 1, 16) AS pool_key FROM games WHERE match_key IS NOT NULL \
         GROUP BY 1 HAVING count(*) > 1 ORDER BY random() LIMIT {limit}"
    ));
    Ok(on!(conn, query.load::<PoolKeyRow>(conn))?.into_iter().map(|row| row.pool_key).collect())
}

/// Up to `limit` of the waiting quick matches, of any pool.
pub fn waiting(conn: &mut Conn, limit: i64) -> Result<Vec<GameRow>> {
    on!(conn, games::table.filter(games::match_key.is_not_null()).limit(limit).load(conn))
}

/// Up to `limit` of those at which someone would accept another setup, by lot.
pub fn flexible(conn: &mut Conn, limit: i64) -> Result<Vec<GameRow>> {
    let by_lot = diesel::dsl::sql::<diesel::sql_types::BigInt>("random()");
    on!(conn, games::table.filter(games::listed_as.eq(FLEXIBLE_LIST)).order(by_lot).limit(limit).load(conn))
}
