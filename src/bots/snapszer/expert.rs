//! Samples deals that fit what was seen, and picks the plan with the best chance of winning the match.

use super::{
    Memory,
    habits::{self, leading},
    solver::{game_points, solve},
};
use crate::{
    bots::{Dice, Haste, race},
    games::{
        Seat, Unheard,
        snapszer::{Deal, Move, Options, Stage},
    },
};

/// Positions visited for one decision.
const BUDGET: u64 = 600_000;
/// The search sees the imagined cards and the habits play weakly; a blend of the two beats either.
const TRUST_IN_SEARCH: f32 = 0.7;

/// Announcements are judged together with the card that follows them. Judged alone, each imagined deal would
/// pick its own best lead, as no real player can.
#[derive(Clone, Copy)]
struct Plan {
    declare: bool,
    close: bool,
    then: Move,
}

impl Plan {
    fn moves(self) -> impl Iterator<Item = Move> {
        let announcements = [self.declare.then_some(Move::Snapszer), self.close.then_some(Move::Close)];
        announcements.into_iter().flatten().chain([self.then])
    }
}

fn plans(deal: &Deal, options: &Options) -> Vec<Plan> {
    if deal.stage == Stage::AskingDealer {
        return [Move::Pass, Move::Snapszer].map(|then| Plan { declare: false, close: false, then }).into();
    }
    let playable = deal.playable(options);
    let mut plans = Vec::new();
    for (declare, close) in [(false, false), (false, true), (true, false), (true, true)] {
        if (!declare || deal.stage == Stage::ForehandMayDeclare) && (!close || deal.may_close()) {
            plans.extend(playable.into_iter().map(|card| {
                let then = if deal.lead.is_some() { Move::Play { card } } else { leading(card, playable) };
                Plan { declare, close, then }
            }));
        }
    }
    plans
}

pub fn choose(memory: &Memory, scores: [i32; 2], dice: &mut Dice, haste: Haste) -> Move {
    let (known, options) = (&memory.known, &memory.options);
    if known.stage != Stage::AskingDealer && known.may_exchange(options) {
        return Move::Exchange;
    }
    let me = known.turn;
    let odds = MatchOdds::new(options.match_points - scores[me], options.match_points - scores[1 - me]);
    // With the talon used up only one deal fits, so a single exact trial settles it.
    let exact = known.talon_size() == 0;
    let (budget, trust_in_search) = if exact { (1, 1.0) } else { (BUDGET / haste, TRUST_IN_SEARCH) };
    let plan = race::best(&plans(known, options), budget, |field| {
        let (world, mut work) = (memory.imagine(dice), 0);
        for (plan, value) in field {
            let mut deal = world;
            *value = match plan.moves().find_map(|action| deal.advance(options, me, action, &mut Unheard)) {
                Some(outcome) => odds.after(game_points(outcome, me)),
                None => {
                    let searched = play_out(&mut deal, options, me, is_searchable, &mut work);
                    let by_search = searched.unwrap_or_else(|| solve(&deal, options, me, &mut work));
                    let by_habit = searched.or_else(|| play_out(&mut deal, options, me, |_| false, &mut work));
                    trust_in_search * odds.after(by_search)
                        + (1.0 - trust_in_search) * odds.after(by_habit.unwrap_or(by_search))
                }
            };
            work += 4;
        }
        work
    });
    plan.moves().next().unwrap_or(plan.then)
}

/// Searching sooner costs many samples, and trusts knowledge of cards that no player would have.
fn is_searchable(deal: &Deal) -> bool {
    !deal.is_open() || (deal.talon_size() <= 1 && deal.snapszer_by.is_none())
}

/// Plays on by habit until `stop`; returns `seat`'s game points if the deal ends first.
fn play_out(deal: &mut Deal, options: &Options, seat: Seat, stop: fn(&Deal) -> bool, work: &mut u64) -> Option<i8> {
    while !stop(deal) {
        *work += 3;
        if let Some(outcome) = deal.advance(options, deal.turn, habits::choose(deal, options), &mut Unheard) {
            return Some(game_points(outcome, seat));
        }
    }
    None
}

/// The chance of winning the match after each possible result of this deal, between equal players.
struct MatchOdds([f32; 13]);

impl MatchOdds {
    /// How often a deal is worth 1, 2, 3 and 6 game points.
    const DEAL_VALUES: [(usize, f32); 4] = [(1, 0.42), (2, 0.32), (3, 0.24), (6, 0.02)];

    fn new(my_need: i32, their_need: i32) -> MatchOdds {
        let (my_need, their_need) = (my_need as usize, their_need as usize);
        let mut chance = vec![vec![0.0; their_need + 1]; my_need + 1];
        chance[0].fill(1.0);
        for mine in 1..=my_need {
            for theirs in 1..=their_need {
                let either_way = |&(points, share): &(usize, f32)| {
                    let (won, lost) =
                        (chance[mine.saturating_sub(points)][theirs], chance[mine][theirs.saturating_sub(points)]);
                    share * (won + lost) / 2.0
                };
                chance[mine][theirs] = Self::DEAL_VALUES.iter().map(either_way).sum();
            }
        }
        MatchOdds(std::array::from_fn(|index| {
            let (won, lost) = (index.saturating_sub(6), 6usize.saturating_sub(index));
            // The small term keeps game points in order where the match is all but decided.
            chance[my_need.saturating_sub(won)][their_need.saturating_sub(lost)] + index as f32 * 0.001
        }))
    }

    fn after(&self, game_points: i8) -> f32 {
        self.0[(game_points + 6) as usize]
    }
}
