//! Starting, stopping, logs and metrics.

use std::io::{Read, Write};
use std::net::TcpStream;

use crate::support::*;

#[test]
fn a_bad_setting_stops_the_start_with_advice_and_no_secret() {
    let database = Database::sqlite();
    for (args, advice) in [
        (&["--jwt-secret", "hunter2"][..], "32 bytes"),
        (&["--webhook-url", "http://127.0.0.1:1/", "--webhook-secret", "hunter2"], "whsec_"),
        (&["--admin-token", "hunter2"], "16 bytes"),
        (&["--barred-words", "/no/such/file"], "cannot read"),
        (&["--oidc-providers", "x=cards"], "ISSUER=AUDIENCE=KEYS_URL"),
        (&["--oidc-providers", "x=ios=http://127.0.0.1:1/a,x=web=http://127.0.0.1:1/b"], "more than one address"),
        (&["--database", "mysql://root:hunter2@127.0.0.1/talon"], "postgres://"),
        (&["--database", "postgres://talon:hunter2@127.0.0.1/talon?sslmode=maybe"], "sslmode"),
        (&["--database", "${{Postgres.DATABASE_URL}}"], "nothing has filled in"),
        (&["--database", "/no/such/folder/talon.db"], "cannot open"),
    ] {
        let output = talon(&["serve"]).args(args).env("TALON_DATABASE", &database.url).output().unwrap();
        let said = text_of(&output);
        assert!(!output.status.success() && said.contains(advice) && !said.contains("hunter2"), "{said}");
    }
}

#[test]
fn each_request_has_one_log_line_and_is_counted() {
    let server = Server::with(&["--log-format", "json"]);
    let game = Game::snapszer(&server);
    let answer = game.players[0].with("x-request-id", "trace-1").post(&game.path("/moves"), json!({"type": "pass"}));
    assert_eq!(answer.header("x-request-id"), "trace-1");
    assert_eq!(server.anyone().with("x-request-id", "a\" b").get("/healthz").header("x-request-id").len(), 16);
    let log = eventually("it is logged", || Some(server.log()).filter(|log| log.contains("/healthz")));
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let [line] = &lines.iter().filter(|line| line["id"] == "trace-1").collect::<Vec<_>>()[..] else { panic!("{log}") };
    assert!(line["route"] == "/v1/games/{id}/moves" && line["status"] == 200 && line["latency_us"].is_u64());
    for series in [
        "talon_moves_total",
        "talon_games_total{event=\"created\"}",
        "talon_games_total{event=\"started\"}",
        "talon_request_duration_seconds_count{method=\"POST\",route=\"/v1/games/{id}/moves\",status=\"200\"}",
    ] {
        assert_eq!(server.metric(series), 1.0, "{series}");
    }
}

#[test]
fn a_request_whose_client_hangs_up_is_logged_too() {
    let server = Server::start();
    let game = Game::snapszer(&server);
    let socket = game.players[0].send_and_ignore("GET", &game.path("?wait=60"), "");
    server.await_watchers(1);
    drop(socket);
    eventually("it is logged", || server.log().contains("method=GET route=/v1/games/{id} status=499").then_some(()));
}

#[test]
fn sigterm_finishes_requests_and_closes_streams() {
    let server = Server::start();
    let game = Game::snapszer(&server);
    let health = || talon(&["health", "--listen", &server.address()]).output().unwrap().status.success();
    assert!(health());
    let mut unfinished = TcpStream::connect(server.address()).unwrap();
    unfinished
        .write_all(b"POST /v1/players HTTP/1.1\r\nHost: x\r\nContent-Length: 15\r\nExpect: 100-continue\r\n\r\n")
        .unwrap();
    unfinished.read_exact(&mut [0; 25]).unwrap();
    let mut stream = game.players[0].stream(&game.path("/stream?after=2"));
    std::thread::scope(|scope| {
        let waiting = scope.spawn(|| game.get(1, "?wait=60").ok());
        server.await_watchers(2);
        server.signal("TERM");
        assert_eq!((stream.next(), &waiting.join().unwrap()["version"]), (None, &json!(2)));
    });
    let mut answer = String::new();
    unfinished.write_all(b"{\"name\":\"Cili\"}").and_then(|()| unfinished.read_to_string(&mut answer)).unwrap();
    assert!(answer.starts_with("HTTP/1.1 201"), "{answer}");
    assert!(server.exit_status().success() && !health());
}

#[test]
#[cfg(target_os = "linux")]
fn a_volume_that_cannot_hold_the_database_stops_the_start_with_the_cause() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    let folder = tempfile::TempDir::new_in("/dev/shm").unwrap();
    let file = folder.path().join("talon.db");
    let arguments = ["--listen", "127.0.0.1:0", "--database", file.to_str().unwrap()];
    let on_cloud_run = talon(&arguments).env("K_SERVICE", "cards").output().unwrap();
    assert!(text_of(&on_cloud_run).contains("set DATABASE_URL") && !file.exists());

    // Root may write anywhere, and another user may be unable to reach the program by its path.
    std::fs::set_permissions(&folder, PermissionsExt::from_mode(0o555)).unwrap();
    let mut command = std::process::Command::new("/proc/self/fd/0");
    command.env_clear().args(arguments).stdin(std::fs::File::open(env!("CARGO_BIN_EXE_talon")).unwrap());
    if folder.path().metadata().unwrap().uid() == 0 {
        command.uid(65_534);
    }
    let refusal = text_of(&command.output().unwrap());
    assert!(refusal.contains("may not write") && refusal.contains("RAILWAY_RUN_UID"), "{refusal}");
}

#[test]
fn metrics_need_their_own_token_or_the_operators() {
    let server = Server::with(&["--admin-token", ADMIN_TOKEN]);
    for stranger in [server.anyone(), server.player("Anna")] {
        stranger.get("/metrics").problem(401, "unauthenticated");
    }
    assert!(
        [METRICS_TOKEN, ADMIN_TOKEN].iter().all(|token| server.anyone().bearing(token).get("/metrics").status == 200)
    );
    server.anyone().bearing(METRICS_TOKEN).get("/v1/admin/reports").problem(401, "unauthenticated");
    let plain = Server::after("unset TALON_METRICS_TOKEN", &server.database, &[]);
    assert!(plain.anyone().get("/metrics").problem(404, "not_found").contains("--metrics-token"));
}
