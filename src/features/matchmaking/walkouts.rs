//! The quick matches that each player has lately walked out of, and the wait that those earn.

use diesel::prelude::*;
use talon_engine::id::PlayerId;
use talon_engine::table::{AbortReason, Fact};
use talon_engine::time::{DAY, Millis, SECOND};

use crate::common::error::{Error, Result};
use crate::common::limits;
use crate::games::{Change, Consequence};
use crate::store::jobs::Job;
use crate::store::schema::{WalkoutRow, walkouts};
use crate::store::{Conn, Tx, on};

const REMEMBERED: Millis = DAY;

fn add(conn: &mut Conn, row: &WalkoutRow) -> Result<()> {
    let old = walkouts::player_id.eq(row.player_id).and(walkouts::walked_at.lt(row.walked_at - REMEMBERED));
    on!(conn, diesel::delete(walkouts::table.filter(old)).execute(conn))?;
    on!(conn, diesel::insert_into(walkouts::table).values(row).execute(conn)).map(drop)
}

/// Those of the last day.
pub fn recent(conn: &mut Conn, players: &[PlayerId], now: Millis) -> Result<Vec<WalkoutRow>> {
    on!(
        conn,
        walkouts::table
            .filter(walkouts::player_id.eq_any(players).and(walkouts::walked_at.gt(now - REMEMBERED)))
            .load(conn)
    )
}

pub struct Walkouts;

/// The person whose leaving or absence aborted a quick match before it had got going.
fn deserter(change: &Change) -> Option<PlayerId> {
    use AbortReason::{LeftEarly, NoShow};
    match *change.facts() {
        [Fact::Left { seat } | Fact::TimedOut { seat, .. }, Fact::Aborted { reason: LeftEarly | NoShow }] => {
            change.game.person_at(seat)
        }
        _ => None,
    }
}

impl Consequence for Walkouts {
    /// The others at the table each get a job that finds them another match.
    fn write(&self, tx: &mut Tx, change @ Change { game, .. }: &Change) -> Result<()> {
        let Some(deserter) = deserter(change) else { return Ok(()) };
        let now = game.progress.updated_at;
        for player in game.player_ids().filter(|player| *player != deserter) {
            tx.enqueue(Job::WaitAgain(game.id, player), now);
        }
        add(tx, &WalkoutRow { player_id: deserter, game_id: game.id, walked_at: now })
    }
}

pub fn require_not_cooling_off(player: PlayerId, recent: &[WalkoutRow], now: Millis) -> Result<()> {
    let times: Vec<_> = recent.iter().filter(|row| row.player_id == player).map(|row| row.walked_at).collect();
    let penalty = times.len().saturating_sub(limits::FREE_WALKOUTS) as Millis * limits::WALKOUT_SECONDS * SECOND;
    match times.iter().max().map(|last| last + penalty - now) {
        Some(wait @ 1..) if penalty > 0 => Err(Error::CoolingOff { seconds: (wait as u64).div_ceil(SECOND as u64) }),
        _ => Ok(()),
    }
}
