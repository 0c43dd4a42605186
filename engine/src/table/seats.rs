//! The changes that concern who sits where.

use super::game::Chair;
use super::log::AbortReason;
use super::{Draft, Fact, Game, Occupant, Status};
use crate::bots::Level;
use crate::error::Result;
use crate::id::Id;
use crate::refusal::Refusal;
use crate::rules::Seat;

impl Game {
    pub fn unless_waiting(&self) -> Result<()> {
        match self.status() {
            Status::Waiting => Ok(()),
            _ if self.has_started() => Err(Refusal::GameFull.into()),
            _ => Err(Refusal::CalledOff.into()),
        }
    }
}

impl Draft {
    fn empty_seats(&self) -> Vec<Seat> {
        self.game.occupants().filter(|(_, who)| **who == Occupant::Nobody).map(|(seat, _)| seat).collect()
    }

    /// Seats a person in the first empty chair, and `bots` in the last ones.
    pub fn join(&mut self, player: Id, name: &str, entropy: &str, bots: &[Level]) -> Result<()> {
        self.game.unless_waiting()?;
        // In a rematch everyone has their own chair, so that the order of play stays as it was.
        let rematch = self.game.offer().filter(|offer| offer.rematch_of.is_some());
        let (own, empty) =
            (rematch.and_then(|offer| offer.parties_in_order().position(|party| party == player)), self.empty_seats());
        let seat = own.filter(|seat| empty.contains(seat)).unwrap_or(empty[0]);
        let occupant = Occupant::Person { id: player, name: name.to_owned() };
        self.seating().chairs[seat] = Chair { occupant, entropy: entropy.to_owned() };
        self.facts.push(Fact::Joined { seat, player });
        self.seat_bots(bots, "");
        Ok(())
    }

    /// `entropy` goes with the bots' seats: the only way for a lone player to add some after seeing the commitment.
    pub fn fill_with_bots(&mut self, by: Seat, level: Level, entropy: &str) -> Result<()> {
        self.game.unless_waiting()?;
        if self.game.people().next().is_none_or(|(host, _)| host != by) {
            return Err(Refusal::NotTheCreator.into());
        }
        self.give_up_waiting(level, entropy);
        Ok(())
    }

    /// Bots take the empty seats.
    pub fn give_up_waiting(&mut self, level: Level, entropy: &str) {
        self.seat_bots(&vec![level; self.empty_seats().len()], entropy);
    }

    fn seat_bots(&mut self, bots: &[Level], entropy: &str) {
        let empty = self.empty_seats();
        for (&seat, &level) in empty[empty.len() - bots.len()..].iter().zip(bots) {
            self.seating().chairs[seat] = Chair { occupant: Occupant::Bot(level), entropy: entropy.to_owned() };
            self.facts.push(Fact::BotJoined { seat, level });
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
            self.seating().chairs[seat] = Chair::default();
        }
    }

    /// Stops waiting. Unlike resigning, it can never cost a game that has just begun.
    pub fn leave_unless_started(&mut self, player: Id) -> Result<()> {
        self.game.seat_of(player)?;
        if self.game.has_started() {
            return Err(Refusal::AlreadyStarted.into());
        }
        self.stop_waiting(player);
        Ok(())
    }

    /// Renames or erases a player.
    pub fn replace(&mut self, player: Id, occupant: &Occupant) -> Result<()> {
        let seat = self.game.seat_of(player)?;
        if self.game.seating.chairs[seat].occupant != *occupant {
            self.seating().chairs[seat].occupant = occupant.clone();
            self.facts.push(Fact::Renamed { seat });
        }
        Ok(())
    }

    /// `rematch` is the new table, which is committed along with this change.
    pub fn offer_rematch(&mut self, seat: Seat, rematch: Draft) {
        self.seating().rematch = Some(rematch.game.id);
        self.facts.push(Fact::RematchOffered { seat, game: rematch.game.id });
        self.companions.push(rematch);
    }
}
