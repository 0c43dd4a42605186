//! What keeps one player from slowing the others. `benches/fairness.py` measures how well.

use std::io::Read;
use std::net::TcpStream;
use std::time::{Duration, Instant};

use crate::support::*;

fn limited() -> Server {
    Server::with(&["--rate-limit", "on"])
}

/// As a polite client would.
fn patiently(mut request: impl FnMut() -> Answer) -> Value {
    eventually("it is let in", || Some(request()).filter(|answer| answer.status != 429)).ok()
}

/// The most units that a player can have spent: the burst, one last request's debt, and 100 for each second.
/// So a slow machine serves more requests before it refuses one.
fn units_earned_since(started: Instant) -> f64 {
    1100.0 + 100.0 * started.elapsed().as_secs_f64()
}

/// Sends up to 100 requests, one after another, until one is refused.
fn assert_each_costs_20_units(request: impl Fn(usize) -> Answer) {
    let started = Instant::now();
    let served =
        (0..100).map(request).take_while(|answer| answer.status != 429).inspect(|answer| drop(answer.ok())).count();
    let earned = units_earned_since(started);
    assert!(served > 0 && 20.0 * served as f64 <= earned, "{served} for {earned} units");
}

#[test]
fn a_request_is_charged_for_its_work() {
    let server = limited();
    let [renamer, hinted] =
        [(); 2].map(|()| Game::start(&server, json!({"game": "chinchon", "first_dealer": 1, "hints": true})));
    let anna = &renamer.players[0];
    (0..100).for_each(|_| drop(anna.post("/v1/games", json!({"game": "snapszer"})).ok()));
    let rename = |number| anna.send("PATCH", "/v1/players/me", json!({"name": format!("Anna {number}")}).to_string());
    assert_each_costs_20_units(rename);
    assert_each_costs_20_units(|_| hinted.get(0, "/hint"));
    hinted.get(1, "").ok();
    patiently(|| rename(0));
}

#[test]
fn a_long_record_is_charged_for_its_length() {
    let unlimited = Server::start();
    let game = Game::start(&unlimited, json!({"game": "chinchon"}));
    game.dawdle(800);
    game.resign(0);
    let server = Server::on(&unlimited.database, &["--rate-limit", "on"]);
    let started = Instant::now();
    let statuses = at_once(200, |_| game.at(&server).get(0, "/record").status);
    let [served, refused] = [200, 429].map(|status| statuses.iter().filter(|it| **it == status).count());
    // Each costs over 20 units.
    let earned = units_earned_since(started);
    assert!(served + refused == 200 && served > 0 && 20.0 * served as f64 <= earned, "{served} for {earned} units");
}

#[test]
fn a_burst_of_creates_stops_at_the_limit_on_any_number_of_instances() {
    let server = Server::start();
    let (anna, twin) = (server.player("Anna"), server.twin());
    let create = |number: usize| {
        anna.at([&server, &twin][number % 2]).post_until_answered("/v1/games", json!({"game": "snapszer"})).status
    };
    let statuses = at_once(80, |number| [(); 4].map(|()| create(number))).concat();
    assert_eq!([201, 409].map(|status| statuses.iter().filter(|it| **it == status).count()), [200, 120]);
}

#[test]
fn when_files_run_short_new_connections_are_told_so() {
    let server = Server::after("ulimit -n 256", &Database::fresh(), &[]);
    let games = [(); 5].map(|()| Game::snapszer(&server));
    let open = |game: &Game| {
        let (mut socket, mut status) = (game.players[0].send_and_ignore("GET", &game.path("/stream"), ""), [0; 12]);
        socket.set_read_timeout(Some(Duration::from_secs(30))).and_then(|()| socket.read_exact(&mut status)).unwrap();
        status.ends_with(b"200").then_some(socket).ok_or(status)
    };
    let (streams, refusals): (Vec<Result<TcpStream, _>>, Vec<_>) =
        games.iter().cycle().take(400).map(open).partition(Result::is_ok);
    assert!(
        streams.len() > 90 && refusals.len() > 200 && refusals.into_iter().all(|it| it.unwrap_err().ends_with(b"503"))
    );
    drop(streams);
    eventually("there is room again", || open(&games[0]).ok());
}

#[test]
fn the_log_that_an_outside_reader_made_grow_shrinks_again() {
    use diesel::connection::SimpleConnection;
    use diesel::{Connection, SqliteConnection};
    let server = Server::on(&Database::sqlite(), &[]);
    let log_size = || std::fs::metadata(format!("{}-wal", server.database.url)).unwrap().len();
    let mut reader = SqliteConnection::establish(&server.database.url).unwrap();
    reader.batch_execute("BEGIN; SELECT count(*) FROM games").unwrap();
    server.database.execute("CREATE TABLE ballast AS SELECT zeroblob(40000000)");
    eventually("it says why", || server.log().contains("cannot shrink").then_some(()));
    Game::snapszer(&server).pass().ok();
    assert!(log_size() > 40_000_000);
    drop(reader);
    eventually("it shrinks", || (log_size() < 1_000_000).then_some(()));
}
