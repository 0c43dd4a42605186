//! One tournament, and the changes that its people ask for.

use std::collections::HashMap;

use talon_engine::id::{PlayerId, TournamentId};
use talon_engine::stored::Stored;

use super::contest::{Contest, Entrant};
use super::terms::TournamentTerms;
use crate::base::Switches;
use crate::common::error::{Error, Result};
use crate::common::limits;
use crate::services::ratings::ratings_of;

use crate::store::schema::TournamentRow;
use crate::store::tournaments::TournamentStatus::{self, Active, Cancelled, Finished, Waiting};
use crate::store::{Tx, players};

#[derive(Clone)]
pub struct Tournament {
    pub row: TournamentRow,
    pub terms: TournamentTerms,
    pub contest: Contest,
}

pub fn require_open_to_entries(row: &TournamentRow) -> Result<()> {
    if row.status() == Active && TournamentTerms::decode(&row.terms)?.takes_latecomers {
        Ok(())
    } else {
        require_waiting(row)
    }
}

pub fn require_waiting(row: &TournamentRow) -> Result<()> {
    match row.status() {
        Waiting => Ok(()),
        Active => Err(Error::TournamentStarted),
        Finished | Cancelled => Err(Error::TournamentOver),
    }
}

impl Tournament {
    pub fn decode((row, contest): (TournamentRow, Vec<u8>)) -> Result<Tournament> {
        let terms = TournamentTerms::decode(&row.terms)?;
        let mut contest = Contest::decode(&contest)?;
        // One that an earlier release began goes on by today's rules.
        if contest.has_format_3_places && !row.status().is_over() {
            (contest.has_format_3_places, contest.wins_needed) = (false, terms.wins_needed());
            contest.entries.iter_mut().for_each(|entry| entry.has_played = !contest.rounds.is_empty());
        }
        Ok(Tournament { terms, contest, row })
    }

    pub fn id(&self) -> TournamentId {
        self.row.id
    }

    pub fn status(&self) -> TournamentStatus {
        self.row.status()
    }

    pub fn organiser(&self) -> Option<PlayerId> {
        self.row.organiser_id
    }

    pub fn entrants(&self) -> impl Iterator<Item = PlayerId> {
        self.contest.entries.iter().filter_map(|entry| entry.player)
    }

    /// The entrants, and the organiser.
    pub fn members(&self) -> Vec<PlayerId> {
        self.entrants().chain(self.organiser().filter(|organiser| self.contest.seed_of(*organiser).is_none())).collect()
    }

    /// Its entrants and pairings, which is what the work on it grows with.
    pub fn size(&self) -> usize {
        self.contest.entries.len() + self.contest.rounds.iter().map(|round| round.pairings.len()).sum::<usize>()
    }

    fn set_status(&mut self, status: TournamentStatus) {
        self.row.status = status as i16;
        self.row.is_listed &= !status.is_over();
    }

    pub fn enter(&mut self, player: PlayerId) -> Result<()> {
        require_open_to_entries(&self.row)?;
        if self.contest.removed.contains(&player) {
            return Err(Error::RemovedFromTournament);
        }
        if self.contest.entries.len() >= self.terms.max_entrants {
            return Err(Error::TournamentFull { limit: self.terms.max_entrants });
        }
        self.contest.entries.push(Entrant::of(player));
        Ok(())
    }

    /// Before the start, that leaves no trace. After the end, it changes nothing.
    pub fn withdraw(&mut self, player: PlayerId) {
        match (self.contest.seed_of(player), self.status()) {
            (Some(seed), Waiting) => drop(self.contest.entries.remove(seed)),
            (Some(seed), Active) => self.contest.withdraw(seed),
            _ => {}
        }
    }

    /// It may be repeated.
    pub fn remove(&mut self, player: PlayerId) -> Result<()> {
        if self.status().is_over() {
            return Err(Error::TournamentOver);
        }
        if self.contest.seed_of(player).is_none() && !self.contest.removed.contains(&player) {
            return Err(Error::NoSuchEntrant);
        }
        self.withdraw(player);
        self.contest.bar(player);
        Ok(())
    }

    /// It changes nothing for someone who is not absent.
    pub fn check_in(&mut self, player: PlayerId) -> Result<()> {
        let seed = self.contest.seed_of(player).ok_or(Error::NoSuchEntrant)?;
        if !self.status().is_over() {
            self.contest.entries[seed].is_absent = false;
        }
        Ok(())
    }

    /// Seeds the entrants by rating, and equal ones in the order that they entered.
    pub fn start(&mut self, conn: &mut Tx) -> Result<()> {
        require_waiting(&self.row)?;
        if Switches::is_closed(conn)? {
            return Err(Error::Closed);
        }
        let entrants = Vec::from_iter(self.entrants());
        let kind = self.terms.setup.kind();
        let available = Vec::from_iter(players::available(conn, &entrants, kind)?.into_keys());
        let ratings = HashMap::<_, _>::from_iter(available.iter().zip(ratings_of(conn, kind, &available)?));
        let rating = |entry: &Entrant| Some(ratings.get(&entry.player?)?.value);
        let mut rated: Vec<_> =
            self.contest.entries.iter().filter_map(|entry| Some((rating(entry)?, entry.clone()))).collect();
        if rated.len() < *limits::ENTRANTS.start() {
            return Err(Error::TooFewEntrants);
        }
        rated.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        self.contest.entries = rated.into_iter().map(|(_, entry)| entry).collect();
        self.set_status(Active);
        self.advance();
        Ok(())
    }

    pub fn advance(&mut self) {
        if self.status() == Active && self.contest.advance() {
            self.set_status(Finished);
        }
        self.terms.takes_latecomers &= self.contest.rounds.len() < self.contest.swiss_rounds;
    }

    /// It may be repeated.
    pub fn cancel(&mut self) -> Result<()> {
        if self.status() == Finished {
            return Err(Error::TournamentOver);
        }
        self.set_status(Cancelled);
        Ok(())
    }
}
