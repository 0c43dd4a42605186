//! Names, reports and the operator's API.

use crate::support::*;

fn moderated(args: &[&str]) -> (Server, Client) {
    let server = Server::with(&[&["--admin-token", ADMIN_TOKEN], args].concat());
    let operator = server.anyone().bearing(ADMIN_TOKEN);
    (server, operator)
}

fn about(player: &Client, rest: &str) -> String {
    format!("/v1/admin/players/{}{rest}", text(player.id()))
}

/// Oldest first.
fn actions(operator: &Client) -> Value {
    let actions = operator.get("/v1/admin/actions").ok();
    items(&actions["actions"]).iter().rev().map(|it| json!([it["action"], it["subject_id"], it["note"]])).collect()
}

#[test]
fn names_of_bots_of_staff_and_from_the_operators_list_are_refused() {
    let list = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&list, "\u{feff}Grape \r\n# Anna\r\n\r\n*plum\r\n").unwrap();
    let server = Server::with(&["--barred-words", &list.path().to_string_lossy()]);
    let anna = server.player("Anna");
    let hungarian_bot =
        anna.with("accept-language", "hu").post("/v1/games", json!({"game": "snapszer", "bots": ["expert"]})).ok();
    for name in
        ["Expert bot", text(&hungarian_bot["seats"][1]["name"]), "Admin", "sour GR\u{410}PE", "Plumber", "\u{3164}"]
    {
        server.anyone().post("/v1/players", json!({"name": name})).problem(422, "invalid_name");
        anna.send("PATCH", "/v1/players/me", json!({"name": name}).to_string()).problem(422, "invalid_name");
    }
    server.player("Grapefruit");
}

#[test]
fn the_operators_api_is_off_by_default_and_takes_only_its_own_token() {
    Server::start().anyone().bearing(ADMIN_TOKEN).get("/v1/admin/players").problem(404, "not_found");
    let (server, operator) = moderated(&[]);
    let anna = server.player("Anna");
    for caller in [&anna, &server.anyone(), &anna.bearing(&ADMIN_TOKEN[1..])] {
        caller.get("/v1/admin/players").problem(401, "unauthenticated");
        caller.post(&about(&anna, "/suspend"), json!({})).problem(401, "unauthenticated");
    }
    operator.get("/v1/players/me").problem(401, "unauthenticated");
    assert!(!server.log().contains(&ADMIN_TOKEN[1..]));
}

#[test]
fn a_report_is_filed_once_sent_on_and_resolved() {
    let receiver = Receiver::start();
    let (server, operator) =
        moderated(&["--webhook-url", &receiver.url, "--webhook-secret", &format!("whsec_{}", "A".repeat(32))]);
    let (game, stranger) = (Game::snapszer(&server), server.player("Cili"));
    let (anna, bela) = (&game.players[0], &game.players[1]);
    let report = |by: &Client, of: &Client, reason| {
        by.post("/v1/reports", json!({"player_id": of.id(), "game_id": game.id, "reason": reason}))
    };
    report(&stranger, bela, "name").problem(404, "not_found");
    report(anna, &stranger, "name").problem(404, "not_found");
    report(anna, anna, "name").problem(422, "not_another_player");
    report(anna, bela, "luck").problem(422, "unknown_reason");
    let keyed = anna.with("idempotency-key", "key");
    let id = report(&keyed, bela, "Name").ok()["id"].clone();
    assert_eq!(
        [report(&keyed, bela, "Name").ok(), report(anna, bela, "name").ok()],
        [(); 2].map(|()| json!({"id": id}))
    );
    report(&keyed, bela, "other").problem(422, "idempotency_key_reused");

    let open = operator.get("/v1/admin/reports").ok()["reports"].clone();
    let expected = json!({"id": id, "reporter_id": anna.id(), "player_id": bela.id(), "game_id": game.id, "reason": "name", "resolved_at": null});
    assert!(covers(&open, &json!([expected])), "{open}");
    let sent =
        eventually("it is sent on", || receiver.received().into_iter().find(|it| it.body.contains("report.created")));
    assert_eq!(serde_json::from_str::<Value>(&sent.body).unwrap()["data"], open[0]);

    let resolve =
        |note: &str| operator.post(&format!("/v1/admin/reports/{}/resolve", text(&id)), json!({"note": note}));
    resolve("\0").problem(422, "invalid_note");
    let resolved = resolve("Harmless.").ok();
    assert_eq!(resolve("Again.").ok(), resolved);
    assert_eq!(operator.get("/v1/admin/reports").ok()["reports"], json!([]));
    assert_eq!(operator.get("/v1/admin/reports?resolved=true").ok()["reports"], json!([resolved]));
    assert_eq!(actions(&operator), json!([["resolve", id, "Harmless."]]));
}

#[test]
fn a_player_files_only_so_many_reports_a_day() {
    let server = Server::start();
    let game = Game::start(&server, json!({"game": "chinchon", "seats": 7}));
    let complaints =
        game.players[1..].iter().flat_map(|other| ["name", "stalling", "cheating", "other"].map(|why| (other, why)));
    let file = |(other, why): (&Client, &str)| {
        game.players[0].post("/v1/reports", json!({"player_id": other.id(), "game_id": game.id, "reason": why})).status
    };
    assert_eq!(complaints.map(file).collect::<Vec<_>>(), [&[201; 20][..], &[429; 4]].concat());
}

#[test]
fn the_operator_finds_and_renames_a_player_and_aborts_a_game_without_seeing_a_card() {
    let (server, operator) = moderated(&[]);
    let game = Game::snapszer(&server);
    let anna = &game.players[0];
    let found = |part: &str| operator.get(&format!("/v1/admin/players?name={part}")).ok()["players"].clone();
    assert!(covers(&json!([operator.get(&about(anna, "")).ok()]), &found("aNN")));
    assert_eq!([found("%25"), found("A_na"), found("%00")], [(); 3].map(|()| json!([])));
    operator.post(&about(anna, "/rename"), json!({"name": " "})).problem(422, "invalid_name");
    operator.post(&about(anna, "/rename"), json!({"name": "Guest"})).ok();
    assert_eq!(game.view(1)["seats"][0]["name"], "Guest");

    let games = operator.get(&about(anna, "/games"));
    assert!(covers(&games.ok()["games"], &json!([{"id": game.id, "status": "active"}])));
    assert!(["acorns", "bells", "hearts", "leaves", "seed"].iter().all(|secret| !games.text.contains(secret)));
    for _ in 0..2 {
        operator.post(&format!("/v1/admin/games/{}/abort", game.id), json!({})).ok();
    }
    assert!(covers(&game.view(1), &json!({"status": "aborted", "abort_reason": "by_operator", "winner": null})));
    assert_eq!(actions(&operator), json!([["rename", anna.id(), ""], ["abort", game.id, ""]]));
}

#[test]
fn the_switches_reach_every_instance_and_stream_and_an_old_app_can_still_leave() {
    let (server, operator) = moderated(&[]);
    let twin = server.twin();
    let anna = server.player("Anna").at(&twin);
    let (_, mut stream) = anna.updates("");
    operator.send("PUT", "/v1/admin/status", json!({"oldest_app_version": "1.4.0"}).to_string()).ok();
    assert_eq!(stream.until("status")["server"]["oldest_app_version"], "1.4.0");
    anna.with("talon-app-version", "1.10").get("/v1/players/me").ok();
    let old = anna.with("talon-app-version", "1.3.9");
    old.get("/v1/players/me").problem(403, "update_required");
    old.delete("/v1/players/me").ok();
    assert_eq!(server.anyone().get("/admin").status, 200);
    Server::with(&[]).anyone().get("/admin").problem(404, "not_found");
}

#[test]
fn a_suspension_reaches_every_instance_and_stream_and_can_be_undone() {
    let (server, operator) = moderated(&[]);
    let (game, twin) = (Game::snapszer(&server), server.twin());
    let anna = &game.players[0];
    let waiting = Game::of(&anna.post("/v1/games/quick-match", json!({"game": "snapszer"})).ok(), &[anna]);
    let streams = [&server, &twin].map(|instance| anna.at(instance).stream(&game.path("/stream?after=2")));
    let mut opponents = game.players[1].at(&twin).stream(&game.path("/stream?after=2"));
    assert!(operator.post(&about(anna, "/suspend"), json!({"note": "Stalls."})).ok()["suspended_at"].is_string());
    game.pass().problem(403, "suspended");
    server.await_watchers(0);
    twin.await_watchers(1);
    game.at(&twin).pass().problem(403, "suspended");
    let refresh = || anna.post("/v1/tokens", json!({"refresh_token": anna.credentials["refresh_token"]}));
    anna.signed_in(refresh().ok()).get("/v1/players/me").problem(403, "suspended");

    operator.post(&about(anna, "/restore"), json!({})).ok();
    refresh().ok();
    game.at(&twin).pass().ok();
    assert_eq!(waiting.view(0)["status"], "aborted");
    assert_eq!((streams.map(Iterator::count), &opponents.next().unwrap().1["type"]), ([0, 0], &json!("passed")));
    assert_eq!(actions(&operator), json!([["suspend", anna.id(), "Stalls."], ["restore", anna.id(), ""]]));
}
