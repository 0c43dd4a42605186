//! The table of background jobs. A job is added in the transaction that causes it, and `base/jobs.rs` runs it.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::SeqCst;

use diesel::prelude::*;
use diesel::sql_types::{Array, BigInt, Integer, Nullable, Text};
use diesel::upsert::excluded;
use talon_engine::id::{GameId, MessageId, PlayerId, TournamentId};
use talon_engine::time::Millis;
use tokio::sync::Notify;

use super::schema::{JobRow, jobs};
use super::{Conn, on};
use crate::common::error::Result;

/// A job may run late, early or twice, so each first checks whether it is still needed.
#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    /// A game in play has one of these, for its next bot's turn, timeout or expiry.
    Duty(GameId),
    /// Start the match that follows this one in its series.
    NextMatch(GameId),
    /// Find the player another quick match, in place of this one.
    WaitAgain(GameId, PlayerId),
    /// Start the tournament, or take its results and seat its next round.
    Tournament(TournamentId),
    /// Remove the last rows of a deleted account, once its games are over.
    Forget(PlayerId),
    /// Update the player's rank, because some of their opponents are no longer newcomers.
    Rerank(PlayerId),
    /// End a suspension that was for a time.
    Restore(PlayerId),
    RevokeAtApple {
        id: MessageId,
        step: String,
    },
    Webhook {
        id: MessageId,
        /// Only for a webhook that tells of a turn.
        player_to_move: Option<PlayerId>,
        body: String,
    },
    Push {
        id: MessageId,
        player: PlayerId,
        note: String,
    },
}

pub const KINDS: [&str; 10] = [
    "duty",
    "next_match",
    "wait_again",
    "tournament",
    "forget",
    "rerank",
    "restore",
    "revoke_at_apple",
    "webhook",
    "push",
];

impl Job {
    pub fn row(self, due_at: Millis) -> JobRow {
        let row = |kind: &str, subject_id| JobRow { kind: kind.to_owned(), subject_id, due_at, ..JobRow::default() };
        match self {
            Job::Duty(game) => row("duty", game.0),
            Job::NextMatch(game) => row("next_match", game.0),
            Job::WaitAgain(game, player_id) => JobRow { player_id, ..row("wait_again", game.0) },
            Job::Tournament(tournament) => row("tournament", tournament.0),
            Job::Forget(player_id) => JobRow { player_id, ..row("forget", 0) },
            Job::Rerank(player_id) => JobRow { player_id, ..row("rerank", 0) },
            Job::Restore(player_id) => JobRow { player_id, ..row("restore", 0) },
            Job::RevokeAtApple { id, step } => JobRow { payload: step, ..row("revoke_at_apple", id.0) },
            Job::Webhook { id, player_to_move, body } => {
                JobRow { player_id: player_to_move.unwrap_or_default(), payload: body, ..row("webhook", id.0) }
            }
            Job::Push { id, player, note } => JobRow { player_id: player, payload: note, ..row("push", id.0) },
        }
    }

    pub fn of(row: &JobRow) -> Option<Job> {
        let (subject, player) = (row.subject_id, row.player_id);
        Some(match row.kind.as_str() {
            "duty" => Job::Duty(subject.into()),
            "next_match" => Job::NextMatch(subject.into()),
            "wait_again" => Job::WaitAgain(subject.into(), player),
            "tournament" => Job::Tournament(subject.into()),
            "forget" => Job::Forget(player),
            "rerank" => Job::Rerank(player),
            "revoke_at_apple" => Job::RevokeAtApple { id: subject.into(), step: row.payload.clone() },
            "webhook" => {
                let player_to_move = (player != PlayerId::default()).then_some(player);
                Job::Webhook { id: subject.into(), player_to_move, body: row.payload.clone() }
            }
            "restore" => Job::Restore(player),
            "push" => Job::Push { id: subject.into(), player, note: row.payload.clone() },
            _ => return None,
        })
    }
}

/// Wakes this instance's runner sooner than it meant to look.
#[derive(Default)]
pub struct Alarm {
    pub next_look: AtomicI64,
    pub bell: Notify,
}

impl Alarm {
    pub fn set(&self, time: Millis) {
        if self.next_look.fetch_min(time, SeqCst) > time {
            self.bell.notify_one();
        }
    }
}

/// Enqueuing a job that already exists clears its lease, so that whoever is running it cannot mark it as done.
pub(super) fn add_all(conn: &mut Conn, rows: Vec<JobRow>) -> Result<()> {
    // In order and each once, so that two transactions cannot wait for each other.
    let by_key: BTreeMap<_, _> = rows.iter().map(|row| ((&row.kind, row.subject_id, row.player_id), row)).collect();
    let rows = Vec::from_iter(by_key.into_values());
    let key = (jobs::kind, jobs::subject_id, jobs::player_id);
    let anew = (
        jobs::due_at.eq(excluded(jobs::due_at)),
        jobs::attempts.eq(excluded(jobs::attempts)),
        jobs::payload.eq(excluded(jobs::payload)),
        jobs::lease.eq(0),
    );
    let insert = diesel::insert_into(jobs::table);
    match conn {
        Conn::Sqlite(conn) => {
            for row in rows {
                insert.values(row).on_conflict(key).do_update().set(anew).execute(conn)?;
            }
        }
        Conn::Postgres(conn) => {
            for rows in rows.chunks(super::ROWS_AT_ONCE) {
                insert.values(rows.to_vec()).on_conflict(key).do_update().set(anew).execute(conn)?;
            }
        }
    }
    Ok(())
}

#[derive(QueryableByName)]
struct DueKind {
    #[diesel(sql_type = Text)]
    kind: String,
}

pub fn kinds_due(conn: &mut Conn, now: Millis) -> Result<Vec<String>> {
    let if_due = |kind| {
        format!("SELECT '{kind}' AS kind WHERE EXISTS (SELECT 1 FROM jobs WHERE kind = '{kind}' AND due_at <= $1)")
    };
    let query = diesel::sql_query(KINDS.map(if_due).join(" UNION ALL ")).bind::<BigInt, _>(now);
    Ok(on!(conn, query.load::<DueKind>(conn))?.into_iter().map(|row| row.kind).collect())
}

/// Those longest due. One that is locked is being changed, and is passed over.
pub fn due(conn: &mut Conn, kind: &str, now: Millis, limit: usize) -> Result<Vec<JobRow>> {
    let due = jobs::table.filter(jobs::kind.eq(kind).and(jobs::due_at.le(now))).order(jobs::due_at).limit(limit as i64);
    Ok(match conn {
        Conn::Sqlite(conn) => due.load(conn)?,
        Conn::Postgres(conn) => due.for_update().skip_locked().load(conn)?,
    })
}

/// A change to a job's row. It applies only if the row still has the same lease.
#[derive(Clone)]
pub struct Update {
    pub row: JobRow,
    /// `None` deletes the job.
    pub due_at: Option<Millis>,
    pub lease: i64,
}

/// It skips a locked row, since that job is being enqueued again. So it never waits, and cannot deadlock.
pub fn update_all(conn: &mut Conn, updates: &[Update]) -> Result<()> {
    match conn {
        _ if updates.is_empty() => {}
        Conn::Sqlite(conn) => {
            for Update { row, due_at, lease } in updates {
                let held =
                    jobs::table.find((&row.kind, row.subject_id, row.player_id)).filter(jobs::lease.eq(row.lease));
                let changes =
                    |due_at| (jobs::due_at.eq(due_at), jobs::lease.eq(lease), jobs::attempts.eq(row.attempts));
                match *due_at {
                    Some(due_at) => diesel::update(held).set(changes(due_at)).execute(conn)?,
                    None => diesel::delete(held).execute(conn)?,
                };
            }
        }
        Conn::Postgres(conn) => {
            let numbers = |number: fn(&Update) -> i64| Vec::from_iter(updates.iter().map(number));
            diesel::sql_query(
                "WITH held AS (SELECT new.* FROM unnest($1, $2, $3, $4, $5, $6, $7) \
                    AS new (kind, subject_id, player_id, lease, new_lease, new_due_at, new_attempts) \
                    JOIN jobs USING (kind, subject_id, player_id, lease) FOR UPDATE OF jobs SKIP LOCKED), \
                 done AS (DELETE FROM jobs USING held WHERE new_due_at IS NULL \
                    AND (jobs.kind, jobs.subject_id, jobs.player_id) = (held.kind, held.subject_id, held.player_id)) \
                 UPDATE jobs SET due_at = new_due_at, lease = new_lease, attempts = new_attempts FROM held \
                 WHERE new_due_at IS NOT NULL \
                    AND (jobs.kind, jobs.subject_id, jobs.player_id) = (held.kind, held.subject_id, held.player_id)",
            )
            .bind::<Array<Text>, _>(Vec::from_iter(updates.iter().map(|it| it.row.kind.as_str())))
            .bind::<Array<BigInt>, _>(numbers(|it| it.row.subject_id))
            .bind::<Array<BigInt>, _>(numbers(|it| it.row.player_id.0))
            .bind::<Array<BigInt>, _>(numbers(|it| it.row.lease))
            .bind::<Array<BigInt>, _>(numbers(|it| it.lease))
            .bind::<Array<Nullable<BigInt>>, _>(Vec::from_iter(updates.iter().map(|it| it.due_at)))
            .bind::<Array<Integer>, _>(Vec::from_iter(updates.iter().map(|it| it.row.attempts)))
            .execute(conn)?;
        }
    }
    Ok(())
}

/// Unlike [`Tx::enqueue`](super::Tx::enqueue), it does not touch a job that already exists.
pub fn add_if_new(conn: &mut Conn, row: &JobRow) -> Result<()> {
    on!(conn, diesel::insert_into(jobs::table).values(row).on_conflict_do_nothing().execute(conn)).map(drop)
}

pub fn remove(conn: &mut Conn, job: Job) -> Result<()> {
    let row = job.row(0);
    on!(conn, diesel::delete(jobs::table.find((&row.kind, row.subject_id, row.player_id))).execute(conn)).map(drop)
}

/// Whether it is waiting or running.
pub fn is_pending(conn: &mut Conn, job: Job) -> Result<bool> {
    let row = job.row(0);
    let stored = jobs::table.find((&row.kind, row.subject_id, row.player_id));
    on!(conn, diesel::select(diesel::dsl::exists(stored)).get_result(conn))
}
