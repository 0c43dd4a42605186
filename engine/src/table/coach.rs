//! Hints during a game, and the review after it.

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::record::RecordStep;
use super::replay::{against_the_rules, opening, take_step};
use super::{Entry, Fact, Game, GameView, Names, Version};
use crate::bots::{Advice, Haste, Sight, Tactics, advise};
use crate::error::{Error, Result};
use crate::games::with_rules;
use crate::refusal::Refusal;
use crate::rules::{MoveInput, Rules, Seat, Viewer};

/// Of a longer match, only the last so many of the player's moves are reviewed.
const MOST_MOVES: usize = 500;
/// Up to this many moves each get as much thought as a hint. More have to share that much.
const MOVES_IN_FULL: usize = 80;
/// At most this many decisions are marked, and none that cost less than the estimates can be trusted with.
const MOST_MARKED: usize = 5;
const LEAST_MARKED_COST: f64 = 0.02;

/// No estimate is good to more than a thousandth.
fn rounded(chance: impl Into<f64>) -> f64 {
    (chance.into() * 1000.0).round() / 1000.0
}

#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct MoveChance {
    #[serde(rename = "move")]
    #[cfg_attr(feature = "openapi", schema(value_type = crate::games::AnyMove))]
    action: MoveInput<'static>,
    /// Of winning the match after this move, between equal players.
    #[cfg_attr(feature = "openapi", schema(minimum = 0, maximum = 1))]
    chance: f64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Hint {
    #[serde(rename = "move")]
    #[cfg_attr(feature = "openapi", schema(value_type = crate::games::AnyMove))]
    action: MoveInput<'static>,
    /// In the order of `legal_moves`.
    chances: Vec<MoveChance>,
}

impl Game {
    pub fn require_hints_on(&self) -> Result<()> {
        if self.setup().hints { self.require_active() } else { Err(Refusal::HintsOff.into()) }
    }
}

impl Hint {
    /// `deal` is the log of the current deal.
    pub fn of(game: &Game, deal: &[(Version, Entry)], seat: Seat) -> Result<Hint> {
        game.require_hints_on()?;
        game.require_still_playing(seat)?;
        with_rules!(game.kind(), R => {
            let advice = advise(&game.sight::<R>(deal, seat)?, 1).ok_or_else(|| game.why_no_move(seat))?;
            Ok(Hint { action: R::spell_move(advice.best), chances: chances::<R>(&advice) })
        })
    }
}

fn chances<R: Rules>(advice: &Advice<R::Move>) -> Vec<MoveChance> {
    let shown =
        |&(action, chance): &(R::Move, f32)| MoveChance { action: R::spell_move(action), chance: rounded(chance) };
    advice.chances.iter().map(shown).collect()
}

/// The caller's play, judged only by what they could see at the time.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Review {
    /// Oldest first. Forced moves are left out, as are those made for the caller when time ran out.
    decisions: Vec<Decision>,
    /// How many of the caller's first moves were not looked at, in a match of more than 500.
    skipped: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Decision {
    /// The version that the move made.
    version: i64,
    /// The deal or round, from 1.
    deal: u32,
    #[serde(rename = "move")]
    #[cfg_attr(feature = "openapi", schema(value_type = crate::games::AnyMove))]
    action: MoveInput<'static>,
    /// Of winning the match after `move`.
    #[cfg_attr(feature = "openapi", schema(minimum = 0, maximum = 1))]
    chance: f64,
    /// What the master would have done.
    #[cfg_attr(feature = "openapi", schema(value_type = crate::games::AnyMove))]
    best_move: MoveInput<'static>,
    /// How much more chance `best_move` had.
    #[cfg_attr(feature = "openapi", schema(minimum = 0, maximum = 1))]
    cost: f64,
    /// It is one of the five costliest, and cost at least 0.02.
    mattered: bool,
    /// If it mattered, those of all the legal moves; otherwise empty.
    chances: Vec<MoveChance>,
    /// If it mattered, the caller's view just before it.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<GameView>))]
    view: Option<Box<RawValue>>,
}

impl Decision {
    fn judge<R: Tactics>(
        sight: &Sight<R>,
        action: R::Move,
        haste: Haste,
        (version, deal): (Version, u32),
    ) -> Option<Self> {
        let advice = advise(sight, haste)?;
        let [chance, best_chance] = [action, advice.best].map(|action| rounded(advice.chance_of(action)));
        Some(Decision {
            version,
            deal,
            action: R::spell_move(action),
            chance,
            best_move: R::spell_move(advice.best),
            cost: rounded(best_chance - chance),
            mattered: false,
            chances: chances::<R>(&advice),
            view: None,
        })
    }
}

/// Every step of a game with its version, and whether it is a move that `seat` chose.
fn steps<'a>(
    game: &'a Game,
    log: &'a [(Version, Entry)],
    seat: Seat,
) -> impl Iterator<Item = (Version, RecordStep, bool)> + 'a {
    log.iter().flat_map(move |(version, entry)| {
        let timed_out = entry.facts.iter().any(|fact| matches!(fact, Fact::TimedOut { .. }));
        let has_left = game.viewer_at(Viewer::Seat(seat), *version) == Viewer::Watcher;
        entry.facts.iter().filter_map(RecordStep::of).map(move |step| {
            let is_chosen = step.seat == seat && step.action.is_some() && !timed_out && !has_left;
            (*version, step, is_chosen)
        })
    })
}

impl Review {
    pub fn of(game: &Game, log: &[(Version, Entry)], seat: Seat, names: &Names) -> Result<Review> {
        if !game.has_started() {
            return Ok(Review::default());
        }
        let mut review = with_rules!(game.kind(), R => Review::unmarked::<R>(game, log, seat)?);
        let mut by_cost: Vec<_> = review.decisions.iter_mut().collect();
        by_cost.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        for (rank, decision) in by_cost.into_iter().enumerate() {
            decision.mattered = rank < MOST_MARKED && decision.cost >= LEAST_MARKED_COST;
            if decision.mattered {
                let then = game.as_at(log, decision.version - 1)?;
                let view: GameView = then.view(seat, names)?;
                decision.view = Some(to_raw_value(&view).map_err(|_| Error::damaged("a view cannot be written"))?);
            } else {
                decision.chances.clear();
            }
        }
        Ok(review)
    }

    fn unmarked<R: Tactics>(game: &Game, log: &[(Version, Entry)], seat: Seat) -> Result<Review> {
        let moves = steps(game, log, seat).filter(|(_, _, is_chosen)| *is_chosen).count();
        let skipped = moves.saturating_sub(MOST_MOVES);
        let haste = moves.min(MOST_MOVES).div_ceil(MOVES_IN_FULL);
        let mut facts_of_deal = Vec::new();
        let mut decisions = Vec::new();
        let mut seen = 0;
        let mut state = opening::<R>(game, log, &mut facts_of_deal)?;
        let chance = game.chance();
        for (version, step, is_chosen) in steps(game, log, seat) {
            let (deal, earlier) = (state.deal_number(), facts_of_deal.len());
            seen += usize::from(is_chosen);
            if let Some(input) = step.action.as_ref().filter(|_| is_chosen && seen > skipped) {
                let sight = Sight::of(&state, &facts_of_deal, seat);
                let action = R::read_move(state.options(), input).map_err(against_the_rules)?;
                if sight.legal.len() > 1 {
                    decisions.extend(Decision::judge(&sight, action, haste as Haste, (version, deal)));
                }
            }
            take_step(&mut state, &step, &chance, &mut facts_of_deal).map_err(against_the_rules)?;
            if state.deal_number() != deal {
                facts_of_deal.drain(..earlier);
            }
        }
        Ok(Review { decisions, skipped })
    }
}
