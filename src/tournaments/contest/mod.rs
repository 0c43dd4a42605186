//! A tournament's entrants, rounds and results. It is pure: it knows a game only by its id.

mod groups;
mod knockout;
mod standings;
#[cfg(test)]
mod tests;

pub use groups::{FULL_POINT, GroupRecord};
use serde::{Deserialize, Serialize};
pub use standings::Standing;
use talon_engine::id::{GameId, PlayerId};
use talon_engine::stored::Stored;
use utoipa::ToSchema;

/// An entrant's place in the list, from 0. Once the tournament has started, the best rated comes first.
pub type Seed = usize;

/// `groups` is a round robin in each group, and then a knockout.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentFormat)]
pub enum Format {
    Knockout,
    RoundRobin,
    Groups,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub format: Format,
    /// At a full table.
    pub seats: usize,
    pub group_size: usize,
    /// From each group.
    pub qualifiers: usize,
    pub has_match_for_third: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// `None` for an account that an earlier release has deleted.
    pub player: Option<PlayerId>,
    /// How many rounds had begun when they withdrew.
    pub withdrew_in: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contest {
    pub plan: Plan,
    pub entries: Vec<Entry>,
    pub rounds: Vec<Round>,
}

impl Stored for Contest {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// How many places the bracket has in this round. `None` for a round of the groups.
    pub lines: Option<usize>,
    pub pairings: Vec<Pairing>,
}

/// Those who meet at one table. One who is alone there has a bye.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pairing {
    pub seeds: Vec<Seed>,
    pub group: Option<usize>,
    pub is_for_third: bool,
    /// The matches that have been started.
    pub games: Vec<GameId>,
    /// A match of it has been called off, and played again.
    pub was_replayed: bool,
    pub state: PairingState,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum PairingState {
    #[default]
    NeedsGame,
    /// Only format 3 stored this, between choosing a game's id and making the game.
    Planned(GameId),
    /// In the last of its games.
    Playing,
    /// For each of its seeds.
    Decided(Vec<Outcome>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    /// From 1. `None` for someone who has forfeited.
    pub place: Option<u8>,
    /// Matches won.
    pub wins: u8,
}

impl Outcome {
    fn beats(self, other: Outcome) -> bool {
        self.place.is_some_and(|own| other.place.is_none_or(|theirs| own < theirs))
    }
}

impl Pairing {
    pub fn outcomes(&self) -> Option<&[Outcome]> {
        if let PairingState::Decided(outcomes) = &self.state { Some(outcomes) } else { None }
    }

    /// The game that it is waiting for.
    pub fn awaited_game(&self) -> Option<GameId> {
        match self.state {
            PairingState::Planned(game) => Some(game),
            PairingState::Playing => self.games.last().copied(),
            PairingState::NeedsGame | PairingState::Decided(_) => None,
        }
    }
}

/// Deals `0..count` out to that many lots, there and back, so that the lots are about equal in size and in strength.
fn snake(count: usize, lots: usize) -> Vec<Vec<usize>> {
    let mut dealt = vec![Vec::new(); lots];
    for item in 0..count {
        let place = item % (2 * lots);
        dealt[place.min(2 * lots - 1 - place)].push(item);
    }
    dealt
}

impl Contest {
    pub fn seed_of(&self, player: PlayerId) -> Option<Seed> {
        self.entries.iter().position(|entry| entry.player == Some(player))
    }

    pub fn withdraw(&mut self, seed: Seed) {
        self.entries[seed].withdrew_in.get_or_insert(self.rounds.len());
    }

    /// For the pairing in that place of the latest round.
    pub fn begin_game(&mut self, place: usize, game: GameId) {
        if let Some(pairing) = self.rounds.last_mut().map(|round| &mut round.pairings[place]) {
            pairing.games.push(game);
            pairing.state = PairingState::Playing;
        }
    }

    /// Those of the latest round.
    pub fn pairings(&self) -> &[Pairing] {
        self.rounds.last().map_or(&[], |round| &round.pairings)
    }

    /// Decides each pairing that is a walkover, and begins each round as the last is decided. Returns whether all are.
    pub fn advance(&mut self) -> bool {
        loop {
            for pairing in self.rounds.last_mut().into_iter().flat_map(|round| &mut round.pairings) {
                let is_there = |seed: &Seed| self.entries[*seed].withdrew_in.is_none();
                let is_walkover = pairing.seeds.iter().filter(|seed| is_there(seed)).count() < 2;
                if is_walkover && pairing.state == PairingState::NeedsGame {
                    let outcome = |seed| Outcome { place: is_there(seed).then_some(1), wins: 0 };
                    pairing.state = PairingState::Decided(pairing.seeds.iter().map(outcome).collect());
                }
            }
            if self.pairings().iter().any(|pairing| pairing.outcomes().is_none()) {
                return false;
            }
            let next = match self.rounds.last() {
                Some(round @ Round { lines: Some(_), .. }) => knockout::round_after(round, self.plan),
                _ => self.next_group_round().or_else(|| self.first_knockout_round()),
            };
            let Some(next) = next else { return true };
            self.rounds.push(next);
        }
    }
}
