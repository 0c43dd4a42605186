//! Evaluates positions with the value network, roll-outs and the endgame solver.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::position::{Knowledge, Position};
use super::solver::solve;
use super::stakes::Stakes;
use crate::bots::best;
use crate::bots::network::Network;
use crate::games::snapszer::{Deal, Move, Options, TALON};
use crate::rules::{Moves, Seat};

/// The unit of work is the time that the solver takes for one position. A activations is one forward pass of the network.
pub const WORK_OF_A_THOUGHT: u64 = 50;
const WORK_OF_A_LOOKUP: u64 = 10;

pub struct Judge<'a> {
    pub network: &'a Network,
    pub options: Options,
    pub stakes: Stakes,
    /// The work done so far.
    pub work: u64,
    /// A transposition table: each position's range in `guesses`. Sampled deals differ only in hidden cards, so a
    /// search meets the same position many times.
    guessed: FxHashMap<Knowledge, Range<usize>>,
    guesses: Vec<(Move, f32)>,
    /// The solver's cached results, as game points for the mover. `Knowledge` is enough as a key, because no card is
    /// hidden once the talon is used up.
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
        let (activations, start) = (self.network.forward(&inputs), self.guesses.len());
        for &action in &deal.legal_moves(&self.options, deal.turn) {
            self.guesses.push((action, self.repriced(deal, action, activations.output(order.output(action)))));
        }
        self.guessed.insert(knowledge, start..self.guesses.len());
        &self.guesses[start..]
    }

    /// Corrects a guess for rules under which a failed close costs less than its stake. The network assumes that it
    /// costs at least the stake, so its guess is used to infer the chance of failure.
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

    /// A roll-out: the worth to the mover of making the moves of `plan`, if both seats then follow the network. Neither
    /// sees the other's cards.
    ///
    /// The result is a λ-return, with `lambda` as λ. At each of the mover's later turns, that share of the remaining
    /// weight stays on the rest of the roll-out. The other share goes to the network's estimate, which has more bias
    /// but less variance.
    pub fn play_out(&mut self, mut position: Position, plan: &[Move], lambda: f32) -> f32 {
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
                        if lambda == 0.0 {
                            break worth;
                        }
                        (settled, waiting) = (settled + waiting * (1.0 - lambda) * worth, waiting * lambda);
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
