//! Takes a series from one match to the next. The engine keeps its score.

pub mod routes;

use std::sync::Arc;

use talon_engine::id::GameId;
use talon_engine::table::{ResignReason, limits as table_limits};
use talon_engine::time::{Millis, SECOND};

use crate::common::error::{Error, Result};
use crate::common::ids::{fresh_id, fresh_invite_code};
use crate::common::{limits, random};
use crate::games::{Call, Change, Consequence, Games, Reply};
use crate::store::jobs::Job;
use crate::store::{Tx, games, players};

/// Between two matches.
pub const PAUSE: Millis = table_limits::READING_SECONDS * SECOND;

/// When a match ends and its series does not, a job starts the next.
pub struct NextMatches;

impl Consequence for NextMatches {
    fn write(&self, tx: &mut Tx, change @ Change { game, .. }: &Change) -> Result<()> {
        if change.ends_game() && game.awaits_next_match() {
            tx.enqueue(Job::NextMatch(game.id), game.progress.updated_at + PAUSE);
        }
        Ok(())
    }
}

/// A player who cannot be seated gives the series up: one who is deleted or suspended, or has too many open games.
pub fn start_next_match(games: &Arc<Games>, tx: &mut Tx, id: GameId) -> Result<()> {
    let mut last = match games.lock(tx, id) {
        Ok(last) if last.game.awaits_next_match() => last,
        Ok(_) | Err(Error::NoSuchGame) => return Ok(()),
        Err(error) => return Err(error),
    };
    let players: Vec<_> = last.game.player_ids().collect();
    tx.lock(players.iter().copied())?;
    let mut available = players::available(tx, &players, last.game.kind())?;
    let open = games::count_open(tx, &players)?;
    if last.game.setup().tournament.is_none() {
        available.retain(|player, _| open.get(player) < Some(&limits::OPEN_GAMES));
    }
    let bots: Vec<_> = last.game.bots().map(|(_, level)| level).collect();
    let mut people = Vec::new();
    for seat in 0..last.game.setup().seats - bots.len() {
        let Some(person) = last.game.person_at(seat).and_then(|player| available.get(&player)) else {
            last.resign_series(seat, ResignReason::Choice)?;
            return games.save(tx, vec![last]).map(drop);
        };
        people.push(*person);
    }
    let now = games.base.clock.now();
    let blank = last.game.blank_next_match(fresh_id(), random::any(), fresh_invite_code(), now, games.lifetimes);
    let mut next = games.draft(blank.into());
    next.seat_all(&people, &bots, &last.game.entropy());
    last.start_next_match(next.game.id);
    games.save(tx, vec![last, next]).map(drop)
}

/// `id` may be that of any of its matches.
async fn resign(games: &Arc<Games>, call: &Call, id: GameId) -> Result<Reply> {
    let player = call.player;
    let resign = move |games: &Arc<Games>, tx: &mut Tx| {
        let own = games.lock_for(tx, player, id)?.game.id;
        let mut latest = games.lock_latest_match(tx, own)?;
        latest.resign_series(latest.game.seat_of(player)?, ResignReason::Choice)?;
        games.save_for(tx, player, latest)
    };
    games.transact(player, &call.key, resign).await
}
