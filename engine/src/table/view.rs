//! What a player, or a passer-by, may see of a game.

use std::sync::Arc;

use serde::Serialize;
use serde_json::value::RawValue;

use super::game::Progress;
use super::log::AbortReason;
use super::play::EndReason;
use super::{Game, Names, Occupant, Profile, SeriesView, Status};
use crate::bots::Level;
use crate::error::Result;
use crate::games::{AnyMove, AnyPublicView, AnyView, Kind, with_rules};
use crate::id::{GameId, PlayerId, TournamentId};
use crate::rules::{Moves, Rules, Seat, sole_winner, winners};
use crate::time::{Millis, SECOND, Time};

/// What anyone who may see a table knows of it.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub(super) struct TableInfo<'a> {
    id: GameId,
    game: Kind,
    /// The named set of rules that it was created from.
    preset: &'a str,
    /// The rules in force, each one given.
    #[cfg_attr(feature = "openapi", schema(value_type = crate::games::AnyOptions))]
    options: &'a RawValue,
    /// The game was created with `decks`.
    stacked: bool,
    /// In the order of play.
    pub(super) seats: Vec<SeatView<'a>>,
    /// The time allowed for each turn; null with no clock.
    turn_seconds: Option<u32>,
    /// Whether the player to move may ask for a hint.
    hints: bool,
    /// Whether its result changes the players' ratings.
    rated: bool,
    /// True once the operator has taken back its rating changes and statistics, and otherwise absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    voided: Option<bool>,
    /// Whether any player may follow it, without the hidden cards.
    watchable: bool,
    /// The game that someone has offered as a rematch.
    rematch_id: Option<GameId>,
    /// Null for a single match.
    series: Option<SeriesView>,
    /// The tournament that it is part of.
    tournament_id: Option<TournamentId>,
    /// SHA-256 of the secret seed, in hexadecimal.
    commitment: &'a str,
    created_at: Time,
}

/// How a game came out. Each field is null unless it is finished.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Ranking {
    /// The seat in first place, if there is just one.
    pub winner: Option<usize>,
    /// The seats in first place.
    pub winners: Option<Vec<usize>>,
    /// By seat, from 1. Seats that tie share a place.
    pub places: Option<Vec<usize>>,
}

impl Ranking {
    pub fn of(game: &Game) -> Result<Ranking> {
        let places = game.places()?;
        Ok(Ranking {
            winner: places.as_deref().and_then(sole_winner),
            winners: places.as_deref().map(|places| winners(places).to_vec()),
            places: places.map(|places| places.into_iter().map(usize::from).collect()),
        })
    }
}

/// A game as the caller sees it.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct GameView<'a> {
    #[serde(flatten)]
    #[cfg_attr(feature = "openapi", schema(inline))]
    terms: TableInfo<'a>,
    status: Status,
    /// Starts at 1, and grows with every change.
    version: i64,
    updated_at: Time,
    /// Only while waiting.
    invite_code: Option<String>,
    /// True if the table was found by a quick match, and otherwise absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    quick_match: Option<bool>,
    /// The caller's.
    seat: usize,
    /// Null unless active.
    turn: Option<usize>,
    /// When the current turn's clock runs out.
    deadline: Option<Time>,
    #[serde(flatten)]
    #[cfg_attr(feature = "openapi", schema(inline))]
    ranking: Ranking,
    /// Null unless finished.
    end_reason: Option<EndReason>,
    /// Why it was called off; null unless aborted.
    abort_reason: Option<AbortReason>,
    /// What each seat's rating gained or lost. Null unless the game is rated and finished.
    rating_changes: Option<&'a [i32]>,
    /// The caller's: complete, each once, the ordinary ones first.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<AnyMove>))]
    legal_moves: Moves<AnyMove>,
    /// Null until play starts.
    state: Option<AnyView>,
}

/// The fields of a [`GameView`] that an ordinary move changes.
#[derive(Serialize)]
pub struct ViewChanges {
    version: i64,
    updated_at: Time,
    turn: Option<usize>,
    deadline: Option<Time>,
    legal_moves: Moves<AnyMove>,
    state: Option<AnyView>,
}

/// A game as a watcher sees it.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct WatchView<'a> {
    #[serde(flatten)]
    #[cfg_attr(feature = "openapi", schema(inline))]
    summary: GameSummary<'a>,
    /// When the current turn's clock runs out.
    deadline: Option<Time>,
    /// Null unless finished.
    end_reason: Option<EndReason>,
    /// Null until play starts.
    state: Option<AnyPublicView>,
}

/// One of the caller's games, in a list.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct GameLine<'a> {
    id: GameId,
    game: Kind,
    status: Status,
    /// Starts at 1, and grows with every change.
    version: i64,
    updated_at: Time,
    /// The caller's.
    seat: usize,
    /// Every other seat.
    opponents: Vec<SeatView<'a>>,
    /// By seat; empty until play starts.
    scores: Vec<i32>,
    /// The seat to move; null unless active.
    turn: Option<usize>,
    /// On the clock of whoever's turn it is.
    seconds_left: Option<i64>,
    #[serde(flatten)]
    #[cfg_attr(feature = "openapi", schema(inline))]
    ranking: Ranking,
    /// Null unless finished.
    end_reason: Option<EndReason>,
    /// Whether its result changes the players' ratings.
    rated: bool,
    /// True once the operator has taken back its rating changes and statistics, and otherwise absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    voided: Option<bool>,
    /// What the caller's rating gained or lost. Null unless the game is rated and finished.
    rating_change: Option<i32>,
    /// Null for a single match.
    series: Option<SeriesView>,
    /// The tournament that it is part of.
    tournament_id: Option<TournamentId>,
}

/// A public table that is waiting for players.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct OpenTable<'a> {
    #[serde(flatten)]
    #[cfg_attr(feature = "openapi", schema(inline))]
    terms: TableInfo<'a>,
    /// For `POST /v1/games/join`.
    invite_code: String,
}

/// A game as the operator sees it: with no cards.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct GameSummary<'a> {
    #[serde(flatten)]
    #[cfg_attr(feature = "openapi", schema(inline))]
    terms: TableInfo<'a>,
    status: Status,
    /// Starts at 1, and grows with every change.
    version: i64,
    updated_at: Time,
    /// The seat to move; null unless active.
    turn: Option<usize>,
    #[serde(flatten)]
    #[cfg_attr(feature = "openapi", schema(inline))]
    ranking: Ranking,
    /// Why it was called off; null unless aborted.
    abort_reason: Option<AbortReason>,
}

/// An empty seat has only nulls, as has the seat of a deleted account.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Seat))]
pub struct SeatView<'a> {
    /// From 0.
    pub(super) seat: usize,
    pub(super) name: Option<&'a str>,
    pub(super) player_id: Option<PlayerId>,
    /// Its level, if one of Talon's bots plays here. With a `player_id`, it stands in for that player, who has left.
    pub(super) bot: Option<Level>,
    /// A short id, which the app draws.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) avatar: Option<&'a str>,
    /// The player's rating at this game when they sat down, if they had one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) rating: Option<i32>,
    /// True if the player is a program, and otherwise absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) bot_account: Option<bool>,
}

impl<'a> SeatView<'a> {
    pub(super) fn showing(seat: Seat, profile: Option<&'a Arc<Profile>>) -> Self {
        SeatView {
            seat,
            name: profile.map(|profile| profile.name.as_str()),
            avatar: profile.and_then(|profile| profile.avatar.as_deref()),
            bot_account: profile.and_then(|profile| profile.is_bot_account.then_some(true)),
            ..SeatView::default()
        }
    }
}

impl Game {
    pub(super) fn seat_views<'a>(&'a self, names: &'a Names) -> impl Iterator<Item = SeatView<'a>> {
        self.occupants().map(|(seat, occupant)| {
            let view = match occupant {
                Occupant::Person(person) if let profile @ Some(_) = names.people.get(&person.id) => {
                    SeatView { player_id: Some(person.id), rating: person.rating, ..SeatView::showing(seat, profile) }
                }
                Occupant::Bot(level) => {
                    SeatView { seat, name: Some(&names.bots[*level as usize]), ..SeatView::default() }
                }
                _ => SeatView::showing(seat, None),
            };
            SeatView { bot: self.bot_at(seat), ..view }
        })
    }

    /// Each seat's total, in the game's own points. Empty until play starts.
    pub fn scores(&self) -> Result<Vec<i32>> {
        let scores = || with_rules!(self.kind(), R => self.state::<R>().map(|state| state.scores().to_vec()));
        Ok(self.has_started().then(scores).transpose()?.unwrap_or_default())
    }

    pub(super) fn terms<'a>(&'a self, names: &'a Names) -> TableInfo<'a> {
        let setup = self.setup();
        TableInfo {
            id: self.id,
            game: setup.kind(),
            preset: &setup.preset,
            options: self.options_json(),
            stacked: self.is_stacked(),
            seats: self.seat_views(names).collect(),
            turn_seconds: setup.turn_seconds,
            hints: setup.hints,
            rated: self.is_rated(),
            voided: self.progress.is_void.then_some(true),
            watchable: setup.watchable,
            rematch_id: self.seating.rematch,
            series: self.series(),
            tournament_id: setup.tournament,
            commitment: self.commitment(),
            created_at: Time(self.origin.created_at),
        }
    }

    /// Whether each seat's view is its view of `earlier`, but for the [`ViewChanges`] and any new name.
    pub fn differs_only_in_play_from(&self, earlier: &Game) -> bool {
        let (now, then) = (&self.progress, &earlier.progress);
        let has_same_seating = Arc::ptr_eq(&self.seating, &earlier.seating) || self.seating == earlier.seating;
        now.status == Status::Active
            && then.status == Status::Active
            && now.stand_ins == then.stand_ins
            && has_same_seating
    }

    pub fn view_changes(&self, seat: Seat) -> Result<ViewChanges> {
        let progress = &self.progress;
        let (legal_moves, state) = with_rules!(self.kind(), R => {
            let is_playing = progress.status == Status::Active && self.bot_at(seat).is_none();
            let legal_moves = if is_playing { self.state::<R>()?.legal_moves(seat) } else { Moves::new() };
            let state = self.has_started().then(|| self.state_seen_from::<R>(seat)).transpose()?;
            (legal_moves.into_iter().map(AnyMove::from).collect(), state)
        });
        Ok(ViewChanges {
            version: self.version,
            updated_at: Time(progress.updated_at),
            turn: progress.turn,
            deadline: progress.deadline.map(Time),
            legal_moves,
            state,
        })
    }

    pub fn view<'a>(&'a self, seat: Seat, names: &'a Names) -> Result<GameView<'a>> {
        let progress = &self.progress;
        let ViewChanges { version, updated_at, turn, deadline, legal_moves, state } = self.view_changes(seat)?;
        Ok(GameView {
            terms: self.terms(names),
            status: progress.status,
            version,
            updated_at,
            invite_code: (progress.status == Status::Waiting).then(|| self.origin.invite_code.to_string()),
            quick_match: self.setup().quick_match.then_some(true),
            seat,
            turn,
            deadline,
            ranking: Ranking::of(self)?,
            end_reason: self.end_reason()?,
            abort_reason: progress.abort_reason,
            rating_changes: Some(&progress.rating_changes[..]).filter(|changes| !changes.is_empty()),
            legal_moves,
            state,
        })
    }

    pub fn summary<'a>(&'a self, names: &'a Names) -> Result<GameSummary<'a>> {
        let Progress { status, updated_at, turn, abort_reason, .. } = self.progress;
        let (terms, updated_at) = (self.terms(names), Time(updated_at));
        Ok(GameSummary {
            terms,
            status,
            version: self.version,
            updated_at,
            turn,
            ranking: Ranking::of(self)?,
            abort_reason,
        })
    }

    pub fn watch_view<'a>(&'a self, names: &'a Names) -> Result<WatchView<'a>> {
        let table = || with_rules!(self.kind(), R => self.state::<R>().map(|state| state.public_view().into()));
        Ok(WatchView {
            summary: self.summary(names)?,
            deadline: self.progress.deadline.map(Time),
            end_reason: self.end_reason()?,
            state: self.has_started().then(table).transpose()?,
        })
    }

    pub fn line<'a>(&'a self, player: PlayerId, now: Millis, names: &'a Names) -> Result<GameLine<'a>> {
        let seat = self.seat_of(player)?;
        let Progress { status, updated_at, turn, deadline, .. } = &self.progress;
        Ok(GameLine {
            id: self.id,
            game: self.kind(),
            status: *status,
            version: self.version,
            updated_at: Time(*updated_at),
            seat,
            opponents: self.seat_views(names).filter(|other| other.seat != seat).collect(),
            scores: self.scores()?,
            turn: *turn,
            seconds_left: deadline.map(|at| (at - now).max(0) / SECOND),
            ranking: Ranking::of(self)?,
            end_reason: self.end_reason()?,
            rated: self.is_rated(),
            voided: self.progress.is_void.then_some(true),
            rating_change: self.progress.rating_changes.get(seat).copied(),
            series: self.series(),
            tournament_id: self.setup().tournament,
        })
    }

    pub fn as_open_table<'a>(&'a self, names: &'a Names) -> OpenTable<'a> {
        OpenTable { terms: self.terms(names), invite_code: self.origin.invite_code.to_string() }
    }
}
