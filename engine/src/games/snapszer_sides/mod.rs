//! Snapszer for three and for four, in which the caller's side plays the defenders. `docs/snapszer-3-4.md` has the rules.

mod bot;
mod deal;
mod events;
mod moves;
mod options;
mod refusal;
mod scoring;
#[cfg(test)]
mod tests;
mod view;

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
use deal::{Deal, MOST_SEATS};
pub use events::{Event, Fact};
pub use moves::Move;
pub use options::Options;
use serde::{Deserialize, Serialize};
pub use view::{PublicView, View};

use crate::cards::Chance;
use crate::cards::hungarian::{Card, CardSet};
use crate::message::Translations;
use crate::refusal::Refusal;
use crate::rules::{EventSink, MoveInput, Moves, Places, Rules, ScoreLine, Scores, Seat, Viewer, places_by};
use crate::stored::Stored;

pub type Snapszer3 = Match<3>;
pub type Snapszer4 = Match<4>;

/// A match: deals are played until someone has `match_points`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match<const SEATS: usize> {
    #[serde(skip)]
    options: Options,
    number: u32,
    scores: [i32; MOST_SEATS],
    /// The seats that have resigned, in that order. A stand-in bot plays their cards.
    leavers: ArrayVec<Seat, MOST_SEATS>,
    deal: Deal,
    on_show: OnShow,
}

impl<const SEATS: usize> Stored for Match<SEATS> {}

/// The facts that views go on showing, though play no longer depends on them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct OnShow {
    /// The declarations and marriages of this deal.
    said: Vec<Fact>,
    last_trick: Option<Fact>,
    last_result: Option<Fact>,
    /// The last trick of the deal that `last_result` is of.
    final_trick: Option<Fact>,
}

/// An event sink that forwards each fact, and copies into `OnShow` those that views go on showing.
struct Noting<'a, S>(&'a mut OnShow, &'a mut S);

impl<S: EventSink<Fact>> EventSink<Fact> for Noting<'_, S> {
    fn report(&mut self, fact: Fact) {
        match fact {
            Fact::Dealt { .. } => (self.0.said, self.0.last_trick) = (Vec::new(), None),
            Fact::Declared { .. } | Fact::Married { .. } => self.0.said.push(fact),
            Fact::TrickTaken { .. } => self.0.last_trick = Some(fact),
            Fact::Scored { .. } => (self.0.last_result, self.0.final_trick) = (Some(fact), self.0.last_trick),
            _ => {}
        }
        self.1.report(fact);
    }
}

impl<const SEATS: usize> Match<SEATS> {
    fn deal_cards(number: u32, dealer: Seat, chance: &Chance, facts: &mut impl EventSink<Fact>) -> Deal {
        let mut deck: Vec<_> = CardSet::PACK_WITH_NINES.in_order().collect();
        chance.deck(number, &mut deck);
        let deal = Deal::new(SEATS, (dealer + 1) % SEATS, &deck);
        facts.report(Fact::Dealt { deal: number, dealer, caller: deal.caller, hands: deal.hands });
        deal
    }

    fn has_match_points(&self) -> bool {
        self.scores.iter().any(|score| *score >= self.options.match_points)
    }

    fn is_over(&self) -> bool {
        self.has_match_points() || self.leavers.len() == SEATS - 1
    }
}

impl<const SEATS: usize> Rules for Match<SEATS> {
    const NAME: &'static str = if SEATS == 3 { "snapszer-3" } else { "snapszer-4" };
    const SEATS: RangeInclusive<usize> = SEATS..=SEATS;
    const PRESETS: &'static [&'static str] = &["hungarian"];
    const TALLIES: &'static [&'static str] = &["marriages", "snapszers_made", "snapszers_failed"];
    const WORDS: Translations = crate::translations!("words");
    const HAS_STAND_INS: bool = true;

    type Card = Card;
    type Options = Options;
    type Move = Move;
    type Fact = Fact;
    type Event = Event;
    type View = View;
    type PublicView = PublicView;

    fn preset(_: &str, _: usize) -> Options {
        Options::default()
    }

    fn check_options(options: &Options, _: usize) -> Result<(), Refusal> {
        options.check()
    }

    fn pack(_: &Options) -> Vec<Card> {
        CardSet::PACK_WITH_NINES.in_order().collect()
    }

    fn packs() -> Vec<(String, Vec<Card>)> {
        vec![("hungarian-24".to_owned(), Self::pack(&Options::default()))]
    }

    fn parse_card(_: &Options, text: &str) -> Option<Card> {
        Card::parse(text)
    }

    fn read_move(options: &Options, input: &MoveInput) -> Result<Move, Refusal> {
        Move::read::<SEATS>(options, input)
    }

    fn spell_move(action: Move) -> MoveInput<'static> {
        action.spell()
    }

    fn ends_turn(_: Move) -> bool {
        true
    }

    fn start(options: Options, _: usize, dealer: Seat, chance: &Chance, facts: &mut impl EventSink<Fact>) -> Self {
        let deal = Self::deal_cards(1, dealer, chance, facts);
        let on_show = OnShow::default();
        Match { options, number: 1, scores: [0; MOST_SEATS], leavers: ArrayVec::new(), deal, on_show }
    }

    fn resume(self, options: Options) -> Self {
        Match { options, ..self }
    }

    fn legal_moves(&self, seat: Seat) -> Moves<Move> {
        if self.turn() == Some(seat) { self.deal.legal_moves(&self.options) } else { Moves::new() }
    }

    fn apply(
        &mut self,
        seat: Seat,
        action: Move,
        chance: &Chance,
        facts: &mut impl EventSink<Fact>,
    ) -> Result<(), Refusal> {
        Refusal::require_turn(self.turn(), seat)?;
        self.deal.check(&self.options, action)?;
        let Some(outcome) = self.deal.advance(action, &mut Noting(&mut self.on_show, facts)) else { return Ok(()) };
        outcome.winners.iter().for_each(|winner| self.scores[winner] += outcome.game_points);
        let points = std::array::from_fn(|seat| self.deal.points(self.deal.team_of(seat)));
        let scored = Fact::Scored { deal: self.number, seats: SEATS, outcome, points, scores: self.scores };
        let (is_over, facts) = (self.is_over(), &mut Noting(&mut self.on_show, facts));
        facts.report(scored);
        if !is_over {
            self.number += 1;
            self.deal = Self::deal_cards(self.number, self.deal.caller, chance, facts);
        }
        Ok(())
    }

    fn resign(&mut self, seat: Seat, _: &Chance, _: &mut impl EventSink<Fact>) -> Result<(), Refusal> {
        self.turn().ok_or(Refusal::GameOver)?;
        if self.leavers.contains(&seat) {
            return Err(Refusal::AlreadyOut);
        }
        self.leavers.push(seat);
        Ok(())
    }

    fn options(&self) -> &Options {
        &self.options
    }

    fn turn(&self) -> Option<Seat> {
        (!self.is_over()).then_some(self.deal.turn)
    }

    /// By score. Leavers come after all who stayed, and the first to leave is last.
    fn places(&self) -> Option<Places> {
        let left = |seat| self.leavers.iter().position(|leaver| *leaver == seat);
        let ranks: [_; SEATS] = std::array::from_fn(|seat| (left(seat).unwrap_or(SEATS), self.scores[seat]));
        self.is_over().then(|| places_by(&ranks))
    }

    fn was_conceded(&self) -> bool {
        !self.has_match_points()
    }

    fn contenders(&self) -> ArrayVec<Seat, 8> {
        let mut seats: ArrayVec<_, 8> = (0..SEATS).filter(|seat| !self.leavers.contains(seat)).collect();
        seats.sort_by_key(|seat| Reverse(self.scores[*seat]));
        seats
    }

    fn scores(&self) -> Scores {
        self.scores.into_iter().take(SEATS).collect()
    }

    fn deal_number(&self) -> u32 {
        self.number
    }

    fn view(&self, seat: Seat) -> View {
        View::of(self, Viewer::Seat(seat))
    }

    fn leavers_view(&self, _: Seat) -> View {
        View::of(self, Viewer::Watcher)
    }

    fn public_view(&self) -> PublicView {
        PublicView::of(self)
    }

    fn event(_: &Options, fact: &Fact, viewer: Viewer) -> Event {
        fact.seen_by(viewer)
    }

    fn tally(fact: &Fact, count: &mut impl FnMut(Seat, &'static str)) {
        match *fact {
            Fact::Married { seat, .. } => count(seat, "marriages"),
            Fact::Scored { outcome, seats, .. } => {
                for seat in 0..seats {
                    match (outcome.reason, outcome.winners.has(seat)) {
                        (scoring::Reason::SnapszerMade, true) => count(seat, "snapszers_made"),
                        (scoring::Reason::SnapszerFailed, false) => count(seat, "snapszers_failed"),
                        _ => {}
                    }
                }
            }
            _ => {}
        }
    }

    fn score(fact: &Fact, sheet: &mut Vec<ScoreLine>) {
        sheet.extend(fact.score_line());
    }
}
