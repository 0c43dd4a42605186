//! Creating and finding games.

use actix_web::{
    HttpRequest, HttpResponse,
    web::{Data, Path},
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{
    Talon, Throttle,
    extract::{Command, GameId, Query, Reader, game_filter, paging},
    problem::Result,
    respond::{changed, ok, packed},
    shares::Cost,
};
use crate::{
    auth::Caller,
    bots::Level,
    games::Kind,
    id::Id,
    table::{GameView, NewGame, OpenTable, QuickMatch, read_level},
};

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
pub async fn create_game(talon: Talon, reader: Reader, Command(call, game): Command<NewGame>) -> Result<HttpResponse> {
    changed(talon.games.create(&call, &game).await?, &reader)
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
    talon: Talon,
    reader: Reader,
    throttle: Data<Throttle>,
    request: HttpRequest,
    Command(call, invitation): Command<Invitation>,
) -> Result<HttpResponse> {
    let joining = async { Ok(talon.games.join(&call, &invitation.invite_code, invitation.entropy.as_deref()).await?) };
    changed(throttle.invite_guess(&request, joining).await?, &reader)
}

/// See the table that an invite code leads to, before taking a seat.
#[utoipa::path(get, path = "/v1/invites/{code}", tag = "lobby", params(("code" = String, Path)),
    responses(
        (status = 200, description = "Its players and rules.", body = OpenTable),
        (status = 404, description = "`not_found`: no table has this code."),
        (status = 409, description = "`game_full`, `game_not_active`")))]
pub async fn get_invite(
    talon: Talon,
    reader: Reader,
    caller: Caller,
    throttle: Data<Throttle>,
    request: HttpRequest,
    code: Path<String>,
) -> Result<HttpResponse> {
    let table =
        throttle.invite_guess(&request, async { Ok(talon.games.invitation(caller.player, &code).await?) }).await?;
    Ok(ok(&table.as_open_table(reader.bots())))
}

/// Be seated with others who want the same game.
///
/// Stream or poll the game while it waits; asking again returns the same seat, and resigning ends the wait. A caller
/// may be moved to another table: the first id then answers with that game, so take `id` and `seat` from each view.
#[utoipa::path(post, path = "/v1/games/quick-match", tag = "lobby",
    request_body(content = QuickMatch, examples(("Snapszer" = (value = json!({"game": "snapszer"}))))),
    responses(
        (status = 200, description = "The caller's view, waiting or active.", body = GameView),
        (status = 409, description = "`too_many_games`"),
        (status = 422, description = "`unknown_game`, `invalid_options`, `invalid_entropy`")))]
pub async fn quick_match(
    talon: Talon,
    reader: Reader,
    Command(call, wanted): Command<QuickMatch>,
) -> Result<HttpResponse> {
    changed(talon.games.quick_match(&call, &wanted).await?, &reader)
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
#[utoipa::path(post, path = "/v1/games/{id}/bots", tag = "lobby", params(GameId), request_body = BotsWanted,
    responses(
        (status = 200, description = "The new view.", body = GameView),
        (status = 409, description = "`not_the_creator`, `game_full`, `game_not_active`"),
        (status = 422, description = "`invalid_options`, `invalid_entropy`")))]
pub async fn fill_with_bots(
    talon: Talon,
    reader: Reader,
    GameId(id): GameId,
    Command(call, wanted): Command<BotsWanted>,
) -> Result<HttpResponse> {
    let level = wanted.level.as_deref().map_or(Ok(Level::Regular), |name| read_level("/level", name))?;
    changed(talon.games.fill_with_bots(&call, id, level, wanted.entropy.as_deref()).await?, &reader)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({})))]
pub struct Rematch {
    /// Any text of up to 256 bytes, mixed into every shuffle.
    pub entropy: Option<String>,
}

/// Offer or accept a rematch of a game that is over.
///
/// The first caller opens a new table with the same rules and bots. It reaches the others as a challenge, and as the
/// old game's `rematch_id`. They accept it as any challenge, or by the same call.
#[utoipa::path(post, path = "/v1/games/{id}/rematch", tag = "lobby", params(GameId), request_body = Rematch,
    responses(
        (status = 200, description = "The caller's view of the new game.", body = GameView),
        (status = 409, description = "`game_not_over`, `game_full`, `too_many_games`"),
        (status = 422, description = "`invalid_entropy`")))]
pub async fn rematch(
    talon: Talon,
    reader: Reader,
    GameId(id): GameId,
    Command(call, rematch): Command<Rematch>,
) -> Result<HttpResponse> {
    changed(talon.games.rematch(&call, id, rematch.entropy.as_deref()).await?, &reader)
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct TablesQuery {
    #[param(value_type = Option<Kind>)]
    pub game: Option<String>,
    /// The `next_cursor` of the page before.
    pub cursor: Option<Id>,
    /// 20 by default.
    #[param(minimum = 1, maximum = 100)]
    pub limit: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub struct TableList<'a> {
    /// Newest first.
    tables: Vec<OpenTable<'a>>,
    next_cursor: Option<Id>,
}

/// List the public tables that are waiting for players.
///
/// A page may be short, as blocks hide some.
#[utoipa::path(get, path = "/v1/tables", tag = "lobby", params(TablesQuery),
    responses((status = 200, description = "A page of tables.", body = TableList), (status = 422, description = "`unknown_game`")))]
pub async fn list_tables(
    talon: Talon,
    reader: Reader,
    caller: Caller,
    Query(query): Query<TablesQuery>,
) -> Result<HttpResponse> {
    let kind = game_filter(query.game.as_deref())?;
    let (games, next_cursor) = talon.games.open_tables(caller.player, kind, paging(query.cursor, query.limit)?).await?;
    reader.charge(Cost::Listed(games.len()));
    Ok(packed(
        &TableList { tables: games.iter().map(|game| game.as_open_table(reader.bots())).collect(), next_cursor },
        &reader,
    ))
}
