//! Players: signing in, their profiles, their results and their deletion.

mod blocks;
mod devices;
mod grants;
mod identities;
mod names;
mod profile;
mod recovery;
mod seats;
mod sign_in;
mod standings;

use std::sync::Arc;

pub use grants::Grant;
pub use identities::LinkedIdentity;
pub use names::NameFilter;
pub use profile::{Player, ProfileChange};
pub use sign_in::{Credentials, Proof};
pub use standings::{Leaderboard, Profile, Stats};

use super::{Base, Games};
use crate::{
    auth::{Providers, Tokens},
    error::Result,
    id::Id,
    store::accounts,
};

pub struct Accounts {
    base: Base,
    games: Arc<Games>,
    tokens: Tokens,
    names: NameFilter,
    pub(super) providers: Providers,
    pub(super) grants: Arc<grants::Grants>,
}

impl Accounts {
    pub(super) fn new(
        base: Base,
        games: Arc<Games>,
        tokens: Tokens,
        providers: Providers,
        names: NameFilter,
    ) -> Accounts {
        Accounts { base, games, tokens, names, providers, grants: grants::Grants::new().into() }
    }

    pub async fn delete(&self, id: Id) -> Result<()> {
        let (now, review_at) = (self.base.clock.now(), self.review_time());
        self.write_account(id, move |conn| accounts::delete_player(conn, id.0, now, review_at)).await?;
        self.update_seats_now(id).await;
        Ok(())
    }
}
