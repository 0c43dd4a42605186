//! Crashes, outages and full disks. `TALON_FAULT_ROUNDS` lengthens the first test, and `TALON_FAULT_SEED` varies it.

use std::collections::HashSet;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::{env, thread};

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::support::*;

const CLIENTS: u64 = 12;

fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |value| value.parse().unwrap())
}

/// A game, and each move that the server acknowledged, with the version it made.
struct Played(Game, Vec<(Value, Value)>);

/// Plays match after match as a phone would: each request goes to any instance, again and again under one key.
fn play_on(
    instances: &[Server],
    players: [Client; 2],
    seed: u64,
    acknowledged: &AtomicUsize,
    stop: &AtomicBool,
) -> Vec<Played> {
    let (mut routing, mut choices, mut played) = (dice(seed), dice(!seed), Vec::new());
    let mut insist = |seat: usize, method: &str, path: &str, body: Value| {
        let keyed = players[seat].with("idempotency-key", &format!("{:x}", routing.random::<u128>()));
        let mut attempt =
            || keyed.at(instances.choose(&mut routing).unwrap()).try_send(method, path, body.to_string()).ok();
        eventually("a request gets through", || attempt().filter(|answer| answer.status != 503)).ok()
    };
    while !stop.load(SeqCst) {
        let mut request = [json!({"game": "snapszer"}), quick_chinchon()].choose(&mut choices).unwrap().clone();
        let people = if seed.is_multiple_of(3) { 1 } else { 2 };
        request["bots"] = vec!["regular"; 2 - people].into();
        let mut view = insist(0, "POST", "/v1/games", request);
        if people == 2 {
            view = insist(1, "POST", "/v1/games/join", json!({"invite_code": view["invite_code"]}));
        }
        let (game, mut moves) = (Game::of(&view, &players.each_ref()[..people]), Vec::new());
        while let Some(seat) = view["turn"].as_u64().map(|seat| seat as usize) {
            if seat >= people {
                view = insist(0, "GET", &game.path(&format!("?after={}&wait=5", view["version"])), Value::Null);
                continue;
            }
            let action = items(&insist(seat, "GET", &game.path(""), Value::Null)["legal_moves"])
                .choose(&mut choices)
                .unwrap()
                .clone();
            view = insist(seat, "POST", &game.path("/moves"), action.clone());
            moves.push((view["version"].clone(), json!({"seat": seat, "move": action})));
            acknowledged.fetch_add(1, SeqCst);
        }
        played.push(Played(game, moves));
    }
    played
}

/// Stops the clients even if the test fails.
struct Raise<'a>(&'a AtomicBool);

impl Drop for Raise<'_> {
    fn drop(&mut self) {
        self.0.store(true, SeqCst);
    }
}

#[test]
fn every_acknowledged_move_is_there_exactly_once_after_crashes() {
    let (seed, rounds) = (setting("TALON_FAULT_SEED", 1), setting("TALON_FAULT_ROUNDS", 8));
    let cluster = env::var("TALON_TEST_POSTGRES").ok().map(|_| Cluster::new());
    let database = cluster.as_ref().map_or_else(Database::sqlite, |cluster| Database::on(&cluster.url));
    let (receiver, secret) = (Receiver::start(), format!("whsec_{}", "A".repeat(32)));
    let instances =
        &[(); 2].map(|()| Server::on(&database, &["--webhook-url", &receiver.url, "--webhook-secret", &secret]));
    let clocked = json!({"game": "chinchon", "turn_seconds": 5, "bots": ["novice"], "options": {"out_at": 1000}});
    let deserted = [(); 4].map(|()| Game::start(&instances[0], clocked.clone()));
    let (acknowledged, stop, mut dice) = (&AtomicUsize::new(0), &AtomicBool::new(false), dice(seed));
    let played: Vec<Played> = thread::scope(|scope| {
        let raise = Raise(stop);
        let client = |number| {
            let players = ["Anna", "Béla"].map(|name| instances[0].player(name));
            scope.spawn(move || play_on(instances, players, seed * CLIENTS + number, acknowledged, stop))
        };
        let clients: Vec<_> = (0..CLIENTS).map(client).collect();
        for round in 0..rounds {
            let enough = acknowledged.load(SeqCst) + dice.random_range(30..200);
            eventually("play goes on", || (acknowledged.load(SeqCst) >= enough).then_some(()));
            match (round % 4, &cluster) {
                (1, Some(cluster)) => {
                    cluster.crash();
                    cluster.start();
                }
                (3, _) => {
                    instances.iter().for_each(Server::kill);
                    instances.iter().for_each(Server::launch);
                }
                _ => instances.choose(&mut dice).unwrap().restart(),
            }
        }
        drop(raise);
        clients.into_iter().flat_map(|client| client.join().unwrap()).collect()
    });
    for Played(game, moves) in &played {
        let (versions, steps): (Vec<_>, Vec<_>) = moves.iter().cloned().unzip();
        let record = game.get(0, "/record").ok();
        let by_people =
            items(&record["moves"]).iter().filter(|step| step["seat"].as_u64() < Some(game.players.len() as u64));
        assert!(by_people.eq(&steps), "{}", game.id);
        let places = versions.iter().map(|version| version.as_u64().unwrap() as usize - game.players.len() - 1);
        assert!(places.map(|place| &record["moves"][place]).eq(&steps), "{}", game.id);
    }
    for game in &deserted {
        eventually("the clocks have run out", || game.view(0)["winner"].as_u64());
        assert_eq!(
            of_type(&game.events(0), "timed_out").iter().map(|it| &it["in_a_row"]).collect::<Vec<_>>(),
            [1, 2, 3]
        );
    }
    let games: Vec<_> = played.iter().map(|Played(game, _)| game).chain(&deserted).collect();
    let game_of = |body: &str| text(&serde_json::from_str::<Value>(body).unwrap()["data"]["game_id"]).to_owned();
    eventually("every start and end is told, under one id each", || {
        let told = receiver.received().into_iter().filter(|it| !it.body.contains("game.turn"));
        let told: HashSet<_> = told.map(|it| (it.headers["webhook-id"].clone(), game_of(&it.body))).collect();
        let times = |game: &&Game| told.iter().filter(|(_, id)| *id == game.id).count();
        games.iter().all(|game| times(game) == 2).then_some(())
    });
    let audit = text_of(&talon(&["audit", "--database", &database.url]).output().unwrap());
    assert_eq!(audit, format!("All {} games replay to their stored state\n", games.len()));
    assert!(instances.iter().all(|instance| !instance.log().contains("deadlock")));
    println!("{} moves in {} games survived {rounds} faults", acknowledged.load(SeqCst), played.len());
}

fn passes_in_the_end(game: &Game) {
    let view = game.players[0].post_until_answered(&game.path("/moves"), json!({"type": "pass"})).ok();
    assert_eq!(view["version"], 3);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn while_the_database_is_away_requests_get_503_and_streams_wait() {
    let cluster = Cluster::new();
    let server = Server::on(&Database::on(&cluster.url), &[]);
    let game = Game::snapszer(&server);
    let mut stream = game.players[1].stream(&game.path("/stream?after=2"));
    cluster.crash();
    for answer in [
        game.pass(),
        game.get(0, ""),
        server.anyone().get("/readyz"),
        server.anyone().post("/v1/players", json!({"name": "Cili"})),
    ] {
        answer.problem(503, "unavailable");
    }
    server.anyone().get("/healthz").ok();
    assert!(stream.lines.any(|line| line.unwrap() == ": keep-alive"));
    cluster.start();
    // A database that has started again may be another one, so the stream ends, and its reader resumes.
    assert_eq!(stream.next(), None);
    passes_in_the_end(&game);
    assert_eq!(game.players[1].stream(&game.path("/stream?after=2")).next().unwrap().1["type"], "passed");
}

/// A limit on file size fails SQLite's writes as a full disk does, and needs no privileges.
#[test]
#[cfg(target_os = "linux")]
fn while_the_disk_is_full_moves_get_503() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    let server = Server::on(&Database::sqlite(), &[]);
    let game = Game::snapszer(&server);
    let limit = |current| {
        prlimit(Pid::from_raw(server.pid().parse().unwrap()), Resource::Fsize, Rlimit { current, maximum: None })
            .unwrap()
    };
    limit(Some(std::fs::metadata(format!("{}-wal", server.database.url)).unwrap().len()));
    game.pass().problem(503, "unavailable");
    server.anyone().get("/readyz").problem(503, "unavailable");
    assert_eq!(game.view(0)["version"], 2);
    limit(None);
    passes_in_the_end(&game);
    eventually("it is ready", || (server.anyone().get("/readyz").status == 200).then_some(()));
}

#[test]
fn one_unreadable_game_fails_alone() {
    let server = Server::start();
    let (broken, sound) = (Game::snapszer(&server), Game::snapszer(&server));
    let id = broken.row();
    server.database.execute(&format!("UPDATE games SET progress = seating, version = version + 1 WHERE id = {id}"));
    server.database.execute(&format!("UPDATE jobs SET due_at = 1 WHERE subject_id = {id}"));
    broken.get(0, "").problem(500, "game_unreadable");
    broken.pass().problem(500, "game_unreadable");
    assert_eq!(broken.players[0].get("/v1/games").ok()["games"], json!([]));
    eventually("its job has met it", || server.log().contains("a job failed").then_some(()));
    assert!(server.log().lines().filter(|line| line.contains("ERROR")).all(|line| line.contains("Progress: ")));
    sound.play_out();
    broken.players[0].send("DELETE", "/v1/players/me", "").ok();
    let audit = talon(&["audit", "--database", &server.database.url]).output().unwrap();
    assert!(!audit.status.success() && text_of(&audit).contains(&broken.id) && text_of(&audit).contains("1 of 2"));
}
