//! What becomes of a pairing, given what has become of its game.

use std::collections::HashMap;

use talon_engine::id::GameId;
use talon_engine::table::{AbortReason, Game, Status};

use super::contest::{Entry, Outcome, Pairing, PairingState};
use super::queries;
use super::tournament::Tournament;
use crate::error::Result;
use crate::games::{LONGEST_CHAIN, game_of};
use crate::store::tournaments::TournamentStatus::Cancelled;
use crate::store::{Conn, games};

/// By the result of the series if there is one, or else of the match. Whoever has no seat in it has forfeited.
fn outcomes(game: &Game, pairing: &Pairing, entries: &[Entry]) -> Vec<Outcome> {
    let (series, places) = (game.series(), game.places().ok().flatten());
    let outcome = |seat: usize| match (&series, &places) {
        (Some(series), _) => {
            let is_behind = series.winner.map_or(series.wins[seat] < series.wins[1 - seat], |winner| winner != seat);
            Outcome { place: Some(1 + u8::from(is_behind)), wins: series.wins[seat] }
        }
        (None, Some(places)) => Outcome { place: Some(places[seat]), wins: u8::from(places[seat] == 1) },
        (None, None) => Outcome { place: Some(1), wins: 0 },
    };
    let seat_of = |seed: &usize| game.seat_of(entries[*seed].player?).ok();
    pairing.seeds.iter().map(|seed| seat_of(seed).map(outcome).unwrap_or_default()).collect()
}

/// `None` if it has been deleted or damaged.
fn read_game(conn: &mut Conn, id: GameId) -> Result<Option<Game>> {
    let report = |error: &crate::error::Error| tracing::error!(game = %id, cause = error.loggable(), "a tournament's game is lost");
    Ok(games::find(conn, id)?.and_then(|row| game_of(&row).inspect_err(report).ok()))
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

    fn state_after(&mut self, game: Option<&Game>, entries: &[Entry], is_cancelled: bool) -> PairingState {
        let all_forfeit = PairingState::Decided(vec![Outcome::default(); self.seeds.len()]);
        match game.map(|game| (game, game.progress.abort_reason)) {
            Some((game, _)) if game.status() == Status::Active || game.awaits_next_match() => PairingState::Playing,
            Some((game, None)) if game.series().is_none_or(|series| series.winner.is_some()) => {
                PairingState::Decided(outcomes(game, self, entries))
            }
            Some((_, Some(AbortReason::Abandoned))) => all_forfeit,
            Some((game, _)) if is_cancelled => {
                let unplaced = |outcome| Outcome { place: None, ..outcome };
                PairingState::Decided(outcomes(game, self, entries).into_iter().map(unplaced).collect())
            }
            None if is_cancelled => all_forfeit,
            _ if !std::mem::replace(&mut self.was_replayed, true) => PairingState::NeedsGame,
            Some((game, _)) => PairingState::Decided(outcomes(game, self, entries)),
            None => all_forfeit,
        }
    }
}

impl Tournament {
    /// Brings each pairing of the present round up to date with its games, and goes on to the next round if all are decided.
    pub fn take_results(&mut self, conn: &mut Conn) -> Result<()> {
        let awaited: Vec<_> = self.contest.pairings().iter().filter_map(Pairing::awaited_game).collect();
        let statuses = HashMap::<_, _>::from_iter(queries::game_statuses(conn, &awaited)?);
        let (is_cancelled, contest) = (self.status() == Cancelled, &mut self.contest);
        for pairing in contest.rounds.last_mut().into_iter().flat_map(|round| &mut round.pairings) {
            if let PairingState::Planned(id) = pairing.state {
                let was_made = statuses.contains_key(&id);
                pairing.games.extend(was_made.then_some(id));
                pairing.state = if was_made { PairingState::Playing } else { PairingState::NeedsGame };
            }
            if let Some(id) = pairing.awaited_game().filter(|id| statuses.get(id) != Some(&(Status::Active as i16))) {
                let game = pairing.latest_game(conn, id)?;
                pairing.state = pairing.state_after(game.as_ref(), &contest.entries, is_cancelled);
            }
        }
        self.advance();
        Ok(())
    }
}
