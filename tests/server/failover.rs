//! A database that goes back in time, so that one version number names two states.

use std::process::Command;

use crate::support::*;

/// Once the server has found its database again.
fn served(request: impl Fn() -> Answer) -> Value {
    eventually("it serves", || Some(request()).filter(|answer| answer.status != 503)).ok()
}

/// A move that got a 503 may have been made, so it is repeated with its key.
fn play(game: &Game, seat: usize, action: &Value) -> Value {
    game.players[seat].post_until_answered(&game.path("/moves"), action.clone()).ok()
}

/// Version 4 is made through the first instance and lost. Then another version 4 is made through the second.
fn nothing_builds_on_what_was_lost(database: &std::sync::Arc<Database>, keep: impl Fn(), go_back: impl Fn()) {
    let (first, second) = (Server::on(database, &[]), Server::on(database, &[]));
    let [read, written] = [(); 2].map(|()| Game::snapszer(&first));
    let cards = [&read, &written].map(|game| {
        game.pass().ok();
        let plays = of_type(items(&game.view(1)["legal_moves"]), "play").into_iter().cloned().collect::<Vec<_>>();
        [plays[0].clone(), plays[4].clone()]
    });
    keep();
    for (game, [lost, _]) in [&read, &written].iter().zip(&cards) {
        assert_eq!(play(game, 1, lost)["version"], 4);
    }
    let (cursor, stream) =
        eventually("a stream opens", || (read.get(0, "").status == 200).then(|| read.players[0].updates("?views=all")));
    // Frozen, the first instance cannot notice anything until the second has written.
    first.signal("STOP");
    go_back();
    let stored = [(&read, &cards[0][1]), (&written, &cards[1][1])].map(|(game, other)| {
        let game = game.at(&second);
        assert_eq!(play(&game, 1, other)["version"], 4);
        game.view(0)
    });
    first.signal("CONT");

    let reply = stored[1]["legal_moves"][0].clone();
    play(&written, 0, &reply);
    let played: Vec<_> =
        of_type(&written.at(&second).events(0), "card_played").iter().map(|it| it["card"].clone()).collect();
    assert_eq!(played, [cards[1][1]["card"].clone(), reply["card"].clone()]);
    assert_eq!(served(|| read.get(0, "")), stored[0]);

    // Its stream ends, and the next one opens with the game as it is stored.
    stream.for_each(drop);
    let mut again = read.players[0].with("last-event-id", &cursor).stream("/v1/players/me/stream?views=all");
    assert_eq!(again.until("game")["view"], stored[0]);
    assert!(talon(&["audit", "--database", &database.url]).output().unwrap().status.success());
}

#[test]
#[ignore = "needs PostgreSQL"]
fn after_a_failover_to_a_standby_that_was_behind() {
    let cluster = Cluster::new();
    nothing_builds_on_what_was_lost(
        &Database::on(&cluster.url),
        || cluster.leave_a_standby_behind(),
        || cluster.fail_over(),
    );
}

#[test]
#[ignore = "needs PostgreSQL"]
fn after_a_backup_is_restored_under_running_instances() {
    let database = Database::postgres();
    let file = database.scratch("backup.sql");
    let back_up = || {
        assert!(
            Command::new("pg_dump").args(["--clean", &database.url, "--file"]).arg(&file).status().unwrap().success()
        )
    };
    let back_up_and_age = || {
        back_up();
        let all_have_reported =
            format!("SELECT 1 / (min(seen_at) > {})::int FROM instances", jiff::Timestamp::now().as_millisecond());
        eventually("the backup is seconds old", || database.try_execute(&all_have_reported).ok());
    };
    let restore = || {
        // The frozen instance may hold a lock.
        let others = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = current_database() AND state = 'idle in transaction';";
        let script = format!(
            "BEGIN; SET lock_timeout = '1s'; {} COMMIT;",
            std::fs::read_to_string(&file).unwrap().replace("SET lock_timeout = 0;", "")
        );
        eventually("it is restored", || {
            database.execute(others);
            database.try_execute(&script).ok()
        });
    };
    nothing_builds_on_what_was_lost(&database, back_up_and_age, restore);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_second_restart_ends_streams_even_if_the_instance_has_not_yet_registered_after_the_first() {
    let cluster = Cluster::new();
    let database = Database::on(&cluster.url);
    let server = Server::on(&database, &[]);
    let anna = server.player("Anna");
    let restart = || {
        cluster.crash();
        cluster.start();
    };
    eventually("it has registered", || database.try_execute("SELECT 1 / count(*) FROM instances").ok());
    database.execute("CREATE UNIQUE INDEX no_second_instance ON instances ((true))");
    restart();
    let postgres_log = || std::fs::read_to_string(cluster.folder.path().join("log")).unwrap();
    eventually("it fails to register again", || postgres_log().contains("no_second_instance").then_some(()));
    served(|| anna.get("/v1/players/me"));
    let (_, stream) = anna.updates("");
    restart();
    database.execute("DROP INDEX no_second_instance");
    // This panics if the stream stays open.
    stream.for_each(drop);
}
