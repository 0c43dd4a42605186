//! A player's results, and the leaderboards.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Accounts, Player};
use crate::{
    error::Result,
    games::Kind,
    id::Id,
    store::{schema::StandingRow, standings},
};

/// One player's results in one game. Stacked and aborted games count for nothing.
#[derive(Serialize, ToSchema)]
pub struct Standing {
    game: Kind,
    wins: i64,
    losses: i64,
    rated_games: i64,
    /// Starts from 1500; null before the first rated game.
    rating: Option<i32>,
    /// The standard deviation of the rating, which shrinks with play.
    uncertainty: Option<i32>,
}

#[derive(Serialize, ToSchema)]
pub struct Stats {
    /// One for each game.
    standings: Vec<Standing>,
}

#[derive(Serialize, ToSchema)]
pub struct Leader {
    /// From 1.
    rank: usize,
    player: Player,
    standing: Standing,
}

#[derive(Serialize, ToSchema)]
pub struct Leaderboard {
    leaders: Vec<Leader>,
}

impl Standing {
    fn of(game: Kind, row: Option<&StandingRow>) -> Standing {
        let (wins, losses, rated_games) = row.map_or((0, 0, 0), |row| (row.wins, row.losses, row.rated_games));
        let whole = |value: Option<f64>| value.map(|value| value.round() as i32);
        let (rating, uncertainty) = row.map_or((None, None), |row| (whole(row.rating), whole(row.uncertainty)));
        Standing { game, wins, losses, rated_games, rating, uncertainty }
    }
}

impl Accounts {
    pub async fn stats(&self, player: Id) -> Result<Stats> {
        let rows = self.base.store.read(move |conn| standings::of_player(conn, player.0)).await?;
        let standing = |game: &Kind| Standing::of(*game, rows.iter().find(|row| row.game == game.name()));
        Ok(Stats { standings: Kind::ALL.iter().map(standing).collect() })
    }

    pub async fn leaderboard(&self, game: Kind, limit: u32) -> Result<Leaderboard> {
        let rows = self.base.store.read(move |conn| standings::leaders(conn, game.name(), limit.into())).await?;
        let leader = |((row, name), rank): ((StandingRow, String), usize)| Leader {
            rank,
            player: Player { id: Id(row.player_id), name },
            standing: Standing::of(game, Some(&row)),
        };
        Ok(Leaderboard { leaders: rows.into_iter().zip(1..).map(leader).collect() })
    }
}
