//! What a finished game does to its players' wins, losses and ratings.

use super::rating::{self, Rating};
use crate::{
    store::{schema::StandingRow, standings::Tally},
    table::{Draft, Game},
};

/// Gives `count` each person's standing, and whether they won.
/// `None` for a game that counts for nothing: one that is stacked, or has no winner.
fn tally_by(game: &Game, count: impl Fn(&mut [StandingRow], &[bool]) -> bool + Send + 'static) -> Option<Tally> {
    let winner = game.progress.winner.filter(|_| !game.is_stacked())?;
    let (players, won): (Vec<_>, Vec<_>) = game.people().map(|(seat, id)| (id.0, seat == winner)).unzip();
    Some(Tally { game: game.kind().name(), players, count: Box::new(move |standings| count(standings, &won)) })
}

fn is_against_bots(game: &Game) -> bool {
    game.bots().count() + 1 == game.setup().seats
}

/// The standings that a finished game is rated from, in the order of its people. They are read before the game is
/// committed, so that it can show what it changed.
#[derive(Default)]
pub struct Stakes(pub Vec<StandingRow>);

impl Stakes {
    pub fn are_needed_by(Draft { before, game, .. }: &Draft) -> bool {
        before.progress.winner != game.progress.winner && game.is_rated() && game.people().count() > 1
    }

    fn settled(&self, game: &Game, now: i64) -> Vec<Rating> {
        let winner = game.people().position(|(seat, _)| Some(seat) == game.progress.winner);
        let before: Vec<_> = self.0.iter().map(Rating::of).collect();
        if before.is_empty() { before } else { rating::after_game(&before, winner.unwrap_or(usize::MAX), now) }
    }

    pub fn show_in(&self, Draft { game, now, .. }: &mut Draft) {
        let mut changes = vec![0; game.setup().seats];
        for (((seat, _), before), after) in game.people().zip(&self.0).zip(self.settled(game, *now)) {
            changes[seat] = (after.value.round() - Rating::of(before).value.round()) as i32;
        }
        game.progress.rating_changes = changes;
    }
}

pub fn tally(game: &Game, stakes: &Stakes) -> Option<Tally> {
    let (is_against_bots, ratings) = (is_against_bots(game), stakes.settled(game, game.progress.updated_at));
    let rated_games: Vec<_> = stakes.0.iter().map(|row| row.rated_games).collect();
    tally_by(game, move |standings, won| {
        let is_current = standings.iter().zip(&rated_games).all(|(row, count)| row.rated_games == *count);
        for (standing, won) in standings.iter_mut().zip(won) {
            *if *won { &mut standing.wins } else { &mut standing.losses } += 1;
        }
        for (standing, rating) in standings.iter_mut().zip(&ratings) {
            rating.write_to(standing);
            standing.rated_games += 1;
        }
        is_current && (!is_against_bots || count_against_bots(standings, won))
    })
}

/// For a game that was counted before results against bots were told apart.
pub fn late_tally_against_bots(game: &Game) -> Option<Tally> {
    tally_by(game, count_against_bots).filter(|_| is_against_bots(game))
}

fn count_against_bots(standings: &mut [StandingRow], won: &[bool]) -> bool {
    for (standing, won) in standings.iter_mut().zip(won) {
        *if *won { &mut standing.wins_against_bots } else { &mut standing.losses_against_bots } += 1;
    }
    true
}
