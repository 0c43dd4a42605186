//! Chinchón, the Spanish draw-and-discard game. `docs/chinchon.md` has the rules.

mod bot;
#[cfg(test)]
mod brute_force;
mod events;
mod meld;
mod moves;
mod options;
mod refusal;
mod scoring;
mod solver;
mod state;
#[cfg(test)]
mod tests;
mod view;

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
pub use events::{Event, Fact};
pub use moves::{Move, Pile};
pub use options::{ChinchonReward, Options};
pub use scoring::Ending;
use serde_json::{Map, Value};
pub use solver::{Arrangement, Group, Solver, parts, places};
use state::Standing;
pub use state::{Chinchon, Phase, take};
pub use view::{PublicView, View};

use crate::cards::Chance;
use crate::cards::latin::{Card, Pack};
use crate::message::Translations;
use crate::refusal::Refusal;
use crate::rules::format_1::Fields;
use crate::rules::{EventSink, MoveInput, Moves, Places, Rules, ScoreLine, Scores, Seat, Viewer, places_by};

/// Cards held between turns.
pub const HAND: usize = 7;
pub type Hand = ArrayVec<Card, { HAND + 1 }>;

impl Rules for Chinchon {
    const NAME: &'static str = "chinchon";
    const SEATS: RangeInclusive<usize> = 2..=8;
    const PRESETS: &'static [&'static str] = options::PRESETS;
    const FORMAT_1_OPTIONS: Fields = options::FORMAT_1;
    const TALLIES: &'static [&'static str] = &["closes", "clean_closes", "chinchons"];
    const WORDS: Translations = crate::translations!("words");

    type Card = Card;
    type Options = Options;
    type Move = Move;
    type Fact = Fact;
    type Event = Event;
    type View = View;
    type PublicView = PublicView;

    fn preset(name: &str, seats: usize) -> Options {
        Options::preset(name, seats)
    }

    fn tidy_options(options: &mut Map<String, Value>) -> Result<(), Refusal> {
        Options::tidy(options)
    }

    fn check_options(options: &Options, seats: usize) -> Result<(), Refusal> {
        options.check(seats)
    }

    fn pack(options: &Options) -> Vec<Card> {
        options.cards().collect()
    }

    fn packs() -> Vec<(String, Vec<Card>)> {
        Pack::ALL.map(|pack| (pack.name(), pack.cards().chain([Card::JOKER]).collect())).into()
    }

    fn parse_card(options: &Options, text: &str) -> Option<Card> {
        options.pack.parse(text)
    }

    fn read_move(options: &Options, input: &MoveInput) -> Result<Move, Refusal> {
        Move::read(options, input)
    }

    fn spell_move(action: Move) -> MoveInput<'static> {
        action.spell()
    }

    fn ends_turn(action: Move) -> bool {
        !matches!(action, Move::Draw { .. })
    }

    fn start(options: Options, seats: usize, dealer: Seat, chance: &Chance, facts: &mut impl EventSink<Fact>) -> Self {
        Chinchon::new(options, seats, dealer, chance, facts)
    }

    fn resume(mut self, options: Options) -> Self {
        self.options = options;
        self
    }

    fn legal_moves(&self, seat: Seat) -> Moves<Move> {
        if self.turn() == Some(seat) { self.moves_on_turn() } else { Moves::new() }
    }

    fn apply(
        &mut self,
        seat: Seat,
        action: Move,
        chance: &Chance,
        facts: &mut impl EventSink<Fact>,
    ) -> Result<(), Refusal> {
        Refusal::require_turn(self.turn(), seat)?;
        let ending = self.check(seat, action)?;
        self.advance(action, ending, chance, facts);
        Ok(())
    }

    fn resign(&mut self, seat: Seat, chance: &Chance, facts: &mut impl EventSink<Fact>) -> Result<(), Refusal> {
        self.turn().ok_or(Refusal::GameOver)?;
        self.withdraw(seat, chance, facts)
    }

    fn options(&self) -> &Options {
        &self.options
    }

    fn turn(&self) -> Option<Seat> {
        self.winner.is_none().then_some(self.turn)
    }

    /// After the winner come those still in, then the others by how long they lasted. Equals rank by the lower total.
    fn places(&self) -> Option<Places> {
        let winner = self.winner?;
        let rank = |(seat, player): (Seat, &state::Player)| {
            (seat == winner, player.standing == Standing::In, self.exit_order[seat], -player.total)
        };
        Some(places_by(&self.players.iter().enumerate().map(rank).collect::<ArrayVec<_, 8>>()))
    }

    fn was_conceded(&self) -> bool {
        // Play ends a match only by scoring a round, and before anyone is asked back in.
        self.phase == Phase::Reentry || self.last_result.as_ref().is_none_or(|result| result.round != self.round)
    }

    fn contenders(&self) -> ArrayVec<Seat, 8> {
        let still_in = (0..self.players.len()).filter(|seat| self.players[*seat].standing != Standing::Out);
        let mut seats: ArrayVec<_, 8> = still_in.collect();
        seats.sort_by_key(|seat| self.players[*seat].total);
        seats
    }

    fn scores(&self) -> Scores {
        self.players.iter().map(|player| player.total).collect()
    }

    fn deal_number(&self) -> u32 {
        self.round
    }

    fn view(&self, seat: Seat) -> View {
        View::of(self, seat)
    }

    fn public_view(&self) -> PublicView {
        PublicView::of(self)
    }

    fn event(_: &Options, fact: &Fact, viewer: Viewer) -> Event {
        fact.seen_by(viewer)
    }

    fn tally(fact: &Fact, count: &mut impl FnMut(Seat, &'static str)) {
        let Fact::Scored { settlement, .. } = fact else { return };
        count(settlement.closer, "closes");
        if settlement.chinchon {
            count(settlement.closer, "chinchons");
        } else if settlement.hands.iter().any(|hand| hand.seat == settlement.closer && hand.loose.is_empty()) {
            count(settlement.closer, "clean_closes");
        }
    }

    fn score(fact: &Fact, sheet: &mut Vec<ScoreLine>) {
        fact.score(sheet);
    }
}
