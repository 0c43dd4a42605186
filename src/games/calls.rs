//! A player's request to change a game, and its answer: the first time, and for a repeat.

use std::sync::Arc;

use talon_engine::id::PlayerId;
use talon_engine::rules::Seat;
use talon_engine::table::{Entry, Fact, Game, Version};

use super::{Change, Games};
use crate::base::{Actor, IdempotencyKey, Receipt};
use crate::common::error::{Error, Result};

#[derive(Clone)]
pub struct Call {
    pub player: PlayerId,
    pub key: IdempotencyKey,
    /// The versions in `If-Match`. The play must be unchanged since one of them. `None` allows any version.
    pub versions: Option<Vec<Version>>,
}

/// The game that a request changed or created, and the seat from which its sender sees it.
#[derive(Clone)]
pub struct Reply {
    pub game: Arc<Game>,
    pub seat: Option<Seat>,
    /// How many versions were played again to give this answer to a repeat.
    pub replayed: Version,
}

impl Call {
    pub fn by(player: PlayerId) -> Call {
        Call { player, key: IdempotencyKey::default(), versions: None }
    }

    pub(super) fn check_version(&self, game: &Game) -> Result<()> {
        if self.versions.as_ref().is_none_or(|seen| seen.iter().any(|version| game.is_unchanged_since(*version))) {
            return Ok(());
        }
        // The version is none of a stranger's business.
        game.seat_of(self.player)?;
        Err(Error::VersionMismatch { version: game.version })
    }
}

impl Reply {
    /// The reply for the game `before`, as `changes` have left it. Someone who has just left gets one last view from
    /// the seat they had.
    pub fn to(actor: impl Into<Actor>, before: Arc<Game>, changes: &[Change]) -> Reply {
        let game = changes.iter().map(|change| &change.game.game).find(|game| game.id == before.id).unwrap_or(&before);
        let seat = actor.into().player().and_then(|player| game.seat_of(player).or(before.seat_of(player)).ok());
        Reply { game: game.clone(), seat, replayed: 0 }
    }
}

impl Games {
    /// The answer that a request was first given, which is worked out again from the log.
    pub async fn reply_again(&self, actor: Actor, Receipt { subject, version, .. }: Receipt) -> Result<Reply> {
        let rebuild = move |later: &Game, log: &[(Version, Entry)]| {
            let game = later.as_at(log, version)?;
            let their_seat = |fact: &Fact| match *fact {
                Fact::Joined { seat, player } if actor == Actor::Player(player) => Some(seat),
                _ => None,
            };
            let mut latest_first = log[..version as usize].iter().rev().flat_map(|(_, entry)| entry.facts.iter());
            Ok(Reply { seat: latest_first.find_map(their_seat), game: game.into(), replayed: later.version })
        };
        self.with_whole_log(actor, self.load(subject.into()).await?, rebuild).await
    }
}
