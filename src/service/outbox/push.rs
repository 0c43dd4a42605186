//! Which push messages are sent, to whom, and what they say.

use futures_util::future::join_all;
use serde::{Deserialize, Serialize};

use super::{
    courier::Outcome,
    fcm::{Fcm, Notification, Sent},
};
use crate::{
    clock::{Millis, SECOND},
    error::{Error, Result},
    games::{Rules, with_rules},
    id::Id,
    service::{Games, presence::GRACE},
    store::{Conn, accounts, devices, schema::OutboxRow},
    table::{Draft, Fact, Game, OfferStatus, Status, Version},
};

/// Someone who seems connected may just have put their phone away, which shows by then.
const SECOND_LOOK: Millis = GRACE + 2 * SECOND;
/// No turn takes more versions.
const LONGEST_TURN: Version = 24;

/// Gives a message's text from its language, its id and a player's name.
pub type Wording = fn(&str, &str, &str) -> String;

pub struct Push {
    pub fcm: Fcm,
    pub wording: Wording,
}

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

pub(super) fn rows_for(draft @ Draft { before, game, .. }: &Draft) -> Vec<OutboxRow> {
    let (occasion, players): (_, Vec<_>) = match game.status() {
        Status::Waiting => {
            (Occasion::Challenge, draft.offer_news().into_iter().flat_map(|it| it.recipients()).collect())
        }
        Status::Active => {
            let turn = game.progress.turn.filter(|_| game.progress.turn != before.progress.turn);
            (Occasion::Turn, turn.and_then(|seat| game.person_at(seat)).into_iter().collect())
        }
        _ if before.status() == Status::Active => (Occasion::Result, game.people().map(|(_, id)| id).collect()),
        _ => return Vec::new(),
    };
    let payload = serde_json::to_string(&Note { occasion, game: game.id, version: game.version }).expect("plain data");
    let row = |player: Id| OutboxRow {
        id: Id::fresh().0,
        attempts: 0,
        due_at: draft.now,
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
            Occasion::Result => Some(match game.progress.winner {
                None => "push.called_off",
                winner if winner == seat => "push.won",
                _ => "push.lost",
            }),
        })
    }
}

impl Push {
    pub(super) async fn attempt(&self, row: &OutboxRow, games: &Games) -> Result<Outcome> {
        let (player, store) = (Id(row.player_id.unwrap_or_default()), &games.base.store);
        let note: Note = serde_json::from_str(&row.payload).map_err(|_| Error::damaged("a push message"))?;
        let read = move |conn: &mut Conn| Ok((accounts::player(conn, player.0)?, devices::of_player(conn, player.0)?));
        let (account, devices) = store.look_up(read).await?;
        let Some(account) = account.filter(|it| it.suspended_at.is_none() && !devices.is_empty()) else {
            return Ok(Outcome::Skipped);
        };
        if !games.presence.among([player]).await?.is_empty() {
            let may_have_left = row.attempts == 0 && note.occasion != Occasion::Result;
            return Ok(if may_have_left { Outcome::Postponed(SECOND_LOOK) } else { Outcome::Skipped });
        }
        let game = games.load(note.game).await?;
        let Some(message) = note.message(player, &game, games).await? else { return Ok(Outcome::Skipped) };
        let sender = game.offer().and_then(|offer| game.name_of(offer.from)).unwrap_or_default();
        let sendings = devices.iter().map(|device| {
            self.fcm.send(Notification {
                token: &device.token,
                title: with_rules!(game.kind(), R => R::TITLE),
                body: (self.wording)(account.language.as_ref().unwrap_or(&device.language), message, sender),
                kind: message.trim_start_matches("push."),
                game: game.id,
            })
        });
        let mut outcome = Outcome::Skipped;
        for (sent, device) in join_all(sendings).await.into_iter().zip(&devices) {
            match (sent, device.token.clone()) {
                (Sent::ToDeadToken, token) => store.write(move |conn| devices::remove(conn, player.0, &token)).await?,
                (Sent::Ended(ending), _) if !matches!(outcome, Outcome::Failed(..)) => outcome = ending,
                _ => {}
            }
        }
        Ok(outcome)
    }
}
