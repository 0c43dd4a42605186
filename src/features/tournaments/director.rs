//! Turns a tournament's state into games. It runs in the transaction of each change, so the two never disagree: a round
//! is decided and seated at once, and no game outlives its tournament.

use std::collections::HashMap;
use std::sync::Arc;

use talon_engine::bots::Level;
use talon_engine::id::{PlayerId, TournamentId};
use talon_engine::table::{Draft, ResignReason};
use talon_engine::time::{Millis, SECOND};

use super::contest::{Pairing, PairingIndex, PairingState};
use super::tournament::Tournament;
use super::{Tournaments, queries};
use crate::base::jobs::JobResult;
use crate::common::error::{Error, Result};
use crate::games::{Change, Consequence};
use crate::store::jobs::Job;
use crate::store::tournaments::TournamentStatus::{Active, Cancelled, Waiting};
use crate::store::{Tx, players};

/// Between the tries of a tournament whose time has come while the server is closed.
const PAUSE_WHILE_CLOSED: Millis = 5 * SECOND;

/// When a tournament's game ends, or its series goes on, a job advances the tournament.
pub struct TournamentGames;

impl Consequence for TournamentGames {
    fn write(&self, tx: &mut Tx, change @ Change { before, game, .. }: &Change) -> Result<()> {
        if let Some(id) = game.setup().tournament.filter(|_| before.version > 0 && change.is_milestone()) {
            tx.enqueue(Job::Tournament(id), game.progress.updated_at);
        }
        Ok(())
    }
}

impl Tournaments {
    pub async fn run_job(self: &Arc<Self>, id: TournamentId) -> Result<JobResult> {
        let tournaments = self.clone();
        let changed = self.store().write(move |tx| {
            let now = tournaments.games.base.clock.now();
            tournaments.change(tx, id, |tx, tournament| start_if_due(tx, tournament, now))
        });
        let tournament = match changed.await {
            Err(Error::NoSuchTournament) => return Ok(JobResult::Done),
            changed => changed?,
        };
        let due_at = tournament.terms.waits_until();
        let now = self.games.base.clock.now();
        let next_look = if due_at > now { due_at } else { now + PAUSE_WHILE_CLOSED };
        Ok(if tournament.status() == Waiting { JobResult::Later(next_look) } else { JobResult::Done })
    }

    pub(super) fn direct(&self, tx: &mut Tx, tournament: &mut Tournament) -> Result<()> {
        tournament.take_results(tx)?;

        if self.end_games(tx, tournament)? {
            tournament.take_results(tx)?;
        }
        if tournament.status() == Active { self.seat_pairings(tx, tournament) } else { Ok(()) }
    }

    /// Resigns for those who have withdrawn, or calls off every game of a cancelled tournament. Returns whether any
    /// pairing was concerned.
    fn end_games(&self, tx: &mut Tx, tournament: &Tournament) -> Result<bool> {
        let contest = &tournament.contest;
        let is_cancelled = tournament.status() == Cancelled;
        let leavers = |pairing: &Pairing| -> Vec<PlayerId> {
            let entries = pairing.seeds.iter().map(|seed| &contest.entries[*seed]);
            entries.filter(|entry| entry.withdrew_in.is_some()).filter_map(|entry| entry.player).collect()
        };
        let awaited = contest.undecided().filter_map(|(_, pairing)| Some((pairing.awaited_game()?, leavers(pairing))));
        let concerned: Vec<_> = awaited.filter(|(_, leavers)| is_cancelled || !leavers.is_empty()).collect();
        tx.lock(concerned.iter().map(|(id, _)| *id))?;
        let mut drafts = Vec::new();
        for (id, leavers) in &concerned {
            let mut draft = match self.games.lock_latest_match(tx, *id) {
                // Its pairing is decided without it.
                Err(Error::Unreadable(_) | Error::NoSuchGame) => continue,
                draft => draft?,
            };
            for player in leavers {
                // It is refused if they are out already.
                draft.game.seat_of(*player).and_then(|seat| draft.resign_series(seat, ResignReason::Choice)).ok();
            }
            if is_cancelled {
                draft.call_off();
            }
            drafts.push(draft);
        }
        self.games.save(tx, drafts).map(|_| !concerned.is_empty())
    }

    fn seat_pairings(&self, tx: &mut Tx, tournament: &mut Tournament) -> Result<()> {
        let ready = tournament.contest.ready();
        let players = Vec::from_iter(ready.iter().flat_map(|index| present_at(tournament, *index)));
        if players.is_empty() {
            return Ok(());
        }
        tx.lock(players.iter().copied())?;
        let people = players::available(tx, &players, tournament.terms.setup.kind())?;
        if people.len() < players.len() {
            // Only an earlier release leaves a suspended or deleted player entered. Each call has fewer entrants left.
            players
                .iter()
                .filter(|player| !people.contains_key(player))
                .for_each(|player| tournament.withdraw(*player));
            return self.direct(tx, tournament);
        }
        let entropy = HashMap::<_, _>::from_iter(queries::entropy_of(tx, tournament.id(), &players)?);
        let mut drafts = Vec::new();
        for index in ready {
            let seated = present_at(tournament, index);
            let (mut table, bots) = self.open_table(tx, tournament, index, seated.len())?;
            let entropy: Vec<_> = seated.iter().map(|id| entropy.get(id).cloned().unwrap_or_default()).collect();
            table.seat_all(&Vec::from_iter(seated.iter().map(|id| people[id])), &bots, &entropy);
            let pairing = tournament.contest.pairing_mut(index);
            pairing.games.push(table.game.id);
            pairing.state = PairingState::Playing;
            drafts.push(table);
        }
        self.games.save(tx, drafts).map(drop)
    }

    /// Bots make up the number if the game needs more people.
    fn open_table(
        &self,
        tx: &mut Tx,
        tournament: &Tournament,
        index @ (round, place): PairingIndex,
        people: usize,
    ) -> Result<(Draft, Vec<Level>)> {
        let terms = &tournament.terms;
        let games = &tournament.contest.pairing(index).games;
        let (mut setup, bots) = terms.setup.for_table_of(people);
        // A match that is played in place of one that was called off takes over its series' score.
        if let Some(called_off) = self.games.lock_all(tx, games.last().copied().as_slice())?.pop() {
            setup.series = called_off.game.setup().series;
        }
        Ok((self.games.open_table_with(&setup, terms.secret_of_table(round + 1, place + 1, games.len())), bots))
    }
}

fn start_if_due(tx: &mut Tx, tournament: &mut Tournament, now: Millis) -> Result<()> {
    if tournament.status() != Waiting || tournament.terms.waits_until() > now {
        return Ok(());
    }
    match tournament.terms.starts_at.map(|_| tournament.start(tx)) {
        None | Some(Err(Error::TooFewEntrants)) => tournament.cancel(),
        Some(Err(Error::Closed)) => Ok(()),
        Some(started) => started,
    }
}

fn present_at(Tournament { contest, .. }: &Tournament, index: PairingIndex) -> Vec<PlayerId> {
    contest.present_at(contest.pairing(index)).into_iter().filter_map(|seed| contest.entries[seed].player).collect()
}
