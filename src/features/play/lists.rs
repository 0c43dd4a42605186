//! A player's games, and the people met in them.

use std::collections::HashSet;

use actix_web::HttpResponse;
use actix_web::web::Data;
use serde::{Deserialize, Serialize};
use talon_engine::games::Kind;
use talon_engine::id::{Cursor, GameId, PlayerId};
use talon_engine::table::{Game, GameLine, GameView, Status};
use talon_engine::time::Time;
use talon_engine::wrong_input::explain;
use utoipa::{IntoParams, ToSchema};

use crate::auth::Caller;
use crate::base::Player;
use crate::common::error::{RequestError, Result};
use crate::common::limits;
use crate::games::{Activity, ActivityQuery, GameQuery, Games};
use crate::http::{Cost, Query, Reader, game_filter, ok_compressed, page_size, paging};
use crate::store::{Conn, blocks, players};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ListQuery {
    /// Only those with this one. A game that goes on without the caller counts as `finished`.
    status: Option<Status>,
    /// Only the games in which it is, or is not, the caller's turn.
    my_turn: Option<bool>,
    /// The `next_cursor` of the page before.
    cursor: Option<Cursor>,
    /// 20 by default.
    #[param(minimum = 1, maximum = 100)]
    limit: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub struct GameList<'a> {
    /// Newest first.
    games: Vec<GameView<'a>>,
    next_cursor: Option<Cursor>,
}

/// List the caller's games.
///
/// Each comes as a whole view. For a home screen, `GET /v1/players/me/games` is lighter.
#[utoipa::path(get, path = "/v1/games", tag = "games", params(ListQuery),
    responses((status = 200, description = "A page of views.", body = GameList)))]
pub async fn list_games(
    games: Data<Games>,
    caller: Caller,
    reader: Reader,
    Query(query): Query<ListQuery>,
) -> Result<HttpResponse> {
    let query = GameQuery { status: query.status, my_turn: query.my_turn, paging: paging(query.cursor, query.limit)? };
    let (games, next_cursor) = games.of_player(caller.player, query).await?;
    reader.charge(Cost::Listed(games.len()));
    let names = reader.names(&games).await?;
    let views = games.iter().filter_map(|game| game.view(game.seat_of(caller.player).ok()?, &names).ok());
    Ok(ok_compressed(&GameList { games: views.collect(), next_cursor }, &reader))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct LinesQuery {
    /// Only games of this kind.
    #[param(value_type = Option<Kind>)]
    game: Option<String>,
    /// Any of `waiting`, `active`, `finished` and `aborted`, separated by commas.
    /// A game that goes on without the caller counts as `finished`.
    #[param(pattern = "^(waiting|active|finished|aborted)(,(waiting|active|finished|aborted))*$")]
    status: Option<String>,
    /// The `next_cursor` of the page before.
    cursor: Option<String>,
    /// 20 by default.
    #[param(minimum = 1, maximum = 100)]
    limit: Option<u32>,
    /// Only games with this player.
    opponent: Option<PlayerId>,
}

#[derive(Serialize, ToSchema)]
pub struct GameLines<'a> {
    /// The latest changed first.
    games: Vec<GameLine<'a>>,
    /// For the next page; null on the last.
    next_cursor: Option<String>,
}

fn read_statuses(text: Option<&str>) -> Result<Vec<Status>> {
    let words = text.into_iter().flat_map(|text| text.split(','));
    let status = |word: &str| serde_json::from_value(word.trim().to_lowercase().into());
    let statuses: serde_json::Result<_> = words.map(status).collect();
    Ok(statuses.map_err(|why| RequestError::WrongQuery { name: "status".to_owned(), why: explain(&why) })?)
}

fn read_activity(text: &str) -> Result<Activity> {
    let activity = text.split_once('-').and_then(|(time, id)| Some((time.parse().ok()?, GameId::parse(id)?)));
    Ok(activity.ok_or(RequestError::WrongCursor)?)
}

/// List the caller's games in brief, by their last activity.
///
/// A filter may leave a page short.
#[utoipa::path(get, path = "/v1/players/me/games", tag = "games", params(LinesQuery),
    responses((status = 200, description = "A page of games.", body = GameLines), (status = 422, description = "`unknown_game`")))]
pub async fn list_game_lines(
    games: Data<Games>,
    caller: Caller,
    reader: Reader,
    Query(query): Query<LinesQuery>,
) -> Result<HttpResponse> {
    let query = ActivityQuery {
        game: game_filter(query.game.as_deref())?,
        statuses: read_statuses(query.status.as_deref())?,
        opponent: query.opponent,
        before: query.cursor.as_deref().map(read_activity).transpose()?,
        limit: page_size(query.limit)? as usize,
    };
    reader.charge(Cost::Listed(limits::PAGE_SIZE as usize));
    let ((games, cursor), now) = (games.by_activity(caller.player, query).await?, games.base.clock.now());
    let names = reader.names(&games).await?;
    let games = games.iter().flat_map(|game| game.line(caller.player, now, &names)).collect();
    Ok(ok_compressed(&GameLines { games, next_cursor: cursor.map(|(time, id)| format!("{time}-{id}")) }, &reader))
}

#[derive(Serialize, ToSchema)]
pub struct Opponent {
    player: Player,
    /// The latest game with them.
    game_id: GameId,
    played_at: Time,
}

/// The people in the player's latest games, other than those whom they have blocked.
async fn opponents(games: &Games, player: PlayerId) -> Result<Vec<Opponent>> {
    let latest = ActivityQuery {
        game: None,
        statuses: Vec::new(),
        opponent: None,
        before: None,
        limit: limits::PAGE_SIZE as usize,
    };
    let (latest, _) = games.by_activity(player, latest).await?;
    let mut seen = HashSet::from([player]);
    let met = latest.iter().filter(|it| it.has_started()).flat_map(|game| game.people().map(move |(_, id)| (id, game)));
    let met: Vec<_> = met.filter(|(id, _)| seen.insert(*id)).take(limits::PAGE_SIZE as usize).collect();
    let ids: Vec<_> = met.iter().map(|(id, _)| *id).collect();
    let read = move |conn: &mut Conn| Ok((players::players(conn, &ids)?, blocks::made_by(conn, player, &ids)?));
    let (rows, blocked) = games.base.store.read(read).await?;
    let opponent = |(id, game): (PlayerId, &Game)| {
        let row = rows.iter().find(|row| row.id == id && !blocked.contains(&id))?;
        Some(Opponent {
            player: Player::public(row.clone()),
            game_id: game.id,
            played_at: Time(game.progress.updated_at),
        })
    };
    Ok(met.into_iter().filter_map(opponent).collect())
}

#[derive(Serialize, ToSchema)]
pub struct OpponentList {
    /// The latest first.
    opponents: Vec<Opponent>,
}

/// List the people in the caller's last hundred games.
///
/// Their ids are what a challenge takes.
#[utoipa::path(get, path = "/v1/players/me/opponents", tag = "players",
    responses((status = 200, description = "All but those whom the caller has blocked.", body = OpponentList)))]
pub async fn list_opponents(games: Data<Games>, reader: Reader, caller: Caller) -> Result<HttpResponse> {
    reader.charge(Cost::Listed(limits::PAGE_SIZE as usize));
    Ok(ok_compressed(&OpponentList { opponents: opponents(&games, caller.player).await? }, &reader))
}
