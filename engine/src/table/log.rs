//! A game's history: one entry for each version.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Game, Version};
use crate::bots::Level;
use crate::cards::hungarian::Suit;
use crate::error::{Error, Result};
use crate::games::with_rules;
use crate::id::{GameId, PlayerId};
use crate::rules::{MoveInput, Rules, Seat};
use crate::stored::{
    Blob, CachedBlob, Stored, {self},
};
use crate::time::Millis;

/// Entries on a full page. The open page lives in the game's own row, so most moves write just that row.
const PAGE_ENTRIES: Version = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub at: Millis,
    pub facts: Arc<[Fact]>,
}

impl Stored for Entry {}

impl Entry {
    /// Whether it starts or extends a clock, and leaves the play as it was.
    pub(super) fn only_gives_time(&self) -> bool {
        matches!(self.facts[..], [Fact::Turn { .. }])
    }
}

/// What happened at the table. Like an engine's facts, these are stored, and shown only as events.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fact {
    Joined {
        seat: Seat,
        player: PlayerId,
    },
    BotJoined {
        seat: Seat,
        level: Level,
    },
    Left {
        seat: Seat,
    },
    /// Only earlier releases logged this.
    Renamed {
        seat: Seat,
    },
    Started {
        dealer: Seat,
    },
    TimedOut {
        seat: Seat,
        in_a_row: u8,
    },
    Moved {
        seat: Seat,
        action: StoredMove,
    },
    Resigned {
        seat: Seat,
        reason: ResignReason,
    },
    /// The engine's own facts.
    Engine(CachedBlob),
    Turn {
        seat: Seat,
        deadline: Option<Millis>,
    },
    Finished {
        /// The lowest seat in first place. It is no longer read: events take the whole result from the game.
        first: Seat,
        scores: Vec<i32>,
    },
    Aborted {
        reason: AbortReason,
    },
    RematchOffered {
        seat: Seat,
        game: GameId,
    },
    /// No person was left in the game.
    BotGaveUp {
        seat: Seat,
    },
    NextMatch {
        game: GameId,
    },
    SeriesResigned {
        seat: Seat,
    },
    BotTookOver {
        seat: Seat,
    },
    /// Stored logs of format 3 have this, so it keeps its place: hashes of a move's idempotency key and request. Only
    /// the server's upgrade reads it.
    Format3Key {
        key: [u8; 8],
        request: [u8; 4],
    },
    SeriesCalledOff,
    Voided,
}

/// A move by its canonical words, which the contract keeps stable: its type, its card, and its pile or suit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredMove(String, Option<String>, Option<String>);

impl From<MoveInput<'_>> for StoredMove {
    fn from(input: MoveInput) -> StoredMove {
        StoredMove(input.verb.into(), input.card.map(Into::into), input.from.or(input.suit).map(Into::into))
    }
}

impl From<StoredMove> for MoveInput<'static> {
    fn from(StoredMove(verb, card, word): StoredMove) -> Self {
        let is_suit = Suit::ALL.iter().any(|suit| word.as_deref() == Some(suit.name()));
        let (from, suit) = if is_suit { (None, word.map(Into::into)) } else { (word.map(Into::into), None) };
        MoveInput { verb: verb.into(), card: card.map(Into::into), from, suit }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum ResignReason {
    Choice,
    Timeouts,
    AccountDeleted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum AbortReason {
    Cancelled,
    NeverFilled,
    Abandoned,
    MoveLimit,
    ByOperator,
    NoShow,
    LeftEarly,
}

/// Consecutive entries, each prefixed by its length so that skipping one costs nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LogPage {
    pub first: Version,
    entries: Blob,
}

impl Stored for LogPage {}

impl LogPage {
    pub(super) fn starting_at(first: Version) -> LogPage {
        LogPage { first, entries: Blob::default() }
    }

    /// Adds the entry of `version`. If this page was full, it is returned and a new one takes its place.
    pub(super) fn push(&mut self, version: Version, entry: &Entry) -> Option<LogPage> {
        let full =
            (version - self.first >= PAGE_ENTRIES).then(|| std::mem::replace(self, LogPage::starting_at(version)));
        stored::append(&Blob::of(entry), &mut self.entries.0);
        full
    }

    /// The `first` of the page that holds `version`.
    pub fn start_for(version: Version) -> Version {
        version - (version - 1) % PAGE_ENTRIES
    }

    pub fn entries_after(&self, after: Version) -> Result<Vec<(Version, Entry)>> {
        let mut rest = &self.entries.0[..];
        let mut version = self.first;
        let mut entries = Vec::new();
        while !rest.is_empty() {
            let bytes = stored::take(&mut rest)?;
            if version > after {
                entries.push((version, Entry::decode(bytes)?));
            }
            version += 1;
        }
        Ok(entries)
    }
}

impl Game {
    /// The entries after version `after`, if they are all at hand. Otherwise older pages must be read.
    pub fn recent_entries(&self, after: Version) -> Result<Option<Vec<(Version, Entry)>>> {
        let recent = &self.progress.recent;
        Ok(match (&self.latest, &self.earlier) {
            _ if after >= self.version => Some(Vec::new()),
            (Some(entry), _) if after + 1 == self.version => Some(vec![(self.version, entry.clone())]),
            _ if after + 1 >= recent.first => Some(recent.entries_after(after)?),
            (_, Some(page)) if after + 1 >= page.first => {
                Some([page.entries_after(after)?, recent.entries_after(after)?].concat())
            }
            _ => None,
        })
    }

    /// The version of the first play in `entries`, if that was this very move by `seat`.
    pub fn version_that_made(&self, entries: &[(Version, Entry)], seat: Seat, input: &MoveInput) -> Option<Version> {
        let action =
            with_rules!(self.kind(), R => R::spell_move(R::read_move(&self.setup().options.of::<R>(), input).ok()?));
        let (version, entry) = entries.iter().find(|(_, entry)| !entry.only_gives_time())?;
        (entry.facts.first() == Some(&Fact::Moved { seat, action: action.into() })).then_some(*version)
    }

    /// `pages` are the stored bytes of every page before the recent one.
    pub fn whole_log(&self, pages: &[Vec<u8>]) -> Result<Vec<(Version, Entry)>> {
        let mut log = Vec::new();
        for bytes in pages {
            log.extend(LogPage::decode(bytes)?.entries_after(0)?);
        }
        log.extend(self.progress.recent.entries_after(0)?);
        if log.len() as Version == self.version { Ok(log) } else { Err(Error::damaged("its log has gaps")) }
    }
}

/// The engine's facts in `entries`, in order.
pub fn engine_facts<R: Rules>(entries: &[(Version, Entry)]) -> Result<Vec<R::Fact>> {
    let mut all = Vec::new();
    for fact in entries.iter().flat_map(|(_, entry)| entry.facts.iter()) {
        if let Fact::Engine(facts) = fact {
            all.extend(facts.blob.open::<Vec<R::Fact>>()?);
        }
    }
    Ok(all)
}
