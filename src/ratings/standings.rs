//! A player's results, and the leaderboards.

use serde::Serialize;
use talon_engine::games::Kind;
use talon_engine::id::Id;
use utoipa::ToSchema;

use super::formula::{CERTAIN_ENOUGH, Rating};
use super::{Ratings, queries};
use crate::accounts::Player;
use crate::error::{Error, Result};
use crate::store::players;
use crate::store::schema::StandingRow;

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
    /// Of the wins and losses, those that changed the rating.
    rated_games: i64,
    /// Starts from 1500; null before the first rated game.
    rating: Option<i32>,
    /// The standard deviation of the rating, which shrinks with play.
    uncertainty: Option<i32>,
    /// The rating is not yet certain enough to rank.
    provisional: bool,
    /// The place on the leaderboard, from 1. Past 1,000 it is an estimate, about a minute old.
    /// Null while provisional, and in a profile.
    rank: Option<usize>,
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
            provisional: Rating::of(row).is_provisional(),
            rank: None,
        }
    }
}

impl Ratings {
    async fn standings(&self, player: Id, with_ranks: bool) -> Result<Vec<Standing>> {
        let (rows, mut standings) =
            (self.base.store.look_up(move |conn| queries::of_player(conn, player.0)).await?, Vec::new());
        for (game, ranks) in Kind::ALL.iter().zip(&self.ranks) {
            let row = rows.iter().find(|row| row.game == game.name()).cloned().unwrap_or_default();
            let standing = Standing::of(*game, &row);
            let rank = if with_ranks && !standing.provisional { Some(ranks.of(row).await?) } else { None };
            standings.push(Standing { rank, ..standing });
        }
        Ok(standings)
    }

    pub async fn stats(&self, player: Id) -> Result<Stats> {
        Ok(Stats { standings: self.standings(player, true).await? })
    }

    pub async fn profile(&self, id: Id) -> Result<Profile> {
        let row = self.base.store.look_up(move |conn| players::player(conn, id.0)).await?.ok_or(Error::NoSuchPlayer)?;
        Ok(Profile { id, name: row.name, avatar: row.avatar, standings: self.standings(id, false).await? })
    }

    pub async fn leaderboard(&self, game: Kind, limit: u32) -> Result<Leaderboard> {
        let rows =
            self.base.store.read(move |conn| queries::leaders(conn, game.name(), CERTAIN_ENOUGH, limit.into())).await?;
        let leader = |((row, player), rank)| Leader {
            rank,
            player: Player::public(player),
            standing: Standing { rank: Some(rank), ..Standing::of(game, &row) },
        };
        Ok(Leaderboard { leaders: rows.into_iter().zip(1..).map(leader).collect() })
    }
}
