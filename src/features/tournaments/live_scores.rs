//! How a tournament's games stand. These change with every deal, so they are no part of its cached pages.

use serde::Serialize;
use talon_engine::id::GameId;
use utoipa::ToSchema;

use super::Tournaments;
use super::contest::PairingState;
use crate::common::error::Result;
use crate::common::limits;
use crate::store::schema::TournamentRow;

#[derive(Serialize, ToSchema)]
pub struct LiveScores {
    /// Those of the first hundred pairings that are in play.
    pub games: Vec<LiveScore>,
}

#[derive(Serialize, ToSchema)]
pub struct LiveScore {
    /// The last of its pairing's `game_ids`.
    game_id: GameId,
    /// In the game's own points, and in the order of the pairing's `player_ids`. Null for a deleted account.
    scores: Vec<Option<i32>>,
    /// The matches of a series that each has won so far, in the same order. Null for a single match.
    wins: Option<Vec<Option<i32>>>,
}

impl Tournaments {
    pub async fn live_scores(&self, row: &TournamentRow) -> Result<LiveScores> {
        let ranked = self.ranked(row).await?;
        let contest = &ranked.tournament.contest;
        let pairings = contest.rounds.iter().flat_map(|round| &round.pairings);
        let in_play: Vec<_> =
            pairings.filter(|it| matches!(it.state, PairingState::Playing)).take(limits::PAGE_SIZE as usize).collect();
        let ids = in_play.iter().filter_map(|pairing| pairing.games.last().copied()).collect();
        let mut games = Vec::new();
        for game in self.games.load_all(ids).await? {
            let Some(pairing) = in_play.iter().find(|pairing| pairing.games.last() == Some(&game.id)) else { continue };
            let seat_of = |seed: &usize| game.seat_of(contest.entries[*seed].player?).ok();
            let by_entrant =
                |by_seat: &[i32]| pairing.seeds.iter().map(|seed| by_seat.get(seat_of(seed)?).copied()).collect();
            let wins = game.series().map(|series| by_entrant(&series.wins.map(i32::from)));
            games.push(LiveScore { game_id: game.id, scores: by_entrant(&game.scores()?), wins });
        }
        Ok(LiveScores { games })
    }
}
