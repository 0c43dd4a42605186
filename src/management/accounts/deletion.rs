//! Deleting an account. One transaction takes the player out of everything. A game keeps only their id, which then leads
//! to no name.

use std::sync::Arc;

use talon_engine::id::PlayerId;
use talon_engine::table::ResignReason;
use talon_engine::time::{Millis, SECOND};

use super::apple_revocation::Revocation;
use super::{Accounts, messages, queries};
use crate::auth::{identities, sessions};
use crate::base::jobs::JobResult;
use crate::common::error::Result;
use crate::common::ids::fresh_id;
use crate::store::jobs::{self, Job};
use crate::store::schema::PlayerRow;
use crate::store::{Tx, boards, games, players};

/// Between looks at whether a deleted account's last games are over.
const FORGETTING_PAUSE: Millis = 60 * SECOND;

impl Accounts {
    pub async fn delete(self: &Arc<Self>, player: PlayerId, at_apple: Option<Revocation>) -> Result<()> {
        let accounts = self.clone();
        let delete = move |tx: &mut Tx| {
            if let Some(revocation) = &at_apple {
                tx.enqueue(revocation.job(fresh_id()), accounts.base.clock.now());
            }
            accounts.delete_in(tx, player)
        };
        self.base.store.write(delete).await
    }

    pub fn delete_in(&self, tx: &mut Tx, id: PlayerId) -> Result<()> {
        if players::begin_change(tx, id)?.is_none() {
            return Ok(());
        }
        let now = self.base.clock.now();
        players::update_player(tx, &PlayerRow { id, erase_at: Some(now), ..PlayerRow::default() })?;
        sessions::end_all(tx, id, now)?;
        for identity in identities::of_player(tx, id)? {
            identities::free(tx, &identity.hash, now)?;
        }
        self.outbox.webhook(tx, &messages::message("player.deleted", id, now), now)?;
        // A request of theirs that is under way may yet leave its key behind.
        tx.enqueue(Job::Forget(id), now + FORGETTING_PAUSE);
        self.forget(tx, id).map(drop)
    }

    /// Their rating stays for as long as others play on at a table of theirs, since that result still depends on it.
    pub fn forget(&self, tx: &mut Tx, player: PlayerId) -> Result<JobResult> {
        tx.lock([player])?;
        self.tournaments.forget(tx, player)?;
        self.leave_games(tx, player)?;
        self.friends.tell_of_deletion(tx, player)?;
        jobs::remove(tx, Job::Restore(player))?;
        boards::set_listed(tx, player, false)?;
        queries::delete_rows(tx, player, queries::OWNED)?;
        if games::has_unfinished(tx, player)? {
            return Ok(JobResult::Later(self.base.clock.now() + FORGETTING_PAUSE));
        }
        queries::delete_rows(tx, player, queries::NEEDED_BY_GAMES).map(|()| JobResult::Done)
    }

    fn leave_games(&self, tx: &mut Tx, player: PlayerId) -> Result<()> {
        let ids = [games::open_ids(tx, player)?, games::pending_offers(tx, player)?].concat();
        let mut drafts = self.games.lock_all(tx, &ids)?;
        for draft in &mut drafts {
            // Each is refused by a game that it does not fit.
            if draft.decline(player).is_err() {
                draft
                    .game
                    .seat_of(player)
                    .and_then(|seat| draft.resign_series(seat, ResignReason::AccountDeleted))
                    .ok();
            }
        }
        self.games.save(tx, drafts).map(drop)
    }
}
