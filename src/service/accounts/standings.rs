//! A player's results, and the leaderboards.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Accounts, Player};
use crate::{
    error::{Error, Result},
    games::Kind,
    id::Id,
    store::{accounts, schema::StandingRow, standings},
};

/// One player's results in one game. Stacked and aborted games count for nothing.
#[derive(Serialize, ToSchema)]
pub struct Standing {
    game: Kind,
    wins: i64,
    losses: i64,
    /// Of those, the games in which another person had a seat.
    against_people: Results,
    /// And those in which none had.
    against_bots: Results,
    rated_games: i64,
    /// Starts from 1500; null before the first rated game.
    rating: Option<i32>,
    /// The standard deviation of the rating, which shrinks with play.
    uncertainty: Option<i32>,
}

#[derive(Serialize, ToSchema)]
pub struct Results {
    wins: i64,
    losses: i64,
}

/// What any player may see of another.
#[derive(Serialize, ToSchema)]
pub struct Profile {
    id: Id,
    name: String,
    /// A short id, which the app draws.
    avatar: Option<String>,
    /// One for each game.
    standings: Vec<Standing>,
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
    fn of(game: Kind, row: &StandingRow) -> Standing {
        let whole = |value: Option<f64>| value.map(|value| value.round() as i32);
        let bots = Results { wins: row.wins_against_bots, losses: row.losses_against_bots };
        Standing {
            game,
            wins: row.wins,
            losses: row.losses,
            against_people: Results { wins: row.wins - bots.wins, losses: row.losses - bots.losses },
            against_bots: bots,
            rated_games: row.rated_games,
            rating: whole(row.rating),
            uncertainty: whole(row.uncertainty),
        }
    }
}

impl Accounts {
    pub async fn stats(&self, player: Id) -> Result<Stats> {
        let rows = self.base.store.read(move |conn| standings::of_player(conn, player.0)).await?;
        let standing = |game: &Kind| {
            Standing::of(*game, rows.iter().find(|row| row.game == game.name()).unwrap_or(&StandingRow::default()))
        };
        Ok(Stats { standings: Kind::ALL.iter().map(standing).collect() })
    }

    pub async fn profile(&self, id: Id) -> Result<Profile> {
        let row =
            self.base.store.look_up(move |conn| accounts::player(conn, id.0)).await?.ok_or(Error::NoSuchPlayer)?;
        Ok(Profile { id, name: row.name, avatar: row.avatar, standings: self.stats(id).await?.standings })
    }

    pub async fn leaderboard(&self, game: Kind, limit: u32) -> Result<Leaderboard> {
        let rows = self.base.store.read(move |conn| standings::leaders(conn, game.name(), limit.into())).await?;
        let leader =
            |((row, player), rank)| Leader { rank, player: Player::public(player), standing: Standing::of(game, &row) };
        Ok(Leaderboard { leaders: rows.into_iter().zip(1..).map(leader).collect() })
    }
}
