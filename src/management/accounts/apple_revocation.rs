//! Revoking a deleted account's access at Apple. It is a job, so that Apple's failures keep nobody from leaving.

use anyhow::Context;
use serde::{Deserialize, Serialize};
use talon_engine::id::MessageId;

use super::Accounts;
use crate::auth::{APPLE, Apple, AppleCode, AppleToken};
use crate::base::jobs::JobResult;
use crate::common::error::{Error, Result};
use crate::store::Tx;
use crate::store::jobs::Job;

/// By the next attempt after these, Apple would have let the code expire.
const ATTEMPTS_WITH_A_CODE: usize = 4;

/// What is left to do. A code serves only once, so its token is stored before anything else is tried.
#[derive(Clone, Serialize, Deserialize)]
pub enum Revocation {
    Trade(AppleCode),
    Revoke(AppleToken),
}

impl Revocation {
    pub fn job(&self, id: MessageId) -> Job {
        Job::RevokeAtApple { id, step: serde_json::to_string(self).expect("a revocation is plain data") }
    }
}

impl Accounts {
    fn apple(&self) -> anyhow::Result<&Apple> {
        self.apple.as_ref().context("this instance has no --apple-key")
    }

    async fn trade(&self, code: &AppleCode) -> anyhow::Result<Option<AppleToken>> {
        self.apple()?.trade(code, self.authenticator.providers.audiences_of(APPLE), self.base.clock.now()).await
    }

    /// It fails only for a code that Apple refuses, which the player can replace.
    pub async fn begin_revocation(&self, code: AppleCode) -> Result<Revocation> {
        match self.trade(&code).await {
            Ok(token) => token.map(Revocation::Revoke).ok_or(Error::InvalidAppleCode),
            // The job tries again at once, and logs why it fails.
            Err(_) => Ok(Revocation::Trade(code)),
        }
    }

    pub async fn revoke_at_apple(&self, id: MessageId, step: &str, attempts: usize) -> Result<JobResult> {
        let failed = |error: anyhow::Error| JobResult::Failed { cause: format!("{error:#}"), least_seconds: 0 };
        let now = self.base.clock.now();
        let code = match serde_json::from_str(step).map_err(|_| Error::damaged("a revocation"))? {
            Revocation::Trade(code) => code,
            Revocation::Revoke(token) => {
                let revoking = async { self.apple()?.revoke(&token, now).await };
                return Ok(revoking.await.map_or_else(failed, |()| JobResult::Done));
            }
        };
        let cause = match self.trade(&code).await {
            Ok(Some(token)) => {
                let next = Revocation::Revoke(token).job(id);
                let go_on = move |tx: &mut Tx| {
                    tx.enqueue(next.clone(), now);
                    Ok(JobResult::Done)
                };
                return self.base.store.write(go_on).await;
            }
            Err(error) if attempts < ATTEMPTS_WITH_A_CODE => return Ok(failed(error)),
            Err(error) => format!("{error:#}"),
            Ok(None) => "Apple refuses the code".to_owned(),
        };
        tracing::error!(cause, "a deleted account's access was not revoked at Apple");
        Ok(JobResult::Done)
    }
}
