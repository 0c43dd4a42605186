//! What a finished game does to its players' wins, losses and ratings.

use talon_engine::games::Kind;
use talon_engine::id::PlayerId;
use talon_engine::table::{Draft, Game, Status};

use super::formula::Rating;
use super::{Ratings, boards, formula, queries};
use crate::error::Result;
use crate::games::{Consequence, Games};
use crate::store::schema::StandingRow;
use crate::store::{Conn, Tx};

/// Each person's place. `None` for a game that counts for nothing: one that is stacked, or not finished.
fn places_of(game: &Game) -> Result<Option<Vec<(PlayerId, u8)>>> {
    let places = game.places()?.filter(|_| !game.is_stacked());
    Ok(places.map(|places| game.people().map(|(seat, player)| (player, places[seat])).collect()))
}

fn is_against_bots(game: &Game) -> bool {
    game.bots().count() + 1 == game.setup().seats
}

fn count_against_bots(row: &mut StandingRow, place: u8) {
    *if place == 1 { &mut row.wins_against_bots } else { &mut row.losses_against_bots } += 1;
}

impl Consequence for Ratings {
    fn prepare(&self, _: &Games, tx: &mut Tx, drafts: &mut Vec<Draft>) -> Result<()> {
        drafts
            .iter_mut()
            .filter(|draft| draft.before.status() != Status::Finished)
            .try_for_each(|draft| count(tx, draft))
    }
}

/// An account that has been deleted meanwhile still has its standing, so that leaving in that way changes no one's result.
fn count(conn: &mut Conn, Draft { game, now, .. }: &mut Draft) -> Result<()> {
    let Some(results) = places_of(game)? else { return Ok(()) };
    let (players, places): (Vec<_>, Vec<_>) = results.iter().copied().unzip();
    let (kind, mut ratings) = (game.kind(), Vec::new());
    if game.is_rated() && players.len() > 1 {
        let mut old = ratings_of(conn, kind, &players)?;
        let newcomers = ratings_of(conn, kind, &Vec::from_iter(old.iter().flat_map(Rating::awaited)))?;
        old.iter_mut().for_each(|rating| rating.prove_by(&newcomers));
        ratings = formula::after_game(&old, &places, *now);
        let mut changes = vec![0; game.setup().seats];
        for (((seat, _), old), new) in game.people().zip(&old).zip(&ratings) {
            changes[seat] = (new.value.round() - old.value.round()) as i32;
        }
        game.progress.rating_changes = changes;
    }
    for rating in ratings.iter().filter(|rating| !rating.is_provisional()) {
        boards::enter(conn, kind, rating, *now)?;
    }
    for (index, (player, place)) in results.into_iter().enumerate() {
        queries::update(conn, player, kind.name(), |row| {
            *if place == 1 { &mut row.wins } else { &mut row.losses } += 1;
            if is_against_bots(game) {
                count_against_bots(row, place);
            }
            ratings.get(index).into_iter().for_each(|rating| rating.write_over(row));
        })?;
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
        queries::update(conn, player, game.kind().name(), |row| count_against_bots(row, place))?;
    }
    Ok(())
}
