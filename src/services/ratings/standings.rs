//! A player's results.

use serde::Serialize;
use talon_engine::games::Kind;
use talon_engine::id::PlayerId;
use talon_engine::table::Tallies;
use utoipa::ToSchema;

use super::formula::Rating;
use super::{Ratings, queries};
use crate::common::error::{Error, Result};
use crate::store::players;
use crate::store::schema::StandingRow;

/// One player's results in one game. Stacked, aborted and voided games count for nothing.
#[derive(Serialize, ToSchema)]
pub struct Standing {
    game: Kind,
    wins: i64,
    losses: i64,
    /// Of those, the games in which another person had a seat.
    against_people: Results,
    /// And those in which none had.
    against_bots: Results,
    /// Wins in a row, up to the latest game.
    streak: i64,
    /// What the game's rules count, by name, such as `marriages`.
    #[schema(value_type = std::collections::BTreeMap<String, i64>)]
    tallies: Tallies,
    /// Of the wins and losses, those that changed the rating.
    rated_games: i64,
    /// Starts from 1500, and never falls below 100; null before the first rated game.
    rating: Option<i32>,
    /// The standard deviation of the rating, which shrinks with play.
    uncertainty: Option<i32>,
    /// The part of the rating that counts for no rank: won from newcomers, or from one opponent again and again.
    unproven: i32,
    /// The player has not yet met enough others to be ranked.
    provisional: bool,
    /// How many more opponents must count before the player is ranked. One counts once they have met three others.
    opponents_needed: usize,
    /// While provisional: the opponents who do not count yet. Each will once they have met three others, with no new game.
    newcomers_met: usize,
    /// The place on the game's main leaderboard, from 1. Null while provisional, in a profile, and on other boards.
    pub(super) rank: Option<usize>,
}

#[derive(Serialize, ToSchema)]
pub struct Results {
    wins: i64,
    losses: i64,
}

/// What any player may see of another.
#[derive(Serialize, ToSchema)]
pub struct Profile {
    id: PlayerId,
    name: String,
    /// A short id, which the app draws.
    avatar: Option<String>,
    /// True if the player is a program, and otherwise absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    bot: Option<bool>,
    /// One for each game.
    standings: Vec<Standing>,
}

#[derive(Serialize, ToSchema)]
pub struct Stats {
    /// One for each game.
    standings: Vec<Standing>,
}

pub(super) fn tallies_in(game: Kind, row: &StandingRow) -> Tallies {
    let mut tallies = game.blank_tallies();
    tallies.extend(serde_json::from_str::<Tallies>(&row.tallies).unwrap_or_default());
    tallies
}

impl Standing {
    pub(super) fn of(game: Kind, row: &StandingRow) -> Standing {
        let rating = Rating::of(row);
        let whole = |value: Option<f64>| value.map(|value| value.round() as i32);
        let bots = Results { wins: row.wins_against_bots, losses: row.losses_against_bots };
        Standing {
            game,
            wins: row.wins,
            losses: row.losses,
            against_people: Results { wins: row.wins - bots.wins, losses: row.losses - bots.losses },
            against_bots: bots,
            streak: row.streak,
            tallies: tallies_in(game, row),
            rated_games: row.rated_games,
            rating: whole(row.rating),
            uncertainty: whole(row.uncertainty),
            unproven: rating.unproven().round() as i32,
            provisional: rating.is_provisional(),
            opponents_needed: rating.opponents_needed(),
            newcomers_met: rating.newcomers_met().len(),
            rank: None,
        }
    }
}

impl Ratings {
    async fn standings(&self, player: PlayerId, with_ranks: bool) -> Result<Vec<Standing>> {
        let rows = self.base.store.read(move |conn| queries::of_player(conn, player)).await?;
        let mut standings = Vec::new();
        for game in Kind::ALL {
            let row = rows.iter().find(|row| row.game == game.name()).cloned().unwrap_or_default();
            let standing = Standing::of(*game, &row);
            let rank = if with_ranks && !standing.provisional { self.rank(*game, player).await? } else { None };
            standings.push(Standing { rank, ..standing });
        }
        Ok(standings)
    }

    pub async fn stats(&self, player: PlayerId) -> Result<Stats> {
        Ok(Stats { standings: self.standings(player, true).await? })
    }

    pub async fn profile(&self, id: PlayerId) -> Result<Profile> {
        let row = self.base.store.read(move |conn| players::player(conn, id)).await?.ok_or(Error::NoSuchPlayer)?;
        let standings = self.standings(id, false).await?;
        Ok(Profile { id, name: row.name, avatar: row.avatar, bot: row.is_bot.then_some(true), standings })
    }
}
