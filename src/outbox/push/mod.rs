//! Which push messages are sent, to whom, and what they say.

mod device_queries;
mod devices;
mod fcm;
pub mod routes;

pub use fcm::Fcm;
use fcm::{Notification, Sent};
use futures_util::future::join_all;
use serde::{Deserialize, Serialize};
use talon_engine::games::with_rules;
use talon_engine::id::Id;
use talon_engine::message::Message;
use talon_engine::rules::Rules;
use talon_engine::table::{Change, Fact, Game, OfferStatus, Status, Version};
use talon_engine::time::{Millis, SECOND};

use super::courier::Outcome;
use crate::error::{Error, Result};
use crate::games::Games;
use crate::ids::fresh_id;
use crate::news::{GRACE, News};
use crate::store::schema::OutboxRow;
use crate::store::{Conn, players};
use crate::words::{find_language, languages};

/// Someone who seems connected may just have put their phone away, which shows by then.
const SECOND_LOOK: Millis = GRACE + 2 * SECOND;
/// No turn takes more versions.
const LONGEST_TURN: Version = 24;

pub struct Push(pub Fcm);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Occasion {
    Turn,
    Challenge,
    Result,
}

/// What is stored. It is worded only when it is sent, so it holds no name.
#[derive(Serialize, Deserialize)]
struct Note {
    occasion: Occasion,
    game: Id,
    version: Version,
}

pub fn pushes_for(change @ Change { before, game }: &Change) -> Vec<OutboxRow> {
    let (occasion, players): (_, Vec<_>) = match game.status() {
        Status::Waiting => {
            (Occasion::Challenge, change.offer_opened_or_settled().into_iter().flat_map(|it| it.recipients()).collect())
        }
        Status::Active => (Occasion::Turn, change.passes_turn_to().into_iter().collect()),
        _ if before.status() == Status::Active => (Occasion::Result, game.player_ids().collect()),
        _ => return Vec::new(),
    };
    let payload = serde_json::to_string(&Note { occasion, game: game.id, version: game.version }).expect("plain data");
    let row = |player: Id| OutboxRow {
        id: fresh_id().0,
        attempts: 0,
        due_at: game.progress.updated_at,
        payload: payload.clone(),
        player_id: Some(player.0),
    };
    players.into_iter().map(row).collect()
}

impl Note {
    /// The id of its text, unless later changes have outdated it. So a game has one message on its way at most.
    async fn message(&self, player: Id, game: &Game, games: &Games) -> Result<Option<&'static str>> {
        let seat = game.seat_of(player).ok();
        Ok(match self.occasion {
            Occasion::Turn => {
                let since = games.log(game, self.version, LONGEST_TURN).await?;
                let passes_on = |fact: &Fact| matches!(fact, Fact::Turn { seat: next, .. } if Some(*next) != seat);
                let has_passed = since.iter().any(|(_, entry)| entry.facts.iter().any(passes_on));
                (game.status() == Status::Active && !has_passed).then_some("push.turn")
            }
            Occasion::Challenge => {
                let offer = game.offer().filter(|offer| offer.status() == OfferStatus::Pending && seat.is_none());
                offer.map(|offer| if offer.rematch_of.is_some() { "push.rematch" } else { "push.challenge" })
            }
            Occasion::Result => Some(match game.places()? {
                None => "push.called_off",
                Some(places) if seat.is_some_and(|seat| places[seat] == 1) => "push.won",
                _ => "push.lost",
            }),
        })
    }
}

impl Push {
    pub async fn attempt(&self, row: &OutboxRow, News { games, presence, .. }: &News) -> Result<Outcome> {
        let (player, store) = (Id(row.player_id.unwrap_or_default()), &games.base.store);
        let note: Note = serde_json::from_str(&row.payload).map_err(|_| Error::damaged("a push message"))?;
        let read =
            move |conn: &mut Conn| Ok((players::player(conn, player.0)?, device_queries::of_player(conn, player.0)?));
        let (account, devices) = store.look_up(read).await?;
        let Some(account) = account.filter(|it| it.suspended_at.is_none() && !devices.is_empty()) else {
            return Ok(Outcome::Skipped);
        };
        if !presence.among([player]).await?.is_empty() {
            let may_have_left = row.attempts == 0 && note.occasion != Occasion::Result;
            return Ok(if may_have_left { Outcome::Postponed(SECOND_LOOK) } else { Outcome::Skipped });
        }
        let game = games.load(note.game).await?;
        let Some(message) = note.message(player, &game, games).await? else { return Ok(Outcome::Skipped) };
        let sender = game.offer().and_then(|offer| game.name_of(offer.from)).unwrap_or_default();
        let sendings = devices.iter().map(|device| {
            self.0.send(Notification {
                token: &device.token,
                title: with_rules!(game.kind(), R => R::TITLE),
                body: find_language(account.language.as_ref().unwrap_or(&device.language))
                    .unwrap_or(&languages()[0])
                    .word(&Message::new(message).text("name", sender)),
                kind: message.trim_start_matches("push."),
                game: game.id,
            })
        });
        let mut outcome = Outcome::Skipped;
        for (sent, device) in join_all(sendings).await.into_iter().zip(&devices) {
            match (sent, device.token.clone()) {
                (Sent::ToDeadToken, token) => {
                    store.write(move |conn| device_queries::remove(conn, player.0, &token)).await?
                }
                (Sent::Ended(ending), _) if !matches!(outcome, Outcome::Failed(..)) => outcome = ending,
                _ => {}
            }
        }
        Ok(outcome)
    }
}
