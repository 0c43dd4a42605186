//! The one way that games change: draft the next version, and commit it if no other change came first.

use std::sync::Arc;

use talon_engine::id::Id;
use talon_engine::rules::MoveInput;
use talon_engine::table::{Draft, Game, ResignReason, Setup, Version};

use super::calls::{Call, Reply};
use super::{Games, rows};
use crate::error::{Error, Outage, Result};
use crate::ids::{fresh_id, fresh_invite_code, fresh_stamp, is_own_stamp};
use crate::store::{Commit, Landing};

/// Each lost race means that someone else got through, so this many in a row is overload.
const ATTEMPTS: usize = 32;

/// What the engine says to an edit. An edit may be run more than once.
type Verdict = talon_engine::Result<()>;

impl Games {
    pub async fn play(&self, call: &Call, id: Id, input: &MoveInput<'_>) -> Result<Reply> {
        let play = |draft: &mut Draft| {
            draft.play(draft.game.seat_of(call.player)?, input).map(|()| draft.facts.extend(call.key_for_the_log()))
        };
        match self.change(call, id, play).await {
            Err(error) if !error.is_unavailable() => Box::pin(self.logged_reply(call, id)).await?.ok_or(error),
            outcome => outcome,
        }
    }

    pub async fn resign(&self, call: &Call, id: Id) -> Result<Reply> {
        self.change(call, id, |draft| draft.resign(draft.game.seat_of(call.player)?, ResignReason::Choice)).await
    }

    pub async fn change(&self, call: &Call, id: Id, edit: impl Fn(&mut Draft) -> Verdict) -> Result<Reply> {
        // Starting from the cache, and letting the commit confirm it, saves a read. With other instances about, only that
        // read tells at which version a move arrived, unless the caller has said.
        let cached = self.cache.get(&id).filter(|_| self.base.store.seems_alone() || call.versions.is_some());
        let draft =
            cached.and_then(|game| self.edited(call, game.version, game, &edit).ok()).filter(|it| !it.facts.is_empty());
        let cached_version = draft.as_ref().map(|draft| draft.asked_at);
        let first_try = match draft {
            Some(draft) => self.commit(call, draft).await,
            None => Ok(None),
        };
        let outcome = match first_try.transpose() {
            Some(outcome) => outcome,
            None => Box::pin(self.race(call, || self.load_for(call.player, id), cached_version, edit)).await,
        };
        self.or_first_answer(call, outcome).await
    }

    /// Like [`Games::change`], for a game that is new, or is not known by its id. `find` is asked for each attempt.
    pub async fn find_and_change<F: Future<Output = Result<Arc<Game>>>>(
        &self,
        call: &Call,
        find: impl Fn() -> F,
        edit: impl Fn(&mut Draft) -> Verdict,
    ) -> Result<Reply> {
        self.or_first_answer(call, self.race(call, find, None, edit).await).await
    }

    /// Starts again from the stored game for as long as other changes come first. A move is for the turn in which it
    /// arrived, so each draft is told the version of that moment.
    async fn race<F: Future<Output = Result<Arc<Game>>>>(
        &self,
        call: &Call,
        find: impl Fn() -> F,
        cached_version: Option<Version>,
        edit: impl Fn(&mut Draft) -> Verdict,
    ) -> Result<Reply> {
        let mut asked_at = None;
        for _ in 0..ATTEMPTS {
            let game = find().await?;
            // If another instance wrote last, the cache was merely out of date, and says nothing of that moment.
            let on_arrival = cached_version.filter(|_| is_own_stamp(game.stamp)).unwrap_or(game.version);
            let draft = self.edited(call, *asked_at.get_or_insert(on_arrival), game, &edit)?;
            if let Some(reply) = self.commit(call, draft).await? {
                return Ok(reply);
            }
        }
        Err(Outage::Overload.into())
    }

    fn edited(
        &self,
        call: &Call,
        asked_at: Version,
        game: Arc<Game>,
        edit: &impl Fn(&mut Draft) -> Verdict,
    ) -> Result<Draft> {
        call.check_version(&game)?;
        call.check_key(&game)?;
        let mut draft = self.draft(game);
        draft.asked_at = asked_at;
        Ok(edit(&mut draft).map(|()| draft)?)
    }

    /// `None` if another change came first.
    pub async fn commit(&self, call: &Call, mut draft: Draft) -> Result<Option<Reply>> {
        let mut commit = Box::<Commit>::default();
        if draft.outcome().game.status() != draft.outcome().before.status() {
            for consequence in &self.consequences {
                consequence.prepare(self, &mut draft, &mut commit).await?;
            }
        }
        let (shown, keys_expire_at) = (draft.outcome().before.clone(), draft.now + self.base.key_lifetime);
        let changes = draft.seal();
        rows::add_changes(&changes, keys_expire_at, &mut commit);
        for change in &changes {
            self.consequences.iter().for_each(|consequence| consequence.write(change, &mut commit));
        }
        let reply = call.reply(shown, &changes);
        call.use_up(&reply, keys_expire_at, &mut commit);

        match if commit.is_empty() { Landing::Committed } else { self.base.store.commit(commit).await? } {
            Landing::Committed => {}
            Landing::Overtaken => return Ok(None),
            Landing::Repeated => return Err(Error::KeyReused),
            Landing::NoRoom => return Err(Error::TooManyGames),
        }
        for change in &changes {
            self.remember(&change.game);
            self.consequences.iter().for_each(|consequence| consequence.committed(change));
        }
        Ok(Some(reply))
    }

    /// An empty table. `rand::random` is ChaCha, seeded by the operating system.
    pub fn blank(&self, setup: &Setup) -> Arc<Game> {
        self.blank_with_id(fresh_id(), setup)
    }

    pub fn blank_with_id(&self, id: Id, setup: &Setup) -> Arc<Game> {
        let (seed, code, now) = (rand::random(), fresh_invite_code(), self.base.clock.now());
        Game::blank(id, setup.clone(), seed, code, now, self.lifetimes).into()
    }

    pub fn draft(&self, game: Arc<Game>) -> Draft {
        let mut draft = Draft::of(game, self.base.clock.now(), self.lifetimes);
        draft.game.stamp = fresh_stamp();
        draft
    }
}
