//! What instances tell each other of their commits. A signal says only where to look: the news is in the database.

pub mod listening;
pub mod sqlite_file;

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock};

use diesel::prelude::*;
use diesel::sql_types::Text;
use talon_engine::id::Id;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use super::connection::Conn;

const CHANNEL: &str = "talon";
/// PostgreSQL takes 8,000 bytes.
const FULL_PAYLOAD: usize = 7500;

/// Lets this process skip the signals that it sent itself.
static SENDER: LazyLock<String> = LazyLock::new(|| format!("{:x}", rand::random::<u64>()));

/// Something that can change, and that streams wait on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Game(Id),
    /// A player's notices.
    Inbox(Id),
    /// A player's profile, sign-ins and blocks.
    Account(Id),
    /// Whether a player is connected.
    Presence(Id),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Changed(Topic),
    /// Signals may have been lost, so anything may have changed.
    Missed,
    /// The database may have gone back in time, so nothing that was read from it still holds.
    Rewound,
}

diesel::define_sql_function!(fn pg_notify(channel: Text, payload: Text));

/// Sends a transaction's signals in as few messages as hold them, as part of it: they go out exactly if it commits.
pub fn announce(conn: &mut Conn, topics: impl IntoIterator<Item = Topic>) -> QueryResult<()> {
    let Conn::Postgres(conn) = conn else { return Ok(()) };
    let mut send = |payload: &str| diesel::select(pg_notify(CHANNEL, payload)).execute(&mut **conn).map(drop);
    let mut payload = SENDER.clone();
    for topic in topics {
        if payload.len() > FULL_PAYLOAD {
            send(&std::mem::replace(&mut payload, SENDER.clone()))?;
        }
        payload += &match topic {
            Topic::Game(id) => format!(" g{id}"),
            Topic::Inbox(id) => format!(" i{id}"),
            Topic::Account(id) => format!(" a{id}"),
            Topic::Presence(id) => format!(" p{id}"),
        };
    }
    send(&payload)
}

/// The signals in a message, or `None` if it is this instance's own.
fn read(payload: &str) -> Option<impl Iterator<Item = Signal>> {
    let topic = |word: &str| {
        let (kind, id) = word.split_at_checked(1)?;
        let id = Id::parse(id)?;
        match kind {
            "g" => Some(Topic::Game(id)),
            "i" => Some(Topic::Inbox(id)),
            "a" => Some(Topic::Account(id)),
            "p" => Some(Topic::Presence(id)),
            _ => None,
        }
    };
    let mut words = payload.split(' ');
    (words.next() != Some(&SENDER)).then(|| words.map(move |word| topic(word).map_or(Signal::Missed, Signal::Changed)))
}

/// The other instances on the database, as far as this one can tell.
pub struct Neighbours {
    signals: UnboundedSender<Signal>,
    pub may_exist: AtomicBool,
    /// Their signals are known not to arrive.
    pub is_deaf: AtomicBool,
}

impl Neighbours {
    pub fn new() -> (Arc<Neighbours>, UnboundedReceiver<Signal>) {
        let (signals, received) = unbounded_channel();
        (Neighbours { signals, may_exist: false.into(), is_deaf: false.into() }.into(), received)
    }

    pub fn pass_on(&self, signal: Signal) {
        self.signals.send(signal).ok();
    }
}
