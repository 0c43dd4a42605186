//! The one way that games change: load, draft, commit if the version still holds, and tell the watchers.

use std::sync::Arc;

use super::{
    Service,
    rows::{game_of, row_of, save_of, seat_rows},
};
use crate::{
    clock,
    id::Id,
    problem::{Problem, Result},
    store::{Fetched, schema::ReplyRow},
    table::{Change, Draft, Game, Note},
};

/// Each lost race means that someone else got through, so this many in a row is overload.
pub(super) const ATTEMPTS: usize = 32;

/// A change and what must be committed with it.
pub(super) struct Proposal<'a> {
    pub before: Option<&'a Game>,
    pub change: Change,
    /// A game created by the change.
    pub offspring: Option<Change>,
}

impl<'a> Proposal<'a> {
    pub fn new(before: Option<&'a Game>, draft: Draft) -> Self {
        Proposal { before, change: draft.seal(), offspring: None }
    }
}

impl Service {
    /// The game as the database has it now.
    pub(super) async fn load(&self, id: Id) -> Result<Arc<Game>> {
        let cached = self.games.get(&id);
        let game = match (self.store.fetch_game(id.0, cached.as_ref().map(|game| game.version)).await?, cached) {
            (Fetched::Unchanged, Some(game)) => return Ok(game),
            (Fetched::Row(row), _) => Arc::new(game_of(&row)?),
            _ => return Err(Problem::no_such_game()),
        };
        // A commit may have overtaken this read.
        if self.games.peek(&id).is_none_or(|now| now.version < game.version) {
            self.remember(&game);
        }
        Ok(game)
    }

    fn remember(&self, game: &Arc<Game>) {
        self.watchers.publish(game);
        if game.status().is_over() {
            self.games.remove(&game.id);
        } else {
            self.games.insert(game.id, game.clone());
        }
    }

    pub(super) fn draft(&self, game: &Game) -> Draft {
        Draft::of(game, clock::now(), self.settings.lifetimes)
    }

    /// Queues the commit at once. The future gives false if another change came first.
    pub(super) fn commit(
        &'static self,
        proposal: Proposal,
        reply: Option<ReplyRow>,
    ) -> impl Future<Output = Result<bool>> + use<> {
        let Proposal { before, change, offspring } = proposal;
        let mut save = save_of(before, &change);
        let is_needed = save.game.is_some() || reply.is_some();
        save.reply = reply;
        if let Some(offspring) = &offspring {
            save.offspring = Some(row_of(&offspring.game));
            save.seated.extend(seat_rows(&offspring.game));
        }
        if let Some(webhooks) = &self.settings.webhooks {
            save.webhooks = webhooks.rows_for(before, &change);
            save.webhooks.extend(offspring.iter().flat_map(|offspring| webhooks.rows_for(None, offspring)));
        }
        let has_webhooks = !save.webhooks.is_empty();
        let on_commit = move || {
            [change].iter().chain(&offspring).for_each(|change| self.committed(change));
            self.settings.webhooks.iter().filter(|_| has_webhooks).for_each(|webhooks| webhooks.wake());
        };
        let saving = is_needed.then(|| self.store.save(save, on_commit));
        async move { Ok(if let Some(saving) = saving { saving.await? } else { true }) }
    }

    fn committed(&self, Change { game, notes, .. }: &Change) {
        self.remember(game);
        if game.duty(game.progress.updated_at).is_some() {
            self.summons.send((game.id, game.version)).ok();
        }
        let count = |event| self.metrics.games.get_or_create(&[("event", event)]).inc();
        for note in notes {
            match note {
                Note::Moved { .. } => self.metrics.moves.inc(),
                Note::Joined { .. } if game.version == 1 => count("created"),
                Note::Started { .. } => count("started"),
                Note::Finished { .. } => count("finished"),
                Note::Aborted { .. } => count("aborted"),
                _ => continue,
            };
        }
    }

    /// Makes a change that no caller waits to see, and returns the game as it then is.
    pub(super) async fn edit(&'static self, id: Id, edit: impl Fn(&mut Draft) -> Result<()>) -> Result<Arc<Game>> {
        for _ in 0..ATTEMPTS {
            let game = self.load(id).await?;
            let mut draft = self.draft(&game);
            edit(&mut draft)?;
            let proposal = Proposal::new(Some(&game), draft);
            let changed = proposal.change.game.clone();
            if self.commit(proposal, None).await? {
                return Ok(changed);
            }
        }
        Err(Problem::overloaded())
    }
}
