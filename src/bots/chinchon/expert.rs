//! Plays each move out in many imagined rounds, and picks the best chance of winning the match.
//!
//! Feeding the next player, the odds of each draw and the timing of a close need no rules of their own: they all
//! show in how the rounds end.

use super::{
    habits::{self, Appraisal},
    memory::{Memory, World},
};
use crate::{
    bots::{Dice, Haste, Sight, race},
    cards::latin::Card,
    games::{
        Scores, Seat,
        chinchon::{Chinchon, Ending, Move, Pile, Showdown, Solver, take},
    },
};

/// Imagined turns for one decision.
const BUDGET: u64 = 30_000;
const DISCARDS_WEIGHED: usize = 4;
/// The habitual move gets this head start, so that luck in the sampling does not overrule it.
const HABIT_CREDIT: f32 = 0.002;
/// An imagined round that lasts this many more turns counts as changing nothing.
const HORIZON: usize = 120;

/// Every draw and close, but only the discards that leave the lightest hands: the budget goes where the doubt is.
fn candidates(sight: &Sight<Chinchon>) -> Vec<Move> {
    let hand = &sight.view.hand;
    let appraisal = Appraisal::of(&sight.options, hand);
    let (mut discards, mut others): (Vec<Move>, Vec<Move>) =
        sight.legal.iter().partition(|action| matches!(action, Move::Discard { .. }));
    discards.sort_by_cached_key(|action| match *action {
        Move::Discard { card } if !sight.options.is_wild(card) => {
            appraisal.burden_without(hand.partition_point(|held| *held < card))
        }
        _ => i32::MAX,
    });
    others.extend(discards.into_iter().take(DISCARDS_WEIGHED));
    others
}

/// `habit` is what `regular` would do.
pub fn choose(sight: &Sight<Chinchon>, habit: Move, dice: &mut Dice, haste: Haste) -> Move {
    let memory = Memory::of(sight);
    let candidates = candidates(sight);
    race::best(&candidates, BUDGET / haste, |field| {
        let mut work = 0;
        let world = memory.imagine(dice, &mut work);
        for (action, value) in field {
            let mut round = Round { sight, world: world.clone(), turns: 0 };
            *value = round.play_out(*action) + if *action == habit { HABIT_CREDIT } else { 0.0 };
            work += round.turns as u64 + 1;
        }
        work
    })
}

struct Round<'a> {
    sight: &'a Sight<Chinchon>,
    world: World,
    turns: usize,
}

impl Round<'_> {
    /// The chance of winning the match once `first` is made and everyone plays on by habit.
    fn play_out(&mut self, first: Move) -> f32 {
        let (view, options, me) = (&self.sight.view, &self.sight.options, self.sight.seat);
        let mut ended = match first {
            Move::Draw { from } => self.turn(me, from),
            Move::Close { card } => {
                let solver = Solver::new(options, &view.hand);
                let kept = solver.whole & !(1 << self.place_of(card));
                Ending::close(options, &solver, kept, view.scores[me]).map(|ending| self.settle(me, ending))
            }
            Move::Discard { card } => {
                self.discard(me, self.place_of(card));
                None
            }
            _ => None,
        };
        let mut seats = (0..view.in_play.len()).cycle().skip(me + 1).filter(|seat| view.in_play[*seat]);
        while let (None, Some(seat), true) = (ended, seats.next(), self.turns < HORIZON) {
            let wanted =
                self.world.discards.last().is_some_and(|top| habits::wants(options, &self.world.hands[seat], *top));
            ended = self.turn(seat, if wanted { Pile::Discard } else { Pile::Stock });
        }
        ended.unwrap_or_else(|| self.match_odds(&view.scores))
    }

    fn place_of(&self, card: Card) -> usize {
        self.sight.view.hand.partition_point(|held| *held < card)
    }

    fn turn(&mut self, seat: Seat, from: Pile) -> Option<f32> {
        self.turns += 1;
        let World { hands, stock, discards } = &mut self.world;
        if stock.is_empty() {
            *stock = discards.drain(..discards.len() - 1).rev().collect();
        }
        let mut drawn = stock.pop()?;
        if from == Pile::Discard {
            // Passing over a stock card keeps later draws the same in every candidate's play-out.
            stock.insert(0, std::mem::replace(&mut drawn, discards.pop()?));
        }
        let place = take(&mut hands[seat], drawn);
        let appraisal = Appraisal::of(&self.sight.options, &hands[seat]);
        let discard = appraisal.best_discard(if from == Pile::Discard { 1 << place } else { 0 });
        if let Some(ending) = appraisal.close(discard, self.sight.view.scores[seat]) {
            return Some(self.settle(seat, ending));
        }
        self.discard(seat, discard.place);
        None
    }

    fn discard(&mut self, seat: Seat, place: usize) {
        self.world.discards.push(self.world.hands[seat].remove(place));
    }

    fn settle(&self, closer: Seat, ending: Ending) -> f32 {
        let (options, hands) = (&self.sight.options, &self.world.hands);
        if ending.wins_match(options) {
            return f32::from(closer == self.sight.seat);
        }
        let showdown = Showdown::new(options, &hands[closer], &ending);
        let mut totals = self.sight.view.scores.clone();
        for (seat, total) in totals.iter_mut().enumerate() {
            *total += if seat == closer { ending.added(options, *total) } else { showdown.price(&hands[seat]).added };
        }
        self.match_odds(&totals)
    }

    /// The mean chance of outlasting each rival. A lead counts for more the less play remains.
    fn match_odds(&self, totals: &Scores) -> f32 {
        let (view, me) = (&self.sight.view, self.sight.seat);
        let room = |seat: Seat| (self.sight.options.out_at - totals[seat]) as f32;
        let outlasts = |rival: Seat| match (room(me), room(rival)) {
            (mine, theirs) if mine <= 0.0 || theirs <= 0.0 => f32::from(mine > theirs),
            (mine, theirs) => 1.0 / (1.0 + (0.45 * (theirs - mine) / (mine + theirs + 20.0).sqrt()).exp()),
        };
        let rivals = || (0..totals.len()).filter(|seat| *seat != me && view.in_play[*seat]);
        rivals().map(outlasts).sum::<f32>() / rivals().count() as f32
    }
}
