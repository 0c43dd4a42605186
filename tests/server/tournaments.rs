//! Tournaments, from outside. `src/server/tests` has those that turn the clock.

use std::collections::HashSet;

use crate::support::*;

const JOIN: &str = "/v1/tournaments/join";

fn request(format: &str) -> Value {
    json!({"name": "Club night", "game": "snapszer", "format": format})
}

fn with(mut request: Value, field: &str, value: Value) -> Value {
    request[field] = value;
    request
}

fn path(tournament: &Value, rest: &str) -> String {
    format!("/v1/tournaments/{}{rest}", text(&tournament["id"]))
}

fn join(player: &Client, tournament: &Value) -> Answer {
    player.post(JOIN, json!({"invite_code": tournament["invite_code"]}))
}

fn pairings(tournament: &Value) -> impl Iterator<Item = &Value> {
    items(&tournament["rounds"]).iter().flat_map(|round| items(&round["pairings"]))
}

#[test]
fn entrants_are_seeded_by_rating_told_where_to_sit_and_told_how_it_ended() {
    let full = FullServer::start();
    let (server, host) = (&full.server, full.server.player("Zsuzsa"));
    let [tournament, again] =
        [(); 2].map(|()| host.with("idempotency-key", "a").post("/v1/tournaments", request("Knockout")).ok());
    let preview = server.anyone().get(&format!("/v1/tournament-invites/{}", text(&tournament["invite_code"]))).ok();
    assert!(again == tournament && covers(&tournament, &preview));
    let [weak, newcomer, strong] = [server.rated_player(1200), full.phone("newcomer"), server.rated_player(1900)];
    let (mut weaks, mut strongs) = (weak.updates("").1, strong.updates("").1);
    for player in [&weak, &weak, &newcomer] {
        join(player, &tournament).ok();
    }
    host.post(&path(&tournament, "/start"), json!({})).problem(409, "too_few_entrants");
    join(&strong, &tournament).ok();
    weak.post(&path(&tournament, "/start"), json!({})).problem(409, "not_the_creator");
    let started = host.post(&path(&tournament, "/start"), json!({})).ok();
    let first_round =
        json!([{"player_ids": [strong.id()], "game_ids": []}, {"player_ids": [newcomer.id(), weak.id()]}]);
    assert!(covers(&started["rounds"][0]["pairings"], &first_round), "{started}");
    let semi = Game::of(&json!({"id": started["rounds"][0]["pairings"][1]["game_ids"][0]}), &[&newcomer, &weak]);
    let told =
        |game| json!({"type": "tournament", "tournament_id": tournament["id"], "status": "active", "game_id": game});
    assert_eq!([weaks.until("tournament"), strongs.until("tournament")], [told(json!(semi.id)), told(Value::Null)]);
    assert!(covers(&semi.view(0), &json!({"tournament_id": tournament["id"], "turn_seconds": 60, "rated": false})));

    let stranger = server.player("Cili");
    join(&stranger, &tournament).problem(409, "already_started");
    for path in [path(&tournament, ""), semi.path("/watch")] {
        [&host, &strong].into_iter().for_each(|member| drop(member.get(&path).ok()));
        stranger.get(&path).problem(404, "not_found");
    }
    stranger.post(&path(&tournament, "/cancel"), json!({})).problem(404, "not_found");
    assert_eq!(host.with("if-none-match", &started["version"].to_string()).get(&path(&tournament, "")).status, 304);

    semi.resign(1);
    Game::of(&json!({"id": strongs.until("tournament")["game_id"]}), &[&strong]).resign(0);
    assert_eq!(weaks.until("tournament")["status"], "finished");
    let result = json!({"player_ids": [newcomer.id(), strong.id(), weak.id()], "places": [1, 2, 3]});
    assert!(covers(&full.webhook("tournament.finished"), &result));
    assert_eq!(full.webhook("tournament.round_started")["round"], 2);
    let alert = json!({"title": "Club night", "body": "The tournament is over. Your place: 1."});
    assert_eq!(full.push("newcomer", "tournament_finished")["notification"], alert);
    assert_eq!(weak.get("/v1/players/me/tournaments").ok()["tournaments"][0]["status"], "finished");
    host.post(&path(&tournament, "/cancel"), json!({})).problem(409, "tournament_over");
}

#[test]
fn whoever_has_the_code_sees_the_scores_of_the_games_in_play() {
    let server = Server::start();
    let players = ["Anna", "Béla", "Cili"].map(|name| server.player(name));
    let tournament = players[0].post("/v1/tournaments", request("knockout")).ok();
    let scores =
        || server.anyone().get(&format!("/v1/tournament-invites/{}/scores", text(&tournament["invite_code"]))).ok();
    for player in &players {
        join(player, &tournament).ok();
    }
    assert_eq!(scores(), json!({"games": []}));
    let started = players[0].post(&path(&tournament, "/start"), json!({})).ok();
    let pairing = pairings(&started).find(|pairing| pairing["game_ids"][0].is_string()).unwrap();
    let player_with = |id: &Value| players.iter().find(|player| player.id() == id).unwrap();
    let game_path = format!("/v1/games/{}", text(&pairing["game_ids"][0]));
    let first_view = player_with(&pairing["player_ids"][0]).get(&game_path).ok();
    let seated: Vec<_> = items(&first_view["seats"]).iter().map(|seat| player_with(&seat["player_id"])).collect();
    let game = Game::of(&first_view, &seated);
    while game.play(1)["state"]["scores"] == json!([0, 0]) {}

    let by_seat = game.view(0)["state"]["scores"].take();
    let score_of = |id: &Value| &by_seat[seated.iter().position(|player| player.id() == id).unwrap()];
    let expected: Vec<_> = items(&pairing["player_ids"]).iter().map(score_of).collect();
    assert_eq!(scores(), json!({"games": [{"game_id": game.id, "scores": expected, "wins": null}]}));
}

#[test]
fn a_public_one_is_open_to_all_but_the_blocked_and_only_the_operators_is_rated() {
    let FullServer { server, operator, .. } = &FullServer::start();
    let [host, fan, foe] = ["Zsuzsa", "Anna", "Béla"].map(|name| server.player(name));
    host.put(&format!("/v1/players/me/blocks/{}", text(foe.id()))).ok();
    let public = host.post("/v1/tournaments", with(request("groups"), "public", json!(true))).ok();
    host.post("/v1/tournaments", request("groups")).ok();
    let listed = |player: &Client| items(&player.get("/v1/tournaments").ok()["tournaments"]).len();
    assert_eq!([listed(&fan), listed(&foe)], [1, 0]);
    fan.get(&path(&public, "")).ok();
    for answer in [foe.get(&path(&public, "")), join(&foe, &public)] {
        answer.problem(404, "not_found");
    }
    operator.post(&path(&public, "/cancel").replace("/v1", "/v1/admin"), json!({})).ok();
    assert_eq!(listed(&fan), 0);

    let rated = with(with(request("round_robin"), "rated", json!(true)), "public", json!(true));
    host.post("/v1/tournaments", rated.clone()).problem(422, "invalid_options");
    let rated = operator.post("/v1/admin/tournaments", rated).ok();
    let players: Vec<_> = (0..3).map(|_| server.player("Cili")).inspect(|it| drop(join(it, &rated).ok())).collect();
    let started = operator.post(&path(&rated, "/start").replace("/v1", "/v1/admin"), json!({})).ok();
    let game = Game::of(&json!({"id": pairings(&started).next().unwrap()["game_ids"][0]}), &[&players[1], &players[2]]);
    fan.get(&game.path("/watch")).ok();
    assert_eq!(game.resign(1)["rating_changes"], json!([158, -158]));
}

#[test]
fn its_terms_its_field_and_a_players_tournaments_are_bounded() {
    let server = Server::start();
    let host = server.player("Zsuzsa");
    let wrong = [
        ("format", json!("ladder")),
        ("group_size", json!(2)),
        ("qualifiers", json!(6)),
        ("max_entrants", json!(65)),
        ("best_of", json!(2)),
        ("starts_at", json!("2020-01-01T19:00:00+01:00")),
    ];
    for (field, value) in wrong {
        let answer = host.post("/v1/tournaments", with(request("round robin"), field, value));
        assert_eq!(
            (answer.json()["code"].take(), answer.json()["pointer"].take()),
            (json!("invalid_options"), json!(format!("/{field}")))
        );
    }
    let small = host.post("/v1/tournaments", with(request("knockout"), "max_entrants", json!(5))).ok();
    let players: Vec<_> = (0..8).map(|_| server.player("Anna")).collect();
    let statuses = at_once(8, |number| join(&players[number], &small).status);
    assert_eq!(statuses.iter().filter(|status| **status == 200).count(), 5);
    let [inside, outside] = [200, 409].map(|status| &players[statuses.iter().position(|it| *it == status).unwrap()]);
    assert_eq!(inside.post(&path(&small, "/withdraw"), json!({})).ok()["entrants"], 4);
    assert_eq!(join(outside, &small).ok()["entrants"], 5);
    (0..19).for_each(|_| drop(host.post("/v1/tournaments", request("groups")).ok()));
    host.post("/v1/tournaments", request("groups")).problem(409, "too_many_tournaments");
    join(&host, &inside.post("/v1/tournaments", request("groups")).ok()).problem(409, "too_many_tournaments");
}

#[test]
fn under_kills_and_on_two_instances_no_round_is_seated_twice_and_no_result_is_lost() {
    let server = Server::start();
    let instances = [server.twin(), server];
    let host = instances[0].player("Zsuzsa");
    let tournament = host.post("/v1/tournaments", with(request("groups"), "group_size", json!(4))).ok();
    let players: Vec<_> =
        (0..32).map(|_| instances[1].player("Anna")).inspect(|it| drop(join(it, &tournament).ok())).collect();
    let _unanswered = host.send_and_ignore("POST", &path(&tournament, "/start"), "{}");
    eventually("it starts", || {
        (host.at(&instances[1]).get(&path(&tournament, "")).ok()["status"] == "active").then_some(())
    });

    // The better seed always wins. Now and then, both instances die as a round's last result comes in.
    let (mut resigned, mut kills) = (HashSet::new(), [16, 48, 56].into_iter().peekable());
    instances[0].restart();
    let last = loop {
        let seen = eventually("a game is to be played", || {
            let seen = host.at(&instances[resigned.len() % 2]).get(&path(&tournament, "")).ok();
            let games = pairings(&seen).flat_map(|pairing| items(&pairing["game_ids"])).count();
            (games > resigned.len() || seen["status"] == "finished").then_some(seen)
        });
        if seen["status"] == "finished" {
            break seen;
        }
        for pairing in
            pairings(&seen).filter(|it| it["game_ids"][0].as_str().is_some_and(|id| resigned.insert(id.to_owned())))
        {
            let loser = players.iter().rfind(|player| items(&pairing["player_ids"]).contains(player.id())).unwrap();
            Game::of(&json!({"id": pairing["game_ids"][0]}), &[loser]).resign(0);
        }
        if kills.next_if(|after| *after <= resigned.len()).is_some() {
            instances.iter().for_each(Server::kill);
            instances.iter().for_each(Server::launch);
        }
    };
    assert_eq!(resigned.len(), 8 * 6 + 16);
    for player in &players {
        let own = pairings(&last).filter(|pairing| items(&pairing["player_ids"]).contains(player.id()));
        let games = player.get("/v1/games").ok()["games"].take();
        let is_recorded = |(pairing, game): (&Value, &Value)| {
            pairing["game_ids"] == json!([game["id"]]) && pairing["places"] == game["places"]
        };
        assert_eq!(own.zip(items(&games).iter().rev()).filter(|both| is_recorded(*both)).count(), items(&games).len());
    }
    assert_eq!(&last["standings"][0]["player_id"], players[0].id());
}

#[test]
fn seven_play_snapszer_at_tables_of_three_and_four_with_bots_to_make_up_the_numbers() {
    let server = Server::start();
    let players: Vec<_> = (0..7).map(|_| server.player("Anna")).collect();
    for kind in ["snapszer-3", "snapszer-4"] {
        // One deal decides, so most tables have two winners.
        let request = with(with(request("knockout"), "game", json!(kind)), "options", json!({"match_points": 1}));
        let tournament = players[0].post("/v1/tournaments", request).ok();
        players.iter().for_each(|player| drop(join(player, &tournament).ok()));
        players[0].post(&path(&tournament, "/start"), json!({})).ok();
        let finished = eventually("the tournament's end", || {
            for player in &players {
                for view in items(&player.get("/v1/games?status=active").ok()["games"]) {
                    let action = items(&view["legal_moves"]).first().cloned();
                    action
                        .into_iter()
                        .for_each(|action| drop(Game::of(view, &[player]).post(0, "/moves", action).ok()));
                }
            }
            Some(players[0].get(&path(&tournament, "")).ok()).filter(|now| now["status"] == "finished")
        });
        let places: Vec<_> = items(&finished["standings"]).iter().map(|line| line["place"].as_u64().unwrap()).collect();
        assert!(places.len() == 7 && places[0] == 1 && places.is_sorted() && places[6] > 3, "{finished}");
    }
}

#[test]
fn a_large_field_comes_in_pages_that_split_no_group() {
    let server = Server::start();
    let host = server.player("Zsuzsa");
    let request = json!({"name": "Open", "game": "snapszer", "format": "groups", "group_size": 3, "public": true});
    let tournament = host.post("/v1/tournaments", request).ok();
    let entrants: Vec<_> = (0..105).map(|number| server.player(&format!("Player {number}"))).collect();
    let has =
        |page: &Value, player: &Client| items(&page["standings"]).iter().any(|it| it["player_id"] == *player.id());
    assert!(entrants.iter().all(|entrant| has(&join(entrant, &tournament).ok(), entrant)));
    let first = host.post_until_answered(&path(&tournament, "/start"), json!({})).ok();
    let second = host.get(&path(&tournament, &format!("?cursor={}", text(&first["next_cursor"])))).ok();
    assert!(second["next_cursor"].is_null() && entrants.iter().all(|it| has(&first, it) != has(&second, it)));

    let mut tables = Vec::new();
    for page in [&first, &second] {
        let group_of = |standing: &Value| standing["group"]["number"].as_u64();
        let standings = items(&page["standings"]);
        assert!(
            standings.iter().all(|one| standings.iter().filter(|other| group_of(one) == group_of(other)).count() == 3)
        );
        for pairing in items(&page["rounds"][0]["pairings"]) {
            assert!(items(&pairing["names"]).iter().all(|name| text(name).starts_with("Player")));
            tables.push(pairing["table"].as_u64().unwrap());
        }
    }
    assert_eq!(tables, Vec::from_iter(1..=tables.len() as u64));
    let last = entrants.iter().find(|entrant| has(&second, entrant)).unwrap();
    assert_eq!(last.get(&path(&tournament, "?around=me")).ok(), second);

    // An outsider is turned away without a look at the entrants and rounds.
    server.database.execute("DELETE FROM contests");
    server.player("Eve").post(&path(&tournament, "/start"), json!({})).problem(409, "not_the_creator");
    assert_eq!(host.get(&path(&tournament, "")).ok(), first);
}
