//! Turns tokens into callers. A token that passed is remembered until some instance changes its player's account.

use std::sync::atomic::{AtomicU64, Ordering};

use arrayvec::ArrayString;
use diesel::QueryResult;
use quick_cache::sync::Cache;
use talon_engine::id::Id;
use talon_engine::time::Millis;

use super::names::NameFilter;
use super::provider::{Identity, Providers};
use super::tokens::{Caller, Tokens, is_own};
use super::{identities, sessions};
use crate::base::Base;
use crate::error::{Denial, Error, Result};
use crate::store::schema::PlayerRow;
use crate::store::{Conn, Topic, players};

const CACHED_TOKENS: usize = 50_000;
const COUNTERS: usize = 4096;
const NAMELESS: &str = "Player";

/// A caller whose session was seen in the database.
#[derive(Clone, Copy)]
pub struct Grant {
    pub caller: Caller,
    pub language: Option<ArrayString<14>>,
    expires_at: Millis,
    /// What their counter of doubts stood at before that.
    doubts: u64,
}

pub struct Gate {
    base: Base,
    pub tokens: Tokens,
    pub providers: Providers,
    pub names: NameFilter,
    grants: Cache<String, Grant>,
    /// Each is shared by some players, and counts the changes to their accounts.
    doubts: Vec<AtomicU64>,
}

impl Gate {
    pub fn new(base: Base, tokens: Tokens, providers: Providers, names: NameFilter) -> Gate {
        let doubts = (0..COUNTERS).map(|_| AtomicU64::new(0)).collect();
        Gate { base, tokens, providers, names, grants: Cache::new(CACHED_TOKENS), doubts }
    }

    fn counter(&self, player: Id) -> &AtomicU64 {
        &self.doubts[player.0 as usize % COUNTERS]
    }

    /// Has the player's tokens looked up again when they are next used.
    pub fn doubt(&self, player: Id) {
        self.counter(player).fetch_add(1, Ordering::SeqCst);
    }

    pub fn doubt_all(&self) {
        (0..COUNTERS as i64).for_each(|counter| self.doubt(Id(counter)));
    }

    /// Whether nothing has happened to the account since it was granted.
    pub fn trusts(&self, grant: &Grant) -> bool {
        self.counter(grant.caller.player).load(Ordering::SeqCst) == grant.doubts
    }

    pub async fn authenticate(&self, token: &str) -> Result<Grant> {
        match self.grants.get(token) {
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

    pub async fn authenticate_ticket(&self, ticket: &str, subject: Id, proof: Option<&str>) -> Result<Grant> {
        let (caller, expires_at) = self.tokens.check_ticket(ticket, subject, proof)?;
        self.grant(caller, expires_at).await
    }

    /// For streams, which outlive the check at their start. It asks the database only after the account has changed.
    pub async fn reconfirm(&self, grant: &mut Grant) -> Result<()> {
        if !self.trusts(grant) {
            *grant = Box::pin(self.grant(grant.caller, grant.expires_at)).await?;
        }
        Ok(())
    }

    async fn grant(&self, caller: Caller, expires_at: Millis) -> Result<Grant> {
        let doubts = self.counter(caller.player).load(Ordering::SeqCst);
        let player = self.base.store.look_up(move |conn| sessions::player_of_session(conn, caller.session.0)).await?;
        let player = player.filter(|player| player.id == caller.player.0).ok_or(Denial::Revoked)?;
        if player.suspended_at.is_some() {
            return Err(Error::Suspended);
        }
        let language = player.language.and_then(|tag| ArrayString::from(&tag).ok());
        Ok(Grant { caller, language, expires_at, doubts })
    }

    /// The one way that an account changes. `work` is given the player's row, locked. Then every instance checks the
    /// player's tokens and streams again. `None` if there is no such player.
    pub async fn change_account<T: Send + 'static>(
        &self,
        player: Id,
        work: impl Fn(&mut Conn, PlayerRow) -> QueryResult<T> + Send + 'static,
    ) -> Result<Option<T>> {
        let change =
            move |conn: &mut Conn| players::lock_player(conn, player.0)?.map(|row| work(conn, row)).transpose();
        let outcome = self.base.store.write_to(vec![Topic::Account(player)], change).await;
        // The signal may come after the player's next request.
        self.doubt(player);
        Ok(outcome?)
    }

    /// Like [`Gate::change_account`], for a change that a player makes themselves, and that `work` may refuse.
    pub async fn change_own_account<T: Send + 'static>(
        &self,
        player: Id,
        work: impl Fn(&mut Conn, PlayerRow) -> QueryResult<Result<T>> + Send + 'static,
    ) -> Result<T> {
        self.change_account(player, work).await?.ok_or(Denial::AccountDeleted)?
    }

    /// The player behind a provider's token, who is signed up on first sight.
    pub async fn caller_for(&self, identity: &Identity) -> Result<Caller> {
        let (store, hash, owned) = (&self.base.store, identity.hash.clone(), identity.clone());
        let name = identity.name.as_deref().and_then(|name| self.names.read(name).ok()).unwrap_or(NAMELESS.to_owned());
        let row = store.look_up(move |conn| identities::find(conn, &hash)).await?.unwrap_or_default();
        let caller = match (row.player_id, row.session_id, &row.issuer) {
            _ if identity.is_revoked_by(&row) => None,
            (Some(player), Some(session), Some(_)) => Some(Caller { player: Id(player), session: Id(session) }),
            _ => {
                let now = self.base.clock.now();
                store.write(move |conn| identities::sign_in(conn, &owned, &name, now)).await?
            }
        };
        Ok(caller.ok_or(Denial::Revoked)?)
    }
}
