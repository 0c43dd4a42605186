//! Wins, losses and ratings.

use diesel::prelude::*;
use talon_engine::id::PlayerId;

use crate::common::error::Result;
use crate::store::schema::{RatedResultsRow, StandingRow, rated_results, standings};
use crate::store::{Conn, on};

/// Changes a player's standing in one game, which is made if need be. Its row stays locked until the transaction ends.
pub fn update(conn: &mut Conn, player: PlayerId, game: &str, change: impl FnOnce(&mut StandingRow)) -> Result<()> {
    let first = StandingRow { player_id: player, game: game.to_owned(), ..StandingRow::default() };
    let mut row: StandingRow = on!(conn, {
        let conflict =
            diesel::insert_into(standings::table).values(&first).on_conflict((standings::player_id, standings::game));
        conflict.do_update().set(standings::wins.eq(standings::wins)).get_result(conn)
    })?;
    change(&mut row);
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
        (standings::streak.eq(row.streak), standings::tallies.eq(&row.tallies)),
    );
    on!(conn, diesel::update(standings::table.find((player, game))).set(changes).execute(conn)).map(drop)
}

pub fn of_player(conn: &mut Conn, player: PlayerId) -> Result<Vec<StandingRow>> {
    on!(conn, standings::table.filter(standings::player_id.eq(player)).load(conn))
}

/// In the order of `players`, with a blank one for whoever has none.
pub fn standings_of(conn: &mut Conn, players: &[PlayerId], game: &str) -> Result<Vec<StandingRow>> {
    let theirs = standings::table.filter(standings::player_id.eq_any(players).and(standings::game.eq(game)));
    let rows: Vec<StandingRow> = on!(conn, theirs.load(conn))?;
    let blank = |player| StandingRow { player_id: player, ..StandingRow::default() };
    let row = |player: &PlayerId| rows.iter().find(|row| row.player_id == *player).cloned().unwrap_or(blank(*player));
    Ok(players.iter().map(row).collect())
}

pub fn add_rated_results(conn: &mut Conn, row: &RatedResultsRow) -> Result<()> {
    let insert = diesel::insert_into(rated_results::table).values(row);
    let key = (rated_results::player_id, rated_results::board);
    let sums = (
        rated_results::wins.eq(rated_results::wins + row.wins),
        rated_results::losses.eq(rated_results::losses + row.losses),
    );
    on!(conn, insert.on_conflict(key).do_update().set(sums).execute(conn)).map(drop)
}

pub fn rated_results_of(conn: &mut Conn, players: &[PlayerId], board: &str) -> Result<Vec<RatedResultsRow>> {
    let theirs = rated_results::table.filter(rated_results::player_id.eq_any(players));
    on!(conn, theirs.filter(rated_results::board.eq(board)).load(conn))
}
