//! What a finished game does to its players' wins, losses and ratings.

use diesel::QueryResult;
use futures_util::future::BoxFuture;
use talon_engine::games::Kind;
use talon_engine::id::Id;
use talon_engine::table::{Draft, Game, Status};

use super::formula::Rating;
use super::{Ratings, boards, formula, queries};
use crate::error::Result;
use crate::games::{Consequence, Games};
use crate::store::schema::StandingRow;
use crate::store::{Commit, Conn, unless_changed};

/// Each person's place. `None` for a game that counts for nothing: one that is stacked, or not finished.
fn places_of(game: &Game) -> Result<Option<Vec<(Id, u8)>>> {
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
    fn prepare<'a>(&'a self, _: &'a Games, draft: &'a mut Draft, commit: &'a mut Commit) -> BoxFuture<'a, Result<()>> {
        Box::pin(self.count(draft, commit))
    }
}

impl Ratings {
    async fn count(&self, Draft { before, game, now, .. }: &mut Draft, commit: &mut Commit) -> Result<()> {
        let Some(results) = places_of(game)?.filter(|_| before.status() != Status::Finished) else { return Ok(()) };
        let (players, places): (Vec<_>, Vec<_>) = results.iter().copied().unzip();
        let (kind, is_against_bots) = (game.kind(), is_against_bots(game));
        // The ratings are read before the commit, so that the game can show how they changed.
        let mut ratings = Vec::new();
        if game.is_rated() && players.len() > 1 {
            let mut old = self.of(kind, players).await?;
            let newcomers = self.of(kind, old.iter().flat_map(Rating::awaited).map(Id).collect()).await?;
            old.iter_mut().for_each(|rating| rating.prove_by(&newcomers));
            let (new, mut changes) = (formula::after_game(&old, &places, *now), vec![0; game.setup().seats]);
            for (((seat, _), old), new) in game.people().zip(&old).zip(&new) {
                changes[seat] = (new.value.round() - old.value.round()) as i32;
            }
            (game.progress.rating_changes, ratings) = (changes, new);
        }
        for (rating, now) in ratings.iter().filter(|rating| !rating.is_provisional()).map(|it| (it.clone(), *now)) {
            commit.also(move |conn| boards::enter(conn, kind, &rating, now));
        }
        for (index, (player, place)) in results.into_iter().enumerate() {
            let rating = ratings.get(index).cloned();
            let count = move |row: &mut StandingRow| {
                *if place == 1 { &mut row.wins } else { &mut row.losses } += 1;
                if is_against_bots {
                    count_against_bots(row, place);
                }
                // If another game has been rated meanwhile, this one is drafted again.
                unless_changed(rating.as_ref().is_none_or(|rating| rating.write_over(row)))
            };
            commit.also(move |conn| queries::update(conn, player.0, kind.name(), &count));
        }
        Ok(())
    }

    /// In the order of `players`.
    pub async fn of(&self, kind: Kind, players: Vec<Id>) -> Result<Vec<Rating>> {
        let players: Vec<_> = players.into_iter().map(|player| player.0).collect();
        Ok(self
            .base
            .store
            .look_up(move |conn| queries::standings_of(conn, &players, kind.name()))
            .await?
            .iter()
            .map(Rating::of)
            .collect())
    }
}

/// For a game that was counted before results against bots were told apart.
pub fn recount_against_bots(conn: &mut Conn, game: &Game) -> QueryResult<()> {
    for (player, place) in places_of(game).ok().flatten().filter(|_| is_against_bots(game)).unwrap_or_default() {
        queries::update(conn, player.0, game.kind().name(), |row| {
            count_against_bots(row, place);
            Ok(())
        })?;
    }
    Ok(())
}
