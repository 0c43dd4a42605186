//! Small JSON values that are kept for a player, by key: their settings, and what the operator gives them.

pub mod routes;

use diesel::prelude::*;
use serde::Serialize;
use serde_json::Value;
use talon_engine::id::PlayerId;
use talon_engine::time::Time;
use utoipa::ToSchema;

use crate::auth::AuditEntry;
use crate::auth::staff::Author;
use crate::base::{Actor, Base};
use crate::common::error::{Error, Result};
use crate::common::limits;
use crate::store::schema::{DataRow, player_data};
use crate::store::{Conn, Tx, on, players};

#[derive(Serialize, ToSchema)]
pub struct DataEntry {
    key: String,
    value: Value,
    /// Starts at 1, and grows with each write.
    version: i64,
    /// The operator has written it, so the player cannot. Trust only such a value.
    read_only: bool,
    updated_at: Time,
}

fn entry_of(row: DataRow) -> DataEntry {
    let value = serde_json::from_str(&row.value).unwrap_or_default();
    DataEntry {
        key: row.name,
        value,
        version: row.version,
        read_only: row.is_read_only,
        updated_at: Time(row.updated_at),
    }
}

/// One key of one player's, and who is asking.
#[derive(Clone)]
struct Slot {
    player: PlayerId,
    key: String,
    asker: Actor,
    /// Written with a change.
    audit: AuditEntry,
}

/// By key.
pub async fn all_of(base: &Base, player: PlayerId) -> Result<Vec<DataEntry>> {
    let theirs = player_data::table.filter(player_data::player_id.eq(player));
    let mut rows: Vec<DataRow> = base.store.bulk().read(move |conn| on!(conn, theirs.load(conn))).await?;
    rows.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(rows.into_iter().map(entry_of).collect())
}

impl Slot {
    fn new(asker: Actor, player: PlayerId, key: &str) -> Result<Slot> {
        let key = key.trim().to_owned();
        let is_plain = key.chars().all(|c| c.is_ascii_alphanumeric() || ".-_".contains(c));
        let is_valid =
            is_plain && key.len() <= limits::DATA_KEY_CHARS && key.starts_with(|c: char| c.is_alphanumeric());
        if is_valid { Ok(Slot { player, key, asker, audit: AuditEntry::default() }) } else { Err(Error::InvalidKey) }
    }

    /// A slot that the operator or their staff are about to change.
    fn changed_by(author: &Author, deed: &str, base: &Base, player: PlayerId, key: &str) -> Result<Slot> {
        let slot = Slot::new(Actor::Operator, player, key)?;
        Ok(Slot { audit: AuditEntry::if_by_staff(author, deed, slot.key.clone(), base.clock.now()), ..slot })
    }

    fn find(&self, conn: &mut Conn) -> Result<Option<DataRow>> {
        on!(conn, player_data::table.find((self.player, &self.key)).get_result(conn).optional())
    }

    /// Deletes its row and gives it. It refuses, which undoes that, unless the asker may change the row and it is at one of
    /// the `expected` versions. An empty slot's is 0.
    fn take(&self, tx: &mut Tx, expected: Option<&[i64]>) -> Result<Option<DataRow>> {
        if self.asker == Actor::Operator {
            tx.lock([self.player])?;
            players::player(tx, self.player)?.ok_or(Error::NoSuchPlayer)?;
        } else {
            players::lock_caller(tx, self.player)?;
        }
        let own = diesel::delete(player_data::table.find((self.player, &self.key)));
        let old: Option<DataRow> = on!(tx, own.get_result(tx).optional())?;
        // To the operator, a value that the player wrote counts as absent. Otherwise a player could plant a balance,
        // which the operator's server would read, add to and then trust.
        let counts = |row: &&DataRow| row.is_read_only || self.asker != Actor::Operator;
        let version = old.as_ref().filter(counts).map_or(0, |row| row.version);
        if self.asker != Actor::Operator && old.as_ref().is_some_and(|row| row.is_read_only) {
            return Err(Error::ReadOnlyKey);
        }
        if expected.is_some_and(|versions| !versions.contains(&version)) {
            return Err(Error::DataChanged { version });
        }
        Ok(old)
    }

    async fn get(self, base: &Base) -> Result<DataEntry> {
        base.store.read(move |conn| self.find(conn)).await?.map(entry_of).ok_or(Error::NoSuchKey)
    }

    /// The player's keys and the operator's are counted apart, so that a player cannot leave the operator no room.
    async fn put(self, base: &Base, value: &Value, expected: Option<Vec<i64>>) -> Result<DataEntry> {
        let text = value.to_string();
        let updated_at = base.clock.now();
        let is_read_only = self.asker == Actor::Operator;
        if value.is_null() || text.len() > limits::DATA_VALUE_BYTES {
            return Err(Error::InvalidValue);
        }
        let put = move |tx: &mut Tx| {
            let version = self.take(tx, expected.as_deref())?.map_or(1, |old| old.version + 1);
            let theirs = player_data::table.filter(player_data::player_id.eq(self.player));
            let alike = theirs.filter(player_data::is_read_only.eq(is_read_only));
            if on!(tx, alike.count().get_result::<i64>(tx))? >= limits::DATA_KEYS {
                return Err(Error::TooManyKeys);
            }
            self.audit.write(tx, self.player)?;
            let player_id = self.player;
            let name = self.key.clone();
            let value = text.clone();
            let row = DataRow { player_id, name, version, is_read_only, updated_at, value };
            on!(tx, diesel::insert_into(player_data::table).values(&row).execute(tx)).map(|_| row)
        };
        base.store.write(put).await.map(entry_of)
    }

    async fn delete(self, base: &Base, expected: Option<Vec<i64>>) -> Result<()> {
        let delete = move |tx: &mut Tx| match self.take(tx, expected.as_deref())? {
            Some(_) => self.audit.write(tx, self.player),
            None => Ok(()),
        };
        base.store.write(delete).await
    }
}
