//! Giving staff their tokens, and taking them back.

use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use talon_engine::id::StaffId;
use talon_engine::text::is_unprintable;
use talon_engine::time::Time;
use utoipa::ToSchema;

use super::Moderation;
use crate::auth::staff::{Author, hash_of, token_from};
use crate::base::Receipt;
use crate::common::error::{Error, Result};
use crate::common::ids::{fresh_id, time_of};
use crate::common::{limits, random};
use crate::http::OperatorCall;
use crate::store::schema::{StaffRow, staff};
use crate::store::{Tx, on};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewStaffMember {
    /// Each of their actions is recorded under it.
    #[schema(min_length = 1, max_length = 40)]
    name: String,
    /// Without this, they can only read.
    may_act: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub struct StaffMember {
    id: StaffId,
    name: String,
    may_act: bool,
    created_at: Time,
    /// Their bearer token. It is given only when they are added.
    #[serde(skip_serializing_if = "Option::is_none")]
    token: Option<String>,
}

fn member_of(StaffRow { id, name, may_act, .. }: StaffRow) -> StaffMember {
    StaffMember { id, name, may_act, created_at: Time(time_of(id)), token: None }
}

fn require_operator(author: &Author) -> Result<()> {
    if author.staff_id.is_none() { Ok(()) } else { Err(Error::OnlyTheOperator) }
}

impl Moderation {
    pub async fn staff(&self, asker: &Author) -> Result<Vec<StaffMember>> {
        require_operator(asker)?;
        let rows = self.base.store.read(|conn| on!(conn, staff::table.order(staff::id.desc()).load(conn))).await?;
        Ok(rows.into_iter().map(member_of).collect())
    }

    /// The token is made as a recovery code is, so that a repeat gets the same one although only its hash is stored.
    pub async fn add_staff(
        &self,
        NewStaffMember { name, may_act }: NewStaffMember,
        operator_call: OperatorCall,
    ) -> Result<StaffMember> {
        require_operator(&operator_call.author)?;
        let name = name.trim().to_owned();
        if !(1..=limits::NAME_CHARS).contains(&name.chars().count()) || name.contains(is_unprintable) {
            return Err(Error::InvalidName);
        }
        if ["operator", "server"].contains(&name.to_lowercase().as_str()) {
            return Err(Error::NameNotAllowed);
        }
        let (secret, salt) = (operator_call.key.secret().unwrap_or_else(random::any), random::any::<[u8; 32]>());
        let token_hash = hash_of(&token_from([&salt, &secret]));
        let row = StaffRow { id: fresh_id(), name, token_hash, may_act: may_act == Some(true) };
        let new = row.clone();
        let add = move |tx: &mut Tx| {
            if on!(tx, staff::table.count().get_result::<i64>(tx))? >= limits::STAFF {
                return Err(Error::TooManyStaff);
            }
            on!(tx, diesel::insert_into(staff::table).values(&new).execute(tx))?;
            Ok(Some(Receipt { salt: Some(salt.into()), ..Receipt::of(new.id) }))
        };
        let receipt = self.do_and_record_with_receipt("add_staff", row.id, operator_call, add).await?;
        let token = Some(token_from([&receipt.salt.unwrap_or_default(), &secret]));
        Ok(StaffMember { token, ..member_of(StaffRow { id: receipt.subject.into(), ..row }) })
    }

    pub async fn revoke_staff(&self, id: StaffId, operator_call: OperatorCall) -> Result<()> {
        require_operator(&operator_call.author)?;
        let revoke = move |tx: &mut Tx| Ok(on!(tx, diesel::delete(staff::table.find(id)).execute(tx))? == 1);
        self.do_and_record("revoke_staff", id, operator_call, revoke).await
    }
}
