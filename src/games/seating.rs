//! Who may take a seat. It is checked here for every way to a table, with the players' rows locked.

use std::collections::BTreeSet;

use talon_engine::games::Kind;
use talon_engine::id::PlayerId;
use talon_engine::table::{Draft, Person};

use crate::error::{Denial, Error, Result};
use crate::limits;
use crate::store::{Conn, blocks, games, players};

/// The caller, as they would sit down to a game of that kind.
pub fn person(conn: &mut Conn, player: PlayerId, kind: Kind) -> Result<Person> {
    match players::available(conn, &[player], kind)?.remove(&player) {
        Some(person) => Ok(person),
        None if players::player(conn, player)?.is_some() => Err(Error::Suspended),
        None => Err(Denial::AccountDeleted.into()),
    }
}

pub(super) fn check_newcomers(conn: &mut Conn, drafts: &[Draft]) -> Result<()> {
    let newcomers = Vec::from_iter(BTreeSet::from_iter(drafts.iter().flat_map(Draft::newcomers)));
    if newcomers.is_empty() {
        return Ok(());
    }
    let accounts = players::players(conn, &newcomers)?;
    if accounts.len() < newcomers.len() {
        return Err(Denial::AccountDeleted.into());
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
