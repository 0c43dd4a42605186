//! What the network makes of a position, and of playing on from it.

use super::position::Position;
use super::solver::solve;
use super::stakes::Stakes;
use crate::bots::best;
use crate::bots::network::Network;
use crate::games::snapszer::{Deal, Move, Options, TALON};
use crate::rules::{Moves, Seat};

/// Positions that the solver visits in the time of one thought of the network.
const SOLVED_PER_THOUGHT: u64 = 50;

pub struct Judge<'a> {
    pub network: &'a Network,
    pub options: Options,
    pub stakes: Stakes,
    /// Thoughts so far.
    pub work: u64,
}

impl Judge<'_> {
    /// The worth of each legal move to the mover: exact once the talon is used up, and until then a guess.
    pub fn worths(&mut self, position: &Position) -> Moves<(Move, f32)> {
        let (deal, mover) = (&position.deal, position.deal.turn);
        let legal = deal.legal_moves(&self.options, mover).into_iter();
        if usize::from(deal.drawn) == TALON {
            return legal.map(|action| (action, self.play_out(*position, &[action], 0.0))).collect();
        }
        self.work += 1;
        let (inputs, order) = position.describe(&self.options, &self.stakes);
        let thought = self.network.think(&inputs);
        legal.map(|action| (action, self.repriced(deal, action, thought.output(order.output(action))))).collect()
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
                    let (action, worth) = best(self.worths(&position));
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
        let mut visited = 0;
        let game_points = solve(&position.deal, &self.options, seat, &mut visited);
        self.work += 1 + visited / SOLVED_PER_THOUGHT;
        self.stakes.worth(seat, game_points)
    }
}
