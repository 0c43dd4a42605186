//! Wins, losses and ratings.

use diesel::dsl;
use diesel::prelude::*;
use diesel::sql_types::{BigInt, Double, Text};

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

#[derive(QueryableByName)]
struct Count {
    #[diesel(sql_type = BigInt)]
    rating: i64,
    #[diesel(sql_type = BigInt)]
    count: i64,
}

const CERTAIN: &str = "game = $1 AND rating IS NOT NULL AND uncertainty <= $2";

/// How many stand before `row` among the [`leaders`], up to `most`.
pub fn count_ahead(conn: &mut Conn, row: &StandingRow, uncertainty: f64, most: i64) -> QueryResult<i64> {
    // The ordering has the planner stop early, and the scalar subquery has it look up each player rather than all.
    let query = diesel::sql_query(format!(
        "SELECT CAST(0 AS BIGINT) AS rating, count(*) AS count FROM (SELECT 1 FROM standings \
         WHERE {CERTAIN} AND rating >= $3 AND (rating > $3 OR player_id < $4) \
         AND (SELECT suspended_at IS NULL AND erase_at IS NULL FROM players WHERE id = player_id) \
         ORDER BY standings.rating DESC LIMIT {most}) AS ahead"
    ));
    let query = query
        .bind::<Text, _>(&row.game)
        .bind::<Double, _>(uncertainty)
        .bind::<Double, _>(row.rating.unwrap_or_default())
        .bind::<BigInt, _>(row.player_id);
    Ok(on!(conn, query.get_result::<Count>(conn))?.count)
}

pub fn highest_up_to(conn: &mut Conn, game: &str, bound: f64) -> QueryResult<Option<f64>> {
    let lower = standings::table
        .filter(standings::game.eq(game).and(standings::rating.is_not_null()).and(standings::rating.le(bound)));
    Ok(on!(conn, lower.order(standings::rating.desc()).select(standings::rating).first::<Option<f64>>(conn))
        .optional()?
        .flatten())
}

/// How many have each whole rating, of those above the first bound and up to the second.
pub fn count_by_rating(
    conn: &mut Conn,
    game: &str,
    uncertainty: f64,
    (low, high): (f64, f64),
) -> QueryResult<Vec<(i64, i64)>> {
    let query = diesel::sql_query(format!(
        "SELECT CAST(round(rating) AS BIGINT) AS rating, count(*) AS count FROM standings \
         WHERE {CERTAIN} AND rating > $3 AND rating <= $4 GROUP BY 1"
    ));
    let query =
        query.bind::<Text, _>(game).bind::<Double, _>(uncertainty).bind::<Double, _>(low).bind::<Double, _>(high);
    Ok(on!(conn, query.load::<Count>(conn))?.into_iter().map(|row| (row.rating, row.count)).collect())
}

/// The ratings of the suspended players, who have no rank.
pub fn ratings_left_out(conn: &mut Conn, game: &str, uncertainty: f64) -> QueryResult<Vec<f64>> {
    let suspended = players::table.filter(players::suspended_at.is_not_null()).select(players::id);
    let theirs = standings::table
        .filter(standings::player_id.eq_any(suspended).and(standings::game.eq(game)))
        .select((standings::rating, standings::uncertainty));
    let rows: Vec<(Option<f64>, Option<f64>)> = on!(conn, theirs.load(conn))?;
    Ok(rows
        .into_iter()
        .filter(|(_, own)| own.is_some_and(|own| own <= uncertainty))
        .filter_map(|(rating, _)| rating)
        .collect())
}
