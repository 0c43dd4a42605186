//! Looking at, renaming and deleting an account.

use futures_util::{StreamExt, stream};
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;

use super::Service;
use crate::{
    clock::{self, Millis, SECOND},
    id::Id,
    limits,
    problem::{Problem, Result, is_unprintable},
    store::{Conn, accounts, games, replies},
    table::{Occupant, ResignReason, Snapshot},
};

/// A deleted account's games are gone through again after this long, for a request that was under way or a crash.
const ERASURE_RECHECK: Millis = 10 * SECOND;

#[derive(Serialize, ToSchema)]
pub struct Player {
    pub id: Id,
    pub name: String,
}

pub(super) fn deleted() -> Problem {
    Problem::unauthenticated("This account has been deleted.")
}

pub(super) fn read_name(text: &str) -> Result<String> {
    let name: String = text.trim().nfc().collect();
    let is_visible =
        name.chars().any(|c| !c.is_whitespace() && !matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'));
    if is_visible && name.chars().count() <= limits::NAME_CHARS && !name.contains(is_unprintable) {
        return Ok(name);
    }
    Err(Problem::invalid(
        "invalid_name",
        format!("A name has 1 to {} characters, none of them a control character.", limits::NAME_CHARS),
    ))
}

fn without_name(snapshot: &[u8], player: Id) -> Vec<u8> {
    Snapshot::decode(snapshot).map_or_else(|_| snapshot.to_vec(), |snapshot| snapshot.without(player).encode())
}

impl Service {
    pub async fn player(&self, id: Id) -> Result<Player> {
        let name = self.store.read(move |conn| accounts::name(conn, id.0)).await?;
        Ok(Player { id, name: name.ok_or_else(deleted)? })
    }

    /// Games that are over keep the name they were played under.
    pub async fn rename(&'static self, id: Id, name: &str) -> Result<Player> {
        let name = read_name(name)?;
        let stored = name.clone();
        self.store.write(move |conn| accounts::rename(conn, id.0, &stored)).await?;
        let occupant = &Occupant::Person { id, name: name.clone() };
        self.in_each_game(id, true, |game| async move {
            self.edit(game, |draft| draft.replace(id, occupant)).await.map(drop)
        })
        .await?;
        Ok(Player { id, name })
    }

    pub async fn delete_account(&'static self, id: Id) -> Result<()> {
        let now = clock::now();
        let delete = move |conn: &mut Conn| accounts::delete_player(conn, id.0, now, now + ERASURE_RECHECK);
        self.store.write_then(delete, move |_| self.grants.doubt(id)).await?;
        // Whatever this leaves undone, the recheck finishes.
        self.erase_from_games(id).await.ok();
        Ok(())
    }

    pub(super) async fn erase_from_games(&'static self, player: Id) -> Result<()> {
        let erase = |id: Id| async move {
            // Resigning is a change of its own, so that the result still counts for the opponent's rating.
            let resigned =
                self.edit(id, |draft| draft.resign(draft.game.seat_of(player)?, ResignReason::AccountDeleted)).await;
            resigned.err().filter(Problem::is_unavailable).map_or(Ok(()), Err)?;
            // Leaving a table that was still waiting has emptied the seat already.
            let game = self.edit(id, |draft| draft.replace(player, &Occupant::Erased).or(Ok(()))).await?;
            let others: Vec<_> = game.people().map(|(_, other)| other.0).collect();
            let scrub = move |conn: &mut Conn| {
                others
                    .iter()
                    .try_for_each(|other| replies::rewrite(conn, *other, id.0, |kept| without_name(kept, player)))
            };
            Ok(self.store.write(scrub).await?)
        };
        self.in_each_game(player, true, erase).await?;
        self.in_each_game(player, false, erase).await
    }

    /// Only a missing database stops it: one unreadable game must not hold up the rest.
    async fn in_each_game<F: Future<Output = Result<()>>>(
        &self,
        player: Id,
        is_open: bool,
        work: impl Fn(Id) -> F,
    ) -> Result<()> {
        let ids = self.store.read(move |conn| games::ids_of_player(conn, player.0, is_open)).await?;
        let results: Vec<_> = stream::iter(ids).map(|id| work(Id(id))).buffer_unordered(16).collect().await;
        results.into_iter().filter_map(Result::err).find(Problem::is_unavailable).map_or(Ok(()), Err)
    }
}
