//! A game as it stands at one version.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::log::AbortReason;
use super::series::{self, Sequel};
use super::waiting::Wait;
use super::{Lifetimes, LogPage, Offer, Person, Setup, format_1, format_3};
use crate::bots::Level;
use crate::cards::Chance;
use crate::error::Result;
use crate::games::{Kind, with_rules};
use crate::id::{GameId, InviteCode, PlayerId};
use crate::refusal::Refusal;
use crate::rules::{Places, Rules, Seat};
use crate::stored::{
    Blob, CachedBlob, Damage, Stored, Upgrade, with_field, {self},
};
use crate::table::{Entry, limits};
use crate::time::{Millis, SECOND};

pub type Version = i64;

const QUICK_MATCH_LIFETIME: Millis = limits::QUICK_MATCH_SECONDS as Millis * SECOND;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Status {
    #[default]
    Waiting,
    Active,
    Finished,
    Aborted,
}

impl Status {
    pub fn is_over(self) -> bool {
        matches!(self, Status::Finished | Status::Aborted)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Occupant {
    #[default]
    Nobody,
    Person(Person),
    Bot(Level),
    /// Someone whose account was deleted by a release that then took their id out of their games.
    Erased,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chair {
    pub occupant: Occupant,
    pub entropy: String,
}

/// The part of a game that never changes.
#[derive(Serialize, Deserialize)]
pub struct Origin {
    #[serde(with = "stored::nested")]
    pub setup: Setup,
    pub(super) seed: [u8; 32],
    pub invite_code: InviteCode,
    pub created_at: Millis,
    /// In a series: the secret that the seeds of all its matches follow from.
    pub(super) series_secret: Option<[u8; 32]>,
    /// Of the seed, in hexadecimal, once it has been worked out.
    #[serde(skip)]
    commitment: OnceLock<String>,
    /// The options are a third of a view's text, and writing them each time shows in the view benchmark.
    #[serde(skip)]
    options_json: OnceLock<Box<RawValue>>,
}

impl Stored for Origin {
    const UPGRADES: &[Upgrade] = &[format_1::origin_with_nested_setup, |old| with_field(old, None::<[u8; 32]>)];
}

/// Who sits where: the part of a game that seldom changes.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Seating {
    pub chairs: Vec<Chair>,
    pub rematch: Option<GameId>,
    /// The mix of seed and entropy, fixed when play starts.
    pub(super) key: [u8; 32],
    /// Of a quick match's callers, past and present.
    pub(super) waits: Vec<Wait>,
    pub(super) offer: Option<Offer>,
    /// Once play has started: when the table would have stopped waiting.
    pub(super) would_have_lapsed_at: Option<Millis>,
    /// The other setups that a quick match's caller would accept.
    pub(super) alternatives: Vec<(PlayerId, Vec<Blob>)>,
    /// Those who have declined or left a rematch that goes on without them.
    pub(super) dropped_out: Vec<PlayerId>,
}

impl Stored for Seating {
    const UPGRADES: &[Upgrade] = &[
        |old| with_field(old, Vec::<Wait>::new()),
        |old| with_field(old, None::<Offer>),
        |old| with_field(old, Vec::<()>::new()),
        format_3::seating_without_names,
        |old| with_field(old, (Vec::<()>::new(), Vec::<()>::new())),
    ];
}

/// The part of a game that changes with every move.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Progress {
    pub status: Status,
    pub turn: Option<Seat>,

    pub abort_reason: Option<AbortReason>,
    pub(super) state: CachedBlob,
    pub moves: u32,
    /// The version that dealt the current cards.
    pub deal_began: Version,
    pub updated_at: Millis,
    pub expires_at: Millis,
    pub deadline: Option<Millis>,
    /// The clock has run out, and the server is partway through the turn.
    pub(super) overdue: bool,
    /// For each seat, how many turns in a row have timed out.
    pub(super) missed: [u8; 8],
    /// The latest entries of the log, up to and including this version's.
    pub recent: LogPage,
    /// No clock runs until then, while the players read the last result.
    pub(super) reading_until: Millis,
    /// The last person went out by play, and the bots then gave up.
    pub(super) was_wound_up_after_play: bool,
    /// A bit for each person in a quick match or a tournament who has not made a move.
    pub(super) yet_to_move: u8,
    /// Friends share it: someone took their seat by the invite code, or two in a larger quick match are friends.
    pub is_among_friends: bool,
    /// The turn's clock has already been extended for any outages before this time.
    pub(super) made_up_until: Millis,
    /// By seat, once a rated game has finished.
    pub rating_changes: Vec<i32>,
    pub sequel: Option<Sequel>,
    /// Each seat that a bot has taken over, and the version in which it did.
    pub(super) stand_ins: Vec<(Seat, Version)>,
    /// A bit for each seat that has resigned or been knocked out, while the others play on.
    pub seats_out: u8,
    /// How many of the latest versions did nothing but give time back.
    pub(super) versions_without_play: u8,
    /// A bit for each person in a tournament whose clock ran out before their first move.
    pub(super) no_shows: u8,
    /// At a table with no clock: the seconds of the one that a player last started, and a bit for each seat that it is on.
    pub(super) player_started_clock: Option<(u32, u8)>,
    /// Each seat's count of the first tally, then of the second, and so on. Those that are left off the end are 0.
    pub(super) tallies: Vec<u16>,
    /// The operator has struck its result from the ratings and the statistics.
    pub is_void: bool,
}

/// The result used to be one seat, stored after the turn. It now follows from the state.
fn without_winner(mut old: &[u8]) -> Result<Vec<u8>, Damage> {
    let (status, turn, _winner): (Status, Option<Seat>, Option<Seat>) = stored::take(&mut old)?;
    Ok([&with_field(&[], (status, turn))?, old].concat())
}

impl Stored for Progress {
    const UPGRADES: &[Upgrade] = &[
        |old| with_field(old, 0 as Millis),
        |old| with_field(old, false),
        |old| with_field(old, (0_u8, false, 0 as Millis)),
        |old| with_field(old, Vec::<i32>::new()),
        without_winner,
        |old| with_field(old, None::<Sequel>),
        |old| with_field(old, Vec::<(Seat, Version)>::new()),
        |old| with_field(old, (0_u8, 0_u8)),
        |old| with_field(old, (0_u8, None::<()>)),
        |old| with_field(old, (Vec::<u16>::new(), false)),
    ];
}

#[derive(Clone)]
pub struct Game {
    pub id: GameId,
    pub version: Version,
    pub origin: Arc<Origin>,
    pub seating: Arc<Seating>,
    pub progress: Progress,
    /// The page before the recent one, if this instance filled it, so that watchers who are a little behind need no query.
    pub earlier: Option<Arc<LogPage>>,
    /// The entry that made this version, if it was made here, so that telling of it decodes nothing.
    pub latest: Option<Entry>,
}

/// What the server must next do by itself in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    BotTurn(Seat, Level),
    TimeOut(Seat),
    Expire,
    FillWithBots(Level),
}

impl Game {
    /// An empty table at version 0, which exists only to be drafted on. `secret` decides its deals.
    pub fn blank(
        id: GameId,
        setup: Setup,
        secret: [u8; 32],
        code: InviteCode,
        now: Millis,
        lifetimes: Lifetimes,
    ) -> Game {
        let series_secret = setup.series.map(|_| secret);
        let seed = series_secret.map_or(secret, series::first_seed);
        let seating = Seating { chairs: vec![Chair::default(); setup.seats], ..Seating::default() };
        let lifetime = if setup.quick_match { lifetimes.waiting.min(QUICK_MATCH_LIFETIME) } else { lifetimes.waiting };
        let progress = Progress { expires_at: now + lifetime, recent: LogPage::starting_at(1), ..Progress::default() };
        let origin = Origin {
            setup,
            seed,
            invite_code: code,
            created_at: now,
            series_secret,
            commitment: OnceLock::new(),
            options_json: OnceLock::new(),
        };
        Game::of_parts(id, 0, origin.into(), seating, progress)
    }

    pub fn decode(id: GameId, version: Version, origin: &[u8], seating: &[u8], progress: &[u8]) -> Result<Game> {
        let origin = Origin::decode(origin)?.into();
        Ok(Game::of_parts(id, version, origin, Seating::decode(seating)?, Progress::decode(progress)?))
    }

    pub(super) fn of_parts(
        id: GameId,
        version: Version,
        origin: Arc<Origin>,
        seating: Seating,
        progress: Progress,
    ) -> Game {
        let seating = seating.into();
        Game { id, version, origin, seating, progress, earlier: None, latest: None }
    }

    pub fn setup(&self) -> &Setup {
        &self.origin.setup
    }

    pub fn kind(&self) -> Kind {
        self.setup().kind()
    }

    pub(super) fn commitment(&self) -> &str {
        self.origin.commitment.get_or_init(|| hex::encode(Chance::commitment(&self.origin.seed)))
    }

    pub(super) fn options_json(&self) -> &RawValue {
        self.origin.options_json.get_or_init(|| to_raw_value(&self.setup().options).expect("options are plain data"))
    }

    pub fn status(&self) -> Status {
        self.progress.status
    }

    /// The state of play. `R` must be this game's kind, and play must have started.
    pub fn state<R: Rules>(&self) -> Result<&R> {
        Ok(self.progress.state.get(|state: R| state.resume(self.setup().options.of::<R>()))?)
    }

    /// `None` unless the game is finished.
    pub fn places(&self) -> Result<Option<Places>> {
        if self.status() != Status::Finished {
            return Ok(None);
        }
        with_rules!(self.kind(), R => Ok(self.state::<R>()?.places()))
    }

    /// The person whose turn it is.
    pub fn person_to_move(&self) -> Option<PlayerId> {
        self.person_at(self.progress.turn.filter(|seat| self.bot_at(*seat).is_none())?)
    }

    pub fn has_started(&self) -> bool {
        !self.progress.state.blob.0.is_empty()
    }

    pub(super) fn chance(&self) -> Chance<'_> {
        Chance { key: self.seating.key, stacked: &self.setup().decks }
    }

    pub fn occupants(&self) -> impl Iterator<Item = (Seat, &Occupant)> {
        self.seating.chairs.iter().map(|chair| &chair.occupant).enumerate()
    }

    pub fn person_at(&self, seat: Seat) -> Option<PlayerId> {
        self.person(seat).map(|person| person.id)
    }

    pub(super) fn person(&self, seat: Seat) -> Option<Person> {
        if let Occupant::Person(person) = self.seating.chairs.get(seat)?.occupant { Some(person) } else { None }
    }

    /// Whether the player waits or plays here. Someone who is out of a game that goes on does neither.
    pub fn is_open_for(&self, player: PlayerId) -> bool {
        !self.status().is_over() && self.seat_of(player).is_ok_and(|seat| self.progress.seats_out & (1 << seat) == 0)
    }

    /// Whether the play is as it was at `version`, so that a move chosen then is still good.
    pub fn is_unchanged_since(&self, version: Version) -> bool {
        (self.version - Version::from(self.progress.versions_without_play)..=self.version).contains(&version)
    }

    pub fn people(&self) -> impl Iterator<Item = (Seat, PlayerId)> {
        (0..self.seating.chairs.len()).filter_map(|seat| Some((seat, self.person_at(seat)?)))
    }

    pub fn player_ids(&self) -> impl Iterator<Item = PlayerId> {
        self.people().map(|(_, id)| id)
    }

    pub fn bots(&self) -> impl Iterator<Item = (Seat, Level)> {
        self.occupants()
            .filter_map(|(seat, who)| if let Occupant::Bot(level) = who { Some((seat, *level)) } else { None })
    }

    pub fn seat_of(&self, player: PlayerId) -> Result<Seat> {
        self.people().find(|(_, id)| *id == player).map(|(seat, _)| seat).ok_or_else(|| Refusal::NoSeat.into())
    }

    pub fn is_stacked(&self) -> bool {
        !self.setup().decks.is_empty()
    }

    pub fn is_rated(&self) -> bool {
        let setup = self.setup();
        let has_bots = self.bots().next().is_some()
            || (0..setup.seats).filter_map(|seat| self.person(seat)).any(|it| it.is_bot_account);
        (setup.rated || setup.quick_match && setup.plain)
            && !(self.progress.is_among_friends || has_bots || self.is_stacked())
    }

    /// Play must have started.
    pub(super) fn first_dealer(&self) -> Seat {
        self.setup().first_dealer.unwrap_or_else(|| self.chance().first_dealer(self.setup().seats))
    }

    pub fn duty(&self, now: Millis) -> Option<Duty> {
        let progress = &self.progress;
        match (progress.turn, progress.deadline) {
            _ if progress.status.is_over() => None,
            (Some(seat), _) if let Some(level) = self.bot_at(seat) => Some(Duty::BotTurn(seat, level)),
            (Some(seat), Some(deadline)) => (deadline <= now).then_some(Duty::TimeOut(seat)),
            _ if let Some((_, level)) = self.bots_due().filter(|(at, _)| *at <= now) => Some(Duty::FillWithBots(level)),
            _ => (progress.expires_at <= now).then_some(Duty::Expire),
        }
    }

    /// When the server next owes this game something, if nobody moves.
    pub fn due_at(&self) -> Option<Millis> {
        let progress = &self.progress;
        match self.duty(progress.updated_at) {
            _ if progress.status.is_over() => None,
            Some(_) => Some(progress.updated_at),
            None if let Some((at, _)) = self.bots_due() => Some(at.min(progress.expires_at)),
            None => Some(progress.deadline.unwrap_or(progress.expires_at)),
        }
    }
}
