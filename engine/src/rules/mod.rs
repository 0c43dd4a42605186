//! What a game must provide.

pub mod format_1;
mod input;
mod score_sheet;

use std::fmt::Debug;
use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
pub use input::MoveInput;
pub(crate) use input::read_card;
pub use score_sheet::{Reentry, ScoreLine, score_sheet};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::cards::{Chance, Named};
use crate::message::Translations;
use crate::refusal::Refusal;
use crate::stored::{Stored, Upgrade};

pub type Seat = usize;
pub type Moves<M> = ArrayVec<M, 24>;
pub type Scores = ArrayVec<i32, 8>;
/// Each seat's place, from 1. Seats that tie share a place, and the next is skipped: 1, 2, 2, 4.
pub type Places = ArrayVec<u8, 8>;

/// The places of seats that rank by these keys, the greatest first.
pub fn places_by<K: Ord>(keys: &[K]) -> Places {
    keys.iter().map(|own| 1 + keys.iter().filter(|other| *other > own).count() as u8).collect()
}

/// The seats in first place.
pub fn winners(places: &[u8]) -> ArrayVec<Seat, 8> {
    (0..places.len()).filter(|seat| places[*seat] == 1).collect()
}

/// The seat in first place, if there is just one.
pub fn sole_winner(places: &[u8]) -> Option<Seat> {
    if let [only] = winners(places)[..] { Some(only) } else { None }
}

/// Whom an event is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Seat(Seat),
    /// Is told only what every seat is.
    Watcher,
}

impl Viewer {
    pub fn seat(self) -> Option<Seat> {
        if let Viewer::Seat(seat) = self { Some(seat) } else { None }
    }

    /// Their own of `hands`: none, for a watcher.
    pub fn hand<H: Clone + Default>(self, hands: &[H]) -> H {
        if let Viewer::Seat(seat) = self { hands[seat].clone() } else { H::default() }
    }
}

/// A game. The implementing type is the whole state of a match, secrets included; it is stored, never shown.
/// Its options are stored apart from it.
pub trait Rules: Clone + Debug + PartialEq + Stored + Send + Sync + 'static {
    const NAME: &'static str;
    const SEATS: RangeInclusive<usize>;
    /// The first is the default.
    const PRESETS: &'static [&'static str];
    /// The texts of its refusals, presets and options.
    const WORDS: Translations;
    /// Whether the seat of someone who resigns still has turns, which a bot then takes.
    const HAS_STAND_INS: bool = false;
    /// What it counts for each seat. A new one goes last, since counts are stored by their places here.
    const TALLIES: &'static [&'static str];
    /// Only for a game that format 1 had.
    const FORMAT_1_OPTIONS: format_1::Fields = &[];

    type Card: Named;
    /// Their `Default` is what a stored game has for every option that it does not name, so it never changes. A new
    /// option's value in it is how games were played before.
    type Options: Copy + Debug + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    type Move: Copy + Debug + PartialEq + Serialize;
    /// What happened, secrets included; stored, never shown.
    type Fact: Stored + Send + Sync + 'static;
    /// What one seat may know of a fact.
    type Event: Debug + PartialEq + Serialize;
    /// What one seat may know of the state.
    type View: Debug + PartialEq + Serialize;
    /// What every seat knows of the state. It has no place for a hand.
    type PublicView: Debug + PartialEq + Serialize;

    fn preset(name: &str, seats: usize) -> Self::Options;
    /// Rewrites, in options as they were typed, the values that need more than letter case put right.
    fn tidy_options(_options: &mut serde_json::Map<String, serde_json::Value>) -> Result<(), Refusal> {
        Ok(())
    }
    fn check_options(options: &Self::Options, seats: usize) -> Result<(), Refusal>;
    /// Every card in play, in the canonical order that a shuffle starts from.
    fn pack(options: &Self::Options) -> Vec<Self::Card>;
    /// Each pack that the game can be played with, by name, with one of each card.
    fn packs() -> Vec<(String, Vec<Self::Card>)>;
    fn parse_card(options: &Self::Options, text: &str) -> Option<Self::Card>;
    fn read_move(options: &Self::Options, input: &MoveInput) -> Result<Self::Move, Refusal>;
    /// The inverse of [`Rules::read_move`].
    fn spell_move(action: Self::Move) -> MoveInput<'static>;
    /// Whether the mover's clock starts afresh after `action`, if they are still to move.
    fn ends_turn(action: Self::Move) -> bool;

    fn start(
        options: Self::Options,
        seats: usize,
        dealer: Seat,
        chance: &Chance,
        facts: &mut impl EventSink<Self::Fact>,
    ) -> Self;
    /// Gives a state that was just decoded its options back.
    fn resume(self, options: Self::Options) -> Self;
    /// Whether a replay of this stored state's moves came out right.
    fn agrees_with(&self, replayed: &Self) -> bool {
        self == replayed
    }
    /// Complete, each once, the ordinary ones first.
    fn legal_moves(&self, seat: Seat) -> Moves<Self::Move>;
    /// Changes nothing when it refuses.
    fn apply(
        &mut self,
        seat: Seat,
        action: Self::Move,
        chance: &Chance,
        facts: &mut impl EventSink<Self::Fact>,
    ) -> Result<(), Refusal>;
    fn resign(&mut self, seat: Seat, chance: &Chance, facts: &mut impl EventSink<Self::Fact>) -> Result<(), Refusal>;

    fn options(&self) -> &Self::Options;
    /// `None` once the match is over.
    fn turn(&self) -> Option<Seat>;
    /// `None` until the match is over.
    fn places(&self) -> Option<Places>;
    /// The one seat that has won, if the match is over and has just one.
    fn winner(&self) -> Option<Seat> {
        sole_winner(&self.places()?)
    }
    /// Whether a match that is over was ended by a resignation, rather than by play.
    fn was_conceded(&self) -> bool;
    /// The seats that can still win, the best placed first.
    fn contenders(&self) -> ArrayVec<Seat, 8>;
    fn scores(&self) -> Scores;
    /// The number of the current deal, from 1.
    fn deal_number(&self) -> u32;

    fn view(&self, seat: Seat) -> Self::View;
    /// For someone whose seat a stand-in has taken, along with its cards.
    fn leavers_view(&self, seat: Seat) -> Self::View {
        self.view(seat)
    }
    fn public_view(&self) -> Self::PublicView;
    fn event(options: &Self::Options, fact: &Self::Fact, viewer: Viewer) -> Self::Event;
    /// Writes on the score sheet whatever `fact` has for it.
    fn score(fact: &Self::Fact, sheet: &mut Vec<ScoreLine>);
    /// Calls `count` with each seat and each of `TALLIES` that `fact` adds one to.
    fn tally(fact: &Self::Fact, count: &mut impl FnMut(Seat, &'static str));
}

/// The facts of one move are stored together, so an upgrade of a `Fact` is given the whole list.
impl<F: Stored> Stored for Vec<F> {
    const UPGRADES: &[Upgrade] = F::UPGRADES;
}

/// Where an engine reports what happens.
pub trait EventSink<F> {
    fn report(&mut self, fact: F);
}

impl<F> EventSink<F> for Vec<F> {
    fn report(&mut self, fact: F) {
        self.push(fact);
    }
}

/// Drops everything, so that searches pay nothing for events.
pub struct DiscardEvents;

impl<F> EventSink<F> for DiscardEvents {
    fn report(&mut self, _: F) {}
}
