//! The heuristics that `regular` draws and discards by.

use arrayvec::ArrayVec;

use crate::cards::latin::Card;
use crate::games::chinchon::{Ending, Group, Hand, Options, Solver, places, take};

/// A penalty for each loose card on top of its points, since any loose card stands in the way of a close.
const LOOSE_WEIGHT: i32 = 3;
/// How much of a loose card's points and penalty counts, in tenths: for a card alone, in a run with a gap, and in a
/// pair or an open run.
const SHARES: [i32; 3] = [10, 8, 7];
/// What a card from the stock is expected to take off the burden.
const STOCK_PROMISE: Burden = 80;

/// How far a hand is from a close: lower is better.
type Burden = i32;

pub struct Appraisal<'a> {
    options: &'a Options,
    solver: Solver,
    /// Each card's burden in each of the three cases of [`SHARES`].
    burdens: [[Burden; 3]; 8],
    gap_partners: [Group; 8],
    partners: [Group; 8],
    wilds: Group,
}

#[derive(Clone, Copy)]
pub struct Discard {
    pub place: usize,
    burden: Burden,
    /// What is left loose afterwards.
    loose: Group,
}

impl<'a> Appraisal<'a> {
    pub fn of(options: &'a Options, hand: &[Card]) -> Self {
        let solver = Solver::new(options, hand);
        let mut this =
            Appraisal { options, solver, burdens: [[0; 3]; 8], gap_partners: [0; 8], partners: [0; 8], wilds: 0 };
        for (place, &card) in hand.iter().enumerate() {
            if options.is_wild(card) {
                this.wilds |= 1 << place;
                continue;
            }
            this.burdens[place] = SHARES.map(|share| share * (options.points(card) + LOOSE_WEIGHT));
            for (earlier, &other) in hand[..place].iter().enumerate() {
                let distance = options.pack.place(card).abs_diff(options.pack.place(other));
                let links = match (card.suit() == other.suit(), distance) {
                    (_, 0) | (true, 1) => &mut this.partners,
                    (true, 2) => &mut this.gap_partners,
                    _ => continue,
                };
                links[place] |= 1 << earlier;
                links[earlier] |= 1 << place;
            }
        }
        this
    }

    fn burden(&self, loose: Group) -> Burden {
        let of_card = |place: usize| {
            let company =
                if self.partners[place] & loose != 0 { 2 } else { usize::from(self.gap_partners[place] & loose != 0) };
            self.burdens[place][company]
        };
        places(loose).map(of_card).sum()
    }

    /// The card to let go: never a wild or one of `keep`, unless there is nothing else.
    pub fn best_discard(&self, keep: Group) -> Discard {
        let mut best = Discard { place: 0, burden: Burden::MAX, loose: self.solver.whole };
        self.solver.each_arrangement(self.solver.whole, |_, loose| {
            for place in places(loose & !self.wilds & !keep) {
                let loose = loose & !(1 << place);
                let burden = self.burden(loose);
                if burden < best.burden {
                    best = Discard { place, burden, loose };
                }
            }
        });
        best
    }

    /// The lowest burden of the hand without the card at `place`.
    fn burden_without(&self, place: usize) -> Burden {
        let mut lightest = Burden::MAX;
        self.solver.each_arrangement(self.solver.whole & !(1 << place), |_, loose| {
            lightest = lightest.min(self.burden(loose))
        });
        lightest
    }

    /// The places of the cards that are not wild, with the discard that leaves the lowest burden first.
    pub fn likeliest_discards(&self) -> impl Iterator<Item = usize> + use<> {
        let naturals = places(self.solver.whole & !self.wilds);
        let mut discards: ArrayVec<_, 8> = naturals.map(|place| (self.burden_without(place), place)).collect();
        discards.sort_unstable();
        discards.into_iter().map(|(_, place)| place)
    }

    fn allows_close(&self, discard: Discard) -> bool {
        let kept = self.solver.whole & !(1 << discard.place);
        discard.loose.count_ones() as i32 <= self.options.close_max_cards.min(1)
            && Ending::close(self.options, &self.solver, kept, i32::MIN).is_some()
    }
}

/// Whether the top discard does more for `hand` than an unknown card is likely to.
pub fn wants(options: &Options, hand: &Hand, top: Card) -> bool {
    let mut hand = hand.clone();
    let place = take(&mut hand, top);
    let appraisal = Appraisal::of(options, &hand);
    let now = appraisal.burden_without(place);
    let with = appraisal.best_discard(1 << place);
    options.is_wild(top) || appraisal.allows_close(with) || now - with.burden > STOCK_PROMISE
}
