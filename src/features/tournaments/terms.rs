//! What is settled when a tournament is created, and the request that settles it.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use talon_engine::refusal::{Refusal, pick};
use talon_engine::stored::{self, Stored};
use talon_engine::table::{NewGame, Setup};
use talon_engine::table_request;
use talon_engine::time::{Millis, SECOND, Time};

use super::contest::{Format, MOST_SWISS_ROUNDS, Plan};
use crate::common::error::{Error, RequestError, Result};
use crate::common::{limits, random};

/// Without a clock, one player could keep everyone waiting for ever.
const TURN_SECONDS: u32 = 60;
const SWISS_ROUNDS: usize = 5;
const GROUP_SIZES: std::ops::RangeInclusive<usize> = 3..=16;
const LONGEST_WAIT: Millis = limits::TOURNAMENT_WAITING_DAYS * 86_400 * SECOND;

table_request! {
    /// A tournament to hold. Only `name`, `game` and `format` are required.
    pub struct NewTournament {
        /// It must pass the same filter as a player's.
        #[schema(min_length = 1, max_length = 40)]
        pub name: String,
        #[schema(value_type = Format)]
        format: String,
        game,
        preset,
        options,
        /// 60 by default.
        turn_seconds,
        best_of,
        /// This is the size of a full table.
        seats,
        hints,
        /// List it, and let any player see it and watch its games.
        public: Option<bool>,
        /// This goes for each of its games, and is always so if it is public.
        watchable,
        /// When it starts by itself, within 90 days. Without this, it waits for its organiser's word.
        starts_at: Option<Time>,
        /// The most that may enter. By default as many as can: 64 in a round robin, and otherwise 1,024.
        #[schema(minimum = 3, maximum = 1024)]
        max_entrants: Option<usize>,
        /// For `groups`: the most in each; 6 by default.
        #[schema(minimum = 3, maximum = 16)]
        group_size: Option<usize>,
        /// For `groups`: how many go through from each; 2 by default.
        #[schema(minimum = 1, maximum = 15)]
        qualifiers: Option<usize>,
        /// For a `swiss`: how many rounds; 5 by default. It ends sooner if two would have to meet again.
        #[schema(minimum = 1, maximum = 15)]
        rounds: Option<usize>,
        /// Whether the losers of the semi-finals play for third place, at tables of two. On by default.
        third_place: Option<bool>,
        /// Let its games change the players' ratings. Only the operator may.
        pub rated: Option<bool>,
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct TournamentTerms {
    /// Of a full table.
    #[serde(with = "stored::nested")]
    pub setup: Setup,
    pub plan: Plan,
    pub is_public: bool,
    pub max_entrants: usize,
    pub starts_at: Option<Millis>,
    pub created_at: Millis,
    /// The seeds of all its games follow from this. A tournament from an earlier release has none.
    pub secret: Option<[u8; 32]>,
    /// Only for a Swiss.
    pub rounds: Option<usize>,
    /// It is a Swiss whose last round is still to be paired.
    pub takes_latecomers: bool,
}

impl Stored for TournamentTerms {
    const UPGRADES: &[stored::Upgrade] =
        &[|old| stored::with_field(old, None::<[u8; 32]>), |old| stored::with_field(old, (None::<usize>, false))];
}

impl TournamentTerms {
    /// What decides the deals at one table, as `docs/fair-deals.md` gives it. Opening that reveals no other table's.
    pub fn secret_of_table(&self, round: usize, table: usize, earlier_games: usize) -> [u8; 32] {
        let Some(secret) = self.secret else { return random::any() };
        let place = [round, table, earlier_games].map(|number| (number as u32).to_be_bytes());
        Sha256::new_with_prefix("talon-table-v1")
            .chain_update(secret)
            .chain_update(place.as_flattened())
            .finalize()
            .into()
    }

    /// The matches that win a pairing.
    pub fn wins_needed(&self) -> u8 {
        self.setup.series.map_or(1, |series| series.best_of / 2 + 1)
    }

    /// When it starts or, with no time set, is called off.
    pub fn waits_until(&self) -> Millis {
        self.starts_at.unwrap_or(self.created_at + LONGEST_WAIT)
    }
}

impl NewTournament {
    pub fn settle(&self, now: Millis) -> Result<TournamentTerms> {
        let is_public = self.public == Some(true);
        let turn_seconds = self.turn_seconds.or(Some(TURN_SECONDS));
        let watchable = Some(is_public || self.watchable == Some(true));
        let request = NewGame { turn_seconds, watchable, ..self.new_game() };
        let setup = Setup { rated: self.rated == Some(true), ..request.settle()?.0 };

        let formats = [
            (Format::Knockout, "knockout"),
            (Format::RoundRobin, "round_robin"),
            (Format::Groups, "groups"),
            (Format::Swiss, "swiss"),
        ];
        let (format, _) =
            pick("/format", &self.format, &formats, |(_, name)| name).map_err(RequestError::UnknownFormat)?;
        let group_size = self.group_size.unwrap_or(6);
        let qualifiers = self.qualifiers.unwrap_or(2);
        Refusal::require_within("/group_size", group_size, GROUP_SIZES)?;
        Refusal::require_within("/qualifiers", qualifiers, 1..=group_size - 1)?;
        let rounds = self.rounds.unwrap_or(SWISS_ROUNDS);
        Refusal::require_within("/rounds", rounds, 1..=MOST_SWISS_ROUNDS)?;
        let rounds = (format == Format::Swiss).then_some(rounds);
        let has_bracket = matches!(format, Format::Knockout | Format::Groups);
        let has_match_for_third = self.third_place != Some(false) && setup.seats == 2 && has_bracket;
        let plan = Plan { format, seats: setup.seats, group_size, qualifiers, has_match_for_third };

        let most = if format == Format::RoundRobin { limits::ROUND_ROBIN_ENTRANTS } else { *limits::ENTRANTS.end() };
        let max_entrants = self.max_entrants.unwrap_or(most);
        let starts_at = self.starts_at.map(|time| time.0);
        Refusal::require_within("/max_entrants", max_entrants, *limits::ENTRANTS.start()..=most)?;
        check_start(starts_at, now)?;
        let (secret, takes_latecomers) = (Some(random::any()), rounds.is_some());
        Ok(TournamentTerms {
            setup,
            plan,
            is_public,
            max_entrants,
            starts_at,
            created_at: now,
            secret,
            rounds,
            takes_latecomers,
        })
    }
}

pub fn check_start(starts_at: Option<Millis>, now: Millis) -> Result<()> {
    if starts_at.is_none_or(|time| (now..=now + LONGEST_WAIT).contains(&time)) {
        Ok(())
    } else {
        Err(Error::WrongStartTime)
    }
}
