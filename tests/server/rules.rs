//! What spares an app from knowing the rules, and JSON as generated clients write it.

use crate::support::*;

#[test]
fn every_value_that_the_settings_offer_is_taken_and_no_other() {
    let server = Server::start();
    let (anna, rules) = (server.player("Anna"), server.anyone().get("/v1/rules").ok());
    for game in items(&rules["games"]) {
        assert_eq!(items(&game["settings"]).len(), game["options"].as_object().unwrap().len());
        for setting in items(&game["settings"]) {
            let name = text(&setting["name"]);
            let create =
                |value: &Value| anna.post("/v1/games", json!({"game": game["game"], "options": {name: value}}));
            let mut offered = match text(&setting["kind"]) {
                "boolean" => vec![json!(true), json!(false)],
                "choice" => items(&setting["choices"]).iter().map(|choice| choice["value"].clone()).collect(),
                "card" => vec![game["packs"][1]["cards"][7]["value"].clone()],
                _ => {
                    let [min, max] = ["min", "max"].map(|bound| setting[bound].as_i64().unwrap());
                    [min - 1, max + 1]
                        .iter()
                        .for_each(|wrong| drop(create(&json!(wrong)).problem(422, "invalid_options")));
                    vec![json!(min), json!(max)]
                }
            };
            offered.extend((setting["optional"] == true && setting["kind"] == "card").then(|| json!("none")));
            assert!(
                offered.len() >= 2 && offered.iter().all(|value| create(value).ok()["options"][name] == *value),
                "{name}"
            );
        }
    }
}

#[test]
fn options_that_are_sent_whole_are_played_as_they_are_or_refused() {
    let server = Server::start();
    let anna = server.player("Anna");
    let presets = |query: &str| anna.get(&format!("/v1/rules{query}")).ok()["games"][1]["presets"].take();
    let for_eight =
        |preset: &Value| anna.post("/v1/games", json!({"game": "chinchon", "seats": 8, "options": preset["options"]}));
    for preset in items(&presets("?seats=8")) {
        assert_eq!(for_eight(preset).ok()["options"], preset["options"]);
    }
    for preset in items(&presets("")) {
        assert!(for_eight(preset).problem(422, "invalid_options").contains("set packs to 2"));
    }
}

#[test]
fn an_option_has_a_value_for_off_and_a_views_options_give_the_same_game_as_dart_sends_them() {
    let server = Server::start();
    let anna = server.player("Anna");
    let create = |preset: &Value, options: &Value| {
        let mut options = options.clone();
        options["must_head"] = Value::Null;
        anna.post("/v1/games", json!({"game": "chinchon", "preset": preset, "options": options})).ok()["options"].take()
    };
    let off = json!({"wild_card": "none", "desperate_close_at": 0});
    let presets = anna.get("/v1/rules").ok()["games"][1]["presets"].clone();
    for preset in items(&presets) {
        assert!(covers(&create(&preset["name"], &json!({"wild_card": " None", "desperate_close_at": 0})), &off));
        let shown = create(&preset["name"], &json!({}));
        items(&presets).iter().for_each(|other| assert_eq!(create(&other["name"], &shown), shown));
    }
}

#[test]
fn null_means_not_given_and_a_whole_float_is_an_integer() {
    let server = Server::start();
    let anna = server.player("Anna");
    let conga =
        |options: Value| anna.post("/v1/games", json!({"game": "chinchon", "preset": "conga", "options": options}));
    assert_eq!(conga(json!({"desperate_close_at": null, "out_at": 70})).ok()["options"]["desperate_close_at"], 96);
    let traditional = json!({"game": "chinchon", "preset": "traditional", "options": {"wild_card": null}});
    assert_eq!(anna.post("/v1/games", traditional).ok()["options"]["wild_card"], "1-coins");
    let as_dart_writes =
        conga(json!({"desperate_close_at": null, "out_at": 70, "packs": null, "must_head": null})).ok();
    assert!(covers(&as_dart_writes["options"], &json!({"desperate_close_at": 96, "out_at": 70, "packs": 1})));
    conga(json!({"out_att": null})).problem(422, "invalid_options");
    conga(json!({"must_head": true})).problem(422, "invalid_options");
    let nulls = json!({"game": "snapszer", "preset": null, "options": {"wild_card": null}, "seats": null, "bots": null, "decks": null});
    anna.post("/v1/games", nulls).ok();
    let as_godot_writes =
        anna.send("POST", "/v1/games", r#"{"game":"chinchon","seats":3.0,"options":{"out_at":70.0}}"#).ok();
    assert_eq!((items(&as_godot_writes["seats"]).len(), &as_godot_writes["options"]["out_at"]), (3, &json!(70)));
    anna.post("/v1/games", json!({"game": "chinchon", "seats": 2.5})).problem(400, "malformed_request");
}

#[test]
fn the_rules_say_which_options_can_be_off() {
    let rules = Server::start().anyone().get("/v1/rules").ok();
    let settings = items(&rules["games"]).iter().flat_map(|game| items(&game["settings"]));
    let optional: Vec<_> = settings.filter(|it| it["optional"] == true).map(|it| text(&it["name"])).collect();
    assert_eq!(optional, ["wild_card", "desperate_close_at", "wild_chinchon_bonus", "max_rounds"]);
}

#[test]
fn null_in_an_old_record_means_off_whatever_its_preset_has() {
    let server = Server::start();
    let options = json!({"wild_card": "none", "close_max_cards": 7, "close_max_points": 100});
    let game = Game::start(&server, json!({"game": "chinchon", "preset": "traditional", "options": options}));
    game.play_out();
    let (mut record, file) = (game.get(0, "/record").ok(), server.database.scratch("record.json"));
    record["options"]["wild_card"] = Value::Null;
    std::fs::write(&file, record.to_string()).unwrap();
    let verified = talon(&["verify"]).arg(file).output().unwrap();
    assert!(verified.status.success(), "{}", text_of(&verified));
}

#[test]
fn a_deal_of_snapszer_tells_its_points_its_stake_and_its_last_trick() {
    let server = Server::start();
    let game =
        Game::start(&server, json!({"game": "snapszer", "preset": "schnapsen", "first_dealer": 1, "turn_seconds": 60}));
    assert_eq!(of_type(&game.events(0), "deal_started")[0]["talon_size"], game.view(0)["state"]["talon_size"]);
    assert_eq!([&game.view(0)["state"]["stake"], &game.view(1)["state"]["stake"]], [&json!(3), &Value::Null]);
    game.post(0, "/moves", json!({"type": "close"})).ok();
    assert!(covers(&game.view(1)["state"], &json!({"stake": 3, "failed_stake": 3})));
    let view = std::iter::repeat_with(|| game.play(1)).find(|view| view["state"]["deal"] == 2).unwrap();
    let (events, result) = (game.events(0), &view["state"]["last_result"]);
    let tricks = of_type(&events, "trick_won");
    let won =
        |seat: u64| tricks.iter().filter(|it| it["seat"] == seat).map(|it| it["points"].as_u64().unwrap()).sum::<u64>();
    assert!(covers(result, &json!({"points": [won(0), won(1)], "game_points": 3, "basis": "no_trick"})), "{result}");
    assert_eq!(
        (&view["state"]["final_trick"], &view["state"]["last_trick"]),
        (&tricks.last().unwrap()["trick"], &Value::Null)
    );
    assert_eq!(millis(&view["deadline"]) - millis(&view["updated_at"]), 70_000);
    assert_eq!((&view["end_reason"], &game.resign(0)["end_reason"]), (&Value::Null, &json!("resigned")));
}

#[test]
fn the_score_sheet_adds_up_through_reentries() {
    let server = Server::start();
    let options = json!({"close_max_cards": 7, "close_max_points": 100, "out_at": 150, "reentries": 2});
    let with_a_reentry = || {
        let game = Game::start(&server, json!({"game": "chinchon", "seats": 4, "options": options}));
        assert_eq!(game.view(0)["state"]["reentries_left"], json!([2, 2, 2, 2]));
        let back = std::iter::repeat_with(|| game.play(1))
            .take_while(|view| view["status"] == "active")
            .find(|view| items(&view["state"]["reentries_left"]).contains(&json!(1)));
        back.map(|_| game)
    };
    let game = eventually("someone comes back", with_a_reentry);
    assert_eq!(game.play_out()["end_reason"], "played");
    let mut totals = vec![0; 4];
    for line in items(&game.get(0, "/scores").ok()["lines"]) {
        totals.iter_mut().zip(items(&line["added"])).for_each(|(total, added)| *total += added.as_i64().unwrap());
        assert_eq!(json!(totals), line["totals"]);
        for reentry in items(&line["reentries"]) {
            totals[reentry["seat"].as_u64().unwrap() as usize] = reentry["score"].as_i64().unwrap();
        }
    }
}

#[test]
fn in_a_stacked_game_the_bots_repeat_themselves() {
    let (server, snapszer) = (Server::start(), json!({"game": "snapszer", "options": {"match_points": 3}}));
    for (mut request, level) in [(snapszer.clone(), "novice"), (snapszer, "master"), (quick_chinchon(), "expert")] {
        let model = Game::start(&server, request.clone());
        model.resign(0);
        request["decks"] = vec![model.get(0, "/record").ok()["deals"][0].clone(); 32].into();
        (request["bots"], request["first_dealer"]) = (json!([level]), json!(0));
        let lessons = [(); 3].map(|()| {
            let lesson = Game::start(&server, request.clone());
            lesson.play_out();
            lesson.get(0, "/record").ok()["moves"].clone()
        });
        assert!(lessons.iter().all(|moves| *moves == lessons[0]));
    }
}

#[test]
fn a_deck_may_give_only_its_top_cards_and_the_rest_is_shuffled() {
    let server = Server::start();
    let two_packs = json!({"game": "chinchon", "options": {"packs": 2}, "decks": [["5-coins", "5-coins", "1-cups"]]});
    for request in [json!({"game": "snapszer", "decks": [["ace-leaves", "10-hearts", "ober-bells"]]}), two_packs] {
        let deals = [(); 2].map(|()| {
            let game = Game::start(&server, request.clone());
            game.players[0].post(&game.path("/resign"), json!({})).ok();
            let record = game.get(0, "/record").ok();
            talon_engine::table::verify(&serde_json::from_value(record.clone()).unwrap(), |_| {}).unwrap();
            let deal = record["deals"][0].as_array().unwrap().clone();
            assert_eq!([json!([deal[..3]]), record["decks"].clone()], [(); 2].map(|()| request["decks"].clone()));
            deal
        });
        assert_ne!(deals[0], deals[1]);
    }
}
