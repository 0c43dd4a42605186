//! Who uses the operator's API: the operator, or someone to whom they have given a token.

use diesel::prelude::*;
use sha2::{Digest, Sha256};
use talon_engine::id::StaffId;

use crate::common::error::{Error, Result};
use crate::store::schema::{StaffRow, staff};
use crate::store::{Conn, on};

const TOKEN_PREFIX: &str = "staff_";

#[derive(Clone)]
pub struct Author {
    /// `None` for the operator, and for the server itself.
    pub staff_id: Option<StaffId>,
    pub name: String,
    pub may_act: bool,
}

impl Default for Author {
    fn default() -> Author {
        Author::named("operator")
    }
}

impl Author {
    pub fn named(name: &str) -> Author {
        Author { staff_id: None, name: name.to_owned(), may_act: true }
    }

    pub fn require_right_to_act(&self) -> Result<()> {
        if self.may_act { Ok(()) } else { Err(Error::MayOnlyRead) }
    }
}

/// The same secrets give the same token.
pub fn token_from(secrets: [&[u8]; 2]) -> String {
    format!("{TOKEN_PREFIX}{}", hex::encode(Sha256::new_with_prefix(secrets[0]).chain_update(secrets[1]).finalize()))
}

pub fn looks_like_a_token(text: &str) -> bool {
    text.starts_with(TOKEN_PREFIX)
}

/// All that is stored. A token is too long to guess, so a fast hash is enough.
pub fn hash_of(token: &str) -> Vec<u8> {
    Sha256::digest(token).to_vec()
}

pub fn by_token_hash(conn: &mut Conn, hash: &[u8]) -> Result<Option<Author>> {
    let found: Option<StaffRow> =
        on!(conn, staff::table.filter(staff::token_hash.eq(hash)).get_result(conn).optional())?;
    Ok(found.map(|row| Author { staff_id: Some(row.id), name: row.name, may_act: row.may_act }))
}
