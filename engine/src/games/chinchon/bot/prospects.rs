//! The network's features for a hand: its melds, and its outs, which are the draws that would improve it.

use arrayvec::ArrayVec;

use super::board::{Board, WILD, company, ranks, same_rank, spot, spots};
use super::memory::Unseen;
use crate::bots::network::Inputs;
use crate::cards::latin::Card;
use crate::games::chinchon::{Arrangement, Group, HAND, Options, Solver, parts, places};

/// Some cards that any one of `outs` would make a meld.
#[derive(Clone, Copy)]
struct NearMeld {
    cards: Group,
    outs: Board,
}

/// A hand's near-melds. They are found once for up to eight cards, and reused for each choice of seven to keep.
pub struct Prospects<'a> {
    options: &'a Options,
    unseen: Unseen,
    odds_of_one: f32,
    pub solver: Solver,
    spots: [Board; 8],
    wilds: Group,
    near_melds: Vec<NearMeld>,
}

/// The cards that, if drawn next, would complete a meld, allow a close or make a Chinchón.
#[derive(Default)]
struct Outs {
    /// Indexed by the number of cards that would then be melded, minus three.
    melding: [Board; 5],
    close: Board,
    chinchon: Board,
}

/// The nearest Chinchón that can still be made.
pub struct LongRun {
    /// The number of cards that it lacks. 4 means four or more.
    pub missing: u32,
    /// How many unseen cards would bring it nearer, scaled as in `odds`.
    pub outs: f32,
}

impl<'a> Prospects<'a> {
    pub fn of(options: &'a Options, hand: &[Card], unseen: Unseen) -> Self {
        let spots = std::array::from_fn(|place| hand.get(place).map_or(0, |card| spot(options, *card)));
        let solver = Solver::new(options, hand);
        let odds_of_one = 36.0 / unseen.count(Board::MAX).max(1) as f32;
        let mut this =
            Prospects { options, unseen, odds_of_one, solver, spots, wilds: 0, near_melds: Vec::with_capacity(32) };
        this.wilds = this.group(WILD);
        for rank in self::spots(ranks(this.board(this.solver.whole))).map(same_rank) {
            this.add_near_melds(rank, |_, size| if size <= 4 { rank } else { 0 });
        }
        for suit in (0..4).map(|suit| 0x1fff << (16 * suit)) {
            this.add_near_melds(suit, |board, size| {
                let (low, high) = (board.trailing_zeros(), board.ilog2());
                let within_reach =
                    Board::MAX << (high + 1).saturating_sub(size) & Board::MAX >> 64u32.saturating_sub(low + size);
                if high - low < size { suit & within_reach & !board } else { 0 }
            });
        }
        this
    }

    fn group(&self, board: Board) -> Group {
        (0..8).map(|place| Group::from(self.spots[place] & board != 0) << place).sum()
    }

    fn board(&self, group: Group) -> Board {
        places(group).fold(0, |board, place| board | self.spots[place])
    }

    /// Adds the near-melds within `family`, which is one rank or one suit. `outs` gives the cards that would turn some
    /// of its cards, with any wilds, into a meld of a given size.
    fn add_near_melds(&mut self, family: Board, outs: impl Fn(Board, u32) -> Board) {
        let most_wilds = self.options.wilds_per_meld();
        let is_run = family & family >> 1 != 0;
        for naturals in parts(self.group(family)).skip(1) {
            let board = self.board(naturals);
            if is_run && board.count_ones() < naturals.count_ones() {
                continue;
            }
            for wilds in parts(self.wilds).filter(|wilds| wilds.count_ones() <= most_wilds) {
                let size = (naturals | wilds).count_ones() + 1;
                let outs = if (3..=HAND as u32).contains(&size) { outs(board, size) } else { 0 };
                let wild = if outs != 0 && wilds.count_ones() < most_wilds { WILD } else { 0 };
                let outs = outs & self.unseen.naturals() | wild;
                if self.unseen.count(outs) > 0 {
                    self.near_melds.push(NearMeld { cards: naturals | wilds, outs });
                }
            }
        }
    }

    fn near_melds(&self, within: Group) -> impl Iterator<Item = NearMeld> + Clone {
        self.near_melds.iter().copied().filter(move |near| near.cards & !within == 0)
    }

    /// Appends the features of the seven cards of `kept`, for a player who may close on at most `limit` points.
    pub fn describe(&self, kept: Group, best: &Arrangement, limit: i32, inputs: &mut Inputs) {
        self.describe_cards(kept, best, inputs);
        self.describe_next_draw(kept, best.points, limit, inputs);
        self.describe_two_draws(kept, inputs);
    }

    /// The chance of drawing a card of `board`, scaled so that one card counts as about 1 in a two-player game.
    fn odds(&self, board: Board) -> f32 {
        self.unseen.count(board) as f32 * self.odds_of_one
    }

    fn describe_cards(&self, kept: Group, best: &Arrangement, inputs: &mut Inputs) {
        inputs.gauge(14, best.points as f32 / 5.0);
        inputs.one_of(8, best.loose.count_ones() as usize);
        inputs.one_of(4, (kept & self.wilds).count_ones() as usize);
        inputs.amount(self.solver.points(kept) as f32 / 50.0);
        let melds = best.melds.into_iter().filter(|meld| *meld != 0).map(|meld| {
            let naturals = self.board(meld) & !WILD;
            let is_set = naturals & !same_rank(naturals) == 0;
            6 * (meld.count_ones() as usize - 3)
                + 2 * (meld & self.wilds).count_ones().min(2) as usize
                + usize::from(is_set)
        });
        inputs.some_of(30, melds);
        let loose = places(best.loose & !self.wilds);
        inputs.some_of(
            52,
            loose.map(|place| {
                let own = self.near_melds(best.loose).filter(|near| near.cards >> place & 1 == 1);
                let outs = self.unseen.count(own.fold(0, |outs, near| outs | near.outs) & !WILD);
                4 * (self.solver.points(1 << place) as usize).min(12) + (outs as usize).min(3)
            }),
        );
        inputs.amount(self.odds(company(self.board(best.loose))) / 10.0);
    }

    fn describe_next_draw(&self, kept: Group, now: i32, limit: i32, inputs: &mut Inputs) {
        let options = self.options;
        let (mut outs, mut gains) = (Outs::default(), [0; 64]);
        // The number and the points of the loose cards, once the costliest is discarded.
        let after_discard = |loose: Group| {
            let dearest = places(loose).map(|place| self.solver.points(1 << place)).max().unwrap_or(0);
            (loose.count_ones() as i32 - 1, self.solver.points(loose) - dearest)
        };
        for near in self.near_melds(kept) {
            self.solver.each_arrangement(kept & !near.cards, |_, loose| {
                if loose == 0 {
                    return;
                }
                let (cards, points) = after_discard(loose);
                outs.melding[4 - cards as usize] |= near.outs;
                if cards <= options.close_max_cards && points <= limit {
                    outs.close |= near.outs;
                }
                for gain in spots(near.outs).map(|spot| spot.trailing_zeros() as usize) {
                    gains[gain] = gains[gain].max(now - points);
                }
            });
            if near.cards.count_ones() as usize == HAND - 1 {
                let is_natural = near.cards & self.wilds == 0;
                outs.chinchon |= if !options.natural_chinchon {
                    near.outs
                } else if is_natural {
                    near.outs & !WILD
                } else {
                    0
                };
            }
        }
        // A low card may close by taking the place of a high one.
        let mut fewest_loose = HAND as u32;
        self.solver.each_arrangement(kept, |_, loose| {
            fewest_loose = fewest_loose.min(loose.count_ones());
            if loose.count_ones() as i32 <= options.close_max_cards {
                let low = (limit - after_discard(loose).1).clamp(0, 7);
                outs.close |= ((1 << low) - 1) * same_rank(1);
                if self.solver.points(loose) <= limit {
                    outs.close = Board::MAX;
                }
            }
        });
        inputs.one_of(8, fewest_loose as usize);
        let mut further = 0;
        for melding in outs.melding.into_iter().rev() {
            further |= melding;
            inputs.gauge(7, self.odds(further) / 3.0);
        }
        inputs.gauge(12, self.odds(outs.close) / 2.0);
        inputs.flag(outs.close == Board::MAX);
        let low_cards = 0b1111 * same_rank(1);
        for kind in [self.unseen.coveted, self.unseen.unwanted, low_cards] {
            [further, outs.close].into_iter().for_each(|outs| inputs.amount(self.odds(outs & kind).min(8.0) / 3.0));
        }
        inputs.gauge(6, self.odds(outs.chinchon));
        let gain: f32 = spots(further).map(|spot| gains[spot.trailing_zeros() as usize] as f32 * self.odds(spot)).sum();
        inputs.gauge(8, gain / 36.0);
    }

    /// The pairs of draws that would each finish a meld, and leave at most one card loose.
    fn describe_two_draws(&self, kept: Group, inputs: &mut Inputs) {
        let (mut firsts, mut seconds) = (0, [0; 64]);
        let near_melds: ArrayVec<_, 48> = self.near_melds(kept).take(48).collect();
        for first in &near_melds {
            let apart = near_melds.iter().filter(|second| second.cards & first.cards == 0);
            let leave_discards = apart.filter(|second| (kept & !first.cards & !second.cards).count_ones() >= 2);
            let outs = leave_discards.fold(0, |outs, second| outs | second.outs);
            firsts |= first.outs;
            spots(first.outs).for_each(|spot| seconds[spot.trailing_zeros() as usize] |= outs & !spot);
        }
        let ways = spots(firsts).map(|spot| self.odds(spot) * self.odds(seconds[spot.trailing_zeros() as usize]));
        inputs.gauge(10, ways.sum::<f32>().sqrt() / 1.5);
    }

    pub fn long_run(&self, kept: Group) -> LongRun {
        let (options, naturals) = (self.options, self.board(kept) & !WILD);
        let most_wilds = if options.natural_chinchon { 0 } else { options.wilds_per_meld() };
        let wilds = (kept & self.wilds).count_ones().min(most_wilds);
        let (mut fewest_missing, mut wanted) = (4, 0);
        for suit in (0..4).filter(|suit| (naturals >> (16 * suit) & 0xffff).count_ones() + wilds >= 4) {
            for low in 0..=usize::from(options.pack.suit_length()) - HAND {
                let gaps = 0x7f << (16 * suit + low) & !naturals;
                let missing = gaps.count_ones().saturating_sub(wilds);
                let is_possible = (gaps & !self.unseen.naturals()).count_ones() <= wilds;
                if is_possible && missing <= fewest_missing {
                    wanted = if missing < fewest_missing { gaps } else { wanted | gaps };
                    fewest_missing = missing;
                }
            }
        }
        let wild = if wilds < most_wilds { WILD } else { 0 };
        LongRun { missing: fewest_missing, outs: if fewest_missing < 4 { self.odds(wanted | wild) } else { 0.0 } }
    }
}
