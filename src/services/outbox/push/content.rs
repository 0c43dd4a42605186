//! What a push message says, and whether it still holds when its time comes.

use std::sync::Arc;

use talon_engine::games::Kind;
use talon_engine::id::{AnyId, PlayerId};
use talon_engine::message::Message;

use talon_engine::table::{Fact, Game, OfferStatus, Status, Version};
use talon_engine::time::{DAY, Millis, SECOND};
use talon_engine::words::Language;

use super::note::{Note, Occasion};
use crate::common::error::Result;
use crate::games::Games;
use crate::services::outbox::Delivery;
use crate::store::{Conn, blocks, players, tournaments};

/// A connected app shows the news itself, but an app that the phone has suspended seems connected too. So news that
/// still holds after this long, or after a third of its lifetime, is pushed anyway.
pub const CONNECTED_PLAYER_DELAY: Millis = 20 * SECOND;
/// For how long news that has no deadline is worth delivering.
const DEFAULT_LIFETIME: Millis = DAY;
/// No turn takes more versions.
pub const LONGEST_TURN: Version = 24;

pub enum Title {
    /// Of a player or a tournament.
    Name(String),
    Game(Kind),
}

impl Title {
    pub fn text(&self, language: &Language) -> String {
        match self {
            Title::Name(name) => name.clone(),
            Title::Game(kind) => language.say(&format!("title_{}", kind.name())),
        }
    }
}

pub struct Content {
    pub title: Title,
    pub text: Message,
    /// What the message's data calls the note's subject.
    pub subject_name: &'static str,
    pub lifetime: Millis,
    /// What becomes of the first attempt, if the player seems connected. `None` sends it now.
    pub if_connected: Option<Delivery>,
}

impl Note {
    /// `None` if later changes have outdated it.
    pub async fn content(&self, player: PlayerId, games: &Games) -> Result<Option<Content>> {
        let (store, AnyId(subject)) = (&games.base.store, self.subject);
        let (title, text, subject_name) = match self.occasion {
            Occasion::FriendRequest | Occasion::FriendAccepted => {
                let name = move |conn: &mut Conn| {
                    let is_welcome = blocks::among(conn, player, &[subject.into()])?.is_empty();
                    Ok(players::name(conn, subject.into())?.filter(|_| is_welcome))
                };
                let is_request = self.occasion == Occasion::FriendRequest;
                let text = Message::new(if is_request { "push.friend_request" } else { "push.friend_accepted" });
                (store.read(name).await?, text, "player_id")
            }
            Occasion::TournamentOver(place) => {
                let text = place.map(|place| Message::new("push.tournament_finished").number("place", place));
                let name = store.read(move |conn| tournaments::find(conn, subject.into())).await?.map(|row| row.name);
                (name, text.unwrap_or_else(|| Message::new("push.tournament_cancelled")), "tournament_id")
            }
            _ => return self.about_game(player, &games.load(subject.into()).await?, games).await,
        };
        let if_connected = Some(Delivery::Skipped);
        Ok(title.map(|name| Content {
            title: Title::Name(name),
            text,
            subject_name,
            lifetime: DEFAULT_LIFETIME,
            if_connected,
        }))
    }

    async fn about_game(&self, player: PlayerId, game: &Arc<Game>, games: &Games) -> Result<Option<Content>> {
        let (seat, progress) = (game.seat_of(player).ok(), &game.progress);
        let is_active = game.status() == Status::Active;
        let (text, until) = match self.occasion {
            Occasion::Turn => {
                let since = games.log(game, self.version, LONGEST_TURN).await?;
                let passes_on = |fact: &Fact| matches!(fact, Fact::Turn { seat: next, .. } if Some(*next) != seat);
                let has_passed = since.iter().any(|(_, entry)| entry.facts.iter().any(passes_on));
                ((is_active && !has_passed).then_some("push.turn"), progress.deadline.unwrap_or(progress.expires_at))
            }
            // It must not take the place of a message about their turn.
            Occasion::Seated => (
                (is_active && progress.turn != seat).then_some("push.seated"),
                progress.deadline.unwrap_or(progress.expires_at),
            ),
            Occasion::Challenge | Occasion::ChallengeOver
                if games.open_to(player, vec![game.clone()]).await?.is_empty() =>
            {
                return Ok(None);
            }
            Occasion::Challenge => {
                let offer = game.offer().filter(|offer| offer.status() == OfferStatus::Pending && seat.is_none());
                let text =
                    offer.map(|offer| if offer.rematch_of.is_some() { "push.rematch" } else { "push.challenge" });
                (text, progress.expires_at)
            }
            Occasion::ChallengeOver => (Some("push.challenge_over"), progress.updated_at + DEFAULT_LIFETIME),
            _ => {
                let text = match (game.series().and_then(|series| series.winner), game.places()?) {
                    (winner @ Some(_), _) if winner == seat => "push.series_won",
                    (Some(_), _) => "push.series_lost",
                    (None, None) => "push.called_off",
                    (None, Some(places)) if seat.is_some_and(|seat| places[seat] == 1) => "push.won",
                    _ => "push.lost",
                };
                (Some(text), progress.updated_at + DEFAULT_LIFETIME)
            }
        };
        let lifetime = until - games.base.clock.now();
        let sender = match game.offer().map(|offer| offer.from) {
            Some(sender) => games.base.store.read(move |conn| players::name(conn, sender)).await?,
            None => None,
        };
        Ok(text.filter(|_| lifetime > 0).map(|text| Content {
            title: Title::Game(game.kind()),
            text: Message::new(text).text("name", &sender.unwrap_or_default()),
            subject_name: "game_id",
            lifetime,
            if_connected: self.for_a_connected_player(game, lifetime),
        }))
    }

    fn for_a_connected_player(&self, game: &Game, lifetime: Millis) -> Option<Delivery> {
        let (created_at, progress) = (game.origin.created_at, &game.progress);
        match self.occasion {
            Occasion::Turn | Occasion::Challenge => Some(Delivery::Postponed(CONNECTED_PLAYER_DELAY.min(lifetime / 3))),
            // It was over before the challenge itself could have been pushed.
            Occasion::ChallengeOver
                if progress.updated_at - created_at
                    < CONNECTED_PLAYER_DELAY.min((progress.expires_at - created_at) / 3) =>
            {
                Some(Delivery::Skipped)
            }
            Occasion::ChallengeOver | Occasion::ResultInTurn => None,
            _ => Some(Delivery::Skipped),
        }
    }
}
