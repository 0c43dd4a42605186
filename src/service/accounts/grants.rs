//! Turns tokens into callers. A token that passed is remembered until some instance revokes one of its player's.

use std::sync::atomic::{AtomicU64, Ordering};

use arrayvec::ArrayString;
use diesel::QueryResult;
use quick_cache::sync::Cache;

use super::Accounts;
use crate::{
    auth::{self, Caller},
    clock::Millis,
    error::{Denial, Error, Result},
    id::Id,
    store::{Conn, accounts},
};

const CACHED_TOKENS: usize = 50_000;
const STRIPES: usize = 4096;

/// A caller whose session was seen in the database.
#[derive(Clone, Copy)]
pub struct Grant {
    pub caller: Caller,
    pub language: Option<ArrayString<14>>,
    expires_at: Millis,
    /// The count of revocations, among the players who share this one's counter, before that sighting.
    revocations: u64,
}

pub struct Grants {
    by_token: Cache<String, Grant>,
    revocations: Vec<AtomicU64>,
}

impl Grants {
    pub(super) fn new() -> Grants {
        Grants { by_token: Cache::new(CACHED_TOKENS), revocations: (0..STRIPES).map(|_| AtomicU64::new(0)).collect() }
    }

    fn counter(&self, player: Id) -> &AtomicU64 {
        &self.revocations[player.0 as usize % STRIPES]
    }

    pub fn doubt(&self, player: Id) {
        self.counter(player).fetch_add(1, Ordering::SeqCst);
    }

    pub fn doubt_all(&self) {
        (0..STRIPES as i64).for_each(|stripe| self.doubt(Id(stripe)));
    }

    fn trusts(&self, grant: &Grant) -> bool {
        self.counter(grant.caller.player).load(Ordering::SeqCst) == grant.revocations
    }
}

impl Accounts {
    pub async fn authenticate(&self, token: &str) -> Result<Grant> {
        match self.grants.by_token.get(token) {
            Some(grant) if grant.expires_at < self.base.clock.now() => Err(Denial::Expired.into()),
            Some(grant) if self.grants.trusts(&grant) => Ok(grant),
            // Boxed to keep the future of the usual case small.
            _ => Box::pin(self.authenticate_afresh(token)).await,
        }
    }

    async fn authenticate_afresh(&self, token: &str) -> Result<Grant> {
        let (caller, expires_at) = if auth::is_own(token) {
            self.tokens.check_access(token)?
        } else {
            let identity = self.providers.check(token).await?;
            (self.caller_for(&identity).await?, identity.expires_at)
        };
        let grant = self.grant(caller, expires_at).await?;
        self.grants.by_token.insert(token.to_owned(), grant);
        Ok(grant)
    }

    async fn grant(&self, caller: Caller, expires_at: Millis) -> Result<Grant> {
        let revocations = self.grants.counter(caller.player).load(Ordering::SeqCst);
        let player = self.base.store.look_up(move |conn| accounts::player_of_session(conn, caller.session.0)).await?;
        let player = player.filter(|player| player.id == caller.player.0).ok_or(Denial::Revoked)?;
        if player.suspended_at.is_some() {
            return Err(Error::Suspended);
        }
        let language = player.language.and_then(|tag| ArrayString::from(&tag).ok());
        Ok(Grant { caller, language, expires_at, revocations })
    }

    /// Runs a write that may outdate `player`'s grants. They leave the cache even if the caller hangs up.
    pub(in crate::service) async fn write_account<T: Send + 'static>(
        &self,
        player: Id,
        work: impl Fn(&mut Conn) -> QueryResult<T> + Send + 'static,
    ) -> Result<T> {
        let grants = self.grants.clone();
        Ok(self.base.store.write_then(work, move || grants.doubt(player)).await?)
    }

    pub fn issue_ticket(&self, caller: Caller, game: Id) -> String {
        self.tokens.issue_ticket(caller, game)
    }

    pub async fn authenticate_ticket(&self, ticket: &str, game: Id) -> Result<Grant> {
        let (caller, expires_at) = self.tokens.check_ticket(ticket, game)?;
        self.grant(caller, expires_at).await
    }

    /// For streams, which outlive the check at their start. Asks the database only after a revocation.
    pub async fn reconfirm(&self, grant: &mut Grant) -> Result<()> {
        if !self.grants.trusts(grant) {
            *grant = Box::pin(self.grant(grant.caller, grant.expires_at)).await?;
        }
        Ok(())
    }
}
