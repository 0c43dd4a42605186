//! A tournament as it is shown. Names are looked up each time, so none outlives its account.

use std::collections::{BTreeSet, HashMap};

use serde::Serialize;
use talon_engine::cards::Chance;
use talon_engine::games::{AnyOptions, Kind};
use talon_engine::id::{Cursor, GameId, InviteCode, PlayerId, TournamentId};
use talon_engine::stored::Stored;
use talon_engine::time::Time;
use utoipa::ToSchema;

use super::contest::{FULL_POINT, Format, GroupRecord, Pairing, PairingState, Round, Seed, Standing};
use super::pages::Ranked;
use super::terms::TournamentTerms;
use super::tournament::require_open_to_entries;
use crate::common::error::Result;
use crate::common::limits;
use crate::store::schema::{PlayerRow, TournamentRow};
use crate::store::tournaments::TournamentStatus;

/// A tournament without its entrants and rounds.
#[derive(Serialize, ToSchema)]
pub struct TournamentLine {
    id: TournamentId,
    /// Empty once its organiser has deleted their account.
    name: String,
    /// Null if the operator holds it, or the account is deleted.
    organiser_id: Option<PlayerId>,
    /// The operator holds it. No player can make this true, whatever they call theirs.
    official: bool,
    status: TournamentStatus,
    /// Starts at 1, and grows with every change.
    version: i64,
    /// For `POST /v1/tournaments/join`. Only while it can be entered.
    invite_code: Option<String>,
    /// The same code, for `GET /v1/tournament-invites/{code}/standings`. It is always given.
    standings_code: String,
    format: Format,
    game: Kind,
    /// The named set of rules that it was created from.
    preset: String,
    /// The rules in force, each one given.
    options: AnyOptions,
    /// At a full table.
    seats: usize,
    /// The time allowed for each turn.
    turn_seconds: Option<u32>,
    /// 1 for single matches.
    best_of: u8,
    /// The most in each group. Null unless the format is `groups`.
    group_size: Option<usize>,
    /// How many go through from each group. Null unless the format is `groups`.
    qualifiers: Option<usize>,
    /// How many rounds it is to have. Null unless the format is `swiss`.
    swiss_rounds: Option<usize>,
    /// Whether there is a match for third place.
    third_place: bool,
    /// Whether its games change the players' ratings.
    rated: bool,
    /// Whether any player may see it.
    public: bool,
    /// How many have entered.
    entrants: i64,
    max_entrants: usize,
    /// Null if it starts on its organiser's word.
    starts_at: Option<Time>,
    created_at: Time,
    /// SHA-256 of the secret that the seeds of all its games follow from, in hexadecimal. Null for an old tournament.
    commitment: Option<String>,
    /// That secret, once it is over.
    seed: Option<String>,
}

/// A tournament with its standings and rounds. One with over 100 entrants comes in pages of entrants.
#[derive(Serialize, ToSchema)]
#[schema(as = Tournament)]
pub struct TournamentView<'a> {
    #[serde(flatten)]
    #[schema(inline)]
    line: TournamentLine,
    /// Only while it is waiting: the seats that bots would take in the first round, to fill tables that are short of people.
    bot_seats: Option<usize>,
    /// This page's entrants, the best first.
    standings: Vec<TournamentStanding<'a>>,
    /// Those that have begun, with the pairings of this page's entrants.
    rounds: Vec<TournamentRound<'a>>,
    /// Null on the last page.
    next_cursor: Option<Cursor>,
}

#[derive(Serialize, ToSchema)]
struct TournamentStanding<'a> {
    /// Null, like the name, for a deleted account.
    player_id: Option<PlayerId>,
    name: Option<&'a str>,
    /// A short id, which the app draws.
    avatar: Option<&'a str>,
    /// From 1, as things stand. Those who go out at the same stage share it.
    place: usize,
    /// From 1: by rating once it has started, and until then by entry.
    seed: usize,
    /// They have withdrawn, or been removed, suspended or deleted.
    withdrawn: bool,
    /// They have missed a game or lost one on time, and forfeit each later one until they check in.
    absent: bool,
    /// Null in a knockout, and until it has started.
    group: Option<GroupStanding>,
}

/// The fields from `points` on decide in that order, and after them the seed.
#[derive(Serialize, ToSchema)]
struct GroupStanding {
    /// From 1.
    number: usize,
    /// In the group, from 1. Whoever never comes, or leaves a round robin early, is last.
    place: usize,
    /// One for a win. At a larger table, the share of the others that they came before.
    points: f64,
    /// The points of all whom they have met. Null unless the format is `swiss`.
    buchholz: Option<f64>,
    /// The points taken from those who are level on points.
    head_to_head: f64,
    /// Matches won, less matches lost.
    match_difference: i32,
    /// The sum of the points of those whom they have beaten.
    opponents_points: f64,
}

#[derive(Serialize, ToSchema)]
struct TournamentRound<'a> {
    /// From 1.
    number: usize,
    /// `group`, `knockout` or `final`. A Swiss is one group.
    stage: &'static str,
    /// In a knockout for two seats, neighbours' winners meet in the next round.
    pairings: Vec<TournamentPairing<'a>>,
}

#[derive(Serialize, ToSchema)]
struct TournamentPairing<'a> {
    /// Its place in the round, from 1. A pairing is on the page of each of its players.
    table: usize,
    /// One alone has a bye. Null for a deleted account.
    player_ids: Vec<Option<PlayerId>>,
    /// Of the same players.
    names: Vec<Option<&'a str>>,
    /// Its matches so far, the latest last. It has none while one of its players is finishing an earlier pairing.
    game_ids: &'a [GameId],
    /// From 1. Null in the knockout.
    group: Option<usize>,
    /// It is the match for third place.
    third_place: bool,
    /// Of the same players, from 1, with null for a forfeit. Null until it is decided.
    places: Option<Vec<Option<usize>>>,
    /// The matches that each has won. Null until it is decided or called off.
    wins: Option<Vec<usize>>,
    /// The tournament was cancelled before it was decided.
    called_off: bool,
}

impl TournamentLine {
    pub fn of(row: &TournamentRow) -> Result<TournamentLine> {
        let TournamentTerms { setup, plan, is_public, max_entrants, starts_at, created_at, secret, rounds, .. } =
            TournamentTerms::decode(&row.terms)?;
        let has_groups = plan.format == Format::Groups;
        Ok(TournamentLine {
            id: row.id,
            name: row.name.clone(),
            organiser_id: row.organiser_id,
            // One whose organiser is deleted has no name.
            official: row.organiser_id.is_none() && !row.name.is_empty(),
            status: row.status(),
            version: row.version,
            invite_code: require_open_to_entries(row).is_ok().then(|| InviteCode(row.invite_code).to_string()),
            standings_code: InviteCode(row.invite_code).to_string(),
            swiss_rounds: rounds,
            format: plan.format,
            game: setup.kind(),
            preset: setup.preset,
            options: setup.options,
            seats: setup.seats,
            turn_seconds: setup.turn_seconds,
            best_of: setup.series.map_or(1, |series| series.best_of),
            group_size: has_groups.then_some(plan.group_size),
            qualifiers: has_groups.then_some(plan.qualifiers),
            third_place: plan.has_match_for_third,
            rated: setup.rated,
            public: is_public,
            entrants: row.entrants,
            max_entrants,
            starts_at: starts_at.map(Time),
            created_at: Time(created_at),
            commitment: secret.map(|secret| hex::encode(Chance::commitment(&secret))),
            seed: secret.filter(|_| row.status().is_over()).map(hex::encode),
        })
    }
}

impl GroupStanding {
    fn of((group, place, record): (usize, usize, GroupRecord), format: Format) -> GroupStanding {
        let in_points = |parts| (f64::from(parts) / f64::from(FULL_POINT) * 1000.0).round() / 1000.0;
        GroupStanding {
            number: group + 1,
            place,
            points: in_points(record.points),
            buchholz: (format == Format::Swiss).then(|| in_points(record.buchholz)),
            head_to_head: in_points(record.head_to_head),
            match_difference: record.match_difference,
            opponents_points: in_points(record.opponents_points),
        }
    }
}

/// Those at which any of `seeds` sits, each with its table's number.
fn pairings_of<'a>(round: &'a Round, seeds: &BTreeSet<Seed>) -> impl Iterator<Item = (&'a Pairing, usize)> {
    round.pairings.iter().zip(1..).filter(|(pairing, _)| pairing.seeds.iter().any(|seed| seeds.contains(seed)))
}

impl Ranked {
    fn standings_on(&self, page: usize) -> &[Standing] {
        self.pages.get(page).map_or(&[], Vec::as_slice)
    }

    fn seeds_on(&self, page: usize) -> BTreeSet<Seed> {
        self.standings_on(page).iter().map(|standing| standing.seed).collect()
    }

    /// If it were to start now.
    fn bot_seats(&self) -> usize {
        let mut trial = self.tournament.contest.clone();
        let fewest = self.tournament.terms.setup.kind().fewest_seats();
        if fewest == 2 || trial.entries.len() < *limits::ENTRANTS.start() {
            return 0;
        }
        trial.advance();
        trial.ready().into_iter().map(|index| fewest.saturating_sub(trial.pairing(index).seeds.len())).sum()
    }

    /// Its entrants, and their opponents.
    pub fn players_named_on(&self, page: usize) -> Vec<PlayerId> {
        let (contest, own) = (&self.tournament.contest, self.seeds_on(page));
        let pairings = contest.rounds.iter().flat_map(|round| pairings_of(round, &own));
        let named: BTreeSet<_> = pairings.flat_map(|(pairing, _)| &pairing.seeds).chain(&own).collect();
        named.into_iter().filter_map(|seed| contest.entries[*seed].player).collect()
    }

    /// `accounts` are those of the players named on the page that are not deleted.
    pub fn view<'a>(&'a self, page: usize, accounts: &'a [PlayerRow]) -> Result<TournamentView<'a>> {
        let (contest, own) = (&self.tournament.contest, self.seeds_on(page));
        let by_id: HashMap<_, _> = accounts.iter().map(|row| (row.id, row)).collect();
        let account = |seed: usize| by_id.get(&contest.entries[seed].player?).copied();
        let standing = |&Standing { seed, place, group }| TournamentStanding {
            player_id: account(seed).map(|row| row.id),
            name: account(seed).map(|row| row.name.as_str()),
            avatar: account(seed).and_then(|row| row.avatar.as_deref()),
            place,
            seed: seed + 1,
            withdrawn: contest.entries[seed].withdrew_in.is_some(),
            absent: contest.entries[seed].is_absent,
            group: group.map(|group| GroupStanding::of(group, contest.plan.format)),
        };
        let pairing = |(pairing, table): (&'a Pairing, usize)| TournamentPairing {
            table,
            names: pairing.seeds.iter().map(|seed| account(*seed).map(|row| row.name.as_str())).collect(),
            player_ids: pairing.seeds.iter().map(|seed| account(*seed).map(|row| row.id)).collect(),
            game_ids: &pairing.games,
            group: pairing.group.map(|group| group + 1),
            third_place: pairing.is_for_third,
            places: pairing.outcomes().map(|all| all.iter().map(|it| it.place.map(usize::from)).collect()),
            wins: match &pairing.state {
                PairingState::CalledOff(wins) => Some(wins.iter().copied().map(usize::from).collect()),
                _ => pairing.outcomes().map(|all| all.iter().map(|it| it.wins.into()).collect()),
            },
            called_off: matches!(pairing.state, PairingState::CalledOff(_)),
        };
        let rounds = contest.rounds.iter().zip(1..).map(|(round, number)| TournamentRound {
            number,
            stage: round.lines.map_or("group", |lines| if lines > contest.plan.seats { "knockout" } else { "final" }),
            pairings: pairings_of(round, &own).map(pairing).collect(),
        });
        Ok(TournamentView {
            line: TournamentLine::of(&self.tournament.row)?,
            bot_seats: (self.tournament.status() == TournamentStatus::Waiting).then(|| self.bot_seats()),
            standings: self.standings_on(page).iter().map(standing).collect(),
            rounds: rounds.collect(),
            next_cursor: (page + 1 < self.pages.len()).then_some(Cursor(page as i64 + 1)),
        })
    }
}
