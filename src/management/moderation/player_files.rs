//! Finding players, and acting on their accounts.

use std::sync::Arc;

use serde::Serialize;
use talon_engine::id::{InviteCode, PlayerId};
use talon_engine::text::printable;
use talon_engine::time::{Millis, Time};
use utoipa::ToSchema;

use super::{Moderation, queries};
use crate::auth::AuditEntry;
use crate::auth::staff::Author;
use crate::auth::{RecoveryCode, identities, sessions};
use crate::base::jobs::JobResult;
use crate::base::{Page, Paging};
use crate::common::error::{Error, Result};
use crate::common::ids::time_of;
use crate::common::random;
use crate::games::stop_waiting;
use crate::http::OperatorCall;
use crate::management::accounts::{ProfileChange, replace_recovery_code};
use crate::services::ratings::Stats;
use crate::store::jobs::{self, Job};
use crate::store::schema::PlayerRow;
use crate::store::{Conn, Tx, boards, players};

/// A player as the operator sees them.
#[derive(Serialize, ToSchema)]
pub struct PlayerFile {
    id: PlayerId,
    name: String,
    avatar: Option<String>,
    /// Null until a player who signed up through a provider has first read their profile.
    friend_code: Option<String>,
    /// Whether the player has said that they are a program.
    bot: bool,
    joined_at: Time,
    /// When they last took tokens, which an app that is open does every hour. Null if they have only used a provider's.
    last_seen_at: Option<Time>,
    /// Null unless suspended.
    suspended_at: Option<Time>,
    /// Null unless suspended for a time.
    suspended_until: Option<Time>,
}

/// A player's file, with how they sign in and how they have played.
#[derive(Serialize, ToSchema)]
pub struct FullPlayerFile {
    #[serde(flatten)]
    #[schema(inline)]
    file: PlayerFile,
    online: bool,
    /// The issuers of their linked identities. A guest has none.
    providers: Vec<String>,
    has_recovery_code: bool,
    /// How many of their sign-ins have not ended.
    sign_ins: usize,
    stats: Stats,
}

/// Whether a player is suspended, and for how long.
#[derive(Clone, Copy, PartialEq)]
pub enum Suspension {
    None,
    Until(Millis),
    UntilRestored,
}

impl Suspension {
    fn of(row: &PlayerRow) -> Suspension {
        match (row.suspended_at, row.suspended_until) {
            (None, _) => Suspension::None,
            (_, Some(time)) => Suspension::Until(time),
            (_, None) => Suspension::UntilRestored,
        }
    }

    fn end(self) -> Option<Millis> {
        if let Suspension::Until(time) = self { Some(time) } else { None }
    }
}

fn file_of(row: PlayerRow) -> PlayerFile {
    PlayerFile {
        id: row.id,
        name: row.name,
        avatar: row.avatar,
        friend_code: row.friend_code.map(|code| InviteCode(code).to_string()),
        bot: row.is_bot,
        joined_at: Time(time_of(row.id)),
        last_seen_at: row.seen_at.map(Time),
        suspended_at: row.suspended_at.map(Time),
        suspended_until: row.suspended_until.map(Time),
    }
}

impl Moderation {
    pub async fn player(&self, id: PlayerId) -> Result<PlayerFile> {
        let row = self.base.store.read(move |conn| players::player(conn, id)).await?;
        row.map(file_of).ok_or(Error::NoSuchPlayer)
    }

    pub async fn full_file(&self, id: PlayerId) -> Result<FullPlayerFile> {
        let read = move |conn: &mut Conn| {
            let row = players::player(conn, id)?.ok_or(Error::NoSuchPlayer)?;
            Ok((row, identities::of_player(conn, id)?, sessions::sessions_of(conn, id)?.len()))
        };
        let (row, linked, sign_ins) = self.base.store.read(read).await?;
        Ok(FullPlayerFile {
            has_recovery_code: row.recovery_hash.is_some(),
            file: file_of(row),
            online: !self.friends.presence.among(vec![id]).await?.is_empty(),
            providers: linked.into_iter().map(|identity| identity.issuer.unwrap_or("unknown".to_owned())).collect(),
            sign_ins,
            stats: self.ratings.stats(id).await?,
        })
    }

    pub async fn find_players(&self, text: &str, paging: Paging) -> Result<Page<PlayerFile>> {
        let text = printable(text.trim());
        let query = move |conn: &mut Conn, before, limit| queries::find_players(conn, &text, before, limit);
        paging.read(&self.base.store, query, |row| row.id.0, file_of).await
    }

    /// It replaces any earlier one.
    pub async fn give_recovery_code(&self, id: PlayerId, operator_call: OperatorCall) -> Result<RecoveryCode> {
        let secret = operator_call.key.secret().unwrap_or_else(random::any);
        let give = move |tx: &mut Tx| {
            let row = players::begin_change(tx, id)?.ok_or(Error::NoSuchPlayer)?;
            replace_recovery_code(tx, row, &secret).map(Some)
        };
        let receipt = self.do_and_record_with_receipt("recovery_code", id, operator_call, give).await?;
        Ok(RecoveryCode::from_secrets([&receipt.salt.unwrap_or_default(), &secret]))
    }

    pub async fn rename(&self, id: PlayerId, name: String, operator_call: OperatorCall) -> Result<PlayerFile> {
        let change = ProfileChange { name: Some(name), ..Default::default() }.checked(&self.authenticator.names)?;
        let now = self.base.clock.now();
        let rename = move |tx: &mut Tx| change.apply(tx, id, now)?.map(|_| true).ok_or(Error::NoSuchPlayer);
        self.do_and_record("rename", id, operator_call, rename).await?;
        self.player(id).await
    }

    /// Ends every sign-in, and the recovery code, which a thief may have made. A linked identity can make a new sign-in.
    pub async fn sign_out(&self, id: PlayerId, operator_call: OperatorCall) -> Result<PlayerFile> {
        let now = self.base.clock.now();
        let sign_out = move |tx: &mut Tx| {
            let row = players::begin_change(tx, id)?.ok_or(Error::NoSuchPlayer)?;
            players::update_player(tx, &PlayerRow { recovery_hash: None, ..row.clone() })?;
            Ok(sessions::end_all(tx, id, now)? || row.recovery_hash.is_some())
        };
        self.do_and_record("sign_out", id, operator_call, sign_out).await?;
        self.player(id).await
    }

    pub async fn delete(&self, id: PlayerId, operator_call: OperatorCall) -> Result<()> {
        let accounts = self.accounts.clone();
        let delete = move |tx: &mut Tx| {
            players::begin_change(tx, id)?.ok_or(Error::NoSuchPlayer)?;
            accounts.delete_in(tx, id).map(|()| true)
        };
        self.do_and_record("delete", id, operator_call, delete).await
    }

    /// Their games in play are left to the clock, or to the operator, in case they are restored.
    pub async fn set_suspension(
        self: &Arc<Self>,
        id: PlayerId,
        wanted: Suspension,
        operator_call: OperatorCall,
    ) -> Result<PlayerFile> {
        let moderation = self.clone();
        let deed = if wanted == Suspension::None { "restore" } else { "suspend" };
        self.do_and_record(deed, id, operator_call, move |tx| moderation.change_suspension(tx, id, wanted)).await?;
        self.player(id).await
    }

    /// Returns whether anything has changed.
    fn change_suspension(&self, tx: &mut Tx, id: PlayerId, wanted: Suspension) -> Result<bool> {
        let old = players::begin_change(tx, id)?.ok_or(Error::NoSuchPlayer)?;
        let now = self.base.clock.now();
        if wanted.end().is_some_and(|time| time <= now) {
            return Err(Error::WrongSuspensionEnd);
        }
        if Suspension::of(&old) == wanted {
            return Ok(false);
        }
        let is_suspended = wanted != Suspension::None;
        let suspended_at = is_suspended.then_some(old.suspended_at.unwrap_or(now));
        players::update_player(tx, &PlayerRow { suspended_at, suspended_until: wanted.end(), ..old })?;
        match wanted.end() {
            Some(time) => tx.enqueue(Job::Restore(id), time),
            None => jobs::remove(tx, Job::Restore(id))?,
        }
        boards::set_listed(tx, id, !is_suspended)?;
        self.tournaments.set_suspended(tx, id, is_suspended)?;
        stop_waiting(&self.games, tx, id, |_| is_suspended).map(|()| true)
    }

    pub fn restore_if_due(&self, tx: &mut Tx, id: PlayerId) -> Result<JobResult> {
        tx.lock([id])?;
        let now = self.base.clock.now();
        match players::player(tx, id)?.and_then(|row| row.suspended_until) {
            Some(time) if time > now => return Ok(JobResult::Later(time)),
            Some(_) => {
                self.change_suspension(tx, id, Suspension::None)?;
                AuditEntry::new(&Author::named("server"), "restore", String::new(), now).write(tx, id)?;
            }
            None => {}
        }
        Ok(JobResult::Done)
    }
}
