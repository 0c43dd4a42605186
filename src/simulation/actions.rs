//! What players and the operator do: one action for each operation of the API.

use std::rc::Rc;
use std::time::Duration;

use serde_json::{Value, json};
use talon_engine::time::Time;

use super::choices::{Choices, QUICK_MATCH_CLOCKS};
use super::cluster::START;
use super::history::{Request, items, text};
use super::{one_in, pick};
use crate::common::random;

pub const NOT_SIMULATED: &[(&str, &str)] = &[
    ("link_identity", "It needs an identity provider, and touches no game."),
    ("unlink_identity", "It needs a linked identity."),
    ("sign_out_player", "It would leave a guest with no way back in. A story tells it."),
];

/// Groups of operations that a run may make far more frequent, because some bugs need a long chain of steps at one
/// table or tournament.
pub const THEMES: &[&[&str]] = &[
    &["quick_match", "join_game", "leave", "block_player", "rename_me", "get_game", "get_next_table"],
    &["create_tournament", "join_tournament", "start_tournament", "resign", "withdraw_from_tournament", "check_in"],
];

/// What people do the moment that they see a game end, before the background work has caught up with it.
pub const REACTIONS: &[&str] =
    &["delete_me", "withdraw_from_tournament", "cancel_tournament", "rematch", "quick_match"];

const KEYS: &[&str] = &["settings", "coins"];

pub struct Action {
    pub operation: &'static str,
    /// The action's relative frequency. Each seed makes some actions far more frequent, and leaves some out.
    pub weight: u32,
    /// Builds the request. Returns `None` if there is nothing to act on yet.
    choose: fn(&mut Choices) -> Option<Request>,
}

impl Action {
    pub fn request(&self, choices: &mut Choices) -> Option<Request> {
        Some(Request { operation: self.operation, ..(self.choose)(choices)? })
    }
}

macro_rules! actions {
    ($($operation:ident $weight:literal $choose:expr,)+) => {
        pub const ACTIONS: &[Action] = &[$(Action { operation: stringify!($operation), weight: $weight, choose: $choose }),+];
    };
}

actions! {
    make_move 400 |me| choose_move(me),
    resign 25 |me| on(me.own_game_that_is("active")?),
    start_clock 6 |me| on(me.own_game_that_is("active")?),
    resign_series 4 |me| on(me.own_game()?),
    get_game 20 |me| read_again(me.last_read("get_game")).or_else(|| with_query(me.own_game()?, pick(&["", "wait=2", "at=1"])?)),
    list_events 4 |me| with_query(me.own_game()?, pick(&["", "after=2&wait=2"])?),
    stream_events 3 |me| listen(me.own_game()?, "views=all"),
    stream_updates 1 |_| listen("", "views=turn&defer_own=true"),
    list_updates 10 |_| on(""),
    get_ticket 1 |me| on(me.own_game()?),
    get_own_ticket 1 |_| on(""),
    list_games 2 |_| with_query("", pick(&["", "status=active", "my_turn=true", "limit=3"])?),
    list_game_lines 2 |_| with_query("", pick(&["", "status=finished", "game=chinchon"])?),
    get_hint 2 |me| on(text(&me.open_view(|view| view["hints"] == true)?["id"])),
    get_review 1 |me| on(me.own_game()?),
    get_scores 1 |me| on(me.own_game()?),
    get_record 3 |me| on(me.own_game()?),
    share_game 3 |me| on(me.own_game()?),
    unshare_game 1 |me| on(me.own_game()?),
    get_replay 2 |me| on(text(&me.earlier("share_game", false)?.answer["code"])),
    get_presence 1 |me| on(me.own_game()?),
    send_emote 3 |me| post(me.own_game()?, json!({"emote": "hello"})),

    list_watchable 1 |_| on(""),
    watch_game 3 |me| with_query(me.any_game()?, pick(&["", "wait=2"])?),
    watch_events 3 |me| on(me.any_game()?),
    stream_to_watcher 3 |me| listen(me.any_game()?, ""),

    create_game 12 |me| post("", new_game(me)),
    join_game 20 |me| post("", json!({"invite_code": me.invite_code()?, "entropy": me.entropy()})),
    get_invite 1 |me| on(me.invite_code()?),
    list_tables 1 |_| on(""),
    fill_with_bots 4 |me| post(me.own_game_that_is("waiting")?, json!({"level": "novice"})),
    leave 10 |me| on(me.own_game_that_is("waiting")?),
    quick_match 25 |me| post("", wanted_match(me)),
    list_pools 1 |_| on(""),
    get_next_table 6 |me| on(me.own_game()?),

    create_challenge 12 |me| post("", new_challenge(me)?),
    rematch 12 |me| post(me.own_game()?, json!({"entropy": me.entropy()})),
    accept_challenge 30 |me| post(me.challenge()?, json!({"entropy": me.entropy()})),
    decline_challenge 3 |me| on(me.challenge()?),
    withdraw_challenge 3 |me| on(me.challenge()?),
    get_challenge 5 |me| on(me.challenge()?),
    list_challenges 2 |_| on(""),

    create_tournament 3 |me| post("", new_tournament(me)),
    join_tournament 30 |me| post("", json!({"invite_code": me.tournament_that(|it| it["invite_code"].is_string())?["invite_code"], "entropy": me.entropy()})),
    start_tournament 30 |me| on_id(me.tournament_that(|it| it["organiser_id"] == me.who && can_start(it))?),
    cancel_tournament 3 |me| on_id(me.tournament_that(|it| it["organiser_id"] == me.who)?),
    change_tournament 3 |me| post(text(&me.tournament_that(|it| it["organiser_id"] == me.who)?["id"]), tournament_change()),
    remove_entrant 3 |me| on_entrant(me.tournament_that(|it| it["organiser_id"] == me.who)?),
    check_in 10 |me| on_id(me.own_tournament()?),
    get_standings 2 |me| with_query(text(&me.tournament_that(|_| true)?["standings_code"]), pick(&["", "wait=2"])?),
    get_live_scores 2 |me| on(text(&me.tournament_that(|_| true)?["standings_code"])),
    withdraw_from_tournament 5 |me| on_id(me.own_tournament()?),
    get_tournament 15 |me| read_again(me.last_read("get_tournament")).or_else(|| with_query(text(&me.own_tournament()?["id"]), pick(&["", "around=me"])?)),
    get_tournament_invite 1 |me| on(me.tournament_that(|_| true)?["invite_code"].as_str()?),
    list_tournaments 5 |_| on(""),
    list_own_tournaments 1 |_| on(""),

    add_friend 12 |me| on(me.other_player()?),
    remove_friend 2 |me| on(me.other_player()?),
    list_friends 2 |_| on(""),
    block_player 5 |me| on(me.other_player()?),
    unblock_player 10 |me| on(&me.earlier("block_player", true)?.request.subject),
    list_blocks 1 |_| on(""),
    report_player 4 |me| post("", json!({"player_id": me.other_player()?, "game_id": me.own_game()?, "reason": "stalling", "note": "Slow."})),

    sign_up 1 |me| post("", json!({"name": me.known.fresh_name(), "bot": one_in(10)})),
    rename_me 10 |me| post("", json!({"name": me.known.fresh_name()})),
    delete_me 2 |_| on(""),
    get_me 1 |_| on(""),
    refresh_tokens 3 |me| post("", credential(me)),
    create_recovery_code 3 |_| on(""),
    log_out 5 |me| Some(Request { token: Some(me.me().spare_token.take()?), ..Request::default() }),
    list_identities 1 |_| on(""),
    register_device 1 |me| post("", json!({"token": me.who})),
    remove_device 1 |me| on(me.who),
    list_devices 1 |_| on(""),
    export_me 1 |_| on(""),
    list_opponents 1 |_| on(""),
    get_profile 1 |me| on(me.other_player()?),
    get_stats 1 |_| on(""),
    get_leaderboard 1 |me| with_query(text(&me.pool()["game"]), pick(&["", "around=me", "among=friends"])?),
    get_rules 1 |_| on(""),
    get_status 1 |_| on(""),
    list_data 1 |_| on(""),
    get_data 2 |_| on(pick(KEYS)?),
    put_data 4 |_| post(pick(KEYS)?, new_value()),
    delete_data 2 |_| on(pick(KEYS)?),
    get_health 1 |_| on(""),
    get_readiness 1 |_| on(""),

    suspend_player 10 |me| noted_request(me.other_player()?, json!({"until": one_in(4).then(soon)})),
    restore_player 25 |me| noted_request(&me.earlier("suspend_player", true)?.request.subject, json!({})),
    rename_player 8 |me| noted_request(me.other_player()?, json!({"name": me.known.fresh_name()})),
    abort_game 8 |me| noted_request(me.any_game()?, json!({})),
    resolve_report 3 |me| noted_request(text(&me.earlier("report_player", false)?.answer["id"]), json!({})),
    arrange_game 20 |me| post("", arranged_game(me)?),
    arrange_tournament 3 |me| post("", with(new_tournament(me), json!({"rated": true}))),
    start_any_tournament 15 |me| on_id(me.tournament_that(can_start)?),
    cancel_any_tournament 3 |me| on_id(me.tournament_that(|it| it["status"] == "active")?),
    change_any_tournament 2 |me| post(text(&me.tournament_that(|_| true)?["id"]), tournament_change()),
    remove_any_entrant 3 |me| on_entrant(me.tournament_that(|_| true)?),
    inspect_tournament 5 |me| on_id(me.tournament_that(|_| true)?),
    inspect_game 2 |me| on(me.any_game()?),
    inspect_scores 2 |me| on(me.any_game()?),
    inspect_record 3 |me| on(me.any_game()?),
    find_players 2 |_| with_query("", "name=1"),
    get_player_file 2 |me| on(me.other_player()?),
    list_players_games 2 |me| on(me.other_player()?),
    list_reports 2 |_| on(""),
    list_actions 2 |_| on(""),
    export_player 2 |me| on(me.other_player()?),
    delete_player 1 |me| on(me.other_player()?),
    list_failed_webhooks 1 |_| on(""),
    resend_webhooks 2 |_| on(""),
    retry_messages 1 |_| on(""),
    give_recovery_code 1 |me| noted_request(me.other_player()?, json!({})),
    void_game 12 |me| noted_request(me.any_game()?, json!({})),
    inspect_replay 2 |me| with_query(me.any_game()?, pick(&["", "seat=1&at=2"])?),
    list_meetings 1 |me| on(me.any_game()?),
    list_all_games 1 |_| with_query("", pick(&["", "open=true"])?),
    list_all_tournaments 1 |_| on(""),
    get_overview 1 |_| on(""),
    get_access 1 |_| on(""),
    set_status 10 |_| post("", json!({"closed": one_in(12), "announcement": {"en": format!("{}", random::any::<u8>())}})),
    add_staff 2 |_| post("", json!({"name": "Staff", "may_act": !one_in(3)})),
    revoke_staff 1 |me| on(text(&me.earlier("add_staff", true)?.answer["id"])),
    list_staff 1 |_| on(""),
    list_players_data 1 |me| on(me.other_player()?),
    get_players_data 1 |me| on(format!("{}/coins", me.other_player()?)),
    put_players_data 8 |me| post(format!("{}/coins", me.other_player()?), new_value()),
    delete_players_data 1 |me| on(format!("{}/coins", me.other_player()?)),
}

fn on(subject: impl Into<String>) -> Option<Request> {
    Some(Request { subject: subject.into(), ..Request::default() })
}

fn on_id(thing: Value) -> Option<Request> {
    on(text(&thing["id"]))
}

fn on_entrant(tournament: Value) -> Option<Request> {
    let entrant = pick(items(&tournament["standings"]))?;
    on(format!("{}/{}", text(&tournament["id"]), entrant["player_id"].as_str()?))
}

fn with_query(subject: impl Into<String>, query: &str) -> Option<Request> {
    Some(Request { query: query.to_owned(), ..on(subject)? })
}

fn listen(subject: impl Into<String>, query: &str) -> Option<Request> {
    Some(Request { listening_time: Duration::from_secs(2), ..with_query(subject, query)? })
}

fn post(subject: impl Into<String>, body: Value) -> Option<Request> {
    Some(Request { body, ..on(subject)? })
}

/// An operator's request. Its unique note lets a promise find it in the log of the operator's actions.
fn noted_request(subject: impl Into<String>, body: Value) -> Option<Request> {
    post(subject, with(body, json!({"note": format!("{:x}", random::any::<u64>())})))
}

fn read_again(answer: Option<Rc<Value>>) -> Option<Request> {
    let seen = answer.filter(|_| !one_in(3))?;
    Some(Request { subject: text(&seen["id"]).to_owned(), version: seen["version"].as_i64(), seen, ..on("")? })
}

pub fn with(mut body: Value, more: Value) -> Value {
    more.as_object().into_iter().flatten().for_each(|(name, value)| body[name] = value.clone());
    body
}

fn choose_move(me: &mut Choices) -> Option<Request> {
    let seen = me.open_view(|view| !items(&view["legal_moves"]).is_empty())?;
    let version = seen["version"].as_i64().filter(|_| !one_in(4));
    let request = post(text(&seen["id"]), pick(items(&seen["legal_moves"]))?)?;
    Some(Request { version, seen, ..request })
}

fn seats_of(terms: &mut Value) -> usize {
    terms.as_object_mut().and_then(|fields| fields.remove("seats")?.as_u64()).unwrap_or(2) as usize
}

fn new_game(me: &Choices) -> Value {
    let bots = one_in(3).then_some(["novice"]);
    with(me.terms(), json!({"bots": bots, "public": one_in(2), "hints": one_in(3), "entropy": me.entropy()}))
}

fn wanted_match(me: &Choices) -> Value {
    let (bots, clocks) = (one_in(20).then_some(5), one_in(4).then_some(QUICK_MATCH_CLOCKS));
    with(me.pool(), json!({"bot_after_seconds": bots, "also_turn_seconds": clocks, "entropy": me.entropy()}))
}

fn new_challenge(me: &Choices) -> Option<Value> {
    let mut terms = me.terms();
    let seats = seats_of(&mut terms);
    let bots = vec!["novice"; usize::from(seats > 2 && one_in(3))];
    let to = me.other_players(seats - 1 - bots.len())?;
    Some(with(terms, json!({"to": to, "bots": bots, "entropy": me.entropy()})))
}

fn arranged_game(me: &Choices) -> Option<Value> {
    let mut terms = me.terms();
    let players = me.other_players(seats_of(&mut terms))?;
    Some(with(terms, json!({"players": players, "rated": true})))
}

fn new_tournament(me: &mut Choices) -> Value {
    let format = pick(&["knockout", "knockout", "round_robin", "groups", "swiss"]);
    let starts_at = one_in(4).then(soon);
    let plan = json!({"format": format, "group_size": 3, "rounds": 3, "max_entrants": 6, "starts_at": starts_at});
    with(with(me.terms(), plan), json!({"name": format!("Cup of {}", me.who), "public": one_in(2)}))
}

fn new_value() -> Value {
    json!({"value": random::any::<u32>(), "if_version": one_in(3).then(|| random::within(0..3))})
}

/// A time in the run's first five minutes, which may already be past.
fn soon() -> Time {
    Time(START + random::within(0..300_000))
}

fn tournament_change() -> Value {
    let starts_at = one_in(3).then(soon);
    json!({"public": one_in(2), "starts_at": starts_at})
}

fn can_start(tournament: &Value) -> bool {
    tournament["status"] == "waiting" && items(&tournament["standings"]).len() >= 3
}

fn credential(me: &mut Choices) -> Value {
    match me.me().recovery_code.clone().filter(|_| !one_in(3)) {
        Some(code) => json!({"recovery_code": code}),
        None => json!({"refresh_token": me.me().refresh_token}),
    }
}
