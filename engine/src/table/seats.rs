//! The changes that concern who sits where.

use super::game::Chair;
use super::log::AbortReason;
use super::{Badge, Draft, Fact, Game, Occupant, Person, Status, limits};
use crate::bots::Level;
use crate::error::Result;
use crate::id::Id;
use crate::refusal::Refusal;
use crate::rules::Seat;
use crate::time::SECOND;

impl Game {
    pub(super) fn empty_seats(&self) -> Vec<Seat> {
        self.occupants().filter(|(_, who)| **who == Occupant::Nobody).map(|(seat, _)| seat).collect()
    }

    pub fn unless_waiting(&self) -> Result<()> {
        match self.status() {
            Status::Waiting => Ok(()),
            _ if self.has_started() => Err(Refusal::GameFull.into()),
            _ => Err(Refusal::CalledOff.into()),
        }
    }
}

impl Draft {
    /// Seats a person in the first empty chair, and `bots` in the last ones.
    pub fn join(&mut self, person: &Person, entropy: &str, bots: &[Level]) -> Result<()> {
        self.game.unless_waiting()?;
        // In a rematch everyone has their own chair, so that the order of play stays as it was.
        let rematch = self.game.offer().filter(|offer| offer.rematch_of.is_some());
        let (own, empty) = (
            rematch.and_then(|offer| offer.parties_in_order().position(|party| party == person.id)),
            self.game.empty_seats(),
        );
        let seat = own.filter(|seat| empty.contains(seat)).unwrap_or(empty[0]);
        self.seating().chairs[seat].entropy = entropy.to_owned();
        self.seat(seat, person);
        self.facts.push(Fact::Joined { seat, player: person.id });
        self.seat_bots(bots, "");
        Ok(())
    }

    /// Fills a new table at once, for people who have not asked for it. So their first clock starts a little late.
    pub fn seat_all(&mut self, people: &[Person], bots: &[Level]) -> Result<()> {
        self.game.progress.reading_until = self.now + limits::READING_SECONDS * SECOND;
        let bots_of = |place| if place == 0 { bots } else { &[] };
        people.iter().enumerate().try_for_each(|(place, person)| self.join(person, "", bots_of(place)))
    }

    fn seat(&mut self, seat: Seat, Person { id, name, badge }: &Person) {
        self.replace(seat, Occupant::Person { id: *id, name: name.clone() });
        self.seating().badges.push((*id, badge.clone()));
    }

    /// Whoever had the seat takes their badge with them.
    fn replace(&mut self, seat: Seat, occupant: Occupant) {
        let leaver = self.game.person_at(seat);
        self.seating().badges.retain(|(player, _)| Some(*player) != leaver);
        self.seating().chairs[seat].occupant = occupant;
    }

    /// Returns the entropy that went with the seat.
    pub(super) fn vacate(&mut self, seat: Seat) -> String {
        self.replace(seat, Occupant::Nobody);
        std::mem::take(&mut self.seating().chairs[seat].entropy)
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
        self.seat_bots(&vec![level; self.game.empty_seats().len()], entropy);
    }

    fn seat_bots(&mut self, bots: &[Level], entropy: &str) {
        let empty = self.game.empty_seats();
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
            self.vacate(seat);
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

    /// Shows a player's new name or avatar.
    pub fn rename(&mut self, player: Id, name: &str, avatar: Option<&str>) -> Result<()> {
        let (seat, old) = (self.game.seat_of(player)?, self.game.badge_of(player).cloned().unwrap_or_default());
        if self.game.name_of(player) != Some(name) || old.avatar.as_deref() != avatar {
            let badge = Badge { avatar: avatar.map(str::to_owned), ..old };
            self.seat(seat, &Person { badge, ..Person::named(player, name) });
            self.facts.push(Fact::Renamed { seat });
        }
        Ok(())
    }

    /// Leaves nothing of a player in their seat.
    pub fn erase(&mut self, player: Id) -> Result<()> {
        let seat = self.game.seat_of(player)?;
        self.replace(seat, Occupant::Erased);
        self.facts.push(Fact::Renamed { seat });
        Ok(())
    }

    /// `rematch` is the new table, which is committed along with this change.
    pub fn offer_rematch(&mut self, seat: Seat, rematch: Draft) {
        self.seating().rematch = Some(rematch.game.id);
        self.facts.push(Fact::RematchOffered { seat, game: rematch.game.id });
        self.companions.push(rematch);
    }
}
