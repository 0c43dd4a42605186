//! Queues the push messages that a game's changes call for. For a disconnected player, each turn queues one. A connected
//! player usually moves at once, so their turns within some seconds share one job, which saves a write for each move.
//! That job pushes whichever turn is still unplayed.

use std::sync::Arc;

use quick_cache::sync::Cache;
use talon_engine::id::{GameId, MessageId, PlayerId};
use talon_engine::table::{Fact, Game, Version};
use talon_engine::time::{Millis, SECOND};

use super::content::{CONNECTED_PLAYER_DELAY, LONGEST_TURN};
use super::note::{Note, Occasion, pushes_for};
use crate::common::error::Result;
use crate::games::{Change, Consequence, Games, Stamp};
use crate::services::news::Presence;
use crate::services::outbox::{Channel, Delivery, Outbox};
use crate::store::jobs::Job;
use crate::store::schema::JobRow;
use crate::store::{Tx, jobs};

const REMEMBERED_GAMES: usize = 20_000;

pub struct GamePushes {
    outbox: Arc<Outbox>,
    presence: Arc<Presence>,
    queued: Cache<GameId, QueuedTurns>,
}

/// For each seat, the time until which its turns already have a job. It is valid only for the version with this stamp,
/// so a failed commit cannot leave it wrong. Forgetting it only costs a spare job.
#[derive(Clone, Copy)]
struct QueuedTurns {
    stamp: Stamp,
    until: [Millis; 8],
}

/// How long a connected player's turn stands before they are told of it.
fn delay(game: &Game) -> Millis {
    let third_of_clock = game.setup().turn_seconds.map(|seconds| Millis::from(seconds) * SECOND / 3);
    third_of_clock.unwrap_or(Millis::MAX).min(CONNECTED_PLAYER_DELAY)
}

/// Its id follows from the turn, so that no turn has two. Other messages' ids are positive.
fn turn_job(game: GameId, version: Version, player: PlayerId) -> Job {
    let id = game.0.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(version) | i64::MIN;
    Note { version, ..Note::new(Occasion::Turn, game) }.job_with_id(MessageId(id), player)
}

impl Consequence for GamePushes {
    fn write(&self, tx: &mut Tx, change: &Change) -> Result<()> {
        let now = change.game.progress.updated_at;
        if self.outbox.owes(tx, Channel::Push, now)? {
            pushes_for(change, |player| self.presence.is_here(player)).into_iter().for_each(|job| tx.enqueue(job, now));
            self.queue_turn(tx, change);
        }
        Ok(())
    }
}

impl GamePushes {
    pub fn new(outbox: Arc<Outbox>, presence: Arc<Presence>) -> GamePushes {
        GamePushes { outbox, presence, queued: Cache::new(REMEMBERED_GAMES) }
    }

    fn queue_turn(&self, tx: &mut Tx, change @ Change { before, game, .. }: &Change) {
        let (now, known) = (game.progress.updated_at, self.queued.get(&game.id));
        let mut until =
            known.filter(|known| Some(known.stamp) == change.base_stamp).map(|known| known.until).unwrap_or_default();
        let has_new_clock = before.progress.deadline.is_none() && matches!(change.facts(), [Fact::Turn { .. }]);
        let to_remind = change.passes_turn_to().or(game.person_to_move().filter(|_| has_new_clock));
        if let Some((player, seat)) = to_remind.zip(game.progress.turn) {
            if !self.presence.is_here(player) {
                tx.enqueue(turn_job(game.id, game.version, player), now);
            } else if now >= until[seat] {
                // It falls due once the last of those turns is surely committed, and before the first is to be told.
                until[seat] = now + delay(game) / 2;
                let note = Note { version: game.version, ..Note::new(Occasion::TurnsUntil(until[seat]), game.id) };
                tx.enqueue(note.job(player), now + delay(game) * 3 / 4);
            }
        }
        self.queued.insert(game.id, QueuedTurns { stamp: game.stamp, until });
    }
}

/// Queues a push for a turn that `note` covers, if the player has not yet played it.
pub async fn queue_unplayed_turn(note: &Note, until: Millis, player: PlayerId, games: &Games) -> Result<Delivery> {
    let game = games.load(note.subject.0.into()).await?;
    if game.person_to_move() != Some(player) {
        return Ok(Delivery::Skipped);
    }
    let log = games.log(&game, (game.version - LONGEST_TURN).max(note.version - 1), LONGEST_TURN).await?;
    let seat_to_move = |fact: &Fact| if let Fact::Turn { seat, .. } = fact { Some(*seat) } else { None };
    let turns = log.iter().filter_map(|(version, it)| Some((*version, it.at, it.facts.iter().find_map(seat_to_move)?)));
    let start = turns.rev().take_while(|(.., seat)| Some(*seat) == game.progress.turn).last();
    let Some((version, at, _)) = start.filter(|(_, at, _)| *at < until) else { return Ok(Delivery::Skipped) };
    // Its first attempt would be put off once more.
    let row = JobRow { attempts: 1, ..turn_job(game.id, version, player).row(at + delay(&game)) };
    games.base.store.write(move |tx| jobs::add_if_new(tx, &row)).await?;
    Ok(Delivery::Split)
}
