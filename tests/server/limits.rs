//! Each limit refuses clearly.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use crate::support::*;

#[test]
fn oversized_input_is_refused() {
    let server = Server::start();
    let game = Game::snapszer(&server);
    let anna = &game.players[0];
    anna.send("POST", "/v1/games", " ".repeat(256 * 1024 + 1)).problem(413, "too_large");
    for path in ["/v1/players", "/v1/tokens"] {
        assert!(
            server.anyone().send("POST", path, " ".repeat(16 * 1024 + 1)).problem(413, "too_large").contains("16384")
        );
    }
    let deep = format!("{{\"game\":\"snapszer\",\"options\":{{\"a\":{}{}}}}}", "[".repeat(15), "]".repeat(15));
    assert!(anna.send("POST", "/v1/games", deep).problem(400, "malformed_request").contains("nested"));
    for path in [
        "/v1/games?limit=101".to_owned(),
        "/v1/games?limit=0".to_owned(),
        game.path("?wait=61"),
        game.path("/events?limit=501"),
    ] {
        assert!(anna.get(&path).problem(400, "malformed_request").contains("must be from"));
    }
}

#[test]
fn a_player_has_only_so_many_open_games_and_streams() {
    let server = Server::start();
    let game = Game::snapszer(&server);
    let (anna, request) = (&game.players[0], json!({"game": "snapszer"}));
    let mut streams: Vec<_> = (0..32).map(|_| anna.stream(&game.path("/stream"))).collect();
    game.get(0, "/stream").problem(429, "rate_limited");
    game.get(0, "?wait=1").problem(429, "rate_limited");
    streams.pop();
    server.await_watchers(31);
    game.get(0, "?after=1&wait=1").ok();
    (1..200).for_each(|_| drop(anna.post("/v1/games", request.clone()).ok()));
    anna.post("/v1/games", request.clone()).problem(409, "too_many_games");
    game.resign(0);
    anna.post("/v1/games", request).ok();
}

#[test]
fn a_game_that_goes_nowhere_is_called_off() {
    let server = Server::with(&["--max-moves", "20"]);
    let game = Game::start(&server, json!({"game": "chinchon"}));
    while let Some((seat, view)) = game.next_turn() {
        game.post(seat, "/moves", json!({"type": "draw", "from": "discard"})).ok();
        game.post(seat, "/moves", json!({"type": "discard", "card": view["state"]["discard_top"]})).ok();
    }
    assert_eq!((&game.view(0)["abort_reason"], &game.view(0)["version"]), (&json!("move_limit"), &json!(22)));
}

/// How many requests pass before one is rate limited.
fn allowed(mut request: impl FnMut(u32) -> Answer) -> u32 {
    let (count, refusal) =
        (0..20_000).map(|number| (number, request(number))).find(|(_, answer)| answer.status == 429).unwrap();
    refusal.problem(429, "rate_limited");
    count
}

#[test]
fn a_player_who_has_read_too_much_can_still_move() {
    let server = Server::with(&["--rate-limit", "on"]);
    let game = Game::snapszer(&server);
    // Each of these costs about fifty units.
    let padded = format!("{{\"game\":\"poker\"{}}}", " ".repeat(25_000));
    assert!(allowed(|_| game.players[0].send("POST", "/v1/games", padded.clone())) >= 19);
    game.pass().ok();
}

#[test]
fn wrong_invite_codes_bar_whoever_sent_them_and_nobody_else_at_their_address() {
    let server = Server::with(&["--rate-limit", "on"]);
    let code = Game::create(&server, json!({"game": "chinchon", "seats": 8})).view(0)["invite_code"].clone();
    let join = |player: &Client, code: &Value| player.post("/v1/games/join", json!({"invite_code": code}));
    let guesses: Vec<_> = (0..16)
        .map(|_| {
            let guesser = server.player("Eve");
            let guesses = allowed(|_| join(&guesser, &json!("AAAA-AAAA")));
            join(&guesser, &code).problem(429, "rate_limited");
            guesses
        })
        .collect();
    // More guests buy few more guesses.
    assert!(guesses[0] >= 20 && guesses[15] < 20, "{guesses:?}");
    join(&server.player("Béla"), &code).ok();
}

#[test]
fn with_no_token_wrong_codes_and_tokens_are_slowed_and_a_neighbours_right_ones_pass() {
    let server = Server::with(&["--rate-limit", "on", "--admin-token", ADMIN_TOKEN]);
    let code = Game::create(&server, json!({"game": "chinchon"})).view(0)["invite_code"].take();
    let preview = |code: &str| server.anyone().get(&format!("/v1/invites/{code}"));
    let reports = |token: &str| server.anyone().bearing(token).get("/v1/admin/reports");
    assert!(allowed(|_| reports("a-wrong-token-of-some-length")) >= 20);
    let started = Instant::now();
    for _ in 0..10 {
        assert!([preview("AAAA-AAAA"), reports("another")].iter().all(|answer| answer.status >= 400));
        preview(text(&code)).ok();
        reports(ADMIN_TOKEN).ok();
    }
    // A slow machine only makes it longer.
    assert!(started.elapsed() > Duration::from_secs(1));
}

#[test]
fn only_so_many_large_bodies_are_read_at_once_and_small_ones_pass_them() {
    let server = Server::start();
    let (anna, request) = (server.player("Anna"), r#"{"game":"poker"}"#);
    let token = text(&anna.credentials["access_token"]);
    let head =
        format!("POST /v1/games HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {token}\r\nContent-Length: 30000\r\n\r\n");
    let mut unfinished = Vec::new();
    eventually("there is no room", || {
        unfinished.extend((0..8).map(|_| TcpStream::connect(server.address()).unwrap()));
        unfinished.iter().rev().take(8).for_each(|mut socket| drop(write!(socket, "{head}{:20000}", "")));
        (anna.try_send("POST", "/v1/games", format!("{request:20000}")).ok()?.status == 503).then_some(())
    });
    assert!(unfinished.len() >= 64);
    anna.send("POST", "/v1/games", request).problem(422, "unknown_game");
    drop(unfinished);
    eventually("there is room", || {
        (anna.try_send("POST", "/v1/games", format!("{request:20000}")).ok()?.status == 422).then_some(())
    });
}

#[test]
fn a_head_that_is_too_long_is_not_read() {
    let server = Server::start();
    let with_header = |length| server.anyone().with("x-filler", &"x".repeat(length)).try_send("GET", "/healthz", "");
    assert_eq!(with_header(30_000).unwrap().status, 200);
    assert!(!with_header(40_000).is_ok_and(|answer| answer.status == 200));
}

#[test]
fn a_hall_can_sign_up_at_once() {
    let server = Server::with(&["--rate-limit", "on"]);
    at_once(50, |_| (0..10).for_each(|_| drop(server.player("Many"))));
}

#[test]
fn with_no_trusted_proxy_a_forwarded_address_counts_for_nothing() {
    let server = Server::with(&["--rate-limit", "on", "--sign-ups-at-once", "10"]);
    let posing = |number: u32| server.anyone().with("x-forwarded-for", &std::net::Ipv4Addr::from(number).to_string());
    assert!(allowed(|number| posing(number).post("/v1/players", json!({"name": "Many"}))) >= 10);
}

#[test]
fn behind_a_trusted_proxy_the_address_is_the_one_it_saw() {
    let server = Server::with(&["--rate-limit", "on", "--sign-ups-at-once", "10", "--trusted-proxies", "127.0.0.0/8"]);
    let sign_up =
        |hops: &str| server.anyone().with("x-forwarded-for", hops).post("/v1/players", json!({"name": "Many"}));
    allowed(|number| sign_up(&format!("198.51.100.{}, 203.0.113.7", number % 250)));
    sign_up("203.0.113.7, 203.0.113.8").ok();
    allowed(|_| sign_up("[::1]"));
    sign_up("127.0.0.1").ok();
}

#[test]
fn slow_connections_are_closed() {
    let server = Server::start();
    let whole = "GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n";
    let starts = [
        String::new(),
        "GET /healthz HTT".to_owned(),
        format!("{whole}GET /healthz HTT"),
        "POST /v1/players HTTP/1.1\r\nHost: x\r\nContent-Length: 20\r\n\r\n{".to_owned(),
        "POST /v1/games HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n5\r\n{".to_owned(),
    ];
    let answers = at_once(starts.len(), |number| {
        let (mut socket, mut answer) = (TcpStream::connect(server.address()).unwrap(), String::new());
        socket.set_read_timeout(Some(Duration::from_secs(50))).unwrap();
        socket.write_all(starts[number].as_bytes()).unwrap();
        socket.read_to_string(&mut answer).unwrap_or_else(|_| panic!("still open after {:?}", starts[number]));
        answer
    });
    assert!(answers[3].contains("request_timeout"));
}
