//! Players' own accounts: signing in, their profiles, and their deletion.

use std::sync::Arc;

use diesel::QueryResult;
pub use profile::{Player, ProfileChange};
use talon_engine::id::Id;

use crate::auth::{APPLE, Apple, Gate, identities as linked, sessions};
use crate::base::Base;
use crate::error::{Error, Result};
use crate::games::Games;
use crate::store::schema::PlayerRow;
use crate::store::{Conn, boards, players};

mod identities;
mod profile;
mod queries;
mod recovery;
pub mod routes;
mod seats;
mod sign_in;
mod sign_up;

pub struct Accounts {
    base: Base,
    gate: Arc<Gate>,
    games: Arc<Games>,
    apple: Option<Apple>,
}

impl Accounts {
    pub fn new(games: Arc<Games>, gate: Arc<Gate>, apple: Option<Apple>) -> Accounts {
        Accounts { base: games.base.clone(), gate, games, apple }
    }

    pub async fn revoke_at_apple(&self, code: &str) -> Result<()> {
        self.apple
            .as_ref()
            .ok_or(Error::NoAppleKey)?
            .revoke(code, self.gate.providers.audiences_of(APPLE), self.base.clock.now())
            .await
    }

    pub async fn delete(&self, player: Id) -> Result<()> {
        self.delete_if(player, |_, _| Ok(true)).await?;
        self.update_seats_now(player).await;
        Ok(())
    }

    /// Ends an account at once, if `is_due` says so once its row is locked. Its seats are emptied afterwards.
    pub async fn delete_if(
        &self,
        player: Id,
        is_due: impl Fn(&mut Conn, &PlayerRow) -> QueryResult<bool> + Send + 'static,
    ) -> Result<()> {
        let (id, now, seats_due_at) = (player.0, self.base.clock.now(), Some(self.seats_due_at()));
        let delete = move |conn: &mut Conn, row: PlayerRow| {
            if !is_due(conn, &row)? {
                return Ok(());
            }
            players::update_player(conn, &PlayerRow { id, erase_at: Some(now), seats_due_at, ..PlayerRow::default() })?;
            boards::set_listed(conn, id, false)?;
            sessions::sessions_of(conn, id)?
                .into_iter()
                .try_for_each(|session| sessions::end_session(conn, id, session, now))?;
            linked::of_player(conn, id)?.iter().try_for_each(|row| linked::free(conn, &row.hash, now))
        };
        self.gate.change_account(player, delete).await.map(drop)
    }
}
