//! What becomes of a pairing, given what has become of its game.

use std::collections::HashMap;

use talon_engine::id::GameId;
use talon_engine::rules::{Seat, places_by};
use talon_engine::table::{AbortReason, Game, Status};

use super::contest::{Entrant, EntrantResult, Pairing, PairingState};
use super::queries;
use super::tournament::Tournament;
use crate::common::error::Result;
use crate::games::{LONGEST_CHAIN, game_of};
use crate::store::tournaments::TournamentStatus::Cancelled;
use crate::store::{Conn, games};

/// `None` if it has been deleted or damaged.
fn read_game(conn: &mut Conn, id: GameId) -> Result<Option<Game>> {
    let report = |error: &crate::common::error::Error| tracing::error!(game = %id, cause = error.loggable(), "a tournament's game is lost");
    Ok(games::find(conn, id)?.and_then(|row| game_of(&row).inspect_err(report).ok()))
}

/// By the result of the series if there is one, or else of the match.
fn outcome_of(game: &Game, seat: Seat) -> EntrantResult {
    let place = match game.series().and_then(|series| series.winner) {
        Some(winner) => Some(1 + u8::from(winner != seat)),
        None => game.places().ok().flatten().map(|places| places[seat]),
    };
    let wins = game.series().map_or(u8::from(place == Some(1)), |series| series.wins[seat]);
    if game.is_no_show(seat) { EntrantResult::default() } else { EntrantResult { place, wins } }
}

impl Pairing {
    /// Its latest game, to which it follows its series.
    fn latest_game(&mut self, conn: &mut Conn, mut id: GameId) -> Result<Option<Game>> {
        for _ in 0..LONGEST_CHAIN {
            let game = read_game(conn, id)?;
            let Some(next) = game.as_ref().and_then(|game| game.series()?.next_id) else { return Ok(game) };
            self.games.push(next);
            id = next;
        }
        Ok(None)
    }

    /// For each of its seeds. Whoever has none has forfeited.
    fn seats_in(&self, game: &Game, entries: &[Entrant]) -> Vec<Option<Seat>> {
        self.seeds.iter().map(|seed| game.seat_of(entries[*seed].player?).ok()).collect()
    }

    /// Someone has played if they have moved, or were still at the table when a match had its result.
    fn note_attendance(&self, game: &Game, entries: &mut [Entrant]) {
        let seated = self.seeds.iter().zip(self.seats_in(game, entries));
        for (seed, seat) in seated.filter_map(|(seed, seat)| Some((*seed, seat?))) {
            let has_stayed = entries[seed].withdrew_in.is_none() && !game.is_no_show(seat);
            entries[seed].has_played |= game.has_moved(seat) || has_stayed && game.status() == Status::Finished;
            entries[seed].is_absent |=
                game.has_gone(seat) || game.progress.abort_reason == Some(AbortReason::Abandoned);
        }
    }

    /// For a pairing that could not be played out: by the matches won, and then by seed.
    fn by_score_and_seed(&self, outcomes: Vec<EntrantResult>, entries: &[Entrant]) -> Vec<EntrantResult> {
        let rank =
            |(seed, outcome): (&usize, &EntrantResult)| (entries[*seed].is_there(), outcome.wins, usize::MAX - seed);
        let ranks = Vec::from_iter(self.seeds.iter().zip(&outcomes).map(rank));
        let placed = |((is_there, wins, _), place): (&(bool, u8, usize), u8)| EntrantResult {
            place: is_there.then_some(place),
            wins: *wins,
        };
        ranks.iter().zip(places_by(&ranks)).map(placed).collect()
    }

    fn state_after(&mut self, game: Option<&Game>, entries: &mut [Entrant], is_cancelled: bool) -> PairingState {
        let mut outcomes = vec![EntrantResult::default(); self.seeds.len()];
        if let Some(game) = game {
            if game.status() == Status::Active || game.awaits_next_match() {
                return PairingState::Playing;
            }
            self.note_attendance(game, entries);
            let outcome = |seat: Option<Seat>| seat.map(|seat| outcome_of(game, seat)).unwrap_or_default();
            outcomes = self.seats_in(game, entries).into_iter().map(outcome).collect();
            let has_result = game.status() == Status::Finished && game.series().is_none_or(|it| it.winner.is_some());
            if has_result || game.progress.abort_reason == Some(AbortReason::Abandoned) {
                return PairingState::Decided(outcomes);
            }
        }
        if is_cancelled {
            PairingState::CalledOff(outcomes.iter().map(|outcome| outcome.wins).collect())
        } else if !std::mem::replace(&mut self.was_replayed, true) {
            PairingState::NeedsGame
        } else {
            PairingState::Decided(self.by_score_and_seed(outcomes, entries))
        }
    }
}

impl Tournament {
    /// Takes the results of its games, and begins any round that then can.
    pub fn take_results(&mut self, conn: &mut Conn) -> Result<()> {
        self.take_games(conn).map(|()| self.advance())
    }

    /// Brings each pairing that is in play up to date with its games.
    pub fn take_games(&mut self, conn: &mut Conn) -> Result<()> {
        let (is_cancelled, contest) = (self.status() == Cancelled, &mut self.contest);
        let awaited: Vec<_> = contest.undecided().filter_map(|(_, pairing)| pairing.awaited_game()).collect();
        let statuses = HashMap::<_, _>::from_iter(queries::game_statuses(conn, &awaited)?);
        for pairing in contest.rounds.iter_mut().flat_map(|round| &mut round.pairings) {
            if let PairingState::Planned(id) = pairing.state {
                let was_made = statuses.contains_key(&id);
                pairing.games.extend(was_made.then_some(id));
                pairing.state = if was_made { PairingState::Playing } else { PairingState::NeedsGame };
            }
            if let Some(id) = pairing.awaited_game().filter(|id| statuses.get(id) != Some(&(Status::Active as i16))) {
                let game = pairing.latest_game(conn, id)?;
                pairing.state = pairing.state_after(game.as_ref(), &mut contest.entries, is_cancelled);
            }
            if is_cancelled && pairing.state == PairingState::NeedsGame {
                pairing.state = PairingState::CalledOff(vec![0; pairing.seeds.len()]);
            }
        }
        Ok(())
    }
}
