//! Finding, entering and following tournaments.

use actix_web::http::header::IF_NONE_MATCH;
use actix_web::web::{Data, Path};
use actix_web::{HttpRequest, HttpResponse};
use serde::{Deserialize, Serialize};
use talon_engine::id::{Cursor, PlayerId, TournamentId};
use talon_engine::refusal::pick;
use utoipa::{IntoParams, ToSchema};

use super::{charge_for_change, show};
use crate::auth::Caller;
use crate::base::Actor;
use crate::base::Page;
use crate::common::error::{RequestError, Result};
use crate::features::tournaments::live_scores::LiveScores;
use crate::features::tournaments::view::{TournamentLine, TournamentView};
use crate::features::tournaments::{Tournaments, WhichPage, access};
use crate::http::{
    Anyone, Command, Cost, Nothing, PageQuery, PathId, Query, Reader, Throttle, not_modified, ok, ok_compressed,
    paging, versions, wait_time,
};
use crate::services::news::News;
use crate::store::schema::TournamentRow;

#[derive(Serialize, ToSchema)]
pub struct TournamentList {
    /// Newest first.
    tournaments: Vec<TournamentLine>,
    next_cursor: Option<Cursor>,
}

pub(super) fn list((rows, next_cursor): Page<TournamentRow>, reader: &Reader) -> HttpResponse {
    reader.charge(Cost::Listed(rows.len()));
    ok_compressed(
        &TournamentList { tournaments: rows.iter().flat_map(TournamentLine::of).collect(), next_cursor },
        reader,
    )
}

/// List the public tournaments that are waiting or in play.
///
/// A page may be short, as blocks hide some.
#[utoipa::path(get, path = "/v1/tournaments", tag = "tournaments", params(PageQuery),
    responses((status = 200, description = "A page of tournaments.", body = TournamentList)))]
pub async fn list_tournaments(
    tournaments: Data<Tournaments>,
    reader: Reader,
    caller: Caller,
    Query(query): Query<PageQuery>,
) -> Result<HttpResponse> {
    Ok(list(tournaments.public(caller.player, paging(query.cursor, query.limit)?).await?, &reader))
}

/// List the tournaments that the caller holds or has entered.
///
/// Those that are over are among them.
#[utoipa::path(get, path = "/v1/players/me/tournaments", tag = "tournaments", params(PageQuery),
    responses((status = 200, description = "A page of tournaments.", body = TournamentList)))]
pub async fn list_own_tournaments(
    tournaments: Data<Tournaments>,
    reader: Reader,
    caller: Caller,
    Query(query): Query<PageQuery>,
) -> Result<HttpResponse> {
    Ok(list(tournaments.of_member(caller.player, paging(query.cursor, query.limit)?).await?, &reader))
}

/// A wrong code counts against the caller.
async fn find_by_code(
    tournaments: &Tournaments,
    caller: Actor,
    code: Path<String>,
    throttle: &Throttle,
    request: &HttpRequest,
) -> Result<TournamentRow> {
    let found = tournaments.store().read(move |conn| access::invitation(conn, caller, &code));
    throttle.guess(request, caller, found).await
}

/// See the tournament that an invite code leads to, before entering.
///
/// This needs no token. Wrong codes count against the caller, as when joining.
#[utoipa::path(get, path = "/v1/tournament-invites/{code}", tag = "tournaments", params(("code" = String, Path)),
    security((), ("bearer" = [])),
    responses((status = 200, description = "Its name and rules.", body = TournamentLine), (status = 404, description = "`not_found`")))]
pub async fn get_tournament_invite(
    tournaments: Data<Tournaments>,
    Anyone(caller): Anyone,
    throttle: Data<Throttle>,
    request: HttpRequest,
    code: Path<String>,
) -> Result<HttpResponse> {
    Ok(ok(&TournamentLine::of(&find_by_code(&tournaments, caller, code, &throttle, &request).await?)?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TournamentInvitation {
    /// In any letter case, with or without dashes and spaces.
    invite_code: String,
    /// Any text of up to 256 bytes, mixed into every shuffle of the caller's games.
    entropy: Option<String>,
}

/// Enter a tournament by its invite code.
///
/// Entering again changes nothing. A Swiss can be entered until its last round is paired. Each game then comes on the caller's stream, and by push.
#[utoipa::path(post, path = "/v1/tournaments/join", tag = "tournaments", request_body = TournamentInvitation,
    responses(
        (status = 200, description = "The tournament.", body = TournamentView),
        (status = 404, description = "`not_found`"),
        (status = 409, description = "`already_started`, `tournament_over`, `tournament_full`, `too_many_tournaments`, `bot_account`, `removed`"),
        (status = 422, description = "`invalid_entropy`")))]
pub async fn join_tournament(
    tournaments: Data<Tournaments>,
    reader: Reader,
    throttle: Data<Throttle>,
    request: HttpRequest,
    Command(call, TournamentInvitation { invite_code, entropy }): Command<TournamentInvitation>,
) -> Result<HttpResponse> {
    let player = call.player;
    let join = async {
        let code = invite_code.clone();
        let entrants = tournaments.store().read(move |conn| access::by_code(conn, &code)).await?.entrants;
        reader.charge(Cost::TournamentChanged { entrants });
        tournaments.join(call, invite_code, entropy.as_deref()).await
    };
    show(&tournaments, &throttle.guess(&request, player, join).await?, WhichPage::Of(Some(player)), &reader).await
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct TournamentQuery {
    /// The `next_cursor` of the page before.
    cursor: Option<Cursor>,
    /// `me` gives the page that the caller is on, if no `cursor` is given.
    around: Option<String>,
}

impl TournamentQuery {
    pub(super) fn page(&self, caller: Option<PlayerId>) -> Result<WhichPage> {
        let wrong = |_| RequestError::WrongQuery { name: "around".to_owned(), why: "the only value is me".to_owned() };
        let around =
            self.around.as_deref().map(|text| pick("", text, &["me"], |name| name)).transpose().map_err(wrong)?;
        Ok(match self.cursor {
            Some(Cursor(number)) => WhichPage::Number(number as usize),
            None => WhichPage::Of(around.and(caller)),
        })
    }
}

/// Get a tournament's standings, its rounds and the ids of its games.
///
/// Its organiser and entrants may, and any player if it is public. They may watch those games too.
/// With over 100 entrants, follow `next_cursor`, or ask for the page `around` the caller.
#[utoipa::path(get, path = "/v1/tournaments/{id}", tag = "tournaments",
    params(("id" = TournamentId, Path), ("If-None-Match" = Option<String>, Header, description = "The quoted `version` that the caller has."), TournamentQuery),
    responses(
        (status = 200, description = "The tournament.", body = TournamentView),
        (status = 304, description = "The version is unchanged."),
        (status = 404, description = "`not_found`")))]
pub async fn get_tournament(
    tournaments: Data<Tournaments>,
    reader: Reader,
    caller: Caller,
    request: HttpRequest,
    PathId(id): PathId<TournamentId>,
    Query(query): Query<TournamentQuery>,
) -> Result<HttpResponse> {
    let page = query.page(Some(caller.player))?;
    let row = tournaments.see(caller.player.into(), id).await?;
    if versions(&request, IF_NONE_MATCH).is_some_and(|held| held.contains(&row.version)) {
        return Ok(not_modified(row.version));
    }
    show(&tournaments, &row, page, &reader).await
}

/// Withdraw from a tournament.
///
/// Once it has started, this resigns any game of it, and forfeits the rest. It cannot be undone then.
#[utoipa::path(post, path = "/v1/tournaments/{id}/withdraw", tag = "tournaments", params(("id" = TournamentId, Path)),
    responses(
        (status = 200, description = "The tournament.", body = TournamentView),
        (status = 404, description = "`not_found`")))]
pub async fn withdraw_from_tournament(
    tournaments: Data<Tournaments>,
    reader: Reader,
    PathId(id): PathId<TournamentId>,
    Command(call, _): Command<Nothing>,
) -> Result<HttpResponse> {
    charge_for_change(&tournaments, id, &reader).await?;
    let page = WhichPage::Of(Some(call.player));
    show(&tournaments, &tournaments.withdraw(call, id).await?, page, &reader).await
}

/// Come back after an absence.
///
/// An entrant who has missed a game is `absent`, and forfeits each later one until they do this.
#[utoipa::path(post, path = "/v1/tournaments/{id}/check-in", tag = "tournaments", params(("id" = TournamentId, Path)),
    responses(
        (status = 200, description = "The tournament.", body = TournamentView),
        (status = 404, description = "`not_found`")))]
pub async fn check_in(
    tournaments: Data<Tournaments>,
    reader: Reader,
    PathId(id): PathId<TournamentId>,
    Command(call, _): Command<Nothing>,
) -> Result<HttpResponse> {
    charge_for_change(&tournaments, id, &reader).await?;
    let page = WhichPage::Of(Some(call.player));
    show(&tournaments, &tournaments.check_in(call, id).await?, page, &reader).await
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct StandingsQuery {
    /// The `next_cursor` of the page before.
    cursor: Option<Cursor>,
    /// The version that the caller has; by default the current one.
    after: Option<u32>,
    /// Seconds to wait for a version above `after`.
    #[param(maximum = 60)]
    wait: Option<u32>,
}

/// Follow a tournament by its code, or wait for it to change.
///
/// This needs no token, so it suits a hall's screen. Wrong codes count against the caller, as when joining.
#[utoipa::path(get, path = "/v1/tournament-invites/{code}/standings", tag = "tournaments",
    params(("code" = String, Path), StandingsQuery), security((), ("bearer" = [])),
    responses((status = 200, description = "The tournament.", body = TournamentView), (status = 404, description = "`not_found`")))]
pub async fn get_standings(
    tournaments: Data<Tournaments>,
    news: Data<News>,
    Anyone(caller): Anyone,
    (throttle, request): (Data<Throttle>, HttpRequest),
    reader: Reader,
    code: Path<String>,
    Query(query): Query<StandingsQuery>,
) -> Result<HttpResponse> {
    let wait = wait_time(query.wait)?;
    let mut row = find_by_code(&tournaments, caller, code, &throttle, &request).await?;
    let (id, after) = (row.id, query.after.map_or(row.version, i64::from));
    if row.version <= after && !wait.is_zero() {
        reader.release_slot();
        news.await_tournament(id, after, wait).await?;
        row = tournaments.store().read(move |conn| access::find(conn, id)).await?;
    }
    show(&tournaments, &row, WhichPage::Number(query.cursor.map_or(0, |Cursor(page)| page as usize)), &reader).await
}

/// Get the scores of a tournament's games in play, by its code.
///
/// This needs no token. They change without a new version of the tournament, so ask every few seconds.
#[utoipa::path(get, path = "/v1/tournament-invites/{code}/scores", tag = "tournaments",
    params(("code" = String, Path)), security((), ("bearer" = [])),
    responses((status = 200, description = "The scores.", body = LiveScores), (status = 404, description = "`not_found`")))]
pub async fn get_live_scores(
    tournaments: Data<Tournaments>,
    Anyone(caller): Anyone,
    (throttle, request): (Data<Throttle>, HttpRequest),
    reader: Reader,
    code: Path<String>,
) -> Result<HttpResponse> {
    let scores = tournaments.live_scores(&find_by_code(&tournaments, caller, code, &throttle, &request).await?).await?;
    reader.charge(Cost::Listed(scores.games.len()));
    Ok(ok(&scores))
}
