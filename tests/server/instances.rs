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
        let_it_proceed();
        game.view(1);
        drop(lock);
        assert_eq!(drawing.join().unwrap().ok()["version"], 7);
    });
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_batch_locks_its_games_in_order_so_that_two_cannot_deadlock() {
    let server = Server::on(&Database::postgres(), &[]);
    let _twin = server.twin();
    let [first, second, gate] = [(); 3].map(|()| Game::snapszer(&server));
    let lock = |game: &Game| format!("SELECT 1 FROM games WHERE id = {} FOR UPDATE SKIP LOCKED", game.row());
    let [mut gatekeeper, mut other_batch] = [(); 2].map(|()| server.database.session());
    gatekeeper.run(&format!("BEGIN; {}", lock(&gate)));
    other_batch.run(&format!("BEGIN; {}", lock(&first)));
    let await_blocking = |session: &mut Session| {
        let blocked =
            "SELECT count(*) FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY (pg_blocking_pids(pid))";
        eventually("a batch waits", || (session.run(blocked) == "1").then_some(()));
    };
    std::thread::scope(|scope| {
        scope.spawn(|| gate.pass().ok());
        await_blocking(&mut gatekeeper);
        // Resigning is written before any move of its batch.
        scope.spawn(|| second.resign(0));
        scope.spawn(|| first.pass().ok());
        eventually("both wait", || (server.metric("talon_queue_depth{queue=\"commits\"}") == 2.0).then_some(()));
        drop(gatekeeper);
        await_blocking(&mut other_batch);
        assert_eq!(other_batch.run(&lock(&second)), "1");
        drop(other_batch);
    });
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
