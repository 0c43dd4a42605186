//! A game as it was at an earlier version, worked out from its log.

use serde::Serialize;
use serde_json::value::RawValue;

use super::game::{Chair, Progress, Seating};
use super::replay::{opening, play_on};
use super::series::Sequel;
use super::timeline::Checkpoint;
use super::view::SeatView;
use super::{Entry, Event, Fact, Game, Names, Occupant, Person, Ranking, Status, Version};
use crate::error::Result;
use crate::games::{AnyView, Kind, with_rules};
use crate::refusal::Refusal;
use crate::rules::{DiscardEvents, Seat, Viewer};
use crate::stored::CachedBlob;
use crate::time::Time;

/// A finished game at one of its versions, as the player who shared it saw it. It has no ids.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Replay<'a> {
    game: Kind,
    /// The named set of rules that it was created from.
    preset: &'a str,
    /// The rules in force, each one given.
    #[cfg_attr(feature = "openapi", schema(value_type = crate::games::AnyOptions))]
    options: &'a RawValue,
    /// In the order of play. Each `player_id` is null.
    seats: Vec<SeatView<'a>>,
    /// That of the player who shared it.
    seat: usize,
    /// The one that is shown.
    version: i64,
    /// The one that ended the game.
    last_version: i64,
    updated_at: Time,
    /// The seat to move.
    turn: Option<usize>,
    #[serde(flatten)]
    #[cfg_attr(feature = "openapi", schema(inline))]
    ranking: Ranking,
    /// Null until play starts.
    state: Option<AnyView>,
    /// With `at`, those of that version. Without it, all.
    events: Vec<Event<'a>>,
}

impl Game {
    /// `log` is the whole log. The result is good only for views.
    pub fn as_at(&self, log: &[(Version, Entry)], version: Version) -> Result<Game> {
        self.rebuild(log, version, &[])
    }

    pub(super) fn rebuild(
        &self,
        log: &[(Version, Entry)],
        version: Version,
        checkpoints: &[Checkpoint],
    ) -> Result<Game> {
        Refusal::require_within("/at", version, 1..=self.version)?;
        let log = &log[..version as usize];
        let facts = || log.iter().flat_map(|(_, entry)| entry.facts.iter().map(|fact| (fact, &entry.facts)));
        let offer = self.offer().map(|offer| offer.as_at(version));
        let mut seating = Seating { rematch: None, offer, ..Seating::clone(&self.seating) };
        let expires_at = self.seating.would_have_lapsed_at.unwrap_or(self.progress.expires_at);
        let mut progress =
            Progress { is_among_friends: self.progress.is_among_friends, expires_at, ..Progress::default() };
        seating.chairs.fill(Chair::default());
        for (fact, of_its_version) in facts() {
            let is_called_off = of_its_version.iter().any(|fact| matches!(fact, Fact::Aborted { .. }));
            match *fact {
                Fact::Joined { seat, player } => {
                    let still_there = self.person(seat).filter(|person| person.id == player);
                    seating.chairs[seat].occupant = Occupant::Person(still_there.unwrap_or(Person::unrated(player)));
                }
                Fact::BotJoined { seat, level } => seating.chairs[seat].occupant = Occupant::Bot(level),
                Fact::Left { seat } if !is_called_off => seating.chairs[seat] = Chair::default(),
                Fact::Started { .. } => progress.status = Status::Active,
                Fact::Turn { seat, deadline } => (progress.turn, progress.deadline) = (Some(seat), deadline),
                // Once it is over, a game's play stays as it is.
                Fact::Finished { .. } | Fact::Aborted { .. } => {
                    progress = Progress { sequel: None, is_void: false, ..self.progress.clone() }
                }
                Fact::RematchOffered { game, .. } => seating.rematch = Some(game),
                Fact::NextMatch { game } => progress.sequel = Some(Sequel::NextMatch(game)),
                Fact::SeriesCalledOff => progress.sequel = Some(Sequel::CalledOff),
                Fact::Voided => progress.is_void = true,
                Fact::SeriesResigned { seat } => progress.sequel = Some(Sequel::GivenUpBy(seat)),
                _ => {}
            }
        }
        if progress.status == Status::Active {
            progress.state = with_rules!(self.kind(), R => {
                let (played, mut state) = match checkpoints.iter().rfind(|(played, _)| *played <= log.len()) {
                    Some((played, state)) => (*played, state.get::<R>(|state| state)?.clone()),
                    None => (0, opening::<R>(self, log, &mut DiscardEvents)?),
                };
                play_on(self, &mut state, &log[played..], &mut DiscardEvents)?;
                CachedBlob::of(state)
            });
        }
        progress.stand_ins = self.progress.stand_ins.iter().copied().filter(|(_, since)| *since <= version).collect();
        progress.updated_at = log[log.len() - 1].1.at;
        Ok(Game::of_parts(self.id, version, self.origin.clone(), seating, progress))
    }

    /// A [`Replay`] of this finished game, as JSON. What came after its end is left out, since that names other games.
    pub fn replay(&self, log: &[(Version, Entry)], seat: Seat, names: &Names) -> Result<Vec<u8>> {
        self.write_replay(log, &[], seat, None, names)
    }

    pub(super) fn write_replay(
        &self,
        log: &[(Version, Entry)],
        checkpoints: &[Checkpoint],
        seat: Seat,
        at: Option<Version>,
        names: &Names,
    ) -> Result<Vec<u8>> {
        let ends = |(_, entry): &&(_, Entry)| entry.facts.iter().any(|fact| matches!(fact, Fact::Finished { .. }));
        let last_version = log.iter().rfind(ends).ok_or(Refusal::GameNotOver)?.0;
        let version = at.unwrap_or(last_version);
        Refusal::require_within("/at", version, 1..=last_version)?;
        let (then, first) = (self.rebuild(log, version, checkpoints)?, at.unwrap_or(1));
        let state = || with_rules!(self.kind(), R => then.state_seen_from::<R>(seat));
        let replay = Replay {
            game: self.kind(),
            preset: &self.setup().preset,
            options: self.options_json(),
            seats: then.seat_views(names).map(|seat| SeatView { player_id: None, ..seat }).collect(),
            seat,
            version,
            last_version,
            updated_at: Time(then.progress.updated_at),
            turn: then.progress.turn,
            ranking: Ranking::of(&then)?,
            state: then.has_started().then(state).transpose()?,
            events: self.events(&log[first as usize - 1..version as usize], Viewer::Seat(seat), names)?,
        };
        Ok(serde_json::to_vec(&replay).expect("a replay is plain data"))
    }
}
