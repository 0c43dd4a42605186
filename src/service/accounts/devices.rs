//! The devices that a player's push messages go to.

use super::Accounts;
use crate::{
    auth::Caller,
    error::{Denial, Error, Result},
    id::Id,
    limits,
    store::{Conn, accounts, devices, schema::DeviceRow},
};

fn read_token(text: &str) -> Result<String> {
    let token = text.trim();
    let is_plain = token.bytes().all(|byte| byte.is_ascii_graphic());
    let fits = (1..=limits::DEVICE_TOKEN_BYTES).contains(&token.len());
    (is_plain && fits).then(|| token.to_owned()).ok_or(Error::InvalidDeviceToken)
}

impl Accounts {
    /// `language` is for a player who has set none.
    pub async fn register_device(&self, Caller { player, session }: Caller, token: &str, language: &str) -> Result<()> {
        let row = DeviceRow {
            token: read_token(token)?,
            player_id: player.0,
            session_id: session.0,
            language: language.to_owned(),
            registered_at: self.base.clock.now(),
        };
        let register = move |conn: &mut Conn| {
            if accounts::lock_player(conn, player.0)?.is_none() {
                return Ok(Err(Denial::AccountDeleted.into()));
            }
            let others = devices::of_player(conn, player.0)?.into_iter().filter(|other| other.token != row.token);
            others.skip(limits::DEVICES - 1).try_for_each(|oldest| devices::remove(conn, player.0, &oldest.token))?;
            devices::put(conn, &row).map(Ok)
        };
        self.base.store.write(register).await?
    }

    pub async fn remove_device(&self, player: Id, token: &str) -> Result<()> {
        let Ok(token) = read_token(token) else { return Ok(()) };
        Ok(self.base.store.write(move |conn| devices::remove(conn, player.0, &token)).await?)
    }

    /// Their tokens, the newest first.
    pub async fn devices(&self, player: Id) -> Result<Vec<String>> {
        let rows = self.base.store.look_up(move |conn| devices::of_player(conn, player.0)).await?;
        Ok(rows.into_iter().map(|row| row.token).collect())
    }
}
