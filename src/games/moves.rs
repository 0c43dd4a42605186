//! Ordinary moves, which are most of a server's work. Each is drafted on the cached game, with no read and no lock, and
//! many are stored in one write. A move that ends its game, puts a player out or loses a race takes the slower path
//! of `saving.rs`.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

use parking_lot::Mutex;
use talon_engine::id::GameId;
use talon_engine::rules::MoveInput;
use talon_engine::table::{Draft, Version};
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep_until, timeout};

use super::pacing::Pacing;
use super::{Call, Change, Games, Reply, Stamp, StoredGame};
use crate::base::Receipt;
use crate::common::error::{Error, Outage, Result};
use crate::store::moves::{Advance, advance_all};
use crate::store::schema::KeyRow;
use crate::store::{QUEUE_TIMEOUT, Signal, Topic, Tx, keys};

const BATCH: usize = 256;
/// How far past its `If-Match` version a repeated move is looked for in the log. Versions that only gave time back
/// after an outage can lie between the two.
const VERSIONS_TO_SEARCH: Version = u8::MAX as Version + 1;

struct PendingMove {
    change: Change,
    row: Advance,
    key: Option<KeyRow>,
}

/// Says whether the move has been stored.
type Answer = oneshot::Sender<Result<bool>>;

#[derive(Default)]
pub(super) struct MoveQueue {
    /// The moves that wait for the next batch. It is `Some` for as long as the task that stores batches is running.
    waiting: Mutex<Option<Vec<(PendingMove, Answer)>>>,
    pacing: Mutex<Pacing>,
}

impl Games {
    pub async fn play(self: &Arc<Self>, call: &Call, id: GameId, input: &MoveInput<'static>) -> Result<Reply> {
        match self.play_new_move(call, id, input).await {
            Err(stale @ Error::VersionMismatch { .. }) if !call.key.is_given() => {
                Box::pin(self.answer_if_made(call, id, input)).await?.ok_or(stale)
            }
            outcome => outcome,
        }
    }

    async fn play_new_move(self: &Arc<Self>, call: &Call, id: GameId, input: &MoveInput<'static>) -> Result<Reply> {
        let player = call.player;
        let drafted = |stored: StoredGame| -> Result<(Draft, Stamp)> {
            call.check_version(&stored)?;
            let mut draft = self.draft(stored.game);
            draft.play(draft.game.seat_of(player)?, input)?;
            Ok((draft, stored.stamp))
        };
        // If other instances are running, the cache may be stale. Then only a read tells at which version the move
        // arrived, unless the caller has sent `If-Match`.
        let cached = self.cache.get(&id).filter(|_| self.base.store.seems_alone() || call.versions.is_some());
        let from_cache = cached.and_then(|game| drafted(game).ok());
        let is_from_cache = from_cache.is_some();
        let (draft, base_stamp) = match from_cache {
            Some(drafted) => drafted,
            None => match Box::pin(self.load_for(player, id)).await.and_then(drafted) {
                Ok(drafted) => drafted,
                Err(error) if error.is_unavailable() || !call.key.is_given() => return Err(error),
                Err(refusal) => return Box::pin(self.first_answer(call)).await?.ok_or(refusal),
            },
        };
        let before = draft.before.clone();
        if let Some(change) = self.store_quickly(draft, base_stamp, Some(call)).await? {
            return Ok(Reply::to(player, before, &[change]));
        }
        let stamp_prefix = self.stamp_prefix;
        let input = input.clone();
        let play = move |draft: &mut Draft, locked_stamp: Stamp| {
            // Refuse the move if this seat has moved again since the request arrived. Skip that if the draft came from
            // the cache and another instance wrote last: the cached version may be older than the one at its arrival.
            if !is_from_cache || locked_stamp.has_prefix(stamp_prefix) {
                draft.asked_at = before.version;
            }
            draft.play(draft.game.seat_of(player)?, &input)
        };
        Box::pin(self.change_with_stamp(call, id, play)).await
    }

    async fn first_answer(&self, call: &Call) -> Result<Option<Reply>> {
        let key = call.key.clone();
        let Some(receipt) = self.base.store.read(move |conn| key.receipt(conn)).await? else { return Ok(None) };
        self.reply_again(call.player.into(), receipt).await.map(Some)
    }

    /// A move for one version needs no idempotency key: if it has been made, it is the next one in the log.
    async fn answer_if_made(&self, call: &Call, id: GameId, input: &MoveInput<'_>) -> Result<Option<Reply>> {
        let Some(&[seen]) = call.versions.as_deref() else { return Ok(None) };
        let (game, seat) = self.seat(call.player, id).await?;
        let later = self.log(&game, seen.clamp(0, game.version), VERSIONS_TO_SEARCH).await?;
        let Some(version) = game.version_that_made(&later, seat, input) else { return Ok(None) };
        self.reply_again(call.player.into(), Receipt { version, ..Receipt::of(game.id) }).await.map(Some)
    }

    /// Makes a change for the server itself, such as a bot's move. It does nothing if the stored game is no longer
    /// that version.
    pub async fn act_on(
        self: &Arc<Self>,
        stored: StoredGame,
        edit: impl Fn(&mut Draft) -> talon_engine::Result<()> + Send + 'static,
    ) -> Result<()> {
        let mut draft = self.draft(stored.game.clone());
        edit(&mut draft)?;
        if self.store_quickly(draft, stored.stamp, None).await?.is_some() {
            return Ok(());
        }
        let games = self.clone();
        let change = move |tx: &mut Tx| {
            let locked = games.lock_stored(tx, stored.id)?;
            if locked.identity() != stored.identity() {
                return Ok(());
            }
            let mut draft = games.draft(locked.game);
            edit(&mut draft)?;
            games.save(tx, vec![draft]).map(drop)
        };
        self.base.store.write(change).await
    }

    /// `None` if it is no ordinary move, if its key has been used, or if another change has come first.
    /// The server's own changes have no `call`.
    async fn store_quickly(
        self: &Arc<Self>,
        draft: Draft,
        base_stamp: Stamp,
        call: Option<&Call>,
    ) -> Result<Option<Change>> {
        let change = Change::of(draft, call.map(|call| call.player), Stamp::draw(self.stamp_prefix));
        let Some(mut change) = change.filter(|change| !change.needs_full_save()) else { return Ok(None) };
        change.base_stamp = Some(base_stamp);
        let row = super::rows::advance_of(&change.game, base_stamp);
        let key = call.and_then(|call| call.key.row(Receipt::of_game(&change.game)));
        let (answer, answered) = oneshot::channel();
        let start_storing = || {
            tokio::spawn(self.clone().store_batches());
            Vec::new()
        };
        self.moves
            .waiting
            .lock()
            .get_or_insert_with(start_storing)
            .push((PendingMove { change: change.clone(), row, key }, answer));
        let is_stored = timeout(QUEUE_TIMEOUT, answered).await.ok().and_then(Result::ok).ok_or(Outage::Database)??;
        Ok(is_stored.then_some(change))
    }

    async fn store_batches(self: Arc<Self>) {
        while let Some(batch) = self.moves.next_batch().await {
            let (moves, answers): (Vec<_>, Vec<_>) = batch.into_iter().unzip();
            let moves: Arc<[PendingMove]> = moves.into();
            let outcome = self.store_batch(moves.clone()).await;
            for (place, answer) in answers.into_iter().enumerate() {
                let is_stored = outcome.as_ref().map(|stored| stored[place]).map_err(Clone::clone);
                if is_stored == Ok(true) {
                    self.committed(&moves[place].change);
                }
                answer.send(is_stored).ok();
            }
        }
    }

    async fn store_batch(self: &Arc<Self>, moves: Arc<[PendingMove]>) -> Result<Vec<bool>> {
        let has_given_up = Arc::new(AtomicBool::new(false));
        let games = self.clone();
        let batch = moves.clone();
        let given_up = has_given_up.clone();
        let store = self.base.store.urgent();
        let write = store.write(move |tx| {
            let stored = write_moves(tx, &batch)?;
            let changes = batch.iter().zip(&stored).filter(|(_, is_stored)| **is_stored).map(|(it, _)| &it.change);
            games.write_consequences(tx, &Vec::from_iter(changes))?;
            let games = games.clone();
            let batch = batch.clone();
            let given_up = given_up.clone();
            tx.after_commit(move || {
                if given_up.load(SeqCst) {
                    games.invalidate_cached(&batch);
                }
            });
            Ok(stored)
        });
        // A write that seems to fail may have been committed, or may still be.
        write.await.inspect_err(|_| {
            has_given_up.store(true, SeqCst);
            self.invalidate_cached(&moves);
        })
    }

    /// Drops those games from the cache and tells their streams to reread them, as if another instance had changed
    /// them.
    fn invalidate_cached(&self, moves: &[PendingMove]) {
        for PendingMove { row, .. } in moves {
            self.forget(row.id);
            self.base.store.tell_self(Signal::Changed(Topic::Game(row.id)));
        }
    }
}

impl MoveQueue {
    /// The moves that have come since the last batch. `None` ends the task that stores them.
    async fn next_batch(&self) -> Option<Vec<(PendingMove, Answer)>> {
        let is_full = self.waiting.lock().as_ref().is_some_and(|moves| moves.len() >= BATCH);
        let due = self.pacing.lock().next_batch_at(Instant::now());
        match due.filter(|_| !is_full) {
            Some(due) => sleep_until(due).await,
            // Requests that have already arrived get to join.
            None => tokio::task::yield_now().await,
        }
        let mut waiting = self.waiting.lock();
        let mut moves = waiting.take().filter(|moves| !moves.is_empty())?;
        *waiting = Some(moves.split_off(moves.len().min(BATCH)));
        moves.retain(|(_, answer)| !answer.is_closed());
        self.pacing.lock().count_batch(moves.len(), Instant::now());
        Some(moves)
    }
}

/// Returns which of the moves were stored. Idempotency keys are written first: a key can be removed again if its move
/// fails, but one move of a batch cannot be undone.
fn write_moves(tx: &mut Tx, moves: &[PendingMove]) -> Result<Vec<bool>> {
    let name = |key: &KeyRow| (key.player_id, key.key_hash.clone());
    let (mut games_seen, mut keys_seen) = (HashSet::new(), HashSet::new());
    let is_first = |it: &PendingMove| {
        games_seen.insert(it.row.id) && it.key.as_ref().is_none_or(|key| keys_seen.insert(name(key)))
    };
    let mut is_stored: Vec<_> = moves.iter().map(is_first).collect();
    let still_in = |is_stored: &[bool]| Vec::from_iter((0..moves.len()).filter(|place| is_stored[*place]));

    let used =
        keys::add_if_new(tx, still_in(&is_stored).into_iter().filter_map(|place| moves[place].key.as_ref()).collect())?;
    for (place, PendingMove { key, .. }) in moves.iter().enumerate().filter(|_| !used.is_empty()) {
        is_stored[place] &= key.as_ref().is_none_or(|key| !used.contains(&name(key)));
    }
    let places = still_in(&is_stored);
    let advanced = advance_all(tx, &Vec::from_iter(places.iter().map(|place| &moves[*place].row)))?;
    for (place, _) in places.into_iter().zip(advanced).filter(|(_, has_advanced)| !has_advanced) {
        is_stored[place] = false;
        moves[place].key.iter().try_for_each(|key| keys::remove(tx, key))?;
    }
    Ok(is_stored)
}
