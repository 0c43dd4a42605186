//! What instances tell each other of their commits. A signal says only where to look: the news is in the database.

pub mod listening;
pub mod sqlite_file;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, LazyLock};

use talon_engine::id::{GameId, PlayerId, TournamentId, parse_number};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use super::connection::Conn;
use super::jobs::Alarm;

const ACCOUNT_COUNTERS: usize = 4096;
const CHANNEL: &str = "talon";
/// PostgreSQL takes 8,000 bytes, and a topic takes at most 18.
const TOPICS_IN_A_MESSAGE: usize = 400;

/// Lets this process skip the signals that it sent itself.
static SENDER: LazyLock<String> = LazyLock::new(|| format!("{:x}", rand::random::<u64>()));

/// Something that can change, and that streams wait on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Topic {
    Game(GameId),
    /// A player's notices.
    Inbox(PlayerId),
    /// A player's profile, sign-ins and blocks.
    Account(PlayerId),
    /// Whether a player is connected, and whether they are in a game.
    Presence(PlayerId),
    Tournament(TournamentId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Changed(Topic),
    /// Signals may have been lost, so anything may have changed.
    Missed,
    /// The database may have gone back in time, so nothing that was read from it still holds.
    Rewound,
}

/// The SQL that sends those signals, in as few messages as hold them. In a transaction, they go out exactly if it
/// commits. Ids are letters and digits, so they need no quoting.
pub fn announcement(conn: &Conn, topics: impl IntoIterator<Item = Topic>) -> String {
    if matches!(conn, Conn::Sqlite(_)) {
        return String::new();
    }
    let word = |topic| match topic {
        Topic::Game(id) => format!(" g{id}"),
        Topic::Inbox(id) => format!(" i{id}"),
        Topic::Account(id) => format!(" a{id}"),
        Topic::Presence(id) => format!(" p{id}"),
        Topic::Tournament(id) => format!(" t{id}"),
    };
    let words: Vec<_> = topics.into_iter().map(word).collect();
    words.chunks(TOPICS_IN_A_MESSAGE).map(|words| notify(&words.concat())).collect()
}

/// The SQL for a message with no signals, which shows whether messages arrive.
pub fn probe() -> String {
    notify("")
}

fn notify(words: &str) -> String {
    format!("NOTIFY {CHANNEL}, '{}{words}'; ", *SENDER)
}

/// The signals in a message, or `None` if it is this instance's own.
fn read(payload: &str) -> Option<impl Iterator<Item = Signal>> {
    let topic = |word: &str| {
        let (kind, id) = word.split_at_checked(1)?;
        let id = parse_number(id)?;
        match kind {
            "g" => Some(Topic::Game(id.into())),
            "i" => Some(Topic::Inbox(id.into())),
            "a" => Some(Topic::Account(id.into())),
            "p" => Some(Topic::Presence(id.into())),
            "t" => Some(Topic::Tournament(id.into())),
            _ => None,
        }
    };
    let mut words = payload.split(' ');
    (words.next() != Some(&SENDER)).then(|| words.map(move |word| topic(word).map_or(Signal::Missed, Signal::Changed)))
}

/// What this instance has heard of changes, and of the other instances on the database.
pub struct Neighbours {
    signals: UnboundedSender<Signal>,
    /// Each counter is shared by some players.
    account_changes: Vec<AtomicU64>,
    pub rewinds: AtomicU64,
    pub alarm: Alarm,
    pub may_exist: AtomicBool,
    /// Their signals are known not to arrive.
    pub misses_signals: AtomicBool,
}

impl Neighbours {
    pub fn new() -> (Arc<Neighbours>, UnboundedReceiver<Signal>) {
        let (signals, received) = unbounded_channel();
        let account_changes = (0..ACCOUNT_COUNTERS).map(|_| AtomicU64::new(0)).collect();
        let neighbours = Neighbours {
            signals,
            account_changes,
            rewinds: AtomicU64::new(0),
            alarm: Alarm::default(),
            may_exist: false.into(),
            misses_signals: false.into(),
        };
        (neighbours.into(), received)
    }

    pub fn account_changes(&self, player: PlayerId) -> &AtomicU64 {
        &self.account_changes[player.0 as usize % ACCOUNT_COUNTERS]
    }

    /// Caches of accounts are outdated at once, so that the very next request sees a change.
    pub fn pass_on(&self, signal: Signal) {
        let count = |counter: &AtomicU64| _ = counter.fetch_add(1, Ordering::SeqCst);
        match signal {
            Signal::Changed(Topic::Account(player)) => count(self.account_changes(player)),
            Signal::Changed(_) => {}
            Signal::Missed | Signal::Rewound => self.account_changes.iter().for_each(count),
        }
        if signal == Signal::Rewound {
            count(&self.rewinds);
        }
        self.signals.send(signal).ok();
    }
}
