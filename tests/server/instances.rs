//! Several instances on one database.

use crate::support::*;

#[test]
fn instances_that_start_together_share_one_schema_secret_and_game() {
    let database = Database::fresh();
    let instances = at_once(4, |_| Server::on(&database, &[]));
    let game = Game::snapszer(&instances[0]);
    let watcher = game.players[1].at(&instances[3]).stream(&game.path("/stream"));
    let mut turns = instances[..3].iter().cycle().map(|instance| game.at(instance).play(1));
    assert!(turns.any(|view| view["status"] == "finished"));
    assert_eq!(watcher.map(|(_, event)| event).collect::<Vec<_>>(), game.events(1));
}

#[test]
fn a_move_on_one_instance_wakes_a_long_poll_on_another() {
    let server = Server::start();
    let (game, twin) = (Game::snapszer(&server), server.twin());
    std::thread::scope(|scope| {
        let waiting = scope.spawn(|| game.at(&twin).get(1, "?after=2&wait=60").ok());
        twin.await_watchers(1);
        game.pass().ok();
        assert_eq!(waiting.join().unwrap()["version"], 3);
    });
}

#[test]
fn a_move_is_no_race_with_the_players_earlier_ones_on_another_instance() {
    let server = Server::on(&Database::sqlite(), &[]);
    let game = Game::start(&server, json!({"game": "chinchon", "first_dealer": 1}));
    // A whole round of turns later, the same draw is legal in the first instance's outdated copy too.
    game.at(&server.twin()).dawdle(4);
    std::thread::scope(|scope| {
        let lock = server.database.locked();
        let drawing = scope.spawn(|| game.post(0, "/moves", json!({"type": "draw", "from": "stock"})));
        widen_the_race();
        game.view(1);
        drop(lock);
        assert_eq!(drawing.join().unwrap().ok()["version"], 7);
    });
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_write_that_waits_for_a_game_holds_no_later_lock_and_holds_up_no_other_games_move() {
    let server = Server::on(&Database::postgres(), &[]);
    let [busy, free] = [(); 2].map(|()| Game::snapszer(&server));
    let mut rival = server.database.session();
    rival.run(&format!("BEGIN; SELECT 1 FROM games WHERE id = {} FOR UPDATE", busy.row()));
    std::thread::scope(|scope| {
        // A deletion locks its player before it knows their games.
        scope.spawn(|| busy.players[0].delete("/v1/players/me").ok());
        let blocked =
            "SELECT count(*) FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY (pg_blocking_pids(pid))";
        eventually("it waits", || (rival.run(blocked) == "1").then_some(()));
        let player = i64::from_str_radix(text(busy.players[0].id()), 16).unwrap();
        assert_eq!(rival.run(&format!("SELECT 1 FROM players WHERE id = {player} FOR UPDATE SKIP LOCKED")), "1");
        free.pass().ok();
        drop(rival);
    });
    assert_eq!(busy.view(1)["winner"], 1);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn watchers_catch_up_on_what_they_missed_while_not_listening() {
    let server = Server::on(&Database::postgres(), &[]);
    let (game, twin) = (Game::snapszer(&server), server.twin());
    let mut stream = game.players[1].at(&twin).stream(&game.path("/stream?after=2"));
    // Frozen, the twin cannot listen again until the move has been made.
    twin.signal("STOP");
    server.database.execute("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'talon'");
    game.pass().ok();
    twin.signal("CONT");
    assert_eq!(stream.next().unwrap().1["type"], "passed");
}
