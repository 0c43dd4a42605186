//! Turns tokens into callers. A token that passed is remembered until some instance changes its player's account.

use std::sync::Arc;

use crate::store::Tx;
use arrayvec::ArrayString;
use quick_cache::sync::Cache;
use talon_engine::id::GameId;
use talon_engine::id::PlayerId;
use talon_engine::time::Millis;

use super::names::NameFilter;
use super::provider::{Identity, Providers};
use super::tokens::{Caller, Tokens, is_own};
use super::{identities, sessions};
use crate::base::Base;
use crate::common::error::{AuthError, Error, Result};
use crate::store::{Conn, players};

const CACHED_TOKENS: usize = 50_000;

const NAMELESS: &str = "Player";

/// A caller whose token has been checked against the database.
#[derive(Clone, Copy)]
pub struct Grant {
    pub caller: Caller,
    pub language: Option<ArrayString<14>>,
    is_suspended: bool,
    expires_at: Millis,
    /// The account's change counter at the time of that check.
    account_changes: u64,
}

impl Grant {
    fn require_not_suspended(self) -> Result<Grant> {
        if self.is_suspended { Err(Error::Suspended) } else { Ok(self) }
    }
}

/// What else happens when a player is made, in the same transaction.
pub type OnSignUp = Arc<dyn Fn(&mut Tx, PlayerId, Millis) -> Result<()> + Send + Sync>;

pub struct Authenticator {
    base: Base,
    pub tokens: Tokens,
    pub providers: Providers,
    pub names: NameFilter,
    pub on_sign_up: OnSignUp,
    grants: Cache<String, Grant>,
}

impl Authenticator {
    pub fn new(
        base: Base,
        tokens: Tokens,
        providers: Providers,
        names: NameFilter,
        on_sign_up: OnSignUp,
    ) -> Authenticator {
        Authenticator { base, tokens, providers, names, on_sign_up, grants: Cache::new(CACHED_TOKENS) }
    }

    /// Whether nothing has happened to the account since it was granted.
    pub fn trusts(&self, grant: &Grant) -> bool {
        self.base.store.account_changes(grant.caller.player) == grant.account_changes
    }

    pub async fn authenticate(&self, token: &str) -> Result<Grant> {
        self.authenticate_even_if_suspended(token).await?.require_not_suspended()
    }

    pub async fn authenticate_even_if_suspended(&self, token: &str) -> Result<Grant> {
        // A suspension is looked up each time, so that lifting it holds at once on every instance.
        match self.grants.get(token).filter(|grant| !grant.is_suspended) {
            Some(grant) if grant.expires_at >= self.base.clock.now() && self.trusts(&grant) => Ok(grant),
            // Boxed to keep the future of the usual case small.
            _ => Box::pin(self.authenticate_afresh(token)).await,
        }
    }

    async fn authenticate_afresh(&self, token: &str) -> Result<Grant> {
        let (caller, expires_at) = if is_own(token) {
            self.tokens.check_access(token)?
        } else {
            let identity = self.providers.check(token, None).await?;
            (self.caller_for(&identity).await?, identity.expires_at)
        };
        let grant = self.grant(caller, expires_at).await?;
        self.grants.insert(token.to_owned(), grant);
        Ok(grant)
    }

    pub async fn authenticate_ticket(
        &self,
        ticket: &str,
        subject: Option<GameId>,
        proof: Option<&str>,
    ) -> Result<Grant> {
        let (caller, expires_at) = self.tokens.check_ticket(ticket, subject, proof)?;
        self.grant(caller, expires_at).await?.require_not_suspended()
    }

    /// For streams, which outlive the check at their start. It asks the database only after the account has changed.
    pub async fn reconfirm(&self, grant: &mut Grant) -> Result<()> {
        if !self.trusts(grant) {
            *grant = Box::pin(self.grant(grant.caller, grant.expires_at)).await?.require_not_suspended()?;
        }
        Ok(())
    }

    async fn grant(&self, caller: Caller, expires_at: Millis) -> Result<Grant> {
        let account_changes = self.base.store.account_changes(caller.player);
        let read = move |conn: &mut Conn| match sessions::player_of_session(conn, caller.session)? {
            Some(player) if player.id == caller.player => Ok(player),
            _ if players::player(conn, caller.player)?.is_none() => Err(AuthError::AccountDeleted.into()),
            _ => Err(AuthError::Revoked.into()),
        };
        let player = self.base.store.read(read).await?;

        let language = player.language.and_then(|tag| ArrayString::from(&tag).ok());
        Ok(Grant { caller, language, is_suspended: player.suspended_at.is_some(), expires_at, account_changes })
    }

    /// The player behind a provider's token, who is signed up on first sight.
    pub async fn caller_for(&self, identity: &Identity) -> Result<Caller> {
        let store = &self.base.store;
        let hash = identity.hash.clone();
        let owned = identity.clone();
        let name = identity.name.as_deref().and_then(|name| self.names.read(name).ok()).unwrap_or(NAMELESS.to_owned());
        let row = store.read(move |conn| identities::find(conn, &hash)).await?.unwrap_or_default();
        let caller = match (row.player_id, row.session_id, &row.issuer) {
            _ if identity.is_revoked_by(&row) => None,
            (Some(player), Some(session), Some(_)) => Some(Caller { player, session }),
            _ => {
                let (now, on_sign_up) = (self.base.clock.now(), self.on_sign_up.clone());
                store.write(move |tx| identities::sign_in(tx, &owned, &name, now, &on_sign_up)).await?
            }
        };
        Ok(caller.ok_or(AuthError::Revoked)?)
    }
}
