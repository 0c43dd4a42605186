//! The thread that commits many games' changes with one sync.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::queue::{Answer, Queue};
use super::traffic::Traffic;
use crate::store::StoreError;
use crate::store::commit::{Commit, GameWrite, Landing, write_all};
use crate::store::connection::Link;
use crate::store::signals::{Neighbours, Signal};

pub const BATCH: usize = 256;
/// A busy server starts its commits this far apart, so that many moves share the cost of each sync.
const SPACING: Duration = Duration::from_millis(6);

pub struct Queued {
    pub commit: Box<Commit>,
    pub answer: Answer<CommitReceipt>,
}

/// The answer to a commit. Its caller tells this instance's streams of the change. If the caller has gone, the receipt
/// is dropped unread, and then they hear of it as of another instance's change.
pub struct CommitReceipt {
    landing: Landing,
    untold: Option<Box<Commit>>,
    neighbours: Arc<Neighbours>,
}

impl CommitReceipt {
    pub fn read(mut self) -> Landing {
        self.untold = None;
        self.landing
    }
}

impl Drop for CommitReceipt {
    fn drop(&mut self) {
        let topics = self.untold.iter().flat_map(|commit| commit.topics());
        topics.for_each(|topic| self.neighbours.pass_on(Signal::Changed(topic)));
    }
}

pub struct Committer {
    pub queue: Arc<Queue<Queued>>,
    pub link: Arc<Mutex<Link>>,
    pub neighbours: Arc<Neighbours>,
    pub traffic: Traffic,
}

impl Committer {
    pub fn commit_next_batch(&mut self) {
        let mut batch = self.queue.take(BATCH);
        let (started, is_full) = (Instant::now(), batch.len() == BATCH);
        batch.retain(|queued| !queued.answer.is_closed());
        let players_to_move = batch.iter().flat_map(|queued| &queued.commit.games).filter_map(|write| match write {
            GameWrite::Advance(advance) => advance.turn_player,
            _ => None,
        });
        let is_busy = self.traffic.is_busy_after(players_to_move, started);
        self.commit(batch);
        if is_busy && !is_full {
            thread::sleep(SPACING.saturating_sub(started.elapsed()));
        }
    }

    /// One transaction for the whole batch. A conflict spoils only its own commit: the halves are tried apart.
    fn commit(&self, mut batch: Vec<Queued>) {
        let commits: Vec<&Commit> = batch.iter().map(|queued| &*queued.commit).collect();
        let result = self.link.lock().write(|conn| write_all(conn, &commits, self.neighbours.may_exist.load(Relaxed)));
        let outcomes = match result {
            Ok(landings) => landings.into_iter().map(Ok).collect(),
            Err(StoreError::Conflict) if batch.len() > 1 => {
                let second_half = batch.split_off(batch.len() / 2);
                return [batch, second_half].into_iter().for_each(|half| self.commit(half));
            }
            Err(StoreError::Conflict) => vec![self.link.lock().read(|conn| commits[0].why_refused(conn))],
            Err(error) => {
                // The commit may have gone through all the same.
                self.neighbours.pass_on(Signal::Missed);
                vec![Err(error); batch.len()]
            }
        };
        for (Queued { commit, answer }, outcome) in batch.into_iter().zip(outcomes) {
            answer
                .send(outcome.map(|landing| CommitReceipt {
                    landing,
                    untold: Some(commit),
                    neighbours: self.neighbours.clone(),
                }))
                .ok();
        }
    }
}
