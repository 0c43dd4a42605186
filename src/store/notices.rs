//! What instances tell each other of their commits.

use std::sync::{
    Arc, LazyLock,
    atomic::{AtomicBool, Ordering},
};

use diesel::{prelude::*, sql_types::Text};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use super::Conn;

pub const CHANNEL: &str = "talon";
/// PostgreSQL takes 8,000 bytes.
const FULL_PAYLOAD: usize = 7500;

/// Lets this process skip the notices that it sent itself.
static SENDER: LazyLock<String> = LazyLock::new(|| format!("{:x}", rand::random::<u64>()));

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// With the players whom the change concerns.
    Game(i64, Vec<i64>),
    /// There is an emote for this player.
    Emote(i64),
    /// This player's account changed, and some of their tokens may have been revoked.
    Player(i64),
    /// This player may have come or gone.
    Presence(i64),
    /// Notices may have been missed.
    Anything,
}

diesel::define_sql_function!(fn pg_notify(channel: Text, payload: Text));

/// Sends a transaction's notices in as few messages as hold them, as part of it: they go out exactly if it commits.
pub fn announce(conn: &mut Conn, notices: impl Iterator<Item = Notice>) -> QueryResult<()> {
    let Conn::Postgres(conn) = conn else { return Ok(()) };
    let mut send = |payload: &str| diesel::select(pg_notify(CHANNEL, payload)).execute(&mut **conn).map(drop);
    let mut payload = SENDER.clone();
    for notice in notices {
        if payload.len() > FULL_PAYLOAD {
            send(&std::mem::replace(&mut payload, SENDER.clone()))?;
        }
        payload += &match notice {
            Notice::Game(id, players) => players.iter().fold(format!(" g{id}"), |word, it| format!("{word}:{it}")),
            Notice::Emote(id) => format!(" e{id}"),
            Notice::Player(id) => format!(" p{id}"),
            Notice::Presence(id) => format!(" h{id}"),
            Notice::Anything => " *".to_owned(),
        };
    }
    send(&payload)
}

/// The notices in a message, or `None` if it is this instance's own.
pub fn read(payload: &str) -> Option<impl Iterator<Item = Notice>> {
    let mut words = payload.split(' ');
    let notice = |word: &str| {
        let (kind, ids) = word.split_at_checked(1).unwrap_or_default();
        let mut ids = ids.split(':').flat_map(str::parse);
        match (kind, ids.next()) {
            ("g", Some(id)) => Notice::Game(id, ids.collect()),
            ("e", Some(id)) => Notice::Emote(id),
            ("p", Some(id)) => Notice::Player(id),
            ("h", Some(id)) => Notice::Presence(id),
            _ => Notice::Anything,
        }
    };
    (words.next() != Some(&SENDER)).then(|| words.map(notice))
}

/// The other instances on the database, as far as this one can tell.
pub struct Neighbours {
    notices: UnboundedSender<Notice>,
    may_exist: AtomicBool,
    is_deaf: AtomicBool,
}

impl Neighbours {
    pub fn new() -> (Arc<Neighbours>, UnboundedReceiver<Notice>) {
        let (notices, received) = unbounded_channel();
        (Neighbours { notices, may_exist: false.into(), is_deaf: false.into() }.into(), received)
    }

    pub fn pass_on(&self, notice: Notice) {
        self.notices.send(notice).ok();
    }

    pub fn may_exist(&self) -> bool {
        self.may_exist.load(Ordering::Relaxed)
    }

    pub fn set_may_exist(&self, may_exist: bool) {
        self.may_exist.store(may_exist, Ordering::Relaxed);
    }

    /// Whether notices are known not to arrive.
    pub fn is_deaf(&self) -> bool {
        self.is_deaf.load(Ordering::Relaxed)
    }

    /// Returns what it was.
    pub fn set_deaf(&self, is_deaf: bool) -> bool {
        self.is_deaf.swap(is_deaf, Ordering::Relaxed)
    }
}
