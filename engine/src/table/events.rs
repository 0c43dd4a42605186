//! The log as one seat, or a watcher, may see it.

use serde::Serialize;

use super::log::AbortReason;
use super::{Entry, Fact, Game, Names, ResignReason, Version};
use crate::bots::Level;
use crate::error::Result;
use crate::games::{AnyEvent, with_rules};
use crate::id::GameId;
use crate::rules::{Rules, Viewer};
use crate::table::Ranking;
use crate::time::Time;

/// The events that every game has.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
enum TableEvent<'a> {
    /// Someone took a seat. `name` is their present one, and null if they have gone.
    PlayerJoined {
        seat: usize,
        name: Option<&'a str>,
        /// Its level, if it is a bot.
        bot: Option<Level>,
    },
    /// Someone left before play started or, in a quick match, before everyone had moved.
    PlayerLeft { seat: usize },
    /// Only in games of earlier releases: someone changed their name or their avatar, or deleted their account.
    PlayerRenamed { seat: usize, name: Option<&'a str> },
    /// Every seat is taken.
    GameStarted {
        /// The seat that deals first.
        dealer: usize,
    },
    /// A turn began, or was given more time after an outage.
    TurnStarted { seat: usize, deadline: Option<Time> },
    /// A clock ran out. The server's move, or the resignation, follows.
    TimedOut {
        seat: usize,
        /// How many turns running this seat has missed. The third resigns.
        in_a_row: u8,
    },
    /// A player gave up.
    Resigned { seat: usize, reason: ResignReason },
    /// A bot plays on for the player who has just resigned.
    BotTookOver { seat: usize, bot: Level },
    /// The match has a result.
    GameFinished {
        /// The seat in first place, if there is just one.
        winner: Option<usize>,
        /// The seats in first place.
        winners: Vec<usize>,
        /// By seat, from 1. Seats that tie share a place.
        places: Vec<usize>,
        /// By seat, in the game's own points.
        scores: &'a [i32],
    },
    /// The game ended without a result.
    GameAborted { reason: AbortReason },
    /// A player opened a new table for the same players.
    RematchOffered { seat: usize, game_id: GameId },
    /// The next match of the series began.
    NextMatchStarted { game_id: GameId },
    /// A player gave up the rest of the series.
    SeriesResigned { seat: usize },
    /// The rest of the series was called off, with its tournament.
    SeriesCalledOff,
    /// The operator struck the result from the ratings and the statistics.
    GameVoided,
}

#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(untagged)]
enum Happening<'a> {
    Table(#[cfg_attr(feature = "openapi", schema(inline))] TableEvent<'a>),
    Engine(#[cfg_attr(feature = "openapi", schema(inline))] AnyEvent),
}

/// Something that happened, as the caller may see it.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Event<'a> {
    /// The version of the game that this event is part of.
    pub version: i64,
    /// Its place among the events of that version, from 0.
    pub index: usize,
    at: Time,
    #[serde(flatten)]
    #[cfg_attr(feature = "openapi", schema(inline))]
    what: Happening<'a>,
}

/// The chief thing that happened.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum GameChange {
    Started,
    /// A turn of the caller's began.
    Turn,
    Ended,
    Changed,
}

impl GameChange {
    pub fn of(log: &[(Version, Entry)], is_own_turn: bool) -> GameChange {
        let has = |is_it: fn(&Fact) -> bool| log.iter().any(|(_, entry)| entry.facts.iter().any(is_it));
        match () {
            () if has(|fact| matches!(fact, Fact::Finished { .. } | Fact::Aborted { .. })) => GameChange::Ended,
            () if has(|fact| matches!(fact, Fact::Started { .. })) => GameChange::Started,
            () if is_own_turn && has(|fact| matches!(fact, Fact::Turn { .. })) => GameChange::Turn,
            () => GameChange::Changed,
        }
    }
}

impl Game {
    /// What `viewer` may know of some entries of this game's log.
    pub fn events<'a>(
        &'a self,
        log: &'a [(Version, Entry)],
        viewer: Viewer,
        names: &'a Names,
    ) -> Result<Vec<Event<'a>>> {
        let mut events = Vec::new();
        for (version, entry) in log {
            let (first, viewer) = (events.len(), self.viewer_at(viewer, *version));
            let mut tell =
                |what| events.push(Event { version: *version, index: events.len() - first, at: Time(entry.at), what });
            for fact in entry.facts.iter() {
                if let Fact::Engine(facts) = fact {
                    with_rules!(self.kind(), R => for fact in facts.get::<Vec<<R as Rules>::Fact>>(|facts| facts)? {
                        tell(Happening::Engine(R::event(&self.setup().options.of::<R>(), fact, viewer).into()));
                    });
                } else if let Some(event) = TableEvent::of(fact, self, names) {
                    tell(Happening::Table(event));
                }
            }
        }
        Ok(events)
    }
}

impl<'a> TableEvent<'a> {
    fn of(fact: &'a Fact, game: &'a Game, names: &'a Names) -> Option<Self> {
        let name = |seat| game.seat_views(names).nth(seat).and_then(|view| view.name);
        Some(match *fact {
            Fact::Joined { seat, player } => {
                let name = name(seat).filter(|_| game.person_at(seat) == Some(player));
                TableEvent::PlayerJoined { seat, name, bot: None }
            }
            Fact::BotJoined { seat, level } => TableEvent::PlayerJoined { seat, name: name(seat), bot: Some(level) },
            Fact::Left { seat } => TableEvent::PlayerLeft { seat },
            Fact::Renamed { seat } => TableEvent::PlayerRenamed { seat, name: name(seat) },
            Fact::Started { dealer } => TableEvent::GameStarted { dealer },
            Fact::Turn { seat, deadline } => TableEvent::TurnStarted { seat, deadline: deadline.map(Time) },
            Fact::TimedOut { seat, in_a_row } => TableEvent::TimedOut { seat, in_a_row },
            Fact::Resigned { seat, reason } => TableEvent::Resigned { seat, reason },
            Fact::Finished { ref scores, .. } => {
                let Ranking { winner, winners, places } = Ranking::of(game).ok()?;
                TableEvent::GameFinished { winner, winners: winners?, places: places?, scores }
            }
            Fact::Aborted { reason } => TableEvent::GameAborted { reason },
            Fact::RematchOffered { seat, game } => TableEvent::RematchOffered { seat, game_id: game },
            Fact::NextMatch { game } => TableEvent::NextMatchStarted { game_id: game },
            Fact::SeriesResigned { seat } => TableEvent::SeriesResigned { seat },
            Fact::SeriesCalledOff => TableEvent::SeriesCalledOff,
            Fact::Voided => TableEvent::GameVoided,
            Fact::BotTookOver { seat } => TableEvent::BotTookOver { seat, bot: game.bot_at(seat)? },
            Fact::Moved { .. } | Fact::BotGaveUp { .. } | Fact::Format3Key { .. } | Fact::Engine(_) => return None,
        })
    }
}
