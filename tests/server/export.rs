//! A player's export, and that deleting the account reaches all that it has.

use crate::support::*;

#[test]
fn an_export_has_every_game_and_record_and_deleting_the_account_removes_them() {
    let server = Server::start();
    let (anna, bela) = (server.rated_player(1500), server.player("Béla"));
    anna.send("PATCH", "/v1/players/me", json!({"avatar": "rare-fox"}).to_string()).ok();
    let request = json!({"game": "snapszer", "bots": ["novice"], "first_dealer": 0});
    let games: Vec<_> = (0..45).map(|_| Game::of(&anna.post("/v1/games", request.clone()).ok(), &[&anna])).collect();
    games[0].resign(0);
    let code = anna.put(&games[0].path("/share")).ok()["code"].take();
    anna.put(&format!("/v1/players/me/friends/{}", text(bela.id()))).ok();
    anna.post("/v1/tournaments", json!({"name": "Harvest cup", "game": "snapszer", "format": "groups"})).ok();

    let export = anna.get("/v1/players/me/export").ok();
    assert_eq!(
        [&export["player"], &export["stats"]],
        [&anna.get("/v1/players/me").ok(), &anna.get("/v1/players/me/stats").ok()]
    );
    let expected: Value =
        games.iter().rev().map(|game| json!({"view": game.view(0), "events": game.events(0)})).collect();
    assert_eq!(export["games"], expected);
    let kinds: Vec<_> = items(&export["records"]).iter().map(|record| text(&record["kind"])).collect();
    assert_eq!(
        kinds,
        ["last_seen", "sign_in", "friend", "friend_request", "leaderboard", "tournament", "tournament_held", "share"]
    );
    assert_eq!(export["records"][6]["detail"], "Harvest cup");
    assert_eq!(bela.get("/v1/players/me/export").ok()["games"], json!([]));

    anna.delete("/v1/players/me").ok();
    server.anyone().get(&format!("/v1/replays/{}", text(&code))).problem(404, "not_found");
    assert_eq!(bela.get("/v1/players/me/friends").ok()["friends"], json!([]));

    let tables = ["board_entries", "friends", "friend_requests", "shares", "tournament_members"];
    let rows = tables.map(|table| format!("(SELECT count(*) FROM {table})")).join(" + ");
    let none_left = format!(
        "DROP TABLE IF EXISTS rest; CREATE TABLE rest (n BIGINT CHECK (n = 0)); INSERT INTO rest SELECT {rows}"
    );
    server.database.execute(&none_left);
    eventually("the texts are gone", || {
        ["rare-fox", "Harvest cup"].iter().all(|it| !server.database.holds(it)).then_some(())
    });
}

#[test]
fn a_suspended_player_can_take_their_data_and_leave_and_the_operator_can_do_it_for_them() {
    let server = Server::with(&["--admin-token", ADMIN_TOKEN, "--rate-limit", "on"]);
    let (operator, game) = (server.anyone().bearing(ADMIN_TOKEN), Game::snapszer(&server));
    let [anna, bela, cili] = [&game.players[0], &game.players[1], &server.player("Cili")];
    let file = |player: &Client, rest: &str| format!("/v1/admin/players/{}{rest}", text(player.id()));
    let over = Game::of(&anna.post("/v1/games", json!({"game": "snapszer", "bots": ["novice"]})).ok(), &[anna]);
    over.resign(0);
    [anna, bela, cili].iter().for_each(|player| drop(operator.post(&file(player, "/suspend"), json!({})).ok()));

    let own = anna.get("/v1/players/me/export").ok();
    let packed = anna.with("accept-encoding", "gzip").open("GET", "/v1/players/me/export", Vec::new()).unwrap();
    assert_eq!(serde_json::from_reader::<_, Value>(flate2::read::GzDecoder::new(packed)).unwrap(), own);
    let operators = operator.get(&file(anna, "/export")).ok();
    assert_eq!((items(&own["games"]).len(), &operators["games"]), (2, &json!([own["games"][0]])));

    anna.delete("/v1/players/me").ok();
    cili.delete("/v1/tokens").ok();
    operator.delete(&file(bela, "")).ok();
    [anna, bela, cili].iter().for_each(|player| drop(player.get("/v1/players/me").problem(401, "unauthenticated")));
    operator.get(&file(bela, "/export")).problem(404, "not_found");
    assert_eq!(operator.get("/v1/admin/actions").ok()["actions"][0]["action"], "delete");
}
