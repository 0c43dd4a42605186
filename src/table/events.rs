//! The log as one seat may see it.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Entry, Game, Note, ResignReason, Version, log::AbortReason, view::SeatView};
use crate::{
    bots::Level,
    clock::Time,
    games::{Rules, Seat, with_rules},
    id::Id,
    problem::Result,
};

/// The events that every game has.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum TableEvent<'a> {
    /// Someone took a seat. `name` is their present one, and null if they have gone.
    PlayerJoined { seat: usize, name: Option<&'a str>, bot: Option<Level> },
    /// Someone left before play started.
    PlayerLeft { seat: usize },
    /// Someone changed their name or, if `name` is null, deleted their account.
    PlayerRenamed { seat: usize, name: Option<&'a str> },
    /// Every seat is taken.
    GameStarted { dealer: usize },
    /// A turn began.
    TurnStarted { seat: usize, deadline: Option<Time> },
    /// A clock ran out. The server's move, or the resignation, follows.
    TimedOut { seat: usize, in_a_row: u8 },
    /// A player gave up.
    Resigned { seat: usize, reason: ResignReason },
    /// The match has a winner.
    GameFinished { winner: usize, scores: &'a [i32] },
    /// The game ended without a winner.
    GameAborted { reason: AbortReason },
    /// A player opened a new table for the same company.
    RematchOffered { seat: usize, game_id: Id },
}

/// An event with its place in the game.
#[derive(Serialize, ToSchema)]
#[schema(as = EventStamp, bound = "")]
pub struct Stamped<E> {
    /// The version of the game that this event is part of.
    version: i64,
    /// Its place among the events of that version, from 0.
    index: usize,
    at: Time,
    #[serde(flatten)]
    #[schema(ignore, value_type = Object)]
    event: E,
}

/// Calls `emit` with the index and the JSON of each event of one entry.
pub fn each_event(
    game: &Game,
    viewer: Seat,
    (version, entry): &(Version, Entry),
    mut emit: impl FnMut(usize, &[u8]),
) -> Result<()> {
    let (mut index, mut json) = (0, Vec::with_capacity(256));
    macro_rules! stamp_and_emit {
        ($event:expr) => {{
            json.clear();
            let stamped = Stamped { version: *version, index, at: Time(entry.at), event: $event };
            serde_json::to_writer(&mut json, &stamped).expect("an event is plain data");
            emit(index, &json);
            index += 1;
        }};
    }
    for note in &entry.notes {
        if let Note::Facts(blob) = note {
            with_rules!(game.setup().kind, R => for fact in blob.open::<Vec<<R as Rules>::Fact>>()? {
                stamp_and_emit!(R::event(&fact, viewer));
            });
        } else if let Some(event) = TableEvent::of(note, game) {
            stamp_and_emit!(event);
        }
    }
    Ok(())
}

impl<'a> TableEvent<'a> {
    /// The log holds no names, so that deleting an account has only the seats to erase.
    fn of(note: &'a Note, game: &'a Game) -> Option<Self> {
        let name = |seat| game.occupants().nth(seat).and_then(|occupant| SeatView::of(occupant).name);
        Some(match *note {
            Note::Joined { seat, player } => {
                let name = name(seat).filter(|_| game.person_at(seat) == Some(player));
                TableEvent::PlayerJoined { seat, name, bot: None }
            }
            Note::BotJoined { seat, level } => TableEvent::PlayerJoined { seat, name: name(seat), bot: Some(level) },
            Note::Left { seat } => TableEvent::PlayerLeft { seat },
            Note::Renamed { seat } => TableEvent::PlayerRenamed { seat, name: name(seat) },
            Note::Started { dealer } => TableEvent::GameStarted { dealer },
            Note::Turn { seat, deadline } => TableEvent::TurnStarted { seat, deadline: deadline.map(Time) },
            Note::TimedOut { seat, in_a_row } => TableEvent::TimedOut { seat, in_a_row },
            Note::Resigned { seat, reason } => TableEvent::Resigned { seat, reason },
            Note::Finished { winner, ref scores } => TableEvent::GameFinished { winner, scores },
            Note::Aborted { reason } => TableEvent::GameAborted { reason },
            Note::RematchOffered { seat, game } => TableEvent::RematchOffered { seat, game_id: game },
            Note::Moved { .. } | Note::Facts(_) => return None,
        })
    }
}
