//! What becomes of a pairing, given what has become of its game.

use std::collections::HashMap;
use std::sync::Arc;

use talon_engine::id::Id;
use talon_engine::table::{AbortReason, Game};

use super::contest::{Entry, Outcome, Pairing, PairingState};
use super::tournament::Tournament;
use crate::store::tournaments::TournamentStatus::Cancelled;

/// A pairing's game, as it was found.
pub enum Found {
    InPlay,
    Over(Arc<Game>),
    /// It was started, and has since been deleted or damaged.
    Lost,
}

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

impl Tournament {
    /// `found` may be out of date, since it changes only a pairing that is still waiting for that very game.
    pub fn take_results(&mut self, found: &HashMap<Id, Found>) {
        let (is_cancelled, contest) = (self.status() == Cancelled, &mut self.contest);
        for pairing in contest.rounds.last_mut().into_iter().flat_map(|round| &mut round.pairings) {
            let Some(id) = pairing.awaited_game() else { continue };
            if pairing.state != PairingState::Playing && found.contains_key(&id) {
                pairing.games.push(id);
            }
            let all_forfeit = PairingState::Decided(vec![Outcome::default(); pairing.seeds.len()]);
            let game = match found.get(&id) {
                None if is_cancelled && pairing.state != PairingState::Playing => None,
                None => continue,
                Some(Found::InPlay) => {
                    pairing.state = PairingState::Playing;
                    continue;
                }
                Some(Found::Over(game)) => Some(game),
                Some(Found::Lost) => None,
            };
            pairing.state = match game.map(|game| (game, game.progress.abort_reason)) {
                Some((game, None)) if game.series().is_some_and(|series| !series.is_over) => {
                    pairing.games.extend(game.series().and_then(|series| series.next_id));
                    PairingState::Playing
                }
                Some((game, None)) => PairingState::Decided(outcomes(game, pairing, &contest.entries)),
                Some((_, Some(AbortReason::Abandoned))) => all_forfeit,
                _ if is_cancelled => all_forfeit,
                _ if !std::mem::replace(&mut pairing.was_replayed, true) => PairingState::NeedsGame,
                Some((game, _)) => PairingState::Decided(outcomes(game, pairing, &contest.entries)),
                None => all_forfeit,
            };
        }
    }
}
