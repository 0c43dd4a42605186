//! The one way that games change.

use std::sync::Arc;

use super::{Call, Games, Reply, matchmaker::Search, rows};
use crate::{
    error::{Error, Outage, Result},
    id::{Id, InviteCode},
    service::results::Stakes,
    store::{Commit, Landing},
    table::{Draft, Fact, Game, Setup, Status},
};

/// Each lost race means that someone else got through, so this many in a row is overload.
const ATTEMPTS: usize = 32;

/// The game to change. It is found afresh for each attempt.
#[derive(Clone, Copy)]
pub(super) enum Subject<'a> {
    Game(Id),
    New(&'a Setup),
    Invited(InviteCode),
    /// The table that suits this caller, or else a new one.
    QuickMatch(&'a Search),
    /// The rematch that is on offer in this game, or else the game itself.
    Rematch(Id),
}

/// What is left of a draft once it is committed.
struct Change {
    game: Arc<Game>,
    facts: Vec<Fact>,
    concerned: Vec<Id>,
}

impl Games {
    /// Drafts `edit` on the game, and commits it if no other change came first; if one did, starts again from there.
    /// It happens at most once for an idempotency key.
    pub(super) async fn change(
        self: &Arc<Self>,
        call: &Call,
        subject: Subject<'_>,
        edit: impl Fn(&mut Draft) -> Result<()>,
    ) -> Result<Reply> {
        // A lone instance starts from its cache and lets the commit confirm it, which saves each move a read.
        let mut guess = self.guess(subject);
        let mut asked_on: Option<Arc<Game>> = None;
        for _ in 0..ATTEMPTS {
            let (game, is_guess) = match guess.take() {
                Some(game) => (game, true),
                None => (Box::pin(self.find(call.player, subject)).await?, false),
            };
            let first = asked_on.get_or_insert_with(|| game.clone());
            let mut draft = self.draft(game);
            draft.asked_at = first.version;

            let refusal = match call.check_version(&draft.game).and_then(|()| edit(&mut draft)) {
                // Only a commit would have confirmed the guess.
                verdict if is_guess && (verdict.is_err() || draft.facts.is_empty()) => {
                    asked_on = None;
                    continue;
                }
                Err(refusal) => Some(refusal),
                Ok(()) => {
                    let stakes = if draft.outcome().game.status() == draft.outcome().before.status() {
                        Stakes::default()
                    } else {
                        Box::pin(self.follow_through(&mut draft)).await?
                    };
                    match self.commit(call, draft, &stakes, matches!(subject, Subject::New(_))).await? {
                        (Landing::Committed, reply) => return Ok(reply),
                        (Landing::Overtaken, _) => None,
                        (Landing::NoRoom, _) => Some(Error::TooManyGames),
                    }
                }
            };

            // A repeat always fails, as it cannot store its key again. So first requests pay for no look-up.
            if let Some(reply) = Box::pin(self.kept_reply(call)).await? {
                return Ok(reply);
            }
            refusal.map_or(Ok(()), Err)?;
            // A guess that this instance has not built on since was out of date all along: there was no race.
            asked_on
                .take_if(|guess| is_guess && !self.cache.peek(&guess.id).is_some_and(|now| now.descends_from(guess)));
        }
        Err(Outage::Overload.into())
    }

    fn guess(&self, subject: Subject) -> Option<Arc<Game>> {
        match subject {
            Subject::Game(id) if self.base.store.seems_alone() => self.cache.get(&id),
            _ => None,
        }
    }

    async fn find(&self, player: Id, subject: Subject<'_>) -> Result<Arc<Game>> {
        match subject {
            Subject::Game(id) => self.load_for(player, id).await,
            Subject::New(setup) => Ok(self.blank(setup)),
            Subject::Invited(code) => self.invited_table(player, code).await,
            Subject::QuickMatch(search) => self.table_for(player, search).await,
            Subject::Rematch(id) => {
                let game = self.load_for(player, id).await?;
                let Some(offered) = game.seating.rematch else { return Ok(game) };
                Ok(Some(self.load(offered).await?)
                    .filter(|rematch| rematch.status() != Status::Aborted)
                    .unwrap_or(game))
            }
        }
    }

    /// Adds what a start or an end means beyond its own table.
    async fn follow_through(&self, draft: &mut Draft) -> Result<Stakes> {
        if draft.outcome().game.status() == Status::Active {
            self.end_other_waits(draft).await?;
        }
        if !Stakes::are_needed_by(draft) {
            return Ok(Stakes::default());
        }
        let stakes = Stakes(self.standings(draft.game.kind(), draft.game.people().map(|(_, id)| id)).await?);
        stakes.show_in(draft);
        Ok(stakes)
    }

    /// `rand::random` is ChaCha, seeded by the operating system.
    pub(super) fn blank(&self, setup: &Setup) -> Arc<Game> {
        let (seed, code, now) = (rand::random(), InviteCode::fresh(), self.base.clock.now());
        Game::blank(Id::fresh(), setup.clone(), seed, code, now, self.lifetimes).into()
    }

    pub(super) fn draft(&self, game: Arc<Game>) -> Draft {
        Draft::of(game, self.base.clock.now(), self.lifetimes)
    }

    /// The reply is true only if the draft lands. This is not an `async fn`, so that a move's future stays small.
    fn commit<'a>(
        self: &'a Arc<Self>,
        call: &Call,
        mut draft: Draft,
        stakes: &Stakes,
        created: bool,
    ) -> impl Future<Output = Result<(Landing, Reply)>> + use<'a> {
        draft.seal();
        let expires_at = draft.now + self.key_lifetime;
        let mut commit = Box::new(rows::commit_of(&draft, stakes, expires_at));
        commit.outbox = self.outbox.rows_for(&draft);
        let (seat, shown) = (call.seat_after(&draft), draft.outcome().game.id);
        let companions = std::mem::take(&mut draft.companions);
        let landed =
            |draft: Draft| Change { concerned: draft.concerned(), game: draft.game.into(), facts: draft.facts };
        let changes: Vec<_> = [draft].into_iter().chain(companions).map(landed).collect();
        let game = changes.iter().find(|change| change.game.id == shown).unwrap_or(&changes[0]).game.clone();
        let reply = Reply { game, seat, created };
        call.keep(&reply, expires_at, &mut commit);

        let (games, has_post) = (self.clone(), !commit.outbox.is_empty());
        let spread = move || {
            changes.iter().for_each(|change| games.spread(change));
            if has_post {
                games.outbox.wake();
            }
        };
        let is_empty = matches!(*commit, Commit { game: None, key: None, .. });
        let landing = (!is_empty).then(|| self.base.store.commit(commit, spread));
        async { Ok((if let Some(landing) = landing { landing.await? } else { Landing::Committed }, reply)) }
    }

    /// Tells the cache, the streams, the scheduler and the metrics of a change that has been committed.
    fn spread(&self, Change { game, facts, concerned }: &Change) {
        if facts.is_empty() {
            return;
        }
        self.remember(game);
        self.inboxes.deliver(game, concerned);
        if game.duty(game.progress.updated_at).is_some() {
            self.summons.send((game.id, game.version)).ok();
        }
        let metrics = &self.base.metrics;
        let count = |event| metrics.games.get_or_create(&[("event", event)]).inc();
        for fact in facts {
            match fact {
                Fact::Moved { .. } => metrics.moves.inc(),
                Fact::Joined { .. } if game.version == 1 => count("created"),
                Fact::Started { .. } => count("started"),
                Fact::Finished { .. } => count("finished"),
                Fact::Aborted { .. } => count("aborted"),
                _ => continue,
            };
        }
    }
}
