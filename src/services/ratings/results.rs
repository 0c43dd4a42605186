//! What a finished game does to its players' wins, losses and ratings.

use talon_engine::games::Kind;
use talon_engine::id::PlayerId;
use talon_engine::table::{Draft, Game, Status};
use talon_engine::time::Millis;

use super::formula::Rating;
use super::standings::tallies_in;
use super::{Ratings, boards, formula, queries, voiding};
use crate::common::error::Result;
use crate::games::{Consequence, Games};
use crate::store::jobs::Job;
use crate::store::schema::{RatedResultsRow, StandingRow};
use crate::store::{Conn, Tx, players};

/// Each person's place. `None` for a game that counts for nothing: one that is stacked, or not finished.
pub(super) fn places_of(game: &Game) -> Result<Option<Vec<(PlayerId, u8)>>> {
    let places = game.places()?.filter(|_| !game.is_stacked());
    Ok(places.map(|places| game.people().map(|(seat, player)| (player, places[seat])).collect()))
}

fn is_against_bots(game: &Game) -> bool {
    game.bots().count() + 1 == game.setup().seats
}

fn count_against_bots(row: &mut StandingRow, place: u8, sign: i64) {
    *if place == 1 { &mut row.wins_against_bots } else { &mut row.losses_against_bots } += sign;
}

/// `sign` is 1 to count the game for that player, and -1 to take it back.
pub(super) fn count_result(row: &mut StandingRow, game: &Game, place: u8, sign: i64) {
    *if place == 1 { &mut row.wins } else { &mut row.losses } += sign;
    if is_against_bots(game) {
        count_against_bots(row, place, sign);
    }
    count_tallies(row, game, sign);
}

fn count_tallies(row: &mut StandingRow, game: &Game, sign: i64) {
    let mut totals = tallies_in(game.kind(), row);
    for (name, count) in game.seat_of(row.player_id).map(|seat| game.tallies_of(seat)).unwrap_or_default() {
        *totals.entry(name).or_default() += sign * count;
    }
    row.tallies = serde_json::to_string(&totals).expect("tallies are plain data");
}

impl Consequence for Ratings {
    fn prepare(&self, _: &Games, tx: &mut Tx, drafts: &mut Vec<Draft>) -> Result<()> {
        for draft in drafts {
            if draft.before.status() != Status::Finished {
                count(tx, draft)?;
            } else if draft.game.progress.is_void && !draft.before.progress.is_void {
                voiding::take_back(tx, &draft.game)?;
            }
        }
        Ok(())
    }
}

/// An account that has been deleted meanwhile still has its standing, so that leaving in that way changes no one's result.
fn count(conn: &mut Tx, Draft { game, now, .. }: &mut Draft) -> Result<()> {
    let Some(results) = places_of(game)? else { return Ok(()) };
    let (players, places): (Vec<_>, Vec<_>) = results.iter().copied().unzip();
    let (kind, mut ratings) = (game.kind(), Vec::new());
    if game.is_rated() && players.len() > 1 {
        let old = proven_ratings(conn, kind, &players)?;
        ratings = formula::after_game(&old, &places, *now);
        let mut changes = vec![0; game.setup().seats];
        for (((seat, _), old), new) in game.people().zip(&old).zip(&ratings) {
            changes[seat] = (new.value.round() - old.value.round()) as i32;
        }
        game.progress.rating_changes = changes;
        let proven = ratings.iter().zip(&old).flat_map(|(new, old)| new.proven_for(old));
        proven.for_each(|player| conn.enqueue(Job::Rerank(player), *now));
        count_rated_results(conn, game, *now, 1)?;
    }
    for rating in ratings.iter().filter(|rating| !rating.is_provisional()) {
        boards::enter(conn, kind, rating, *now)?;
    }
    for (index, (player, place)) in results.into_iter().enumerate() {
        queries::update(conn, player, kind.name(), |row| {
            count_result(row, game, place, 1);
            row.streak = if place == 1 { row.streak + 1 } else { 0 };
            ratings.get(index).into_iter().for_each(|rating| rating.write_over(row));
        })?;
    }
    Ok(())
}

/// With all that the games of their opponents have proven since.
fn proven_ratings(conn: &mut Conn, kind: Kind, players: &[PlayerId]) -> Result<Vec<Rating>> {
    let mut ratings = ratings_of(conn, kind, players)?;
    let newcomers = ratings_of(conn, kind, &Vec::from_iter(ratings.iter().flat_map(Rating::awaited)))?;
    ratings.iter_mut().for_each(|rating| rating.prove_by(&newcomers));
    Ok(ratings)
}

/// Brings a player's ranks up to date with what their opponents have played since.
pub fn rerank(tx: &mut Tx, player: PlayerId) -> Result<()> {
    tx.lock([player])?;
    for kind in Kind::ALL {
        let rating = proven_ratings(tx, *kind, &[player])?.remove(0);
        let Some(played_at) = rating.last_played_at() else { continue };
        queries::update(tx, player, kind.name(), |row| rating.write_over(row))?;
        if !rating.is_provisional() {
            boards::enter(tx, *kind, &rating, played_at)?;
        }
    }
    Ok(())
}

/// For the boards, if the game has changed ratings. It ended at `time`.
pub fn count_rated_results(conn: &mut Conn, game: &Game, time: Millis, sign: i64) -> Result<()> {
    let results = places_of(game).ok().flatten().filter(|_| !game.progress.rating_changes.is_empty());
    let Some(results) = results else { return Ok(()) };
    let living = players::players(conn, &Vec::from_iter(game.player_ids()))?;
    for (player_id, place) in results.into_iter().filter(|(id, _)| living.iter().any(|account| account.id == *id)) {
        for board in boards::names_at(game.kind(), time) {
            let (wins, losses) = if place == 1 { (sign, 0) } else { (0, sign) };
            queries::add_rated_results(conn, &RatedResultsRow { player_id, board, wins, losses })?;
        }
    }
    Ok(())
}

/// In the order of `players`.
pub fn ratings_of(conn: &mut Conn, kind: Kind, players: &[PlayerId]) -> Result<Vec<Rating>> {
    Ok(queries::standings_of(conn, players, kind.name())?.iter().map(Rating::of).collect())
}

/// For a game that was counted before results against bots were told apart.
pub fn recount_against_bots(conn: &mut Conn, game: &Game) -> Result<()> {
    for (player, place) in places_of(game).ok().flatten().filter(|_| is_against_bots(game)).unwrap_or_default() {
        queries::update(conn, player, game.kind().name(), |row| count_against_bots(row, place, 1))?;
    }
    Ok(())
}

/// For a game of a release that kept no tallies.
pub fn recount_tallies(conn: &mut Conn, game: &Game) -> Result<()> {
    if places_of(game).ok().flatten().is_some() {
        for account in players::players(conn, &Vec::from_iter(game.player_ids()))? {
            queries::update(conn, account.id, game.kind().name(), |row| count_tallies(row, game, 1))?;
        }
    }
    Ok(())
}
