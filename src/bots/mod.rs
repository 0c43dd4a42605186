//! Players that see only what a seat sees.

pub mod arena;
mod chinchon;
mod race;
mod snapszer;
#[cfg(test)]
mod tests;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::games::{Kind, Moves, Rules, Seat, Viewer};

/// A bot's own randomness, which has nothing to do with the deck's.
type Dice = Xoshiro256PlusPlus;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = BotLevel)]
pub enum Level {
    Novice,
    Regular,
    Expert,
}

impl Level {
    pub const ALL: [Level; 3] = [Level::Novice, Level::Regular, Level::Expert];

    pub fn name(self) -> &'static str {
        ["novice", "regular", "expert"][self as usize]
    }

    /// On the players' scale, with `regular` at a newcomer's rating. `docs/bots.md` has the matches behind these.
    pub fn rating(self, game: Kind) -> i32 {
        match game {
            Kind::Snapszer => [730, 1500, 2090][self as usize],
            Kind::Chinchon => [1020, 1500, 1590][self as usize],
        }
    }

    pub fn nearest_to(rating: f64, game: Kind) -> Level {
        let gap = |level: &Level| level.rating(game).abs_diff(rating as i32);
        Level::ALL.into_iter().min_by_key(gap).unwrap_or(Level::Regular)
    }
}

/// The three levels, and the two yardsticks that the arena measures them against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    Random,
    Baseline,
    Bot(Level),
}

/// All that a bot is given. It holds views and events only, so no bot can reach the real state or the seed.
pub struct Sight<R: Rules> {
    pub seat: Seat,
    pub options: R::Options,
    pub view: R::View,
    /// From the start of the current deal.
    pub events: Vec<R::Event>,
    pub legal: Moves<R::Move>,
}

impl<R: Rules> Sight<R> {
    pub fn of(game: &R, facts_of_deal: &[R::Fact], seat: Seat) -> Self {
        Sight {
            seat,
            options: *game.options(),
            view: game.view(seat),
            events: facts_of_deal.iter().map(|fact| R::event(game.options(), fact, Viewer::Seat(seat))).collect(),
            legal: game.legal_moves(seat),
        }
    }
}

/// An expert spends its budget of work divided by this.
pub type Haste = u64;

/// How bots play a game. Each method is asked only when there is a choice.
pub trait Tactics: Rules {
    fn baseline(sight: &Sight<Self>, dice: &mut Dice) -> Self::Move;
    fn novice(sight: &Sight<Self>, dice: &mut Dice) -> Self::Move;
    fn regular(sight: &Sight<Self>, dice: &mut Dice) -> Self::Move;
    fn expert(sight: &Sight<Self>, dice: &mut Dice, haste: Haste) -> Self::Move;
}

/// The same sight and seed always give the same move; `None` if the seat has no move.
pub fn choose<R: Tactics>(strategy: Strategy, sight: &Sight<R>, seed: u64) -> Option<R::Move> {
    choose_in_haste(strategy, sight, seed, 1)
}

pub fn choose_in_haste<R: Tactics>(strategy: Strategy, sight: &Sight<R>, seed: u64, haste: Haste) -> Option<R::Move> {
    /// With fewer samples than this allows, an expert would be guessing.
    const MOST_HASTE: Haste = 16;
    let dice = &mut Dice::seed_from_u64(seed);
    match strategy {
        _ if sight.legal.len() < 2 => sight.legal.first().copied(),
        Strategy::Random => sight.legal.choose(dice).copied(),
        Strategy::Baseline => Some(R::baseline(sight, dice)),
        Strategy::Bot(Level::Novice) => Some(R::novice(sight, dice)),
        Strategy::Bot(Level::Expert) if haste <= MOST_HASTE => Some(R::expert(sight, dice, haste)),
        Strategy::Bot(Level::Regular | Level::Expert) => Some(R::regular(sight, dice)),
    }
}
