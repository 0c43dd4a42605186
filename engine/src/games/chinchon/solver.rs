//! Finds the cheapest arrangement of a hand.
//!
//! A hand has at most eight cards, so a group of them is a byte, and an arrangement has at most two melds:
//! listing every meld and trying each pair is exact.

use arrayvec::ArrayVec;

use super::{HAND, Options};
use crate::cards::latin::Card;

/// Some cards of a hand: bit `i` stands for its `i`th card.
pub type Group = u8;

/// The cards of `hand` that are in `group`.
pub fn cards_in(hand: &[Card], group: Group) -> impl Iterator<Item = Card> {
    places(group).map(|place| hand[place])
}

pub fn places(mut group: Group) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (group != 0).then(|| group.trailing_zeros() as usize)?;
        group &= group - 1;
        Some(place)
    })
}

/// The places after `place`.
fn later(place: usize) -> Group {
    !(Group::MAX >> (7 - place))
}

/// Every subset of `group`, from the empty one up to the whole.
pub fn parts(group: Group) -> impl Iterator<Item = Group> {
    std::iter::successors(Some(0), move |&part: &Group| (part != group).then(|| part.wrapping_sub(group) & group))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrangement {
    /// An unused entry is empty.
    pub melds: [Group; 2],
    pub loose: Group,
    pub points: i32,
}

impl Arrangement {
    /// Between arrangements of equal points, fewer loose cards are better: a clean close may hang on it.
    pub fn cost(&self) -> (i32, u32) {
        (self.points, self.loose.count_ones())
    }
}

/// Every meld in one hand.
pub struct Solver {
    pub whole: Group,
    points: [i32; 8],
    melds: ArrayVec<Group, 256>,
    /// The runs of seven that count as a Chinchón under the options.
    chinchons: ArrayVec<Group, 8>,
}

impl Solver {
    /// `hand` must be sorted.
    pub fn new(options: &Options, hand: &[Card]) -> Solver {
        debug_assert!(hand.is_sorted());
        let whole = ((1u16 << hand.len()) - 1) as Group;
        let mut solver = Solver { whole, points: [0; 8], melds: ArrayVec::new(), chinchons: ArrayVec::new() };
        let (mut wilds, mut naturals): (Group, Group) = (0, 0);
        let (mut by_rank, mut by_suit, mut run_places) = ([0 as Group; 16], [0 as Group; 4], [0u8; 8]);
        let (mut board, mut has_triple) = (0u64, false);
        for (index, &card) in hand.iter().enumerate() {
            solver.points[index] = options.points(card);
            wilds |= Group::from(options.is_wild(card)) << index;
            if card != Card::JOKER {
                naturals |= 1 << index;
                let same_rank = &mut by_rank[usize::from(card.rank())];
                has_triple |= *same_rank & same_rank.wrapping_sub(1) != 0;
                *same_rank |= 1 << index;
                by_suit[usize::from(card.suit())] |= 1 << index;
                run_places[index] = options.pack.place(card);
                board |= 1 << (16 * card.suit() + run_places[index]);
            }
        }
        let spare = wilds.count_ones().min(options.wilds_per_meld());
        let mut finder = Finder { solver: &mut solver, options, wilds, spare, run_places, seen: [0; 4] };
        // Most hands with no wild have no meld, and the two tests say so without a search.
        if wilds != 0 || has_triple {
            places(naturals)
                .for_each(|first| finder.sets(1 << first, by_rank[usize::from(hand[first].rank())] & later(first)));
        }
        if wilds != 0 || board & board >> 1 & board >> 2 != 0 {
            places(naturals).for_each(|first| {
                finder.runs(1 << first, first, by_suit[usize::from(hand[first].suit())] & later(first), 0)
            });
        }
        solver
    }

    pub fn points(&self, group: Group) -> i32 {
        places(group).map(|place| self.points[place]).sum()
    }

    /// Calls `visit` with every arrangement of the cards in `within`, as its melds and its loose cards.
    #[inline]
    pub fn each_arrangement(&self, within: Group, mut visit: impl FnMut([Group; 2], Group)) {
        visit([0, 0], within);
        for (index, &first) in self.melds.iter().enumerate().filter(|(_, meld)| **meld & !within == 0) {
            let rest = within & !first;
            visit([first, 0], rest);
            for &second in self.melds[index + 1..].iter().filter(|meld| **meld & !rest == 0) {
                visit([first, second], rest & !second);
            }
        }
    }

    /// The cheapest arrangement of `within` that leaves at most `most_loose` cards. One long meld is preferred
    /// to two short ones.
    pub fn cheapest_leaving(&self, within: Group, most_loose: u32) -> Option<Arrangement> {
        let mut best: Option<Arrangement> = None;
        self.each_arrangement(within, |melds, loose| {
            if loose.count_ones() <= most_loose {
                let next = Arrangement { melds, loose, points: self.points(loose) };
                if best.is_none_or(|best| (next.cost(), next.melds[1] != 0) < (best.cost(), best.melds[1] != 0)) {
                    best = Some(next);
                }
            }
        });
        best
    }

    pub fn cheapest(&self, within: Group) -> Arrangement {
        self.cheapest_leaving(within, u32::MAX).expect("leaving every card loose is an arrangement")
    }

    /// Seven cards of `within` that make a Chinchón.
    pub fn chinchon(&self, within: Group) -> Option<Group> {
        self.chinchons.iter().copied().find(|run| run & !within == 0)
    }
}

struct Finder<'a> {
    solver: &'a mut Solver,
    options: &'a Options,
    wilds: Group,
    /// The most wilds that one meld can have.
    spare: u32,
    run_places: [u8; 8],
    /// The melds found so far, as a 256-bit set.
    seen: [u64; 4],
}

impl Finder<'_> {
    #[inline]
    fn sets(&mut self, first: Group, mates: Group) {
        if 1 + mates.count_ones() + self.spare >= 3 {
            parts(mates).for_each(|more| self.complete(first | more, 0, false));
        }
    }

    /// Grows a run upwards from `last`, spending a wild on each gap.
    fn runs(&mut self, naturals: Group, last: usize, higher: Group, gaps: u32) {
        if naturals.count_ones() + self.spare >= 3 {
            self.complete(naturals, gaps, true);
        }
        for next in places(higher) {
            let Some(gap) = (self.run_places[next] - self.run_places[last]).checked_sub(1) else { continue };
            if gaps + u32::from(gap) > self.spare {
                break;
            }
            self.runs(naturals | 1 << next, next, higher & later(next), gaps + u32::from(gap));
        }
    }

    /// Records each meld that `naturals` make with at least `gaps` wilds.
    fn complete(&mut self, naturals: Group, gaps: u32, is_run: bool) {
        for wilds in parts(self.wilds & !naturals).filter(|wilds| (gaps..=self.spare).contains(&wilds.count_ones())) {
            let meld = naturals | wilds;
            let size = meld.count_ones() as usize;
            if size < 3 || (size > 4 && !is_run) {
                continue;
            }
            if size == HAND && (wilds == 0 || !self.options.natural_chinchon) && !self.solver.chinchons.contains(&meld)
            {
                self.solver.chinchons.push(meld);
            }
            let (word, bit) = (usize::from(meld / 64), 1 << (meld % 64));
            if self.seen[word] & bit == 0 {
                self.seen[word] |= bit;
                self.solver.melds.push(meld);
            }
        }
    }
}
