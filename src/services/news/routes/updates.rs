//! All that concerns a player, as one stream or by long polling.

use std::collections::HashMap;
use std::io::Write;
use std::sync::Arc;

use actix_web::web::Data;
use actix_web::{HttpRequest, HttpResponse};
use serde::{Deserialize, Serialize};
use talon_engine::id::{GameId, PlayerId, TournamentId};
use talon_engine::rules::Viewer;
use talon_engine::table::{Challenge, Event, Game, GameChange, GameView, Names, Status, ViewChanges};
use talon_engine::time::Time;
use tokio::time::Instant;
use utoipa::{IntoParams, ToSchema};

use super::Views;
use super::tickets::Opening;
use crate::auth::Grant;
use crate::base::Switches;
use crate::common::error::Result;
use crate::http::{Cost, Query, Reader, ok_compressed, wait_time};
use crate::services::news::access::Role;
use crate::services::news::delivery::{await_mail, stream_of, write_data};
use crate::services::news::feed::{Feed, GameNews, Item};
use crate::services::news::hub::Waking;
use crate::services::news::position::Position;
use crate::services::news::{FriendStatus, News, Notice};
use crate::store::tournaments::TournamentStatus;

/// A stream writes about this much at a time.
const CHUNK_BYTES: usize = 16 * 1024;
/// A long poll answers with about this many notices and versions at most.
const PAGE_WEIGHT: usize = 200;

/// One message of a player's stream.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Update<'a> {
    /// One of the caller's games has reached `version`. The same version comes again if a name or an avatar changes.
    Game {
        game_id: GameId,
        version: i64,
        change: GameChange,
        /// This and the next three are as the game now stands.
        status: Status,
        /// False once it is over, or the caller is out of it.
        open: bool,
        my_turn: bool,
        deadline: Option<Time>,
        /// If asked for: those that led to `version`. Any that were missed while away are to be had by version.
        #[serde(skip_serializing_if = "Option::is_none")]
        events: Option<Vec<Event<'a>>>,
        /// If asked for.
        #[serde(skip_serializing_if = "Option::is_none")]
        view: Option<Box<GameView<'a>>>,
        /// With `views=changes`, in place of `view`: the fields that replace those of this connection's last view of the game.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(value_type = Option<Object>)]
        view_changes: Option<Box<ViewChanges>>,
    },
    /// The caller no longer waits at this table. The matchmaker may have moved them to another.
    Left { game_id: GameId, moved_to: Option<GameId> },
    /// A challenge or a rematch, by the caller or to them, was made or answered.
    Challenge { game_id: GameId, challenge: Box<Challenge<'a>> },
    /// Someone at one of the caller's tables, or the caller, sent an emote.
    Emote {
        game_id: GameId,
        player_id: PlayerId,
        /// One of the `emotes` of `GET /v1/rules`.
        emote: &'a str,
    },
    /// A friend request was made, accepted or withdrawn, or a friendship ended.
    Friend {
        player_id: PlayerId,
        /// Null if nothing is left between the two.
        status: Option<FriendStatus>,
    },
    /// One of the caller's tournaments has begun a round or a match of theirs, or is over.
    Tournament {
        tournament_id: TournamentId,
        status: TournamentStatus,
        /// Where the caller is to play. Null if they have no game in this round.
        game_id: Option<GameId>,
    },
    /// A tournament that the caller holds or has entered has reached `version`. Read it again to see how it stands.
    Standings { tournament_id: TournamentId, version: i64 },
    /// All of the caller's friends who are connected, and those of them who have a game in play.
    FriendsOnline { online_player_ids: &'a [PlayerId], playing_player_ids: &'a [PlayerId] },
    /// What the operator has set for everyone. A connection opens with this unless nothing is set.
    Status { server: &'a Switches },
    /// The caller's own name, avatar or language has changed. `GET /v1/players/me` has the new ones.
    Profile,
    /// All the others at the caller's tables who are connected.
    Presence { connected_player_ids: &'a [PlayerId] },
    /// The caller has caught up. Any game that is not in `open_game_ids` is over, or they are out of it.
    Ready {
        /// The games in which the caller waits or plays.
        open_game_ids: &'a [GameId],
        /// Nothing that was missed has been told: there was no cursor, or it was too old.
        fresh: bool,
    },
}

/// Turns a feed's news into the messages that the caller has asked for.
struct UpdateWriter {
    player: PlayerId,
    events: bool,
    views: Option<Views>,
    /// With `views=changes`: each open game, as the caller's last view had it.
    last_views: HashMap<GameId, (Arc<Game>, Names)>,
}

impl UpdateWriter {
    fn new(player: PlayerId, events: Option<bool>, views: Option<Views>) -> UpdateWriter {
        UpdateWriter { player, events: events.unwrap_or(false), views, last_views: HashMap::new() }
    }

    fn of_game<'a>(&self, &GameNews { ref game, ref names, version, ref log }: &'a GameNews) -> Result<Update<'a>> {
        let seat = game.seat_of(self.player)?;
        let my_turn = game.person_to_move() == Some(self.player);
        let change = GameChange::of(log, my_turn);
        let is_latest = version == game.version || matches!(change, GameChange::Ended);
        let wants_view =
            is_latest && self.views.is_some_and(|it| it != Views::Turn || my_turn || game.status().is_over());
        let last_view = self.last_views.get(&game.id);
        let has_the_rest =
            last_view.is_some_and(|(last, last_names)| game.differs_only_in_play_from(last) && names == last_names);
        let (view, view_changes) = match (wants_view, has_the_rest) {
            (false, _) => (None, None),
            (true, false) => (Some(game.view(seat, names)?.into()), None),
            (true, true) => (None, Some(game.view_changes(seat)?.into())),
        };
        Ok(Update::Game {
            game_id: game.id,
            version,
            change,
            status: game.status(),
            open: game.is_open_for(self.player),
            my_turn,
            deadline: game.progress.deadline.map(Time),
            events: self.events.then(|| game.events(log, Viewer::Seat(seat), names)).transpose()?,
            view,
            view_changes,
        })
    }

    /// An app keeps the views of open games only, so no other view can be built on.
    fn remember_view(&mut self, GameNews { game, names, version, .. }: GameNews) {
        if version == game.version && game.status() == Status::Active && game.is_open_for(self.player) {
            self.last_views.insert(game.id, (game, names));
        } else {
            self.last_views.remove(&game.id);
        }
    }

    /// `None` for a game that cannot be read, which must not keep the caller from the others.
    fn update<'a>(&self, item: &'a Item) -> Option<Update<'a>> {
        Some(match item {
            Item::Game(news) => self.of_game(news).ok()?,
            Item::Challenge { game, names, is_gone } => {
                let challenge = game.as_challenge(self.player, names).ok()?;
                Update::Challenge {
                    game_id: game.id,
                    challenge: if *is_gone { challenge.withdrawn() } else { challenge }.into(),
                }
            }
            Item::Notice(notice) => match *notice {
                Notice::Left { game, moved_to, .. } => Update::Left { game_id: game, moved_to },
                Notice::Emote { game, sender, ref emote } => Update::Emote { game_id: game, player_id: sender, emote },
                Notice::Friend { player, status } => Update::Friend { player_id: player, status },
                Notice::Tournament { tournament, status, game } => {
                    Update::Tournament { tournament_id: tournament, status, game_id: game }
                }
                Notice::Profile => Update::Profile,
                Notice::Membership
                | Notice::Seated { .. }
                | Notice::Milestone { .. }
                | Notice::Challenge { .. }
                | Notice::ChallengeGone { .. } => return None,
            },
            Item::Presence(players) => Update::Presence { connected_player_ids: players },
            Item::Friends(about) => {
                Update::FriendsOnline { online_player_ids: &about.online, playing_player_ids: &about.playing }
            }
            Item::Switches(server) => Update::Status { server },
            Item::Standings { id, version } => Update::Standings { tournament_id: *id, version: *version },
            Item::Ready { open, is_fresh } => Update::Ready { open_game_ids: open, fresh: *is_fresh },
        })
    }

    /// Writes about a chunk of the feed's news.
    async fn write(&mut self, feed: &mut Feed, id_suffix: &str, out: &mut Vec<u8>) -> Result<()> {
        while out.len() < CHUNK_BYTES
            && let Some(item) = feed.next().await?
        {
            let Some(update) = self.update(&item) else { continue };
            out.reserve(2048);
            writeln!(out, "id: {}{id_suffix}", feed.position.notice).ok();
            write_data(out, &update);
            if let (Item::Game(news), Some(Views::Changes)) = (item, self.views) {
                self.remember_view(news);
            }
        }
        Ok(())
    }
}

fn cursor_of(feed: &Feed) -> String {
    feed.position.as_cursor(feed.digest())
}

/// The item's share of a page, in versions. An item that only gives a game's present state weighs nothing, so that it
/// always fits.
fn weight_of(item: &Item) -> usize {
    match item {
        Item::Game(news) => news.log.len(),
        Item::Notice(_) => 1,
        Item::Challenge { game, .. } => game.status().is_over().into(),
        Item::Presence(_) | Item::Friends(_) | Item::Switches(_) | Item::Standings { .. } | Item::Ready { .. } => 0,
    }
}

/// All of the feed's news, or else a page of it.
async fn page_of(feed: &mut Feed) -> Result<Vec<Item>> {
    let (mut page, mut weight) = (Vec::new(), 0);
    while weight < PAGE_WEIGHT
        && let Some(item) = feed.next().await?
    {
        weight += weight_of(&item);
        page.push(item);
    }
    Ok(page)
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct UpdateStreamQuery {
    /// The `id` of the last message that had one.
    cursor: Option<String>,
    /// Include each game's events.
    events: Option<bool>,
    /// Include the caller's new view: with `all` changes, or only when it is their `turn` or the game is over.
    /// `changes` is like `all`, but an ordinary move brings only `view_changes`.
    #[param(inline)]
    views: Option<Views>,
    /// Let the news of the caller's own move wait for the next message, if the move passes the turn on.
    defer_own: Option<bool>,
    /// In place of the `Authorization` header.
    ticket: Option<String>,
    /// As the header, which is how polyfills of `EventSource` send it.
    #[serde(rename = "lastEventId")]
    polyfills_last_id: Option<String>,
}

/// Follow all of the caller's games and challenges, as Server-Sent Events.
///
/// Each message's `data` is one `Update`. The first ones are the notices that came after the cursor. Then come every
/// open game and challenge as it stands, and `ready`.
#[utoipa::path(get, path = "/v1/players/me/stream", tag = "events",
    params(UpdateStreamQuery, ("Last-Event-ID" = Option<String>, Header, description = "In place of `cursor`.")),
    responses((status = 200, description = "Server-Sent Events. The schema and the examples are of one message's `data`.",
        content_type = "text/event-stream", body = String)))]
pub async fn stream_updates(
    news: Data<News>,
    Query(query): Query<UpdateStreamQuery>,
    reader: Reader,
    request: HttpRequest,
) -> Result<HttpResponse> {
    let opening = Opening::of(
        &news.authenticator,
        &request,
        query.ticket.as_deref(),
        None,
        query.polyfills_last_id.or(query.cursor),
    )
    .await?;
    let grant = opening.grant;
    let mut writer = UpdateWriter::new(grant.caller.player, query.events, query.views);
    let from = opening.last_id.as_deref().map(Position::read).transpose()?;
    let listener = news.listen(grant, Waking::of(Role::Player, query.defer_own == Some(true)))?;
    let feed = Feed::of_player(&news, listener, from, writer.events, reader.bots()).await?;
    let greeting = opening.greeting();
    reader.charge(Cost::Listed(feed.backlog()));
    let write = async move |feed: &mut Feed, out: &mut Vec<u8>| {
        writer.write(feed, &opening.id_suffix, out).await.map(|()| true)
    };
    Ok(stream_of(&reader, feed, (&greeting, true), write))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct UpdatesQuery {
    /// That of the last answer, or the `id` of a stream's message.
    cursor: Option<String>,
    /// Seconds to wait if nothing has happened yet.
    #[param(maximum = 60)]
    wait: Option<u32>,
    /// Include each game's events.
    events: Option<bool>,
    /// Include the caller's new view: with `all` changes, or only when it is their `turn` or the game is over.
    /// Here, `changes` is the same as `all`.
    #[param(inline)]
    views: Option<Views>,
}

#[derive(Serialize, ToSchema)]
pub struct UpdatePage<'a> {
    /// There is a `ready` among them unless more are to be had at once.
    updates: Vec<Update<'a>>,
    /// For the next request.
    cursor: String,
}

/// Get the same messages as the stream's, by long polling.
///
/// Pass each answer's `cursor` to the next request. An answer has every open game, and comes at once if anything has
/// changed. With `events`, it has all those since the cursor.
#[utoipa::path(get, path = "/v1/players/me/updates", tag = "events", params(UpdatesQuery),
    responses((status = 200, description = "The notices since the cursor, and how things stand.", body = UpdatePage)))]
pub async fn list_updates(
    news: Data<News>,
    Query(query): Query<UpdatesQuery>,
    reader: Reader,
    grant: Grant,
) -> Result<HttpResponse> {
    let from = query.cursor.as_deref().map(Position::read).transpose()?;
    let writer = UpdateWriter::new(grant.caller.player, query.events, query.views);
    let until = Instant::now() + wait_time(query.wait)?;
    let listener = news.listen(grant, Waking::Always)?;
    let mut feed = Feed::of_player(&news, listener, from, writer.events, reader.bots()).await?;
    let mut items = page_of(&mut feed).await?;
    while query.cursor == Some(cursor_of(&feed)) && await_mail(&mut feed, &reader, until).await? {
        let later = page_of(&mut feed).await?;
        // So far the items only say how things stood, which is no use for a game that has moved on.
        let has_moved_on = |id| later.iter().any(|item| matches!(item, Item::Game(news) if news.game.id == id));
        items.retain(|item| match item {
            Item::Game(news) => !has_moved_on(news.game.id),
            item => !matches!(item, Item::Ready { .. }),
        });
        items.extend(later.into_iter().chain(feed.ready()));
    }
    reader.charge(Cost::Listed(items.iter().map(|item| weight_of(item).max(1)).sum()));

    let updates = items.iter().filter_map(|item| writer.update(item)).collect();
    Ok(ok_compressed(&UpdatePage { updates, cursor: cursor_of(&feed) }, &reader))
}
