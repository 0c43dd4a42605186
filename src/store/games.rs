//! Finding games and their logs.

use diesel::{prelude::*, sql_types::Binary};

use super::{
    Conn, on,
    schema::{GameRow, games, pages, seats},
};

pub struct Unchanged;

/// Reads only the version if that is all the caller needs.
pub(super) fn find_unless_at(
    conn: &mut Conn,
    id: i64,
    version: Option<i64>,
) -> QueryResult<Result<Option<GameRow>, Unchanged>> {
    let game = games::table.find(id);
    if version.is_some() && on!(conn, game.select(games::version).get_result(conn)).optional()? == version {
        return Ok(Err(Unchanged));
    }
    on!(conn, game.get_result(conn)).optional().map(Ok)
}

pub(super) fn find_all(conn: &mut Conn, ids: &[i64]) -> QueryResult<Vec<GameRow>> {
    on!(conn, games::table.filter(games::id.eq_any(ids)).load(conn))
}

/// The ids and versions of those of the games that exist.
pub fn versions(conn: &mut Conn, ids: &[i64]) -> QueryResult<Vec<(i64, i64)>> {
    on!(conn, games::table.filter(games::id.eq_any(ids)).select((games::id, games::version)).load(conn))
}

/// Every game, a batch at a time.
pub fn after(conn: &mut Conn, id: i64, limit: i64) -> QueryResult<Vec<GameRow>> {
    on!(conn, games::table.filter(games::id.gt(id)).order(games::id).limit(limit).load(conn))
}

pub fn by_invite_code(conn: &mut Conn, code: i64) -> QueryResult<Option<GameRow>> {
    on!(conn, games::table.filter(games::invite_code.eq(code)).get_result(conn)).optional()
}

/// The waiting quick matches whose keys start with `wish`, oldest first.
pub fn by_wish(conn: &mut Conn, wish: &[u8]) -> QueryResult<Vec<GameRow>> {
    let tables = games::table.filter(games::match_key.between(wish.to_vec(), [wish, &[u8::MAX]].concat()));
    let mut rows: Vec<GameRow> = on!(conn, tables.load(conn))?;
    rows.sort_by_key(|row| row.id);
    Ok(rows)
}

#[derive(QueryableByName)]
struct Wish {
    #[diesel(sql_type = Binary)]
    wish: Vec<u8>,
}

/// Up to `limit` of the wishes for which several tables wait, by lot.
pub fn contested_wishes(conn: &mut Conn, limit: usize) -> QueryResult<Vec<Vec<u8>>> {
    let query = diesel::sql_query(format!(
        "SELECT substr(match_key, 1, 16) AS wish FROM games WHERE match_key IS NOT NULL \
         GROUP BY 1 HAVING count(*) > 1 ORDER BY random() LIMIT {limit}"
    ));
    Ok(on!(conn, query.load::<Wish>(conn))?.into_iter().map(|row| row.wish).collect())
}

/// The quick matches at which any of `players` wait.
pub fn awaited_by(conn: &mut Conn, players: &[i64]) -> QueryResult<Vec<GameRow>> {
    let held = seats::table.inner_join(games::table.on(games::id.eq(seats::game_id)));
    let theirs = held.filter(seats::player_id.eq_any(players).and(seats::is_open.eq(true)));
    // By status, so that the planner starts from the seats rather than from every quick match.
    let waiting: Vec<GameRow> = on!(conn, theirs.filter(games::status.eq(0)).select(games::all_columns).load(conn))?;
    Ok(waiting.into_iter().filter(|row| row.match_key.is_some()).collect())
}

pub fn quick_matches(conn: &mut Conn) -> QueryResult<Vec<GameRow>> {
    on!(conn, games::table.filter(games::match_key.is_not_null()).load(conn))
}

pub fn set_match_key(conn: &mut Conn, id: i64, key: &[u8]) -> QueryResult<()> {
    on!(conn, diesel::update(games::table.find(id)).set(games::match_key.eq(key)).execute(conn)).map(drop)
}

/// The newest public tables of one game, with ids below `before`.
pub fn listed(conn: &mut Conn, game: &str, before: i64, limit: i64) -> QueryResult<Vec<GameRow>> {
    let tables = games::table.filter(games::listed_as.eq(game)).filter(games::id.lt(before));
    on!(conn, tables.order(games::id.desc()).limit(limit).load(conn))
}

/// Which of a player's games to list.
#[derive(Clone, Copy)]
pub struct Filter {
    pub is_open: bool,
    pub status: Option<i16>,
    pub my_turn: Option<bool>,
    pub before: i64,
    pub limit: i64,
}

/// Newest first.
pub fn of_player(conn: &mut Conn, player: i64, filter: Filter) -> QueryResult<Vec<GameRow>> {
    on!(conn, {
        let mut query = seats::table
            .inner_join(games::table.on(games::id.eq(seats::game_id)))
            .filter(seats::player_id.eq(player).and(seats::is_open.eq(filter.is_open)))
            .filter(seats::game_id.lt(filter.before))
            .select(games::all_columns)
            .order(seats::game_id.desc())
            .limit(filter.limit)
            .into_boxed();
        if let Some(status) = filter.status {
            query = query.filter(games::status.eq(status));
        }
        match filter.my_turn {
            Some(true) => query.filter(games::turn_player.eq(player)),
            Some(false) => query.filter(games::turn_player.is_null().or(games::turn_player.ne(player))),
            None => query,
        }
        .load(conn)
    })
}

/// Up to `limit` of them, from after `id`.
pub fn ids_of_player(conn: &mut Conn, player: i64, is_open: bool, id: i64, limit: i64) -> QueryResult<Vec<i64>> {
    let held = seats::table.filter(seats::player_id.eq(player).and(seats::is_open.eq(is_open)));
    on!(conn, held.filter(seats::game_id.gt(id)).order(seats::game_id).limit(limit).select(seats::game_id).load(conn))
}

pub fn count_open(conn: &mut Conn, player: i64) -> QueryResult<i64> {
    on!(conn, seats::table.filter(seats::player_id.eq(player).and(seats::is_open.eq(true))).count().get_result(conn))
}

/// The full pages that start from `first` to `last`, in order.
pub fn pages(conn: &mut Conn, game: i64, first: i64, last: i64) -> QueryResult<Vec<Vec<u8>>> {
    let wanted = pages::table.filter(pages::game_id.eq(game).and(pages::first_version.between(first, last)));
    on!(conn, wanted.order(pages::first_version).select(pages::entries).load(conn))
}
