//! Every route. An operation's path and method are those of its `utoipa::path`, which thus both serves and
//! documents it.

use std::sync::LazyLock;

use actix_web::{Resource, Route, http::Method, web};
use utoipa::OpenApi;

use super::{
    admin, challenges, coach, company, devices, events, games, lobby, pages, players, results, rules, safety, sign_in,
    status, stream, updates, watch,
};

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
    games::make_move,
    lobby::join_game,
    lobby::quick_match,
    games::get_game,
    games::list_games,
    lobby::create_game,
    games::list_game_lines,
    updates::stream_updates,
    updates::list_updates,
    updates::get_own_ticket,
    events::list_events,
    stream::stream_events,
    stream::get_ticket,
    coach::get_hint,
    games::resign,
    lobby::fill_with_bots,
    lobby::rematch,
    events::get_scores,
    events::get_record,
    coach::get_review,
    company::get_presence,
    company::send_emote,
    lobby::list_tables,
    lobby::get_invite,
    challenges::create_challenge,
    challenges::list_challenges,
    challenges::get_challenge,
    challenges::accept_challenge,
    challenges::decline_challenge,
    challenges::withdraw_challenge,
    watch::list_watchable,
    watch::watch_game,
    watch::watch_events,
    stream::stream_to_watcher,
    players::sign_up,
    sign_in::refresh_tokens,
    sign_in::log_out,
    players::get_me,
    players::rename_me,
    players::delete_me,
    sign_in::create_recovery_code,
    sign_in::link_identity,
    sign_in::list_identities,
    sign_in::unlink_identity,
    devices::register_device,
    devices::list_devices,
    devices::remove_device,
    company::list_opponents,
    safety::list_blocks,
    safety::block_player,
    safety::unblock_player,
    safety::report_player,
    results::get_stats,
    results::get_profile,
    results::get_leaderboard,
    rules::get_rules,
    status::get_health,
    status::get_readiness,
    admin::find_players,
    admin::get_player_file,
    admin::list_players_games,
    admin::rename_player,
    admin::suspend_player,
    admin::restore_player,
    admin::abort_game,
    admin::list_reports,
    admin::resolve_report,
    admin::list_actions,
];

type Handler = fn(Route) -> Route;

/// What is for people and their tools, rather than for apps, and so is not in the OpenAPI document.
const PAGES: &[(&str, Handler)] = &[
    ("/metrics", |route| route.to(status::get_metrics)),
    ("/openapi.json", |route| route.to(pages::openapi_document)),
    ("/openapi-mobile.json", |route| route.to(pages::mobile_document)),
    ("/", |route| route.to(pages::front_page)),
    ("/play", |route| route.to(pages::table_page)),
    ("/play/", |route| route.to(pages::to_table_page)),
    ("/docs", |route| route.to(pages::to_swagger)),
    ("/docs/{file:.*}", |route| route.to(pages::swagger_file)),
    ("/play/{file}", |route| route.to(pages::table_file)),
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
        config.service(routes.fold(web::resource(pattern), Resource::route));
    }
}

/// What logs and metrics use in place of a path. The router would tell only along with an answer, which a request
/// that is abandoned never gets.
pub fn pattern_of(path: &str) -> &'static str {
    PATHS.iter().find(|known| fits(&known.pattern, path)).map_or("other", |known| &known.pattern)
}

/// As the router would say, whose regular expressions take a twentieth of a view's time.
fn fits(pattern: &str, path: &str) -> bool {
    let Some((fixed, rest)) = pattern.split_once('{') else { return pattern == path };
    let Some(path) = path.strip_prefix(fixed) else { return false };
    let ((variable, rest), end) = (rest.split_once('}').unwrap_or_default(), path.find('/').unwrap_or(path.len()));
    variable.ends_with(".*") || end > 0 && fits(rest, &path[end..])
}

#[cfg(test)]
mod tests {
    use actix_web::dev::ResourceDef;

    use super::*;

    #[test]
    fn a_path_fits_the_patterns_that_the_router_would_match() {
        let spellings = |known: &Path| ["7", "", "7/8"].map(|value| known.pattern.replace("{id}", value));
        for known in PATHS.iter() {
            let router = ResourceDef::new(&known.pattern);
            for path in PATHS.iter().flat_map(spellings) {
                assert_eq!(fits(&known.pattern, &path), router.is_match(&path), "{} {path}", known.pattern);
            }
        }
    }
}
