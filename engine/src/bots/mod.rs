//! What the bots of all games share. A bot sees only what its seat may see.

mod advice;
pub mod arena;
pub mod network;
pub(crate) mod race;
pub(crate) mod swing;
pub mod training;
pub(crate) mod vectors;

pub use advice::Advice;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::rules::{Moves, Rules, Seat, Viewer};
use crate::time::Millis;

/// A bot's own randomness, which has nothing to do with the deck's.
pub type Dice = Xoshiro256PlusPlus;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = BotLevel))]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Novice,
    Regular,
    Expert,
    Master,
}

/// What each level of bot is called in one language.
pub type BotNames = [String; Level::ALL.len()];

impl Level {
    pub const ALL: [Level; 4] = [Level::Novice, Level::Regular, Level::Expert, Level::Master];

    pub fn name(self) -> &'static str {
        ["novice", "regular", "expert", "master"][self as usize]
    }
}

/// A bot's level, or one of the two reference players that the arena measures the levels against.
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

/// The divisor of a bot's search budget: 1 is a full search, and a larger number is faster and weaker.
pub type Haste = u64;

/// How bots play a game. Except for `advise`, these are called only when there are two or more legal moves.
pub trait Tactics: Rules {
    /// Each level's rating on the players' scale, where `regular` has a newcomer's rating. `docs/bots.md` has the
    /// matches that they were measured from.
    const RATINGS: [i32; Level::ALL.len()];
    /// How to train this game's network. `None` if its bots have no network.
    const TRAINING: Option<training::TrainingPlan> = None;
    /// Set for a game in which thinking time could leak a secret. A searching bot's move is then delayed to a multiple
    /// of this time.
    const MOVE_TIME_STEP: Option<Millis> = None;

    fn baseline(sight: &Sight<Self>, dice: &mut Dice) -> Self::Move;
    fn novice(sight: &Sight<Self>, dice: &mut Dice) -> Self::Move;
    fn regular(sight: &Sight<Self>, dice: &mut Dice) -> Self::Move;
    fn expert(sight: &Sight<Self>, dice: &mut Dice, haste: Haste) -> Self::Move;
    fn master(sight: &Sight<Self>, dice: &mut Dice, haste: Haste) -> Self::Move;
    fn advise(sight: &Sight<Self>, dice: &mut Dice, haste: Haste) -> Advice<Self::Move>;
}

/// The same sight and seed always give the same move; `None` if the seat has no move.
pub fn choose<R: Tactics>(strategy: Strategy, sight: &Sight<R>, seed: u64) -> Option<R::Move> {
    choose_in_haste(strategy, sight, seed, 1)
}

pub fn choose_in_haste<R: Tactics>(strategy: Strategy, sight: &Sight<R>, seed: u64, haste: Haste) -> Option<R::Move> {
    let dice = &mut Dice::seed_from_u64(seed);
    match strategy {
        _ if sight.legal.len() < 2 => sight.legal.first().copied(),
        Strategy::Random => sight.legal.choose(dice).copied(),
        Strategy::Baseline => Some(R::baseline(sight, dice)),
        Strategy::Bot(Level::Novice) => Some(R::novice(sight, dice)),
        Strategy::Bot(Level::Regular) => Some(R::regular(sight, dice)),
        Strategy::Bot(Level::Expert) => Some(R::expert(sight, dice, haste)),
        Strategy::Bot(Level::Master) => Some(R::master(sight, dice, haste)),
    }
}

/// The master's opinion, which depends on nothing but `sight` and `haste`; `None` if the seat has no move.
pub fn advise<R: Tactics>(sight: &Sight<R>, haste: Haste) -> Option<Advice<R::Move>> {
    (!sight.legal.is_empty()).then(|| R::advise(sight, &mut Dice::seed_from_u64(0), haste))
}

/// The first of the moves with the highest value.
pub(crate) fn best<M>(valued: impl IntoIterator<Item = (M, f32)>) -> (M, f32) {
    valued.into_iter().min_by(|a, b| b.1.total_cmp(&a.1)).expect("a player to move has a move")
}

/// The best move after adding random noise of up to `blur` to each value. This weakens a bot, or makes self-play
/// explore.
pub(crate) fn blurred_best<M>(valued: impl IntoIterator<Item = (M, f32)>, blur: f32, dice: &mut Dice) -> M {
    best(valued.into_iter().map(|(action, value)| (action, value + blur * dice.random::<f32>()))).0
}
