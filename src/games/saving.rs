//! The one way that games change: in a transaction, lock them, draft their next versions, and save those.
//! `moves.rs` is a short cut for the commonest change.

use std::sync::Arc;

use talon_engine::id::{GameId, PlayerId};
use talon_engine::table::{Draft, Game, ResignReason, Setup};

use super::calls::{Call, Reply};
use super::{Change, Games, LONGEST_CHAIN, Stamp, StoredGame, rows, seating};
use crate::base::{Actor, IdempotencyKey, Receipt};
use crate::common::error::{Error, Result};
use crate::common::ids::{fresh_id, fresh_invite_code};
use crate::common::random;
use crate::store::{Tx, games};

impl Games {
    pub async fn resign(self: &Arc<Self>, call: &Call, id: GameId) -> Result<Reply> {
        let player = call.player;
        self.change(call, id, move |draft| draft.resign(draft.game.seat_of(player)?, ResignReason::Choice)).await
    }

    /// For a request that changes one of the caller's games, and needs nothing else.
    pub async fn change(
        self: &Arc<Self>,
        call: &Call,
        id: GameId,
        edit: impl Fn(&mut Draft) -> talon_engine::Result<()> + Send + 'static,
    ) -> Result<Reply> {
        self.change_with_stamp(call, id, move |draft, _| edit(draft)).await
    }

    /// Like [`Games::change`], but `edit` also gets the stamp of the version that it builds on.
    pub(super) async fn change_with_stamp(
        self: &Arc<Self>,
        call: &Call,
        id: GameId,
        edit: impl Fn(&mut Draft, Stamp) -> talon_engine::Result<()> + Send + 'static,
    ) -> Result<Reply> {
        let own_call = call.clone();
        let change = move |games: &Arc<Games>, tx: &mut Tx| {
            let StoredGame { game, stamp } = games.lock_stored_for(tx, own_call.player, id)?;
            own_call.check_version(&game)?;
            let mut draft = games.draft(game);
            edit(&mut draft, stamp)?;
            games.save_for(tx, own_call.player, draft)
        };
        self.transact(call.player, &call.key, change).await
    }

    /// Runs `work` in a transaction, once for that key. A repeat gets the first answer.
    pub async fn transact(
        self: &Arc<Self>,
        actor: impl Into<Actor>,
        key: &IdempotencyKey,
        work: impl Fn(&Arc<Games>, &mut Tx) -> Result<Reply> + Send + 'static,
    ) -> Result<Reply> {
        let games = self.clone();
        let key = key.clone();
        let actor = actor.into();
        let write = self.base.store.write(move |tx| {
            let mut reply = None;
            let receipt = key.once(tx, |tx| Ok(Receipt::of_game(&reply.insert(work(&games, tx)?).game)))?;
            Ok((reply, receipt))
        });
        match write.await? {
            (Some(reply), _) => Ok(reply),
            (None, receipt) => self.reply_again(actor, receipt).await,
        }
    }

    /// Locks a game, and starts a draft of its next version.
    pub fn lock(&self, tx: &mut Tx, id: GameId) -> Result<Draft> {
        Ok(self.draft(self.lock_stored(tx, id)?.game))
    }

    pub(super) fn lock_stored(&self, tx: &mut Tx, id: GameId) -> Result<StoredGame> {
        tx.lock([id])?;
        self.decode(&games::find(tx, id)?.ok_or(Error::NoSuchGame)?)
    }

    /// Locks several games, and starts a draft of each. A damaged game is left out, so that it does not block the
    /// others. Its own job reports it.
    pub fn lock_all(&self, tx: &mut Tx, ids: &[GameId]) -> Result<Vec<Draft>> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        tx.lock(ids.iter().copied())?;
        let rows = games::find_all(tx, ids)?;
        Ok(rows.iter().flat_map(|row| self.decode(row)).map(|stored| self.draft(stored.game)).collect())
    }

    /// Follows a player whom the matchmaker has moved to another table.
    pub fn lock_for(&self, tx: &mut Tx, player: PlayerId, id: GameId) -> Result<Draft> {
        Ok(self.draft(self.lock_stored_for(tx, player, id)?.game))
    }

    fn lock_stored_for(&self, tx: &mut Tx, player: PlayerId, id: GameId) -> Result<StoredGame> {
        self.lock_last(tx, id, |game| game.forwarding(player))
    }

    /// `id` may be that of any match of a series.
    pub fn lock_latest_match(&self, tx: &mut Tx, id: GameId) -> Result<Draft> {
        Ok(self.draft(self.lock_last(tx, id, |game| game.series()?.next_id)?.game))
    }

    fn lock_last(&self, tx: &mut Tx, mut id: GameId, next_of: impl Fn(&Game) -> Option<GameId>) -> Result<StoredGame> {
        for _ in 0..LONGEST_CHAIN {
            let game = self.lock_stored(tx, id)?;
            let Some(next) = next_of(&game) else { return Ok(game) };
            id = next;
        }
        Err(Error::NoSuchGame)
    }

    /// The draft of a new, empty table.
    pub fn open_table(&self, setup: &Setup) -> Draft {
        self.open_table_with(setup, random::any())
    }

    /// `secret` decides its deals.
    pub fn open_table_with(&self, setup: &Setup, secret: [u8; 32]) -> Draft {
        let (code, now) = (fresh_invite_code(), self.base.clock.now());
        self.draft(Game::blank(fresh_id(), setup.clone(), secret, code, now, self.lifetimes).into())
    }

    pub fn draft(&self, game: Arc<Game>) -> Draft {
        Draft::of(game, self.base.clock.now(), self.lifetimes)
    }

    /// Saves one draft, and gives the answer to whoever asked for it.
    pub fn save_for(self: &Arc<Self>, tx: &mut Tx, actor: impl Into<Actor>, draft: Draft) -> Result<Reply> {
        let (actor, before) = (actor.into(), draft.before.clone());
        Ok(Reply::to(actor, before, &self.save_sent_by(tx, actor.player(), vec![draft])?))
    }

    /// Stores each draft in which something has happened, with all that follows from it. Its game must be locked, or new.
    pub fn save(self: &Arc<Self>, tx: &mut Tx, drafts: Vec<Draft>) -> Result<Vec<Change>> {
        self.save_sent_by(tx, None, drafts)
    }

    fn save_sent_by(
        self: &Arc<Self>,
        tx: &mut Tx,
        sender: Option<PlayerId>,
        mut drafts: Vec<Draft>,
    ) -> Result<Vec<Change>> {
        drafts.retain(|draft| !draft.facts.is_empty());
        tx.lock(drafts.iter().flat_map(|draft| draft.game.player_ids().chain(draft.before.player_ids())))?;
        self.hold_back_new_games(tx, &mut drafts)?;
        seating::check_newcomers(tx, &drafts)?;
        self.consequences.iter().try_for_each(|consequence| consequence.prepare(self, tx, &mut drafts))?;
        let changes: Vec<_> =
            drafts.into_iter().filter_map(|draft| Change::of(draft, sender, Stamp::draw(self.stamp_prefix))).collect();
        rows::write_games(tx, &changes)?;
        self.write_consequences(tx, &Vec::from_iter(&changes))?;
        let (games, committed) = (self.clone(), changes.clone());
        tx.after_commit(move || committed.iter().for_each(|change| games.committed(change)));
        Ok(changes)
    }

    pub(super) fn write_consequences(&self, tx: &mut Tx, changes: &[&Change]) -> Result<()> {
        rows::write_logs_and_duties(tx, changes)?;
        for change in changes {
            self.consequences.iter().try_for_each(|consequence| consequence.write(tx, change))?;
        }
        Ok(())
    }

    pub(super) fn committed(&self, change: &Change) {
        self.remember(&change.game);
        self.consequences.iter().for_each(|consequence| consequence.committed(change));
    }
}
