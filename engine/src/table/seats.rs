//! The changes that concern who sits where.

use super::game::Chair;
use super::log::AbortReason;
use super::{Draft, Fact, Game, Occupant, Person, Status, limits};
use crate::bots::Level;
use crate::error::Result;
use crate::id::{GameId, PlayerId};
use crate::refusal::Refusal;
use crate::rules::Seat;
use crate::time::SECOND;

impl Game {
    pub(super) fn empty_seats(&self) -> Vec<Seat> {
        self.occupants().filter(|(_, who)| **who == Occupant::Nobody).map(|(seat, _)| seat).collect()
    }

    /// The first empty one. But in a rematch everyone has their own, so that the order of play stays as it was.
    pub(super) fn seat_for(&self, player: PlayerId) -> Seat {
        let rematch = self.offer().filter(|offer| offer.rematch_of.is_some());
        let empty = self.empty_seats();
        let own = rematch.and_then(|offer| offer.parties_in_order().position(|party| party == player));
        own.filter(|seat| empty.contains(seat)).unwrap_or(empty[0])
    }

    /// By seat.
    pub fn entropy(&self) -> Vec<String> {
        self.seating.chairs.iter().map(|chair| chair.entropy.clone()).collect()
    }

    pub fn require_waiting(&self) -> Result<()> {
        match self.status() {
            Status::Waiting => Ok(()),
            _ if self.has_started() => Err(Refusal::GameFull.into()),
            _ => Err(Refusal::CalledOff.into()),
        }
    }
}

impl Draft {
    /// Seats a person in the first empty chair, and `bots` in the last ones.
    pub fn join(&mut self, person: Person, entropy: &str, bots: &[Level]) -> Result<()> {
        self.game.require_waiting()?;
        if self.game.has_dropped_out(person.id) {
            return Err(Refusal::GameFull.into());
        }
        let seat = self.game.seat_for(person.id);
        self.seating().chairs[seat] = Chair { occupant: Occupant::Person(person), entropy: entropy.to_owned() };
        // If the matchmaker once took them from here, this table's id no longer leads them elsewhere.
        self.seating().waits.retain(|wait| wait.player != person.id);
        self.facts.push(Fact::Joined { seat, player: person.id });
        self.seat_bots(bots, "");
        Ok(())
    }

    /// Fills a new table at once, for people who have not asked for it. So their first clock starts a little late.
    /// `entropy` is by seat.
    pub fn seat_all(&mut self, people: &[Person], bots: &[Level], entropy: &[String]) {
        self.game.progress.reading_until = self.now + limits::READING_SECONDS * SECOND;
        for (seat, person) in people.iter().enumerate() {
            self.seating().chairs[seat].occupant = Occupant::Person(*person);
            self.facts.push(Fact::Joined { seat, player: person.id });
        }
        for (seat, &level) in (people.len()..).zip(bots) {
            self.seating().chairs[seat].occupant = Occupant::Bot(level);
            self.facts.push(Fact::BotJoined { seat, level });
        }
        self.seating().chairs.iter_mut().zip(entropy).for_each(|(chair, entropy)| chair.entropy.clone_from(entropy));
        self.start();
    }

    /// Returns the entropy that went with the seat.
    pub(super) fn vacate(&mut self, seat: Seat) -> String {
        std::mem::take(&mut self.seating().chairs[seat]).entropy
    }

    /// `entropy` goes with the bots' seats: the only way for a lone player to add some after seeing the commitment.
    pub fn fill_with_bots(&mut self, by: Seat, level: Level, entropy: &str) -> Result<()> {
        self.game.require_waiting()?;
        if self.game.people().next().is_none_or(|(host, _)| host != by) {
            return Err(Refusal::NotTheCreator.into());
        }
        self.give_up_waiting(level, entropy);
        Ok(())
    }

    /// Bots take the empty seats.
    pub fn give_up_waiting(&mut self, level: Level, entropy: &str) {
        self.seat_bots(&vec![level; self.game.empty_seats().len()], entropy);
    }

    pub(super) fn seat_bot_at(&mut self, seat: Seat, level: Level, entropy: &str) {
        self.seating().chairs[seat] = Chair { occupant: Occupant::Bot(level), entropy: entropy.to_owned() };
        self.facts.push(Fact::BotJoined { seat, level });
    }

    fn seat_bots(&mut self, bots: &[Level], entropy: &str) {
        let empty = self.game.empty_seats();
        for (&seat, &level) in empty[empty.len() - bots.len()..].iter().zip(bots) {
            self.seat_bot_at(seat, level, entropy);
        }
        if empty.len() == bots.len() {
            self.start();
        }
    }

    /// Leaves a table that is waiting. It is called off if its creator leaves, or the last caller of a quick match.
    pub(super) fn leave(&mut self, seat: Seat) {
        self.facts.push(Fact::Left { seat });
        let calls_off = if self.game.setup().quick_match { self.game.people().count() == 1 } else { seat == 0 };
        if calls_off {
            self.abort(AbortReason::Cancelled);
        } else {
            let player = self.game.person_at(seat);
            self.seating().alternatives.retain(|(caller, _)| Some(*caller) != player);
            self.vacate(seat);
        }
    }

    /// Stops waiting. Unlike resigning, it can never cost a game that has just begun.
    pub fn leave_unless_started(&mut self, player: PlayerId) -> Result<()> {
        self.game.seat_of(player)?;
        if self.game.has_started() {
            return Err(Refusal::AlreadyStarted.into());
        }
        if self.game.can_go_on_without(player) {
            self.drop_out(player)
        } else {
            self.stop_waiting(player)
        }
        Ok(())
    }

    /// `rematch` is the new table, which must be stored along with this change.
    pub fn offer_rematch(&mut self, seat: Seat, rematch: GameId) {
        self.seating().rematch = Some(rematch);
        self.facts.push(Fact::RematchOffered { seat, game: rematch });
    }
}
