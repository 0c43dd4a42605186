//! Creating and finding games.

use std::sync::Arc;

use actix_web::http::StatusCode;
use actix_web::http::header::LOCATION;
use actix_web::web::{Data, Path};
use actix_web::{HttpRequest, HttpResponse};
use serde::{Deserialize, Serialize};
use talon_engine::bots::Level;
use talon_engine::id::Cursor;
use talon_engine::table::{GameView, NewGame, OpenTable, read_entropy, read_level};
use utoipa::ToSchema;

use crate::auth::Caller;
use crate::base::Switches;
use crate::common::error::{Error, RequestError, Result};
use crate::games::Games;
use crate::http::{
    Anyone, Command, Cost, GameIdInPath, Nothing, Query, Reader, TablesQuery, Throttle, changed, game_filter, ok,
    ok_compressed, paging,
};
use crate::store::Tx;

/// Create a game.
///
/// The creator takes seat 0 and bots take the last seats. Play starts when all are taken.
#[utoipa::path(post, path = "/v1/games", tag = "lobby",
    request_body(content = NewGame, examples(
        ("A bot at Snapszer" = (value = json!({"game": "snapszer", "bots": ["regular"], "first_dealer": 0}))),
        ("Chinchón against bots" = (value =
            json!({"game": "chinchon", "seats": 3, "bots": ["novice", "expert"], "first_dealer": 2}))),
        ("Chinchón with house rules" = (value =
            json!({"game": "chinchon", "preset": "argentine", "options": {"out_at": 70}, "seats": 4}))))),
    responses(
        (status = 201, description = "The creator's view.", body = GameView, headers(("Location" = String))),
        (status = 409, description = "`too_many_games`"),
        (status = 422, description = "`unknown_game`, `invalid_options`, `unknown_card`, `invalid_entropy`")))]
pub async fn create_game(
    games: Data<Games>,
    reader: Reader,
    Command(call, game): Command<NewGame>,
) -> Result<HttpResponse> {
    let reply = super::create(&games, &call, &game).await?;
    let location = format!("{}/v1/games/{}", reader.prefix(), reply.game.id);
    let mut response = changed(reply, &reader).await?;
    *response.status_mut() = StatusCode::CREATED;
    response.headers_mut().insert(LOCATION, location.try_into().map_err(|_| RequestError::Internal)?);
    Ok(response)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"invite_code": "7K3M-9QXD"})))]
pub struct Invitation {
    /// In any letter case, with or without dashes and spaces.
    invite_code: String,
    /// Any text of up to 256 bytes, mixed into every shuffle.
    entropy: Option<String>,
}

/// Take a seat by invite code.
///
/// Joining again returns the same seat.
#[utoipa::path(post, path = "/v1/games/join", tag = "lobby", request_body = Invitation,
    responses(
        (status = 200, description = "The joiner's view.", body = GameView),
        (status = 404, description = "`not_found`: no table has this code."),
        (status = 409, description = "`game_full`, `game_not_active`, `too_many_games`"),
        (status = 422, description = "`invalid_entropy`")))]
pub async fn join_game(
    games: Data<Games>,
    reader: Reader,
    throttle: Data<Throttle>,
    request: HttpRequest,
    Command(call, invitation): Command<Invitation>,
) -> Result<HttpResponse> {
    let joining = super::join(&games, &call, &invitation.invite_code, invitation.entropy.as_deref());
    changed(throttle.guess(&request, call.player, joining).await?, &reader).await
}

/// See the table that an invite code leads to, before taking a seat.
///
/// It shows the rules and who is seated, and needs no token. Wrong codes count against the caller, as when joining.
#[utoipa::path(get, path = "/v1/invites/{code}", tag = "lobby", params(("code" = String, Path)), security((), ("bearer" = [])),
    responses(
        (status = 200, description = "Its players and rules.", body = OpenTable),
        (status = 404, description = "`not_found`: no table has this code."),
        (status = 409, description = "`game_full`, `game_not_active`")))]
pub async fn get_invite(
    games: Data<Games>,
    reader: Reader,
    Anyone(caller): Anyone,
    throttle: Data<Throttle>,
    request: HttpRequest,
    code: Path<String>,
) -> Result<HttpResponse> {
    let invitation = games.base.store.read(move |conn| super::invitation(conn, caller, &code));
    let table = throttle.guess(&request, caller, invitation).await?;
    Ok(ok(&table.as_open_table(&reader.names([&table]).await?)))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"level": "expert"})))]
pub struct BotsWanted {
    /// `regular` by default.
    #[schema(value_type = Option<Level>)]
    level: Option<String>,
    /// Any text of up to 256 bytes, mixed into every shuffle.
    entropy: Option<String>,
}

/// Fill a waiting table's empty seats with bots, and start.
///
/// Only the creator may. A game with bots is not rated.
#[utoipa::path(post, path = "/v1/games/{id}/bots", tag = "lobby", params(GameIdInPath), request_body = BotsWanted,
    responses(
        (status = 200, description = "The new view.", body = GameView),
        (status = 409, description = "`not_the_creator`, `game_full`, `game_not_active`"),
        (status = 422, description = "`invalid_options`, `invalid_entropy`")))]
pub async fn fill_with_bots(
    games: Data<Games>,
    reader: Reader,
    GameIdInPath(id): GameIdInPath,
    Command(call, wanted): Command<BotsWanted>,
) -> Result<HttpResponse> {
    let level = wanted.level.as_deref().map_or(Ok(Level::Regular), |name| read_level("/level", name))?;
    let entropy = read_entropy(wanted.entropy.as_deref())?.to_owned();
    let player = call.player;
    let fill = move |games: &Arc<Games>, tx: &mut Tx| {
        let mut table = games.lock_for(tx, player, id)?;
        table.fill_with_bots(table.game.seat_of(player)?, level, &entropy)?;
        if table.starts_play() && Switches::is_closed(tx)? {
            return Err(Error::Closed);
        }
        games.save_for(tx, player, table)
    };
    changed(games.transact(player, &call.key, fill).await?, &reader).await
}

#[derive(Serialize, ToSchema)]
pub struct TableList<'a> {
    /// Newest first.
    tables: Vec<OpenTable<'a>>,
    next_cursor: Option<Cursor>,
}

/// List the public tables that are waiting for players.
///
/// A page may be short, as blocks hide some.
#[utoipa::path(get, path = "/v1/tables", tag = "lobby", params(TablesQuery),
    responses((status = 200, description = "A page of tables.", body = TableList), (status = 422, description = "`unknown_game`")))]
pub async fn list_tables(
    games: Data<Games>,
    reader: Reader,
    caller: Caller,
    Query(query): Query<TablesQuery>,
) -> Result<HttpResponse> {
    let kind = game_filter(query.game.as_deref())?;
    let (games, next_cursor) = games.open_tables(caller.player, kind, paging(query.cursor, query.limit)?).await?;
    reader.charge(Cost::Listed(games.len()));
    let names = reader.names(&games).await?;
    Ok(ok_compressed(
        &TableList { tables: games.iter().map(|game| game.as_open_table(&names)).collect(), next_cursor },
        &reader,
    ))
}

/// Stop waiting at a table, or for a quick match.
///
/// Unlike resigning, this never gives up a game that has started in the meantime. If the creator leaves, the table is
/// called off.
#[utoipa::path(post, path = "/v1/games/{id}/leave", tag = "lobby", params(GameIdInPath),
    responses((status = 200, description = "A last view of the table.", body = GameView), (status = 409, description = "`already_started`")))]
pub async fn leave(
    games: Data<Games>,
    reader: Reader,
    GameIdInPath(id): GameIdInPath,
    Command(call, _): Command<Nothing>,
) -> Result<HttpResponse> {
    changed(games.change(&call, id, move |draft| draft.leave_unless_started(call.player)).await?, &reader).await
}
