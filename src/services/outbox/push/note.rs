//! Which push messages a change calls for. `content.rs` words each when its time comes.

use serde::{Deserialize, Serialize};
use talon_engine::id::{AnyId, MessageId, PlayerId};
use talon_engine::table::{OfferStatus, Status, Version};
use talon_engine::time::Millis;

use crate::common::ids::fresh_id;
use crate::games::Change;
use crate::store::jobs::Job;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    Turn,
    Challenge,
    /// It takes the challenge's place on the lock screen.
    ChallengeOver,
    Result,
    /// The game ended while it was the player's turn, so a message about that may be on their lock screen.
    ResultInTurn,
    /// A game that was arranged for the player has started, with somebody else to move.
    Seated,
    FriendRequest,
    FriendAccepted,
    /// With the player's place, unless it was cancelled.
    TournamentOver(Option<usize>),
    /// Any of the player's turns from this version until then. It is never sent itself.
    TurnsUntil(Millis),
}

/// What is stored. It is worded only when it is sent, so it holds no name.
#[derive(Clone, Serialize, Deserialize)]
pub struct Note {
    pub occasion: Occasion,
    /// The game, the tournament or the other player.
    #[serde(rename = "game")]
    pub subject: AnyId,
    /// Of the game.
    pub version: Version,
    /// The token of the one device that it is for, if it is not for all.
    pub device: Option<String>,
}

/// The messages other than those about a turn. A result is left out for a player who `is_connected`, and so sees it.
pub fn pushes_for(change @ Change { before, game, .. }: &Change, is_connected: impl Fn(PlayerId) -> bool) -> Vec<Job> {
    let job = |occasion, player| Note { version: game.version, ..Note::new(occasion, game.id) }.job(player);
    let mut jobs = Vec::new();
    if let Some(offer) = change.offer_opened_or_settled() {
        let occasion =
            if offer.status() == OfferStatus::Pending { Occasion::Challenge } else { Occasion::ChallengeOver };
        let unanswered =
            offer.recipients().filter(|player| game.seat_of(*player).is_err() && offer.declined_by != Some(*player));
        jobs.extend(unanswered.map(|player| job(occasion, player)));
    }
    if change.starts_play() && game.setup().is_arranged() {
        let others = game.player_ids().filter(|player| game.person_to_move() != Some(*player));
        jobs.extend(others.map(|player| job(Occasion::Seated, player)));
    }
    if change.ends_game() && before.status() == Status::Active || change.ends_series() {
        let kept_waiting = before.person_to_move().filter(|player| change.mover != Some(*player));
        for player in game.player_ids() {
            if kept_waiting == Some(player) {
                jobs.push(job(Occasion::ResultInTurn, player));
            } else if !is_connected(player) {
                jobs.push(job(Occasion::Result, player));
            }
        }
    }
    jobs
}

impl Note {
    pub fn new(occasion: Occasion, subject: impl Into<i64>) -> Note {
        Note { occasion, subject: AnyId(subject.into()), version: 0, device: None }
    }

    pub fn job(&self, player: PlayerId) -> Job {
        self.job_with_id(fresh_id(), player)
    }

    pub fn job_with_id(&self, id: MessageId, player: PlayerId) -> Job {
        Job::Push { id, player, note: serde_json::to_string(self).expect("a note is plain data") }
    }

    pub fn for_only(&self, device: String) -> Note {
        Note { device: Some(device), ..*self }
    }

    /// One of the [`KINDS`](super::devices::KINDS) that a device can choose from.
    pub fn kind(&self) -> &'static str {
        match self.occasion {
            Occasion::Turn | Occasion::TurnsUntil(_) | Occasion::Seated => "turn",
            Occasion::Challenge | Occasion::ChallengeOver => "challenge",
            Occasion::Result | Occasion::ResultInTurn => "result",
            Occasion::FriendRequest | Occasion::FriendAccepted => "friend",
            Occasion::TournamentOver(_) => "tournament",
        }
    }
}
