//! Opening what each release has stored.

use std::fs;
use std::sync::Arc;

use crate::support::*;

/// Each was written by the release of its format, through the script beside it. A new format gets one of its own.
const FORMAT_1: &str = "format-1";
const FORMAT_2: &str = "format-2";
const FORMAT_3: &str = "format-3";

fn read(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// What that release answered.
fn notes(name: &str) -> Value {
    let mut notes = String::from_utf8(read(&format!("{name}.json"))).unwrap();
    if name == FORMAT_1 {
        // She was renamed halfway, and every answer now has her present name.
        notes = notes.replace("Cili", "Cecília");
    }
    let mut notes = serde_json::from_str(&notes).unwrap();
    update_spelling(&mut notes);
    notes
}

/// Those releases showed as null an option that is off, and the name in a seat that was kept for someone.
fn update_spelling(value: &mut Value) {
    if value.get("name").is_some_and(Value::is_null) && value.get("player_id").is_some_and(Value::is_null) {
        value.as_object_mut().unwrap().remove("name");
    }
    for (name, off) in [("wild_card", json!("none")), ("desperate_close_at", json!(0))] {
        if value.get(name).is_some_and(Value::is_null) {
            value[name] = off;
        }
    }
    match value {
        Value::Object(fields) => fields.values_mut().for_each(update_spelling),
        Value::Array(items) => items.iter_mut().for_each(update_spelling),
        _ => {}
    }
}

fn fixture(format: &str) -> Arc<Database> {
    let database = Database::sqlite();
    fs::write(&database.url, read(&format!("{format}.db"))).unwrap();
    database
}

fn fixture_on_postgres(format: &str) -> Arc<Database> {
    let database = Database::postgres();
    database.execute(&String::from_utf8(read(&format!("{format}.sql"))).unwrap());
    database
}

fn sign_in(server: &Server, stored: &Value) -> Vec<Client> {
    let renew = |then: &Value| server.anyone().post("/v1/tokens", json!({"refresh_token": then["refresh_token"]})).ok();
    items(&stored["players"]).iter().map(|then| server.anyone().signed_in(renew(then))).collect()
}

/// Its clock has gone on running since the fixture was made, and the server gives that time back.
fn await_time_to_move(game: &Game) {
    let soon = jiff::Timestamp::now().as_millisecond() + 60_000;
    let has_time = |deadline: &Value| deadline.is_null() || millis(deadline) > soon;
    eventually("a turn is not overdue", || has_time(&game.view(0)["deadline"]).then_some(()));
}

fn audit(database: &Database) -> String {
    text_of(&talon(&["audit", "--database", &database.url]).output().unwrap())
}

#[test]
fn an_old_databases_names_can_be_searched_and_its_games_are_in_the_tallies() {
    let server = Server::on(&fixture(FORMAT_3), &["--admin-token", ADMIN_TOKEN]);
    let found = server.anyone().bearing(ADMIN_TOKEN).get("/v1/admin/players?name=bela").ok();
    assert_eq!(found["players"][0]["name"], "Béla");

    // No fixture has a finished game with anything to count, so the step is run again on one that has.
    let server = Server::start();
    let game = Game::start(&server, json!({"game": "snapszer"}));
    while let Some((seat, view)) = game.next_turn() {
        let moves = items(&view["legal_moves"]);
        game.post(seat, "/moves", moves.iter().find(|it| it["type"] == "close").unwrap_or(&moves[0]).clone()).ok();
    }
    // The older of two more games ends last, and a streak goes by their ends, whatever changes in them later.
    let [anna, bela] = &game.players[..] else { panic!("two play") };
    let [older, newer] = [(); 2].map(|()| {
        let table = anna.post("/v1/games", json!({"game": "snapszer"})).ok();
        bela.post("/v1/games/join", json!({"invite_code": table["invite_code"]})).ok();
        format!("/v1/games/{}", table["id"].as_str().unwrap())
    });
    anna.post(&format!("{newer}/resign"), json!({})).ok();
    bela.post(&format!("{older}/resign"), json!({})).ok();
    bela.post(&format!("{newer}/rematch"), json!({})).ok();
    let stats =
        || Vec::from_iter(game.players.iter().map(|it| it.get("/v1/players/me/stats").ok()["standings"][0].take()));
    let counted = stats();
    assert_eq!([&counted[0]["streak"], &counted[1]["streak"]], [1, 0]);
    assert!(counted.iter().any(|it| it["tallies"]["closes_made"] != 0 || it["tallies"]["closes_failed"] != 0));
    server.database.execute(
        "UPDATE standings SET tallies = '{}', streak = 0; \
         DELETE FROM settings WHERE name IN ('upgrade:tallies_streaks_and_days', 'upgrade:search_names_and_sign_ups')",
    );
    server.restart();
    assert_eq!(stats(), counted);
}

fn opens_whole_and_plays_on(database: &Arc<Database>, stored: &Value, games: usize) {
    let server = Server::on(database, &[]);
    is_as_noted_and_plays_on(database, &sign_in(&server, stored), stored);
    let audit = audit(database);
    assert!(audit.starts_with(&format!("All {games} games")), "{audit}");
}

/// Later releases may add fields, but change none.
fn is_as_noted_and_plays_on(database: &Database, players: &[Client], stored: &Value) {
    let player = |id: &Value| players.iter().find(|player| player.id() == id);
    let anna = &players[0];
    let mut stats = anna.get("/v1/players/me/stats").ok();
    // Later games have their standings after those that there were.
    stats["standings"].as_array_mut().unwrap().truncate(items(&stored["stats"]["standings"]).len());
    assert!(covers(&stats, &stored["stats"]));
    for (path, answer) in stored["seen"].as_object().into_iter().flatten() {
        assert!(covers(&anna.get(path).ok(), answer), "{path}");
    }
    let beside_bots = items(&stored["games"])
        .iter()
        .filter(|it| it["view"]["winner"].is_u64() && it["view"]["seats"][1]["bot"].is_string());
    let standings = anna.get("/v1/players/me/stats").ok()["standings"].clone();
    let counted = items(&standings)
        .iter()
        .flat_map(|it| ["wins", "losses"].map(|result| it["against_bots"][result].as_u64().unwrap()));
    assert_eq!(counted.sum::<u64>(), beside_bots.filter(|it| it["view"]["stacked"] == false).count() as u64);
    for retry in items(&stored["retries"]) {
        let keyed = player(&retry["player"]).unwrap().with("idempotency-key", text(&retry["key"]));
        let answer = keyed.send("POST", text(&retry["path"]), text(&retry["body"])).ok();
        assert!(covers(&answer, &retry["answer"]), "{answer} {retry}");
        keyed.post("/v1/games", json!({"game": "chinchon", "seats": 8})).problem(422, "idempotency_key_reused");
    }
    for then in items(&stored["games"]) {
        let view = &then["view"];
        // A seat with no person never has to move, so anyone may stand in for it.
        let seated = items(&view["seats"]).iter().filter(|seat| seat["bot"].is_null() && view["status"] != "waiting");
        let mut seated: Vec<_> = seated.map(|seat| player(&seat["player_id"]).unwrap_or(anna)).collect();
        seated.extend(seated.is_empty().then_some(anna));
        let (game, seat) = (Game::of(view, &seated), view["seat"].as_u64().unwrap() as usize);
        let events = items(&then["events"]);
        assert!(covers(&game.events(seat)[..events.len()].into(), &then["events"]), "{}", game.id);
        if view["rated"] == true && view["status"] == "waiting" {
            // A quick match waits for only ten minutes.
            eventually("it is called off", || (game.view(0)["abort_reason"] == "never_filled").then_some(()));
        } else if view["deadline"].is_string() {
            await_time_to_move(&game);
        } else {
            assert!(covers(&game.view(seat), view), "{}", game.id);
        }
        let resigned = of_type(events, "resigned")
            .last()
            .map(|it| if it["reason"] == "timeouts" { "timed_out" } else { "resigned" });
        assert!(view["status"] != "finished" || game.view(seat)["end_reason"] == resigned.unwrap_or("played"));
        assert!(then["record"].is_null() || covers(&game.get(seat, "/record").ok(), &then["record"]), "{}", game.id);
        if game.view(seat)["status"] == "waiting" {
            game.post(0, "/bots", json!({})).ok();
        }
        if game.view(seat)["status"] != "aborted" {
            game.play_out();
        }
        for record in [game.get(seat, "/record").ok(), then["record"].clone()].iter().filter(|it| !it.is_null()) {
            fs::write(database.scratch("record.json"), record.to_string()).unwrap();
            let verified = talon(&["verify"]).arg(database.scratch("record.json")).output().unwrap();
            assert!(verified.status.success(), "{}", text_of(&verified));
        }
    }
}

#[test]
fn each_fixture_opens_whole_and_plays_on() {
    opens_whole_and_plays_on(&fixture(FORMAT_1), &notes(FORMAT_1), 24);
    opens_whole_and_plays_on(&fixture(FORMAT_2), &notes(FORMAT_2), 14);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn each_fixture_opens_whole_and_plays_on_in_postgresql() {
    opens_whole_and_plays_on(&fixture_on_postgres(FORMAT_1), &notes(FORMAT_1), 24);
    opens_whole_and_plays_on(&fixture_on_postgres(FORMAT_2), &notes("format-2-postgres"), 14);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn each_fixture_moves_to_postgresql_once() {
    for (format, games) in [(FORMAT_1, 24), (FORMAT_2, 14)] {
        let (source, target) = (fixture(format), Database::postgres());
        let copy = || text_of(&talon(&["copy", "--from", &source.url, "--to", &target.url]).output().unwrap());
        assert!(copy().starts_with(&format!("Copied {games} games")));
        assert!(copy().contains("already has players"));
        opens_whole_and_plays_on(&target, &notes(format), games);
    }
}

#[test]
fn games_of_format_2_get_their_places_and_its_unsent_messages_go_out() {
    let is_postgres = Database::fresh().is_postgres();
    let (database, stored) = if is_postgres {
        (fixture_on_postgres(FORMAT_2), notes("format-2-postgres"))
    } else {
        (fixture(FORMAT_2), notes(FORMAT_2))
    };
    let (receiver, secret) = (Receiver::start(), format!("whsec_{}", "A".repeat(32)));
    let firebase = Firebase::start();
    let server = Server::on(
        &database,
        &[&firebase.flags()[..], &["--webhook-url", &receiver.url, "--webhook-secret", &secret]].concat(),
    );
    let players = sign_in(&server, &stored);

    // At both tables of four, seat 2 had resigned first and seat 1 next.
    for view in items(&stored["games"]).iter().map(|game| &game["view"]).filter(|view| items(&view["seats"]).len() == 4)
    {
        let game = Game::of(view, &players.iter().collect::<Vec<_>>());
        game.post(3, "/resign", json!({}));
        assert_eq!(game.view(0)["places"], json!([1, 3, 4, 2]));
    }
    for kind in ["game.turn", "game.ended", "challenge.created", "challenge.declined", "report.created"] {
        eventually(kind, || {
            receiver.received().iter().find(|it| it.body.contains(&format!(r#""type":"{kind}""#))).map(drop)
        });
    }
    eventually("a push goes out", || {
        firebase.messages().into_iter().find(|it| it["token"] == "phone:bela" && it["data"]["type"] == "challenge")
    });
    let updates = players[0].get("/v1/players/me/updates").ok();
    assert_eq!(of_type(items(&updates["updates"]), "challenge").len(), 2);
}

fn player<'a>(players: &'a [Client], id: &Value) -> &'a Client {
    players.iter().find(|player| player.id() == id).unwrap()
}

fn repeat_keyed_requests(players: &[Client], stored: &Value) {
    for repeat in items(&stored["repeats"]) {
        let headers = &repeat["headers"];
        let keyed = player(players, &repeat["player"]).with("idempotency-key", text(&headers["Idempotency-Key"]));
        let keyed = headers["If-Match"].as_str().map_or(keyed.clone(), |version| keyed.with("if-match", version));
        let answer = keyed.send("POST", text(&repeat["path"]), text(&repeat["body"])).ok();
        assert!(covers(&answer, &repeat["answer"]), "{repeat} got {answer}");
    }
}

/// From its match `id` on, whether that is in play or over. Returns the winner.
fn play_series_out<'a>(mut id: Value, seated: &[&'a Client]) -> &'a Client {
    loop {
        let game = Game::of(&json!({"id": id}), seated);
        await_time_to_move(&game);
        if let Some(winner) = game.play_out()["series"]["winner"].as_u64() {
            assert_eq!(game.view(0)["series"]["wins"][winner as usize], 2);
            return seated[winner as usize];
        }
        id = eventually("the next match starts", || {
            Some(game.view(0)["series"]["next_id"].take()).filter(Value::is_string)
        });
    }
}

fn seated_at<'a>(players: &'a [Client], pairing: &Value) -> Vec<&'a Client> {
    items(&pairing["player_ids"]).iter().map(|id| player(players, id)).collect()
}

fn tournament_path(tournament: &Value) -> String {
    format!("/v1/tournaments/{}", text(&tournament["id"]))
}

/// The second seat gives up each series that is left, which spares the pauses between matches.
fn concede_to_the_end(players: &[Client], path: &str) -> Value {
    eventually("the tournament ends", || {
        let tournament = players[0].get(path).ok();
        let pairings = items(&tournament["rounds"]).iter().flat_map(|round| items(&round["pairings"]));
        for pairing in pairings.filter(|pairing| pairing["places"].is_null()) {
            if let Some(id) = items(&pairing["game_ids"]).last() {
                // It is refused if the last one has yet to show in the tournament.
                Game::of(&json!({"id": id}), &seated_at(players, pairing)).post(1, "/resign-series", json!({}));
            }
        }
        (tournament["status"] == "finished").then_some(tournament)
    })
}

/// Two of its four pairings are decided, one is in play, and one is between two matches.
fn the_active_tournament_plays_on(players: &[Client], then: &Value) {
    let pairings = items(&then["rounds"][0]["pairings"]);
    let winners = at_once(pairings.len(), |number| {
        let (pairing, seated) = (&pairings[number], seated_at(players, &pairings[number]));
        match pairing["places"].as_array() {
            Some(places) => seated[places.iter().position(|place| place == 1).unwrap()].id(),
            None => play_series_out(items(&pairing["game_ids"]).last().unwrap().clone(), &seated).id(),
        }
    });
    let path = tournament_path(then);
    eventually("the next round begins", || players[0].get(&path).ok()["rounds"].get(1).map(drop));
    let ended = concede_to_the_end(players, &path);
    assert!((0..2).all(|number| covers(&ended["rounds"][0]["pairings"][number], &pairings[number])), "{ended}");
    let through: Vec<_> =
        items(&ended["rounds"][1]["pairings"]).iter().flat_map(|it| items(&it["player_ids"])).collect();
    assert_eq!(through, winners);
    let places: Vec<_> = items(&ended["standings"]).iter().map(|standing| &standing["place"]).collect();
    assert_eq!(places, [1, 2, 3, 4, 5, 5, 5, 5]);
}

/// It waits for only 90 days, so an older fixture has it called off.
fn the_waiting_tournament_starts_or_lapses(players: &[Client], then: &Value) {
    let (organiser, path) = (&players[0], tournament_path(then));
    let left = millis(&then["created_at"]) + 90 * 86_400_000 - jiff::Timestamp::now().as_millisecond();
    assert!(covers(&organiser.get(&path).ok()["standings"], &then["standings"]));
    if left < 0 {
        eventually("it is called off", || (organiser.get(&path).ok()["status"] == "cancelled").then_some(()));
    } else if left > 600_000 {
        assert!(covers(&organiser.get(&path).ok(), then));
        organiser.post(&format!("{path}/start"), json!({})).ok();
        concede_to_the_end(players, &path);
    }
}

fn format_3_opens_whole_and_plays_on(database: &Arc<Database>, stored: &Value) {
    let (receiver, firebase, secret) = (Receiver::start(), Firebase::start(), format!("whsec_{}", "A".repeat(32)));
    let webhooks = ["--webhook-url", &receiver.url, "--webhook-secret", &secret];
    let server = Server::on(database, &[&firebase.flags()[..], &webhooks].concat());
    for kind in ["game.turn", "game.ended", "challenge.created", "report.created"] {
        let field = format!(r#""type":"{kind}""#);
        eventually(kind, || receiver.received().iter().find(|it| it.body.contains(&field)).map(drop));
    }
    eventually("a push goes out", || {
        firebase.messages().into_iter().find(|it| it["token"] == "phone:anna" && it["data"]["type"] == "challenge")
    });

    let players = &sign_in(&server, stored);
    let anna = &players[0];
    repeat_keyed_requests(players, stored);
    is_as_noted_and_plays_on(database, players, stored);
    std::thread::scope(|scope| {
        for first in items(&stored["series"]) {
            let seated: Vec<_> =
                items(&first["seats"]).iter().map(|seat| player(players, &seat["player_id"])).collect();
            scope.spawn(move || play_series_out(first["id"].clone(), &seated));
        }
        the_active_tournament_plays_on(players, &stored["active_tournament"]);
    });
    the_waiting_tournament_starts_or_lapses(players, &stored["waiting_tournament"]);
    repeat_keyed_requests(players, stored);

    let accepted = anna.post(&format!("/v1/challenges/{}/accept", text(&stored["challenge"])), json!({})).ok();
    assert_eq!(accepted["status"], "active");
    let recovered = server.anyone().post("/v1/tokens", json!({"recovery_code": stored["recovery_code"]})).ok();
    assert_eq!(&recovered["player"]["id"], anna.id());
    let deleted = &stored["deleted"];
    assert_eq!(server.anyone().post("/v1/tokens", json!({"refresh_token": deleted["refresh_token"]})).status, 401);
    eventually("the deleted name is gone", || (!database.holds(text(&deleted["player"]["name"]))).then_some(()));
    let audit = audit(database);
    assert!(audit.starts_with("All "), "{audit}");
}

#[test]
fn format_3_opens_whole_and_plays_on_in_sqlite() {
    format_3_opens_whole_and_plays_on(&fixture(FORMAT_3), &notes(FORMAT_3));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn format_3_opens_whole_and_plays_on_in_postgresql() {
    format_3_opens_whole_and_plays_on(&fixture_on_postgres(FORMAT_3), &notes("format-3-postgres"));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn format_3_opens_whole_and_plays_on_after_a_copy() {
    let (source, target) = (fixture(FORMAT_3), Database::postgres());
    let copied = talon(&["copy", "--from", &source.url, "--to", &target.url]).output().unwrap();
    assert!(copied.status.success(), "{}", text_of(&copied));
    format_3_opens_whole_and_plays_on(&target, &notes(FORMAT_3));
}

#[test]
fn a_database_from_a_newer_release_is_refused() {
    let database = Server::start().database.clone();
    database.execute("INSERT INTO __diesel_schema_migrations (version) VALUES ('29990101000000')");
    // That was another application's migration.
    Server::on(&database, &[]);
    let newer = if database.is_postgres() { "'29990101000000'" } else { "CAST('29990101000000' AS BLOB)" };
    database.execute(&format!("UPDATE settings SET value = {newer} WHERE name = 'newest_migration'"));
    let output = talon(&["--listen", "127.0.0.1:0", "--database", &database.url]).output().unwrap();
    assert!(!output.status.success() && text_of(&output).contains("newer release"));
}

#[test]
fn a_file_that_the_first_release_named_after_a_setting_still_opens() {
    let (folder, name) = (Database::sqlite(), "host=db dbname=talon");
    fs::copy(&fixture(FORMAT_1).url, folder.scratch(name)).unwrap();
    let output = talon(&["audit", "--database", name]).current_dir(folder.scratch("")).output().unwrap();
    assert!(output.status.success() && !text_of(&output).contains("All 0 "), "{}", text_of(&output));
}
