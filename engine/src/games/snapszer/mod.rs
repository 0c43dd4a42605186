//! Snapszer, the two-handed Hungarian trick-taking game. `docs/snapszer.md` has the rules.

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

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
pub use deal::{Closing, Deal, Stage, TALON, beats, marriage_points};
pub use events::{Event, Fact};
pub use moves::Move;
pub use options::Options;
pub use scoring::{DealOutcome, GOING_OUT, SNAPSZER_POINTS, value_of_beating};
use serde::{Deserialize, Serialize};
pub use view::{Marriage, PublicView, View};

use crate::cards::Chance;
use crate::cards::hungarian::{Card, CardSet, Rank, Suit};
use crate::message::Translations;
use crate::refusal::Refusal;
use crate::rules::format_1::Fields;
use crate::rules::{EventSink, MoveInput, Moves, Places, Rules, ScoreLine, Scores, Seat, Viewer, format_1, places_by};
use crate::stored::{Stored, Upgrade, with_field};

/// A match: deals until someone has `match_points`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapszer {
    #[serde(skip)]
    options: Options,
    number: u32,
    dealer: Seat,
    scores: [i32; 2],
    winner: Option<Seat>,
    deal: Deal,
    on_show: OnShow,
}

impl Stored for Snapszer {
    const UPGRADES: &[Upgrade] =
        &[|old| format_1::state_without_options(Self::FORMAT_1_OPTIONS, old), |old| with_field(old, None::<Fact>)];
}

/// The facts that views go on showing, though play no longer depends on them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct OnShow {
    marriages: ArrayVec<Fact, 4>,
    last_trick: Option<Fact>,
    last_result: Option<Fact>,
    /// The last trick of the deal that `last_result` is of.
    final_trick: Option<Fact>,
}

/// An event sink that forwards each fact, and copies into `OnShow` those that views go on showing.
struct Noting<'a, S>(&'a mut OnShow, &'a mut S);

impl<S: EventSink<Fact>> EventSink<Fact> for Noting<'_, S> {
    #[inline]
    fn report(&mut self, fact: Fact) {
        match fact {
            Fact::Dealt { .. } => (self.0.marriages, self.0.last_trick) = (ArrayVec::new(), None),
            Fact::Married { .. } => self.0.marriages.push(fact),
            Fact::TrickWon { .. } => self.0.last_trick = Some(fact),
            Fact::Scored { .. } => (self.0.last_result, self.0.final_trick) = (Some(fact), self.0.last_trick),
            _ => {}
        }
        self.1.report(fact);
    }
}

fn deal_cards(options: &Options, number: u32, dealer: Seat, chance: &Chance, facts: &mut impl EventSink<Fact>) -> Deal {
    let mut deck = std::array::from_fn(|index| Card::new(Rank::ALL[index % 5], Suit::ALL[index / 5]));
    chance.deck(number, &mut deck);
    let deal = Deal::new(options, dealer, &deck);
    facts.report(Fact::Dealt { deal: number, dealer, hands: deal.hands, trump_card: deal.talon[TALON - 1] });
    deal
}

impl Rules for Snapszer {
    const NAME: &'static str = "snapszer";
    const SEATS: RangeInclusive<usize> = 2..=2;
    const PRESETS: &'static [&'static str] = options::PRESETS;
    const FORMAT_1_OPTIONS: Fields = options::FORMAT_1;
    const TALLIES: &'static [&'static str] =
        &["marriages", "closes_made", "closes_failed", "snapszers_made", "snapszers_failed"];
    const WORDS: Translations = crate::translations!("words");

    type Card = Card;
    type Options = Options;
    type Move = Move;
    type Fact = Fact;
    type Event = Event;
    type View = View;
    type PublicView = PublicView;

    fn preset(name: &str, _: usize) -> Options {
        Options::preset(name)
    }

    fn check_options(options: &Options, _: usize) -> Result<(), Refusal> {
        options.check()
    }

    fn pack(_: &Options) -> Vec<Card> {
        CardSet::PACK.into_iter().collect()
    }

    fn packs() -> Vec<(String, Vec<Card>)> {
        vec![("hungarian-20".to_owned(), CardSet::PACK.into_iter().collect())]
    }

    fn parse_card(_: &Options, text: &str) -> Option<Card> {
        Card::parse(text).filter(|card| CardSet::PACK.has(*card))
    }

    fn read_move(options: &Options, input: &MoveInput) -> Result<Move, Refusal> {
        Move::read(options, input)
    }

    fn spell_move(action: Move) -> MoveInput<'static> {
        action.spell()
    }

    fn ends_turn(action: Move) -> bool {
        !matches!(action, Move::Snapszer | Move::Exchange | Move::Close)
    }

    fn start(options: Options, _: usize, dealer: Seat, chance: &Chance, facts: &mut impl EventSink<Fact>) -> Self {
        let deal = deal_cards(&options, 1, dealer, chance, facts);
        Snapszer { options, number: 1, dealer, scores: [0; 2], winner: None, deal, on_show: OnShow::default() }
    }

    fn resume(self, options: Options) -> Self {
        Snapszer { options, ..self }
    }

    fn agrees_with(&self, replayed: &Self) -> bool {
        // States that were stored before version 3 have no final trick, so a missing one is not a disagreement.
        let final_trick = self.on_show.final_trick.or(replayed.on_show.final_trick);
        Snapszer { on_show: OnShow { final_trick, ..self.on_show.clone() }, ..self.clone() } == *replayed
    }

    fn legal_moves(&self, seat: Seat) -> Moves<Move> {
        if self.winner.is_some() { Moves::new() } else { self.deal.legal_moves(&self.options, seat) }
    }

    fn apply(
        &mut self,
        seat: Seat,
        action: Move,
        chance: &Chance,
        facts: &mut impl EventSink<Fact>,
    ) -> Result<(), Refusal> {
        self.turn().ok_or(Refusal::GameOver)?;
        self.deal.check(&self.options, seat, action)?;
        let facts = &mut Noting(&mut self.on_show, facts);
        let Some(outcome) = self.deal.advance(&self.options, seat, action, facts) else { return Ok(()) };
        self.scores[outcome.winner] += i32::from(outcome.game_points);
        let points = [0, 1].map(|seat| self.deal.points(seat));
        facts.report(Fact::Scored { deal: self.number, outcome, points, scores: self.scores });
        if self.scores[outcome.winner] >= self.options.match_points {
            self.winner = Some(outcome.winner);
        } else {
            (self.number, self.dealer) = (self.number + 1, 1 - self.dealer);
            self.deal = deal_cards(&self.options, self.number, self.dealer, chance, facts);
        }
        Ok(())
    }

    fn resign(&mut self, seat: Seat, _: &Chance, _: &mut impl EventSink<Fact>) -> Result<(), Refusal> {
        self.turn().ok_or(Refusal::GameOver)?;
        self.winner = Some(1 - seat);
        Ok(())
    }

    fn options(&self) -> &Options {
        &self.options
    }

    fn turn(&self) -> Option<Seat> {
        self.winner.is_none().then_some(self.deal.turn)
    }

    fn places(&self) -> Option<Places> {
        self.winner.map(|winner| places_by(&[winner == 0, winner == 1]))
    }

    fn was_conceded(&self) -> bool {
        self.scores.iter().all(|score| *score < self.options.match_points)
    }

    fn contenders(&self) -> ArrayVec<Seat, 8> {
        if self.scores[0] >= self.scores[1] { [0, 1] } else { [1, 0] }.into_iter().collect()
    }

    fn scores(&self) -> Scores {
        self.scores.into_iter().collect()
    }

    fn deal_number(&self) -> u32 {
        self.number
    }

    fn view(&self, seat: Seat) -> View {
        View::of(self, seat)
    }

    fn public_view(&self) -> PublicView {
        PublicView::of(self)
    }

    fn event(options: &Options, fact: &Fact, viewer: Viewer) -> Event {
        fact.seen_by(options, viewer)
    }

    fn tally(fact: &Fact, count: &mut impl FnMut(Seat, &'static str)) {
        match *fact {
            Fact::Married { seat, .. } => count(seat, "marriages"),
            Fact::Scored { outcome, .. } => match outcome.reason {
                scoring::Reason::CloseMade => count(outcome.winner, "closes_made"),
                scoring::Reason::CloseFailed => count(1 - outcome.winner, "closes_failed"),
                scoring::Reason::SnapszerMade => count(outcome.winner, "snapszers_made"),
                scoring::Reason::SnapszerFailed => count(1 - outcome.winner, "snapszers_failed"),
                scoring::Reason::SixtySix | scoring::Reason::LastTrick => {}
            },
            _ => {}
        }
    }

    fn score(fact: &Fact, sheet: &mut Vec<ScoreLine>) {
        sheet.extend(fact.score_line());
    }
}
