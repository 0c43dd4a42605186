//! The changes that go through a game's `Rules`: starting, moving and resigning.

use serde::Serialize;

use super::log::AbortReason;
use super::{Draft, Fact, Game, ResignReason, Status};
use crate::cards::Chance;
use crate::error::Result;
use crate::games::with_rules;
use crate::refusal::Refusal;
use crate::rules::{MoveInput, Rules, Seat, score_sheet, winners};
use crate::stored::CachedBlob;
use crate::table::limits;
use crate::time::SECOND;

/// How a game came to have a result.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum EndReason {
    Played,
    Resigned,
    TimedOut,
}

impl Game {
    pub fn require_active(&self) -> Result<()> {
        match self.status() {
            Status::Active => Ok(()),
            Status::Waiting => Err(Refusal::StillWaiting.into()),
            Status::Finished | Status::Aborted => Err(Refusal::GameOver.into()),
        }
    }

    pub fn end_reason(&self) -> Result<Option<EndReason>> {
        let progress = &self.progress;
        let is_forfeit = progress.overdue && (0..self.setup().seats).any(|seat| self.has_gone(seat));
        Ok(match self.status() {
            Status::Finished if progress.was_wound_up_after_play => Some(EndReason::Played),
            Status::Finished if !with_rules!(self.kind(), R => self.state::<R>()?.was_conceded()) => {
                Some(EndReason::Played)
            }
            Status::Finished => Some(if is_forfeit { EndReason::TimedOut } else { EndReason::Resigned }),
            _ => None,
        })
    }

    pub fn require_over(&self) -> Result<()> {
        if self.status().is_over() { Ok(()) } else { Err(Refusal::GameNotOver.into()) }
    }
}

impl Draft {
    pub(super) fn start(&mut self) {
        let entropy = self.game.seating.chairs.iter().map(|chair| chair.entropy.as_str());
        self.seating().key = Chance::key(&self.game.origin.seed, entropy);
        self.seating().would_have_lapsed_at = Some(self.game.progress.expires_at);
        let is_among_strangers = self.game.setup().quick_match && self.game.bots().next().is_none();
        let is_later_match = self.game.series().is_some_and(|series| series.previous_id.is_some());
        if is_among_strangers || self.game.setup().tournament.is_some() && !is_later_match {
            self.game.progress.yet_to_move = self.game.people().map(|(seat, _)| 1 << seat).sum();
        }
        let (setup, chance) = (self.game.setup(), self.game.chance());
        let dealer = self.game.first_dealer();
        self.facts.push(Fact::Started { dealer });
        with_rules!(setup.kind(), R => {
            let mut facts = Vec::new();
            let state = R::start(setup.options.of::<R>(), setup.seats, dealer, &chance, &mut facts);
            self.game.progress.status = Status::Active;
            self.adopt(state, 0, facts, true);
        });
    }

    /// A move by the person in `seat`.
    pub fn play(&mut self, seat: Seat, input: &MoveInput) -> Result<()> {
        self.require_turn_not_taken(seat)?;
        self.game.require_still_playing(seat)?;
        self.game.progress.no_shows &= !(1 << seat);
        self.game.progress.player_started_clock.iter_mut().for_each(|(_, seats)| *seats &= !(1 << seat));
        self.take_turn(seat, input)?;
        if self.game.progress.no_shows == 0 { Ok(()) } else { self.forfeit_no_shows() }
    }

    /// A move by whoever plays `seat`, person or bot.
    pub fn take_turn(&mut self, seat: Seat, input: &MoveInput) -> Result<()> {
        self.game.progress.overdue = false;
        // A stand-in's move does not show that anyone has come to the table.
        if self.game.bot_at(seat).is_none() {
            self.game.progress.yet_to_move &= !(1 << seat);
        }
        self.apply(seat, input)?;
        // The count of turns that timed out in a row is reset only by a move that finishes the turn.
        if self.facts.iter().any(|fact| matches!(fact, Fact::Turn { .. })) {
            self.game.progress.missed[seat] = 0;
        }
        Ok(())
    }

    /// The loser of a race for one turn must not have its move counted towards the seat's next turn.
    fn require_turn_not_taken(&self, seat: Seat) -> Result<()> {
        if self.game.is_unchanged_since(self.asked_at) {
            return Ok(());
        }
        let recent = &self.game.progress.recent;
        let is_own_move = |fact: &Fact| matches!(fact, Fact::Moved { seat: mover, .. } if *mover == seat);
        let has_moved =
            recent.entries_after(self.asked_at)?.iter().any(|(_, entry)| entry.facts.iter().any(is_own_move));
        let may_have_moved = recent.first > self.asked_at + 1;
        if has_moved || may_have_moved { Err(Refusal::TurnTaken.into()) } else { Ok(()) }
    }

    pub(super) fn apply(&mut self, seat: Seat, input: &MoveInput) -> Result<()> {
        self.game.require_active()?;
        with_rules!(self.game.kind(), R => {
            let (mut state, mut facts) = (self.game.state::<R>()?.clone(), Vec::new());
            let action = R::read_move(state.options(), input)?;
            let deal = state.deal_number();
            state.apply(seat, action, &self.game.chance(), &mut facts)?;
            self.facts.push(Fact::Moved { seat, action: R::spell_move(action).into() });
            self.game.progress.moves += 1;
            self.adopt(state, deal, facts, R::ends_turn(action));
        });
        Ok(())
    }

    pub fn resign(&mut self, seat: Seat, reason: ResignReason) -> Result<()> {
        if self.game.status() == Status::Waiting {
            self.leave(seat);
            return Ok(());
        }
        self.game.require_active()?;
        if self.game.setup().quick_match && self.game.progress.yet_to_move != 0 {
            self.facts.push(Fact::Left { seat });
            self.abort(AbortReason::LeftEarly);
            return Ok(());
        }
        // A resignation shows that its player is present, so any other player's missed first turn now counts as a
        // forfeit.
        if reason == ResignReason::Choice && !self.game.is_no_show(seat) {
            self.forfeit_no_shows()?;
            if self.game.status() != Status::Active {
                return Ok(());
            }
        }
        with_rules!(self.game.kind(), R => {
            let (mut state, mut facts) = (self.game.state::<R>()?.clone(), Vec::new());
            let deal = state.deal_number();
            state.resign(seat, &self.game.chance(), &mut facts)?;
            self.facts.push(Fact::Resigned { seat, reason });
            self.game.progress.overdue &= reason == ResignReason::Timeouts || state.turn().is_some();
            if R::HAS_STAND_INS && state.turn().is_some() {
                self.hand_over(seat);
            }
            self.adopt(state, deal, facts, self.game.progress.turn == Some(seat));
        });
        Ok(())
    }

    /// Once every person is out, the bots do not play on: all but the best placed of them give up.
    fn wind_up<R: Rules>(&mut self, state: &mut R, facts: &mut Vec<R::Fact>) {
        if state.turn().is_none() || self.game.bots().nth(1).is_none() {
            return;
        }
        let contenders = state.contenders();
        if contenders.iter().any(|seat| self.game.person_at(*seat).is_some()) {
            return;
        }
        self.game.progress.was_wound_up_after_play = matches!(self.facts.last(), Some(Fact::Moved { .. }));
        for &seat in contenders[1..].iter().rev() {
            if state.resign(seat, &self.game.chance(), facts).is_ok() {
                self.facts.push(Fact::BotGaveUp { seat });
            }
        }
    }

    /// Stores the rules' new state and facts in the draft, and then ends the game or starts the next turn if need be.
    fn adopt<R: Rules>(&mut self, mut state: R, deal_before: u32, mut facts: Vec<R::Fact>, turn_ended: bool) {
        self.wind_up(&mut state, &mut facts);
        self.game.add_to_tallies::<R>(&facts);
        let was_scored = !score_sheet::<R>(&facts).is_empty();
        if !facts.is_empty() {
            self.facts.push(Fact::Engine(CachedBlob::of(facts)));
        }
        let clock = state.turn().and_then(|seat| self.game.clock_of(seat));
        let progress = &mut self.game.progress;
        let new_deal = state.deal_number() != deal_before;
        if new_deal {
            progress.deal_began = self.game.version + 1;
        }
        if was_scored {
            progress.reading_until = self.now + limits::READING_SECONDS * SECOND;
        }

        progress.expires_at = self.now + self.lifetimes.idle;
        let contenders = state.contenders();
        progress.seats_out =
            (0..state.scores().len()).filter(|seat| !contenders.contains(seat)).map(|seat| 1 << seat).sum();
        let turn_before = std::mem::replace(&mut progress.turn, state.turn());
        if let Some(places) = state.places() {
            (progress.status, progress.deadline) = (Status::Finished, None);
            self.facts.push(Fact::Finished { first: winners(&places)[0], scores: state.scores().to_vec() });
        } else if progress.moves >= self.lifetimes.moves {
            self.abort(AbortReason::MoveLimit);
        } else if let Some(seat) = state.turn().filter(|seat| turn_ended || new_deal || Some(*seat) != turn_before) {
            progress.deadline = clock.map(|seconds| self.now.max(progress.reading_until) + i64::from(seconds) * SECOND);
            progress.overdue = false;
            self.facts.push(Fact::Turn { seat, deadline: progress.deadline });
        }
        self.game.progress.state = CachedBlob::of(state);
    }
}
