//! Taking a seat, and leaving one before the start. Who may sit down is checked here for every way to a table, with the players' rows locked.

use std::collections::BTreeSet;
use std::sync::Arc;

use talon_engine::bots::Level;
use talon_engine::games::Kind;
use talon_engine::id::PlayerId;
use talon_engine::table::{Draft, Game, Person, Status, read_entropy};

use super::Games;

use crate::common::error::{AuthError, Error, Result};
use crate::common::limits;
use crate::store::{Conn, Tx, blocks, games, players};

/// A player who asks for a seat.
#[derive(Clone)]
pub struct Joiner {
    pub player: PlayerId,
    entropy: String,
}

impl Joiner {
    pub fn new(player: PlayerId, entropy: Option<&str>) -> Result<Joiner> {
        Ok(Joiner { player, entropy: read_entropy(entropy)?.to_owned() })
    }

    /// Takes a seat, unless they have one. `bots` take the last seats.
    pub fn sit(&self, conn: &mut Conn, draft: &mut Draft, bots: &[Level]) -> Result<()> {
        if draft.game.seat_of(self.player).is_err() {
            draft.join(person(conn, self.player, draft.game.kind())?, &self.entropy, bots)?;
        }
        Ok(())
    }
}

/// Takes a player from each table at which they wait, if it `is_meant`.
pub fn stop_waiting(games: &Arc<Games>, tx: &mut Tx, player: PlayerId, is_meant: impl Fn(&Game) -> bool) -> Result<()> {
    let ids = games::open_for_any(tx, &[player], Status::Waiting)?;
    let mut tables = games.lock_all(tx, &ids)?;
    tables.iter_mut().filter(|table| is_meant(&table.game)).for_each(|table| table.stop_waiting(player));
    games.save(tx, tables).map(drop)
}

/// The caller, as they would sit down to a game of that kind.
fn person(conn: &mut Conn, player: PlayerId, kind: Kind) -> Result<Person> {
    match players::available(conn, &[player], kind)?.remove(&player) {
        Some(person) => Ok(person),
        None if players::player(conn, player)?.is_some() => Err(Error::Suspended),
        None => Err(AuthError::AccountDeleted.into()),
    }
}

pub(super) fn check_newcomers(conn: &mut Conn, drafts: &[Draft]) -> Result<()> {
    let newcomers = Vec::from_iter(BTreeSet::from_iter(drafts.iter().flat_map(Draft::newcomers)));
    if newcomers.is_empty() {
        return Ok(());
    }
    let accounts = players::players(conn, &newcomers)?;
    if accounts.len() < newcomers.len() {
        return Err(AuthError::AccountDeleted.into());
    }
    if accounts.iter().any(|account| account.suspended_at.is_some()) {
        return Err(Error::Suspended);
    }
    check_room(conn, drafts)?;
    check_blocks(conn, drafts)
}

fn check_room(conn: &mut Conn, drafts: &[Draft]) -> Result<()> {
    // Someone who is moved from another table needs no more room than they had.
    let is_moved = |player: PlayerId| {
        drafts.iter().any(|from| from.before.seat_of(player).is_ok() && from.game.seat_of(player).is_err())
    };
    // A tournament must go on, and a player can be in only a few.
    let outside_tournaments = drafts.iter().filter(|draft| draft.game.setup().tournament.is_none());
    let need_room: Vec<_> =
        outside_tournaments.flat_map(Draft::newcomers).filter(|player| !is_moved(*player)).collect();
    let is_full = games::count_open(conn, &need_room)?.into_values().any(|open| open >= limits::OPEN_GAMES);
    if is_full { Err(Error::TooManyGames) } else { Ok(()) }
}

/// Blocks hide a table that strangers can find. Whoever is given the code of a private one is wanted there.
fn check_blocks(conn: &mut Conn, drafts: &[Draft]) -> Result<()> {
    let among_strangers = || drafts.iter().filter(|draft| draft.game.setup().public || draft.game.setup().quick_match);
    let people: Vec<_> = among_strangers().flat_map(|draft| draft.game.player_ids()).collect();
    for (one, other) in if people.len() > 1 { blocks::between(conn, &people)? } else { Vec::new() } {
        let brings_together = |draft: &Draft| {
            [one, other].iter().all(|player| draft.game.seat_of(*player).is_ok())
                && draft.newcomers().any(|player| player == one || player == other)
        };
        if among_strangers().any(brings_together) {
            return Err(Error::NoSuchInvite);
        }
    }
    Ok(())
}
