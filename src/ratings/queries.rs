//! Wins, losses and ratings.

use diesel::dsl;
use diesel::prelude::*;

use crate::store::schema::{PlayerRow, StandingRow, players, standings};
use crate::store::{Conn, on};

/// Changes a player's standing in one game, which is made if need be. Its row stays locked until the transaction ends.
pub fn update(
    conn: &mut Conn,
    player: i64,
    game: &str,
    change: impl FnOnce(&mut StandingRow) -> QueryResult<()>,
) -> QueryResult<()> {
    let first = StandingRow { player_id: player, game: game.to_owned(), ..StandingRow::default() };
    let mut row: StandingRow = on!(conn, {
        let conflict =
            diesel::insert_into(standings::table).values(&first).on_conflict((standings::player_id, standings::game));
        conflict.do_update().set(standings::wins.eq(standings::wins)).get_result(conn)
    })?;
    change(&mut row)?;
    let changes = (
        (standings::wins.eq(row.wins), standings::losses.eq(row.losses), standings::rated_games.eq(row.rated_games)),
        (
            standings::wins_against_bots.eq(row.wins_against_bots),
            standings::losses_against_bots.eq(row.losses_against_bots),
        ),
        (
            standings::rating.eq(row.rating),
            standings::uncertainty.eq(row.uncertainty),
            standings::meetings.eq(&row.meetings),
        ),
    );
    on!(conn, diesel::update(standings::table.find((player, game))).set(changes).execute(conn)).map(drop)
}

pub fn of_player(conn: &mut Conn, player: i64) -> QueryResult<Vec<StandingRow>> {
    on!(conn, standings::table.filter(standings::player_id.eq(player)).load(conn))
}

/// In the order of `players`, with a blank one for whoever has none.
pub fn standings_of(conn: &mut Conn, players: &[i64], game: &str) -> QueryResult<Vec<StandingRow>> {
    let theirs = standings::table.filter(standings::player_id.eq_any(players).and(standings::game.eq(game)));
    let rows: Vec<StandingRow> = on!(conn, theirs.load(conn))?;
    let blank = |player| StandingRow { player_id: player, ..StandingRow::default() };
    let row = |player: &i64| rows.iter().find(|row| row.player_id == *player).cloned().unwrap_or(blank(*player));
    Ok(players.iter().map(row).collect())
}

#[dsl::auto_type]
fn certain<'a>(game: &'a str, uncertainty: f64) -> _ {
    standings::game.eq(game).and(standings::rating.is_not_null()).and(standings::uncertainty.le(uncertainty))
}

/// The highest ratings that have at most that `uncertainty`, with their players.
pub fn leaders(
    conn: &mut Conn,
    game: &str,
    uncertainty: f64,
    limit: i64,
) -> QueryResult<Vec<(StandingRow, PlayerRow)>> {
    let ranked = standings::table
        .inner_join(players::table.on(players::id.eq(standings::player_id)))
        .filter(certain(game, uncertainty).and(players::erase_at.is_null()).and(players::suspended_at.is_null()))
        .order((standings::rating.desc(), standings::player_id))
        .select((standings::all_columns, players::all_columns));
    on!(conn, ranked.limit(limit).load(conn))
}

/// How many stand before `row` among the [`leaders`]. It reads only indexes, and the few players who are left out.
pub fn count_ahead(conn: &mut Conn, row: &StandingRow, uncertainty: f64) -> QueryResult<i64> {
    let is_ahead = standings::rating.gt(row.rating).or(standings::player_id.lt(row.player_id));
    let ahead = standings::table.filter(certain(&row.game, uncertainty)).filter(standings::rating.ge(row.rating));
    let suspended = players::table.filter(players::suspended_at.is_not_null()).select(players::id);
    let deleted = players::table.filter(players::seats_due_at.is_not_null().and(players::erase_at.is_not_null()));
    let listed = standings::player_id.ne_all(suspended).and(standings::player_id.ne_all(deleted.select(players::id)));
    on!(conn, ahead.filter(is_ahead).filter(listed).count().get_result(conn))
}
