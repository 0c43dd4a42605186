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
        database.execute(&format!("ALTER DEFAULT PRIVILEGES GRANT ALL ON TABLES TO anon, web_user; {earlier}"));
        let server = Server::on(&database, &[]);
        Game::snapszer(&server).pass().ok();
        server.player("Kept Whole");
        // Format 2 hid its rows by row-level security.
        assert_eq!(server.log().contains("set a new one"), earlier == format_1);
        let mut session = database.session();
        let granted = "SELECT relname FROM pg_class, unnest('{anon,web_user}'::name[]) AS role
            WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace
            AND has_table_privilege(role, oid, 'SELECT, INSERT, UPDATE, DELETE, TRUNCATE')";
        assert_eq!(session.run(granted), "");
        database.execute("GRANT SELECT ON games TO PUBLIC");
        eventually("a later grant is taken back", || session.run(granted).is_empty().then_some(()));
        for flag in ["--no-owner", "--enable-row-security"] {
            let dump =
                Command::new("pg_dump").args([flag, &database.url.replace("postgres@", "keeper@")]).output().unwrap();
            assert!(dump.status.success() && text_of(&dump).contains("Kept Whole"), "{flag}");
        }
    }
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
    eventually("it says so", || twin.log().contains("set --database-direct-url").then_some(()));
    assert_eq!(twin.metric("talon_hearing"), 0.0);

    let listener = Server::on(&server.database, &["--database-direct-url", &database.url]);
    logouts_and_moves_reach(&listener, &server);
    assert!(listener.metric("talon_hearing") == 1.0 && !listener.log().contains("WARN"));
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
