//! Looking into games, and ending or voiding them.

use std::sync::Arc;

use serde::Serialize;
use talon_engine::id::{GameId, PlayerId};
use talon_engine::table::{Game, Status};
use utoipa::ToSchema;

use super::{Moderation, queries};
use crate::base::{Page, Paging};
use crate::common::error::{Error, Result};
use crate::games::game_of;
use crate::http::OperatorCall;
use crate::store::{Conn, Tx, players};

/// How often two players have sat at one table.
#[derive(Serialize, ToSchema)]
pub struct Meeting {
    player_ids: Vec<PlayerId>,
    /// How many stored games they have shared, this one included.
    games: i64,
}

impl Moderation {
    /// An unreadable game is left out.
    pub async fn list_games(&self, only_open: bool, paging: Paging) -> Result<Page<Game>> {
        let query = move |conn: &mut Conn, before, limit| queries::list_games(conn, only_open, before, limit);
        let (games, cursor) = paging.read(&self.base.store, query, |row| row.id.0, |row| game_of(&row)).await?;
        Ok((games.into_iter().flatten().collect(), cursor))
    }

    /// Counts the shared games of each two at the table whose accounts are not deleted.
    pub async fn meetings(&self, id: GameId) -> Result<Vec<Meeting>> {
        let people = Vec::from_iter(self.games.load(id).await?.player_ids());
        let count = move |conn: &mut Conn| {
            let (living, mut meetings) = (players::players(conn, &people)?, Vec::new());
            for (place, one) in living.iter().enumerate() {
                for other in &living[place + 1..] {
                    let games = queries::count_shared_games(conn, one.id, other.id)?;
                    meetings.push(Meeting { player_ids: vec![one.id, other.id], games });
                }
            }
            Ok(meetings)
        };
        self.base.store.bulk().read(count).await
    }

    /// A game that is over stays as it is.
    pub async fn abort(&self, id: GameId, operator_call: OperatorCall) -> Result<Arc<Game>> {
        let games = self.games.clone();
        let abort = move |tx: &mut Tx| {
            let mut draft = games.lock(tx, id)?;
            draft.abort_by_operator();
            Ok(!games.save(tx, vec![draft])?.is_empty())
        };
        self.do_and_record("abort", id, operator_call, abort).await?;
        self.games.load(id).await
    }

    /// Saving the game has `services/ratings/voiding.rs` give the points back.
    pub async fn void(&self, id: GameId, operator_call: OperatorCall) -> Result<Arc<Game>> {
        let games = self.games.clone();
        let void = move |tx: &mut Tx| {
            let mut draft = games.lock(tx, id)?;
            draft.game.require_over()?;
            if draft.game.status() != Status::Finished {
                return Err(Error::NothingToVoid);
            }
            draft.void();
            Ok(!games.save(tx, vec![draft])?.is_empty())
        };
        self.do_and_record("void", id, operator_call, void).await?;
        self.games.load(id).await
    }
}
