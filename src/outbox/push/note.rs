//! Which push messages a change calls for, and whether each still holds when its time comes.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use talon_engine::id::Id;
use talon_engine::table::{Change, Fact, Game, OfferStatus, Status, Version};
use talon_engine::time::{Millis, SECOND};

use crate::error::Result;
use crate::games::Games;
use crate::ids::fresh_id;
use crate::outbox::courier::Outcome;
use crate::store::schema::OutboxRow;

/// A connected app shows the news itself. But a suspended one seems connected too, so what still stands after this long,
/// or after a third of its time, is pushed all the same.
const BENEFIT_OF_THE_DOUBT: Millis = 20 * SECOND;
/// For how long an ending is worth delivering.
const ENDING_LIFETIME: Millis = 86_400 * SECOND;
/// No turn takes more versions.
const LONGEST_TURN: Version = 24;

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
}

/// What is stored. It is worded only when it is sent, so it holds no name.
#[derive(Clone, Serialize, Deserialize)]
pub struct Note {
    pub occasion: Occasion,
    pub game: Id,
    version: Version,
    /// The token of the one device that it is for, if it is not for all.
    pub device: Option<String>,
}

pub fn pushes_for(change @ Change { before, game }: &Change) -> Vec<OutboxRow> {
    let row = |occasion, player| {
        Note { occasion, game: game.id, version: game.version, device: None }.row(player, game.progress.updated_at)
    };
    let mut rows = Vec::from_iter(change.passes_turn_to().map(|player| row(Occasion::Turn, player)));
    if let Some(offer) = change.offer_opened_or_settled() {
        let occasion =
            if offer.status() == OfferStatus::Pending { Occasion::Challenge } else { Occasion::ChallengeOver };
        let unanswered =
            offer.recipients().filter(|player| game.seat_of(*player).is_err() && offer.declined_by != Some(*player));
        rows.extend(unanswered.map(|player| row(occasion, player)));
    }
    if change.ends_game() && before.status() == Status::Active {
        let kept_waiting = before.person_to_move().filter(|player| game.mover != Some(*player));
        let occasion = |player| if kept_waiting == Some(player) { Occasion::ResultInTurn } else { Occasion::Result };
        rows.extend(game.player_ids().map(|player| row(occasion(player), player)));
    }
    rows
}

impl Note {
    pub fn row(&self, player: Id, due_at: Millis) -> OutboxRow {
        let payload = serde_json::to_string(self).expect("a note is plain data");
        OutboxRow { id: fresh_id().0, attempts: 0, due_at, payload, player_id: Some(player.0) }
    }

    pub fn for_only(&self, device: String) -> Note {
        Note { device: Some(device), ..*self }
    }

    /// One of the [`KINDS`](super::devices::KINDS) that a device can choose from.
    pub fn kind(&self) -> &'static str {
        match self.occasion {
            Occasion::Turn => "turn",
            Occasion::Challenge | Occasion::ChallengeOver => "challenge",
            Occasion::Result | Occasion::ResultInTurn => "result",
        }
    }

    /// What becomes of the first attempt, if the player seems connected. `None` sends it now.
    pub fn for_a_connected_player(&self, game: &Game, lifetime: Millis) -> Option<Outcome> {
        match self.occasion {
            Occasion::Turn | Occasion::Challenge => Some(Outcome::Postponed(BENEFIT_OF_THE_DOUBT.min(lifetime / 3))),
            // It was over before the challenge itself could have been pushed.
            Occasion::ChallengeOver
                if game.progress.updated_at - game.origin.created_at
                    < BENEFIT_OF_THE_DOUBT.min((game.progress.expires_at - game.origin.created_at) / 3) =>
            {
                Some(Outcome::Skipped)
            }
            Occasion::Result => Some(Outcome::Skipped),
            Occasion::ChallengeOver | Occasion::ResultInTurn => None,
        }
    }

    /// The id of its text, and for how much longer that holds. `None` if later changes have outdated it.
    pub async fn message(&self, player: Id, game: &Arc<Game>, games: &Games) -> Result<Option<(&'static str, Millis)>> {
        let (seat, progress) = (game.seat_of(player).ok(), &game.progress);
        let (text, until) = match self.occasion {
            Occasion::Turn => {
                let since = games.log(game, self.version, LONGEST_TURN).await?;
                let passes_on = |fact: &Fact| matches!(fact, Fact::Turn { seat: next, .. } if Some(*next) != seat);
                let has_passed = since.iter().any(|(_, entry)| entry.facts.iter().any(passes_on));
                (
                    (game.status() == Status::Active && !has_passed).then_some("push.turn"),
                    progress.deadline.unwrap_or(progress.expires_at),
                )
            }
            Occasion::Challenge | Occasion::ChallengeOver
                if games.open_to(player, vec![game.clone()]).await?.is_empty() =>
            {
                return Ok(None);
            }
            Occasion::Challenge => {
                let offer = game.offer().filter(|offer| offer.status() == OfferStatus::Pending && seat.is_none());
                (
                    offer.map(|offer| if offer.rematch_of.is_some() { "push.rematch" } else { "push.challenge" }),
                    progress.expires_at,
                )
            }
            Occasion::ChallengeOver => (Some("push.challenge_over"), progress.updated_at + ENDING_LIFETIME),
            Occasion::Result | Occasion::ResultInTurn => {
                let text = match game.places()? {
                    None => "push.called_off",
                    Some(places) if seat.is_some_and(|seat| places[seat] == 1) => "push.won",
                    _ => "push.lost",
                };
                (Some(text), progress.updated_at + ENDING_LIFETIME)
            }
        };
        Ok(text.zip(Some(until - games.base.clock.now()).filter(|lifetime| *lifetime > 0)))
    }
}
