//! A tournament's entrants, rounds and results. It is pure: it knows a game only by its id.

mod format_3;
mod groups;
mod knockout;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;

pub use groups::{FULL_POINT, GroupRecord};
use serde::{Deserialize, Serialize};
pub use standings::Standing;
pub use swiss::MOST_SWISS_ROUNDS;
use talon_engine::id::{GameId, PlayerId};
use talon_engine::stored::{Stored, Upgrade};
use utoipa::ToSchema;

/// An entrant's place in the list, from 0. Once the tournament has started, the best rated comes first.
pub type Seed = usize;

/// Where a pairing is: its round, and its place in that, both from 0.
pub type PairingIndex = (usize, usize);

/// So that the list cannot grow without end.
const MOST_REMOVED: usize = 1024;

/// `groups` is a round robin in each group, and then a knockout. In a `swiss`, each round pairs those who stand alike.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentFormat)]
pub enum Format {
    Knockout,
    RoundRobin,
    Groups,
    Swiss,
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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    /// `None` for an account that an earlier release has deleted.
    pub player: Option<PlayerId>,
    /// How many rounds had begun when they withdrew.
    pub withdrew_in: Option<usize>,
    /// They withdrew with games of their round robin still to begin, or were removed. So they are last in their group.
    pub has_left_group: bool,
    /// They have missed a game or lost one on time, and have not checked in since.
    pub is_absent: bool,
    pub has_played: bool,
}

impl Entrant {
    pub fn of(player: PlayerId) -> Entrant {
        Entrant { player: Some(player), ..Entrant::default() }
    }

    /// Whether they are given their next game.
    pub fn is_there(&self) -> bool {
        self.withdrew_in.is_none() && !self.is_absent
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contest {
    pub plan: Plan,
    pub entries: Vec<Entrant>,
    /// Those that have begun. In a round robin, one begins as soon as any of its pairings can.
    pub rounds: Vec<Round>,
    /// The matches that win a pairing.
    pub wins_needed: u8,
    /// Only for a Swiss.
    pub swiss_rounds: usize,
    /// Those whom the organiser has removed.
    pub removed: Vec<PlayerId>,
    /// The release of data format 3 stored it. If it was over by then, it keeps the places that it gave.
    pub has_format_3_places: bool,
}

impl Stored for Contest {
    const UPGRADES: &[Upgrade] = &[format_3::contest_with_attendance];
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// How many places the bracket has in this round. `None` for a round of the groups, or of a Swiss.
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
    Decided(Vec<EntrantResult>),
    /// With its tournament. It has the matches that each of its seeds had won.
    CalledOff(Vec<u8>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct EntrantResult {
    /// From 1. `None` for someone who has forfeited.
    pub place: Option<u8>,
    /// Matches won.
    pub wins: u8,
}

impl EntrantResult {
    fn beats(self, other: EntrantResult) -> bool {
        self.place.is_some_and(|own| other.place.is_none_or(|theirs| own < theirs))
    }
}

impl Pairing {
    pub fn outcomes(&self) -> Option<&[EntrantResult]> {
        if let PairingState::Decided(outcomes) = &self.state { Some(outcomes) } else { None }
    }

    /// The game that it is waiting for.
    pub fn awaited_game(&self) -> Option<GameId> {
        match self.state {
            PairingState::Planned(game) => Some(game),
            PairingState::Playing => self.games.last().copied(),
            PairingState::NeedsGame | PairingState::Decided(_) | PairingState::CalledOff(_) => None,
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
    pub fn new(plan: Plan, wins_needed: u8, swiss_rounds: usize) -> Contest {
        let (entries, rounds, removed) = Default::default();
        Contest { plan, entries, rounds, wins_needed, swiss_rounds, removed, has_format_3_places: false }
    }

    pub fn seed_of(&self, player: PlayerId) -> Option<Seed> {
        self.entries.iter().position(|entry| entry.player == Some(player))
    }

    pub fn withdraw(&mut self, seed: Seed) {
        if self.entries[seed].withdrew_in.is_none() {
            self.entries[seed].has_left_group = self.has_group_games_to_begin(seed);
            self.entries[seed].withdrew_in = Some(self.rounds.len());
        }
    }

    pub fn bar(&mut self, player: PlayerId) {
        if let Some(seed) = self.seed_of(player) {
            self.entries[seed].has_left_group = true;
        }
        self.removed.retain(|other| *other != player);
        self.removed.insert(0, player);
        self.removed.truncate(MOST_REMOVED);
    }

    pub fn pairing(&self, (round, place): PairingIndex) -> &Pairing {
        &self.rounds[round].pairings[place]
    }

    pub fn pairing_mut(&mut self, (round, place): PairingIndex) -> &mut Pairing {
        &mut self.rounds[round].pairings[place]
    }

    /// The earliest first.
    pub fn undecided(&self) -> impl Iterator<Item = (PairingIndex, &Pairing)> {
        let in_round =
            |round: usize| self.rounds[round].pairings.iter().enumerate().map(move |(place, it)| ((round, place), it));
        (0..self.rounds.len()).flat_map(in_round).filter(|(_, pairing)| pairing.outcomes().is_none())
    }

    /// Those of the pairing's seeds who are given a seat.
    pub fn present_at(&self, pairing: &Pairing) -> Vec<Seed> {
        pairing.seeds.iter().copied().filter(|seed| self.entries[*seed].is_there()).collect()
    }

    /// The pairings that need a game, and whose players have no earlier one to finish. Also who is busy, by seed.
    fn ready_and_busy(&self) -> (Vec<PairingIndex>, Vec<bool>) {
        let (mut ready, mut is_busy) = (Vec::new(), vec![false; self.entries.len()]);
        for (index, pairing) in self.undecided() {
            if pairing.state == PairingState::NeedsGame && !self.present_at(pairing).iter().any(|seed| is_busy[*seed]) {
                ready.push(index);
            }
            pairing.seeds.iter().for_each(|seed| is_busy[*seed] = true);
        }
        (ready, is_busy)
    }

    /// The pairings that can be seated now.
    pub fn ready(&self) -> Vec<PairingIndex> {
        self.ready_and_busy().0
    }

    /// Decides each pairing that is a walkover, and begins each round that can. Returns whether the contest is over.
    pub fn advance(&mut self) -> bool {
        let round_robin = self.round_robin_rounds();
        loop {
            let (ready, is_busy) = self.ready_and_busy();
            if self.give_walkovers(&ready) {
                continue;
            }
            let can_begin = |pairing: &Pairing| {
                let present = self.present_at(pairing);
                !present.is_empty() && !present.iter().any(|seed| is_busy[*seed])
            };
            let is_idle = self.undecided().next().is_none();
            let next = match (round_robin.get(self.rounds.len()), self.rounds.last()) {
                (Some(next), _) if is_idle || next.pairings.iter().any(can_begin) => Some(next.clone()),
                _ if !is_idle => return false,
                (_, Some(last @ Round { lines: Some(_), .. })) => knockout::round_after(last, self.plan),
                _ if self.plan.format == Format::Swiss => self.next_swiss_round(),
                _ => self.first_knockout_round(),
            };
            let Some(next) = next else { return true };
            self.rounds.push(next);
        }
    }

    /// Returns whether there was any.
    fn give_walkovers(&mut self, ready: &[PairingIndex]) -> bool {
        let is_walkover = |index: &&PairingIndex| self.present_at(self.pairing(**index)).len() < 2;
        let walkovers = Vec::from_iter(ready.iter().filter(is_walkover).copied());
        for index in &walkovers {
            let outcome = |seed: &Seed| EntrantResult { place: self.entries[*seed].is_there().then_some(1), wins: 0 };
            let outcomes = self.pairing(*index).seeds.iter().map(outcome).collect();
            self.pairing_mut(*index).state = PairingState::Decided(outcomes);
        }
        !walkovers.is_empty()
    }
}
