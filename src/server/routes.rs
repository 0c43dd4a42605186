//! Every route. An operation's path and method are those of its `utoipa::path`, which thus both serves and
//! documents it.

use std::sync::LazyLock;

use actix_web::dev::Service;
use actix_web::http::Method;
use actix_web::{Resource, Route, web};
use utoipa::OpenApi;

use super::observe::note_route;
use super::{catalogue, pages, status};
use crate::features::challenges::routes as challenges;
use crate::features::friends::routes as friends;
use crate::features::lobby::{arranged, routes as lobby};
use crate::features::matchmaking::routes as matchmaking;
use crate::features::play::{coach, history, lists, moves, shares};
use crate::features::player_data::routes as data;
use crate::features::series::routes as series;
use crate::features::tournaments::routes::{entrants, organisers};
use crate::management::accounts::routes::{profile, sign_in};
use crate::management::export;
use crate::management::moderation::routes::{games, players, records, safety, server};
use crate::services::news::routes::{game_stream, table_talk, tickets, updates, viewing, watching};
use crate::services::outbox::push::routes as devices;
use crate::services::outbox::webhooks::failed;
use crate::services::ratings::routes as ratings;

macro_rules! operations {
    ($($module:ident::$handler:ident),+ $(,)?) => {
        #[derive(OpenApi)]
        #[openapi(paths($($module::$handler),+))]
        pub struct Operations;

        const HANDLERS: &[(&str, Handler)] = &[$((stringify!($handler), |route| route.to($module::$handler))),+];
    };
}

// Paths are tried in this order, so the busiest come first, and a fixed name before an `{id}` that would match it.
operations![
    moves::make_move,
    lobby::join_game,
    matchmaking::quick_match,
    matchmaking::get_next_table,
    matchmaking::list_pools,
    viewing::get_game,
    lists::list_games,
    lobby::create_game,
    lists::list_game_lines,
    updates::stream_updates,
    updates::list_updates,
    tickets::get_own_ticket,
    viewing::list_events,
    game_stream::stream_events,
    tickets::get_ticket,
    coach::get_hint,
    moves::resign,
    moves::start_clock,
    series::resign_series,
    lobby::leave,
    lobby::fill_with_bots,
    challenges::rematch,
    history::get_scores,
    history::get_record,
    shares::share_game,
    shares::unshare_game,
    shares::get_replay,
    coach::get_review,
    table_talk::get_presence,
    table_talk::send_emote,
    lobby::list_tables,
    lobby::get_invite,
    challenges::create_challenge,
    challenges::list_challenges,
    challenges::get_challenge,
    challenges::accept_challenge,
    challenges::decline_challenge,
    challenges::withdraw_challenge,
    organisers::create_tournament,
    entrants::list_tournaments,
    entrants::list_own_tournaments,
    entrants::get_tournament_invite,
    entrants::join_tournament,
    entrants::get_tournament,
    organisers::start_tournament,
    entrants::withdraw_from_tournament,
    organisers::cancel_tournament,
    organisers::change_tournament,
    organisers::remove_entrant,
    entrants::check_in,
    entrants::get_standings,
    entrants::get_live_scores,
    watching::list_watchable,
    watching::watch_game,
    watching::watch_events,
    game_stream::stream_to_watcher,
    profile::sign_up,
    sign_in::refresh_tokens,
    sign_in::log_out,
    profile::get_me,
    profile::rename_me,
    profile::delete_me,
    sign_in::create_recovery_code,
    sign_in::link_identity,
    sign_in::list_identities,
    sign_in::unlink_identity,
    devices::register_device,
    devices::list_devices,
    devices::remove_device,
    lists::list_opponents,
    export::export_me,
    data::list_data,
    data::get_data,
    data::put_data,
    data::delete_data,
    friends::list_friends,
    friends::add_friend,
    friends::remove_friend,
    safety::list_blocks,
    safety::block_player,
    safety::unblock_player,
    safety::report_player,
    ratings::get_stats,
    ratings::get_profile,
    ratings::get_leaderboard,
    catalogue::get_rules,
    status::get_health,
    status::get_readiness,
    server::get_status,
    server::set_status,
    server::get_overview,
    server::get_access,
    server::list_staff,
    server::add_staff,
    server::revoke_staff,
    players::find_players,
    players::get_player_file,
    games::list_players_games,
    players::rename_player,
    players::suspend_player,
    players::restore_player,
    players::give_recovery_code,
    players::sign_out_player,
    players::delete_player,
    export::export_player,
    data::list_players_data,
    data::get_players_data,
    data::put_players_data,
    data::delete_players_data,
    games::list_all_games,
    games::inspect_replay,
    games::list_meetings,
    games::abort_game,
    games::void_game,
    arranged::arrange_game,
    arranged::inspect_game,
    arranged::inspect_scores,
    arranged::inspect_record,
    organisers::arrange_tournament,
    organisers::list_all_tournaments,
    organisers::inspect_tournament,
    organisers::start_any_tournament,
    organisers::cancel_any_tournament,
    organisers::change_any_tournament,
    organisers::remove_any_entrant,
    records::list_reports,
    records::resolve_report,
    records::list_actions,
    failed::list_failed_webhooks,
    failed::resend_webhooks,
    failed::retry_messages,
];

type Handler = fn(Route) -> Route;

/// What is for people and their tools, rather than for apps, and so is not in the OpenAPI document.
/// The pages refer to each other by relative addresses, so that they work under any prefix.
const PAGES: &[(&str, Handler)] = &[
    ("/metrics", |route| route.to(status::get_metrics)),
    ("/openapi.json", |route| route.to(pages::openapi_document)),
    ("/openapi-mobile.json", |route| route.to(pages::mobile_document)),
    ("/", |route| route.to(pages::front_page)),
    ("/play", |route| route.to(pages::play)),
    ("/play/", |route| route.to(async || web::Redirect::to("../play"))),
    ("/admin", |route| route.to(pages::console)),
    ("/admin/", |route| route.to(async || web::Redirect::to("../admin"))),
    ("/docs", |route| route.to(async || web::Redirect::to("docs/"))),
    ("/docs/swagger-initializer.js", |route| route.to(pages::swagger_start)),
    ("/docs/{file:.*}", |route| route.to(pages::swagger_file)),
    ("/play/qr.svg", |route| route.to(pages::qr_code)),
    ("/play/{file}", |route| route.to(pages::file)),
];

struct Path {
    pattern: String,
    handlers: Vec<(Method, Handler)>,
}

static PATHS: LazyLock<Vec<Path>> = LazyLock::new(|| {
    let documented = Operations::openapi().paths.paths.into_iter().map(|(pattern, item)| {
        let methods = [Method::GET, Method::POST, Method::PUT, Method::PATCH, Method::DELETE];
        let operations = methods.into_iter().zip([item.get, item.post, item.put, item.patch, item.delete]);
        let handlers = operations.filter_map(|(method, operation)| {
            let id = operation?.operation_id?;
            HANDLERS.iter().find(|(name, _)| *name == id).map(|(_, handler)| (method, *handler))
        });
        (pattern, handlers.collect::<Vec<_>>())
    });
    let pages = PAGES.iter().map(|(pattern, handler)| ((*pattern).to_owned(), vec![(Method::GET, *handler)]));
    let path = |(pattern, mut handlers): (String, Vec<(Method, Handler)>)| {
        if let Some((Method::GET, get)) = handlers.first() {
            handlers.insert(1, (Method::HEAD, *get));
        }
        Path { pattern, handlers }
    };
    documented.chain(pages).map(path).collect()
});

/// Deriving the paths scatters the heap of the thread that does it, which slows that thread's every request.
pub fn prepare() {
    LazyLock::force(&PATHS);
}

pub fn register(config: &mut web::ServiceConfig) {
    for Path { pattern, handlers } in PATHS.iter() {
        let routes = handlers.iter().map(|(method, handler)| handler(web::method(method.clone())));
        let resource = routes.fold(web::resource(pattern), Resource::route);
        config.service(resource.wrap_fn(move |request, service| {
            note_route(&request, pattern);
            service.call(request)
        }));
    }
}

/// The same text, in a form that can be a metric's label.
pub fn as_label(pattern: &str) -> Option<&'static str> {
    PATHS.iter().map(|known| known.pattern.as_str()).find(|known| *known == pattern)
}
