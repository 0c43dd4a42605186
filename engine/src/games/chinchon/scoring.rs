//! Who may end a round, and what each hand then costs.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::meld::Meld;
use super::options::ChinchonReward;
use super::solver::{Arrangement, Group, Solver, cards_in, parts};
use super::{HAND, Hand, Options};
use crate::cards::latin::Card;
use crate::rules::Seat;

/// How a player would end the round.
#[derive(Clone, Copy, Debug)]
pub struct Ending {
    pub arrangement: Arrangement,
    pub chinchon: bool,
}

impl Ending {
    /// The Chinchón among the cards of `within`, if there is one.
    pub fn chinchon(solver: &Solver, within: Group) -> Option<Ending> {
        let run = solver.chinchon(within)?;
        Some(Ending { arrangement: Arrangement { melds: [run, 0], loose: 0, points: 0 }, chinchon: true })
    }

    /// The close that the seven cards of `kept` allow a player on `total`.
    pub fn close(options: &Options, solver: &Solver, kept: Group, total: i32) -> Option<Ending> {
        Ending::chinchon(solver, kept).or_else(|| {
            let arrangement = if options.desperate_close_at.is_some_and(|limit| total >= limit) {
                solver.cheapest(kept)
            } else {
                let cheapest = solver.cheapest_leaving(kept, options.close_max_cards as u32);
                cheapest.filter(|arrangement| arrangement.points <= options.close_max_points)?
            };
            Some(Ending { arrangement, chinchon: false })
        })
    }

    /// The change in the total of the player who ends the round.
    pub fn added(&self, options: &Options, total: i32) -> i32 {
        match (self.chinchon, options.chinchon) {
            (true, ChinchonReward::MinusTen) => -10,
            (true, ChinchonReward::MinusFifty) => -50,
            (true, ChinchonReward::Reset) => -total.max(0),
            (true, ChinchonReward::WinsMatch) => 0,
            (false, _) if self.arrangement.melds[0].count_ones() as usize == HAND => {
                -options.clean_close_bonus.max(options.wild_chinchon_bonus.unwrap_or(0))
            }
            (false, _) if self.arrangement.loose == 0 => -options.clean_close_bonus,
            (false, _) => self.arrangement.points,
        }
    }

    pub fn wins_match(&self, options: &Options) -> bool {
        self.chinchon && options.chinchon == ChinchonReward::WinsMatch
    }
}

/// What a hand pays when someone else ends the round.
pub struct Payment {
    pub arrangement: Arrangement,
    pub laid_off: Group,
    pub added: i32,
}

/// Works out what the other hands pay for one ending.
pub struct Showdown<'a> {
    options: &'a Options,
    full_hands: bool,
    /// The closer's melds, if cards may be laid off on them.
    open_melds: ArrayVec<Meld, 2>,
}

impl<'a> Showdown<'a> {
    pub fn new(options: &'a Options, closer_hand: &[Card], ending: &Ending) -> Self {
        let may_lay_off = options.lay_off && ending.arrangement.loose != 0;
        let groups = ending.arrangement.melds.into_iter().filter(|group| may_lay_off && *group != 0);
        let open_melds = groups.map(|group| Meld::lay_out(options, closer_hand, group)).collect();
        Showdown { options, full_hands: ending.chinchon && options.chinchon_full_hands, open_melds }
    }

    pub fn price(&self, hand: &[Card]) -> Payment {
        let solver = Solver::new(self.options, hand);
        let mut best = (solver.cheapest(solver.whole), 0);
        self.each_lay_off(hand, &self.open_melds, solver.whole, &mut |kept| {
            let arrangement = solver.cheapest(kept);
            if arrangement.cost() < best.0.cost() {
                best = (arrangement, solver.whole & !kept);
            }
        });
        let added = if self.full_hands { solver.points(solver.whole) } else { best.0.points };
        Payment { arrangement: best.0, laid_off: best.1, added }
    }

    /// Calls `visit` with what is left of `kept` after each way of laying off on `melds`.
    fn each_lay_off(&self, hand: &[Card], melds: &[Meld], kept: Group, visit: &mut impl FnMut(Group)) {
        let Some((meld, others)) = melds.split_first() else { return };
        for group in parts(kept).filter(|group| meld.accepts(self.options, hand, *group)) {
            visit(kept & !group);
            self.each_lay_off(hand, others, kept & !group, visit);
        }
    }
}

/// A hand as it was shown at the end of a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shown {
    pub seat: Seat,
    pub melds: ArrayVec<Hand, 2>,
    pub loose: Hand,
    pub laid_off: Hand,
    pub added: i32,
}

impl Shown {
    pub fn new(options: &Options, seat: Seat, hand: &[Card], payment: Payment) -> Shown {
        Shown {
            seat,
            melds: laid_out(options, hand, &payment.arrangement),
            loose: cards_in(hand, payment.arrangement.loose).collect(),
            laid_off: cards_in(hand, payment.laid_off).collect(),
            added: payment.added,
        }
    }
}

pub fn laid_out(options: &Options, hand: &[Card], arrangement: &Arrangement) -> ArrayVec<Hand, 2> {
    let groups = arrangement.melds.into_iter().filter(|group| *group != 0);
    groups.map(|group| Meld::lay_out(options, hand, group).cards).collect()
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settlement {
    pub round: u32,
    pub closer: Seat,
    pub chinchon: bool,
    pub hands: Vec<Shown>,
}
