//! What the network makes of a position, and of playing on from it.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::position::{Knowledge, Position};
use super::solver::solve;
use super::stakes::Stakes;
use crate::bots::best;
use crate::bots::network::Network;
use crate::games::snapszer::{Deal, Move, Options, TALON};
use crate::rules::{Moves, Seat};

/// Work is counted in the time that the solver takes for one position. A thought is one use of the network.
pub const WORK_OF_A_THOUGHT: u64 = 50;
const WORK_OF_A_LOOKUP: u64 = 10;

pub struct Judge<'a> {
    pub network: &'a Network,
    pub options: Options,
    pub stakes: Stakes,
    /// So far.
    pub work: u64,
    /// Imagined deals differ only in hidden cards, so a search meets the same position again and again.
    /// This says where in `guesses` each one's are.
    guessed: FxHashMap<Knowledge, Range<usize>>,
    guesses: Vec<(Move, f32)>,
    /// The game points that best play gives the mover. With the talon used up, their knowledge is the whole deal.
    solved: FxHashMap<Knowledge, i8>,
}

impl<'a> Judge<'a> {
    pub fn new(network: &'a Network, options: Options, stakes: Stakes) -> Self {
        let (guessed, solved) = Default::default();
        Judge { network, options, stakes, work: 0, guessed, guesses: Vec::new(), solved }
    }

    /// The worth of each legal move to the mover: exact once the talon is used up, and until then a guess.
    pub fn worths(&mut self, position: &Position) -> Moves<(Move, f32)> {
        let deal = &position.deal;
        if usize::from(deal.drawn) < TALON {
            return self.guess(position).iter().copied().collect();
        }
        let legal = deal.legal_moves(&self.options, deal.turn).into_iter();
        legal.map(|action| (action, self.play_out(*position, &[action], 0.0))).collect()
    }

    fn guess(&mut self, position: &Position) -> &[(Move, f32)] {
        let (deal, knowledge) = (&position.deal, position.knowledge());
        if let Some(known) = self.guessed.get(&knowledge) {
            self.work += WORK_OF_A_LOOKUP;
            return &self.guesses[known.clone()];
        }
        self.work += WORK_OF_A_THOUGHT;
        let (inputs, order) = position.describe(&self.options, &self.stakes);
        let (thought, start) = (self.network.think(&inputs), self.guesses.len());
        for &action in &deal.legal_moves(&self.options, deal.turn) {
            self.guesses.push((action, self.repriced(deal, action, thought.output(order.output(action)))));
        }
        self.guessed.insert(knowledge, start..self.guesses.len());
        &self.guesses[start..]
    }

    /// The network takes a failed close to cost its stake at least. Where it costs less, the guess still tells how
    /// likely the failure is.
    fn repriced(&self, deal: &Deal, action: Move, worth: f32) -> f32 {
        let closer = deal.closing.map(|closing| closing.by).or((action == Move::Close).then_some(deal.turn));
        let Some(closer) = closer else { return worth };
        let (stake, penalty) = deal.stakes(&self.options, closer);
        if penalty >= stake {
            return worth;
        }
        let to_mover = |gain: i8| self.stakes.worth(deal.turn, if closer == deal.turn { gain } else { -gain });
        let [made, feared, failed] = [stake as i8, -(stake as i8), -(penalty as i8)].map(to_mover);
        worth + ((worth - made) / (feared - made)).clamp(0.0, 1.0) * (failed - feared)
    }

    /// The worth to the mover of making the moves of `plan`, if both seats then follow the network. Neither peeks.
    ///
    /// At each of the mover's later turns, only the share `patience` of what is left waits for the real result. The
    /// rest takes the network's word, which is less exact but has less luck in it.
    pub fn play_out(&mut self, mut position: Position, plan: &[Move], patience: f32) -> f32 {
        let seat = position.deal.turn;
        let mut outcome = plan.iter().find_map(|action| position.advance(&self.options, *action));
        let (mut settled, mut waiting) = (0.0, 1.0);
        let last = loop {
            let deal = &position.deal;
            if let Some(outcome) = outcome {
                break self.stakes.worth_of(seat, outcome);
            } else if usize::from(deal.drawn) == TALON {
                break self.solve(&position, seat);
            }
            let playable = deal.playable(&self.options);
            let action = match playable.into_iter().next().filter(|_| deal.lead.is_some() && playable.size() == 1) {
                Some(card) => Move::Play { card },
                None => {
                    let (action, worth) = best(self.guess(&position).iter().copied());
                    if deal.turn == seat {
                        if patience == 0.0 {
                            break worth;
                        }
                        (settled, waiting) = (settled + waiting * (1.0 - patience) * worth, waiting * patience);
                    }
                    action
                }
            };
            outcome = position.advance(&self.options, action);
        };
        settled + waiting * last
    }

    fn solve(&mut self, position: &Position, seat: Seat) -> f32 {
        let (deal, mut visited) = (&position.deal, 0);
        let solve = || solve(deal, &self.options, deal.turn, &mut visited);
        let for_mover = *self.solved.entry(position.knowledge()).or_insert_with(solve);
        self.work += WORK_OF_A_LOOKUP + visited;
        self.stakes.worth(seat, if deal.turn == seat { for_mover } else { -for_mover })
    }
}
