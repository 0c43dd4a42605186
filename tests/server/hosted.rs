//! PostgreSQL as hosts provide it: shared with other roles, behind poolers and proxies, and with odd certificates.

use std::process::Command;
use std::{fs, thread};

use crate::support::*;

#[test]
#[ignore = "needs PostgreSQL"]
fn a_hosts_public_roles_see_nothing_of_a_new_or_an_old_database_and_a_backup_is_whole() {
    let cluster = Cluster::new();
    Database::on(&cluster.url)
        .execute("CREATE ROLE anon; CREATE ROLE web_user; CREATE ROLE keeper LOGIN IN ROLE pg_read_all_data");
    let (format_1, format_2) = (include_str!("../fixtures/format-1.sql"), include_str!("../fixtures/format-2.sql"));
    for earlier in ["", format_1, format_2] {
        let database = Database::on(&cluster.url);
        database.execute(&format!(
            "ALTER DEFAULT PRIVILEGES GRANT ALL ON TABLES TO anon, web_user; ALTER DEFAULT PRIVILEGES GRANT ALL ON SCHEMAS TO anon;
             CREATE TABLE public.jobs (title TEXT); {earlier}"
        ));
        let server = Server::on(&database, &[]);
        Game::snapszer(&server).pass().ok();
        server.player("Kept Whole");
        assert_eq!(server.log().contains("set a new one"), !earlier.is_empty());
        database.execute("GRANT ALL ON ALL TABLES IN SCHEMA public TO anon; GRANT SELECT ON games TO PUBLIC");
        for role in ["anon", "web_user"] {
            // That one is another application's.
            database.execute(&format!("SET ROLE {role}; SELECT title FROM public.jobs"));
            let refusal = database.try_execute(&format!("SET ROLE {role}; SELECT FROM talon.games")).unwrap_err();
            assert!(refusal.contains("permission denied"), "{refusal}");
        }
        for flag in ["--no-owner", "--enable-row-security"] {
            let dump =
                Command::new("pg_dump").args([flag, &database.url.replace("postgres@", "keeper@")]).output().unwrap();
            assert!(dump.status.success() && text_of(&dump).contains("Kept Whole"), "{flag}");
        }
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn an_administrators_own_settings_stand_and_a_public_roles_right_to_one_column_does_not() {
    let cluster = Cluster::new();
    let server = Server::on(&Database::on(&cluster.url), &[]);
    let (game, database) = (Game::snapszer(&server), &server.database);
    database.execute(
        "CREATE ROLE anon; CREATE ROLE analysts; GRANT USAGE ON SCHEMA talon TO anon, analysts;
         GRANT SELECT ON games, players TO analysts; ALTER TABLE games ENABLE ROW LEVEL SECURITY;
         GRANT SELECT (value) ON settings TO anon",
    );
    server.restart();
    game.pass().ok();
    let counts = "SET ROLE analysts; SELECT count(*) FROM games UNION ALL SELECT count(*) FROM players";
    assert_eq!(database.session().run(counts), "0\n2");
    assert!(database.try_execute("SET ROLE anon; SELECT value FROM settings").is_err());
    assert!(server.log().contains("until now anon could read"));

    database.execute("GRANT analysts TO anon");
    let refusal = text_of(&talon(&["audit", "--database", &database.url]).output().unwrap());
    assert!(refusal.contains("anon can reach Talon's tables through another role"), "{refusal}");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_schema_that_the_role_has_chosen_is_used_and_tables_in_two_places_stop_the_start() {
    let database = Database::postgres();
    database.execute("CREATE SCHEMA cards");
    let chosen = database.reached_by(format!("{}?options=-csearch_path%3Dcards", database.url));
    Server::on(&chosen, &[]).player("Anna");
    assert_eq!(database.session().run("SELECT name, to_regnamespace('talon') FROM cards.players"), "Anna|");

    drop(Server::on(&database, &[]));
    database.execute(include_str!("../fixtures/format-3.sql"));
    let refusal = text_of(&talon(&["audit", "--database", &database.url]).output().unwrap());
    assert!(refusal.contains("both the schema public and the schema talon"), "{refusal}");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn while_a_synchronous_standby_is_lost_connections_do_not_pile_up() {
    let cluster = Cluster::new();
    let server = Server::on(&Database::on(&cluster.url), &[]);
    let mut session = server.database.session();
    session.run("ALTER SYSTEM SET synchronous_standby_names = 'lost'; SELECT pg_reload_conf()");
    let sign_up = || server.anyone().post("/v1/players", json!({"name": "Anna"})).status;
    eventually("writes hang", || (sign_up() == 503).then_some(()));
    for _ in 0..6 {
        assert_eq!(at_once(6, |_| sign_up()), [503; 6]);
    }
    let stuck = session.run("SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'SyncRep'");
    assert!((1..=5).contains(&stuck.parse::<u32>().unwrap()), "{stuck} commits wait, for five writing threads");
    session.run("ALTER SYSTEM RESET synchronous_standby_names; SELECT pg_reload_conf()");
    eventually("it serves again", || (sign_up() == 201).then_some(()));
}

fn logouts_and_moves_reach(twin: &Server, server: &Server) {
    let game = Game::snapszer(server);
    thread::scope(|scope| {
        let waiting = scope.spawn(|| game.at(twin).get(1, "?after=2&wait=60").ok());
        twin.await_watchers(1);
        game.pass().ok();
        eventually("the long poll ends", || waiting.is_finished().then_some(()));
        assert_eq!(waiting.join().unwrap()["version"], 3);
    });
    game.players[1].send("DELETE", "/v1/tokens", "").ok();
    eventually("the token is dead there too", || (game.at(twin).get(1, "").status == 401).then_some(()));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn behind_a_transaction_pooler_instances_stay_in_step_and_say_that_they_poll() {
    let database = Database::postgres();
    let pooler = Proxy::transaction_pooler(database.address());
    let server = Server::on(&database.through(&pooler.address), &[]);
    let twin = server.twin();
    logouts_and_moves_reach(&twin, &server);
    at_once(6, |number| Game::snapszer([&server, &twin][number % 2]).play(20));
    eventually("it says so", || twin.log().contains("drops LISTEN: set --database-direct-url").then_some(()));
    assert_eq!(twin.metric("talon_hearing"), 0.0);

    let listener = Server::on(&server.database, &["--database-direct-url", &database.url]);
    logouts_and_moves_reach(&listener, &server);
    assert!(listener.metric("talon_hearing") == 1.0 && !listener.log().contains("WARN"));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn poolers_behind_a_load_balancer_are_noticed_at_the_start_or_else_once_two_connections_meet() {
    const NOTICED_LATE: &str = "turns out to be behind a pooler";
    for (pooler_count, sign) in [(3, "drops LISTEN: set --database-direct-url"), (5, NOTICED_LATE)] {
        let database = Database::postgres();
        let poolers: Vec<_> = (0..pooler_count).map(|_| Proxy::transaction_pooler(database.address())).collect();
        let balancer = Relay::to_each_in_turn(poolers.iter().map(|pooler| pooler.address.clone()).collect());
        let server = Server::on(&database.through(&balancer.address), &[]);
        at_once(8, |_| Game::snapszer(&server).play(10));
        eventually(sign, || server.log().contains(sign).then_some(()));
        assert_eq!(server.log().contains(NOTICED_LATE), sign == NOTICED_LATE);
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn statements_that_an_earlier_process_left_in_a_pooled_session_do_not_stop_the_start() {
    let database = Database::postgres();
    let pooler = Proxy::transaction_pooler(database.address());
    let pooled = database.through(&pooler.address);
    let leftovers: String = (0..100).map(|number| format!("PREPARE s{number} AS SELECT;")).collect();
    for url in [pooled.url.clone(), format!("{}?pgbouncer=true", pooled.url)] {
        let sql = format!("PREPARE write_settings AS SELECT; {leftovers}");
        assert!(Command::new("psql").args([&pooled.url, "--quiet", "--command", &sql]).status().unwrap().success());
        let output = talon(&["audit", "--database", &url]).output().unwrap();
        assert!(output.status.success(), "{}", text_of(&output));
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn an_instance_that_listens_in_the_wrong_place_finds_out() {
    let (server, elsewhere) = (Server::on(&Database::postgres(), &[]), Database::postgres());
    let deaf = Server::on(&server.database, &["--database-direct-url", &elsewhere.url]);
    logouts_and_moves_reach(&deaf, &server);
    eventually("it says so", || deaf.log().contains("do not arrive").then_some(()));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn connections_that_go_mute_are_replaced() {
    let direct = Server::on(&Database::postgres(), &[]);
    let relay = Relay::to(direct.database.address());
    let server = Server::on(&direct.database.through(&relay.address), &[]);
    let games = at_once(8, |_| Game::snapszer(&server));
    relay.mute();
    at_once(8, |number| eventually("moves are taken", || (games[number].pass().status != 503).then_some(())));
    assert!(games.iter().all(|game| game.at(&direct).view(0)["version"] == 3));
    eventually("it listens again", || server.log().contains("arrive again").then_some(()));
    eventually("it is ready", || (server.anyone().get("/readyz").status == 200).then_some(()));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_password_may_come_from_the_environment_and_the_rest_as_keywords() {
    let cluster = Cluster::new();
    let database = Database::on(&cluster.url);
    database.execute("ALTER ROLE postgres PASSWORD 'hunter2'");
    fs::write(cluster.folder.path().join("data/pg_hba.conf"), "host all all 127.0.0.1/32 scram-sha-256").unwrap();
    cluster.crash();
    cluster.start();
    let (port, name) = (database.address().split_once(':').unwrap().1, database.url.rsplit_once('/').unwrap().1);
    let keywords = database.reached_by(format!("host=127.0.0.1 port={port} user=postgres dbname={name}"));
    assert!(!talon(&["audit", "--database", &keywords.url]).output().unwrap().status.success());
    let anna = Server::after("export PGPASSWORD=hunter2", &keywords, &[]).player("Anna");
    let printed = database.url.replace('@', ":hunter2@") + "?pgbouncer=true&supa=base-pooler.x";
    anna.at(&Server::on(&database.reached_by(printed), &[])).get("/v1/players/me").ok();
}

#[test]
#[ignore = "needs PostgreSQL"]
fn tls_is_used_and_verified_as_the_url_asks() {
    let cluster = Cluster::new();
    let database = Database::on(&cluster.url);
    let (by_name, root) = (database.url.replace("127.0.0.1", "localhost"), cluster.folder.path().join("ca.crt"));
    let trusting = format!("sslmode=verify-full&sslrootcert={}", root.display());
    for url in [format!("{by_name}?{trusting}"), format!("{}?sslmode=require", database.url)] {
        let server = Server::on(&database.reached_by(url), &[]);
        server.player("Anna");
        database.execute("SELECT 1 / bool_and(ssl)::int FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE application_name = 'talon'");
    }
    for url in [format!("{}?{trusting}", database.url), format!("{by_name}?sslrootcert=system"), by_name] {
        let mode = if url.contains('?') { "" } else { "verify-full" };
        let output = talon(&["audit", "--database", &url]).env("PGSSLMODE", mode).output().unwrap();
        assert!(!output.status.success() && text_of(&output).contains("certificate"), "{}", text_of(&output));
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_version_1_certificate_serves_and_a_self_signed_one_is_its_own_root() {
    let cluster = Cluster::new();
    let database = Database::on(&cluster.url);
    let (by_name, folder) = (database.url.replace("127.0.0.1", "localhost"), cluster.folder.path());
    let request = "openssl req -new -key data/server.key -subj /CN=localhost";
    let as_root = |mode| format!("sslmode={mode}&sslrootcert={}/data/server.crt", folder.display());
    for (making, queries) in [
        (
            format!("{request} | openssl x509 -req -key data/server.key"),
            ["sslmode=prefer".to_owned(), as_root("require")],
        ),
        (format!("{request} -x509"), [as_root("verify-ca"), as_root("verify-full")]),
    ] {
        let made = Command::new("sh").args(["-c", &making]).current_dir(folder).output().unwrap();
        fs::write(folder.join("data/server.crt"), made.stdout).unwrap();
        cluster.crash();
        cluster.start();
        for query in queries {
            Server::on(&database.reached_by(format!("{by_name}?{query}")), &[]).player("Anna");
        }
    }
    let other_root = format!("{by_name}?sslmode=verify-ca&sslrootcert={}/ca.crt", folder.display());
    assert!(text_of(&talon(&["audit", "--database", &other_root]).output().unwrap()).contains("certificate"));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_certificate_that_names_no_host_as_cloud_sqls_passes_verify_ca_and_not_verify_full() {
    let cluster = Cluster::new();
    let (database, folder) = (Database::on(&cluster.url), cluster.folder.path());
    let making = "openssl req -x509 -key data/server.key -subj /CN=project:instance -CA ca.crt -CAkey ca.key -addext basicConstraints=CA:FALSE";
    fs::write(
        folder.join("data/server.crt"),
        Command::new("sh").args(["-c", making]).current_dir(folder).output().unwrap().stdout,
    )
    .unwrap();
    cluster.crash();
    cluster.start();
    let passes = |query: &str| {
        talon(&["audit", "--database", &format!("{}?{query}", database.url)]).output().unwrap().status.success()
    };
    let with_root = |mode| passes(&format!("sslmode={mode}&sslrootcert={}/ca.crt", folder.display()));
    assert_eq!([with_root("verify-ca"), with_root("verify-full"), passes("sslmode=verify-ca")], [true, false, false]);
}
