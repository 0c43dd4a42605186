//! Score sheets, results and ratings.

use crate::support::*;

fn snapszer_standing(player: &Client) -> Value {
    player.get("/v1/players/me/stats").ok()["standings"][0].clone()
}

#[test]
fn the_score_sheet_adds_up_to_the_final_scores() {
    let server = Server::start();
    for request in [json!({"game": "snapszer"}), quick_chinchon()] {
        let game = Game::start(&server, request);
        let (end, sheet) = (game.play_out(), game.get(1, "/scores").ok());
        let total =
            |seat: usize| items(&sheet["lines"]).iter().map(|line| line["added"][seat].as_i64().unwrap()).sum::<i64>();
        assert_eq!(
            [&json!([total(0), total(1)]), &items(&sheet["lines"]).last().unwrap()["totals"]],
            [&end["state"]["scores"]; 2]
        );
        assert_eq!(game.players[0].get("/v1/games?status=finished").ok()["games"], json!([end]));
    }
}

#[test]
fn only_quick_matches_between_people_under_a_plain_preset_are_rated() {
    let server = Server::start();
    let (anna, bela) = (server.player("Anna"), server.player("Béla"));
    let bela_loses = |view: Value| Game::of(&view, &[&bela]).resign(0)["rated"].clone();
    let under_way = |view: &Value| Game::of(view, &[&anna, &bela]).play(2);
    let quick_match = |wish: Value| {
        under_way(&[&anna, &bela].map(|player| player.post("/v1/games/quick-match", wish.clone()).ok())[1])
    };
    let by_invitation = |request: Value| {
        bela.post("/v1/games/join", json!({"invite_code": anna.post("/v1/games", request).ok()["invite_code"]})).ok()
    };

    assert_eq!(bela_loses(quick_match(json!({"game": "snapszer", "options": {"match_points": 3}}))), false);
    let invited = by_invitation(json!({"game": "snapszer"}));
    assert_eq!(bela_loses(invited.clone()), false);
    let deck = Game::of(&invited, &[&bela]).get(0, "/record").ok()["deals"].clone();
    bela_loses(by_invitation(json!({"game": "snapszer", "decks": deck})));
    let alone = Game::of(&bela.post("/v1/games/quick-match", json!({"game": "snapszer"})).ok(), &[&bela]);
    assert_eq!(bela_loses(alone.post(0, "/bots", json!({})).ok()), false);
    let code = anna.post("/v1/games/quick-match", json!({"game": "snapszer"})).ok()["invite_code"].clone();
    assert_eq!(bela_loses(under_way(&bela.post("/v1/games/join", json!({"invite_code": code})).ok())), false);
    let unrated = |wins, losses| json!({"game": "snapszer", "wins": wins, "losses": losses, "rated_games": 0, "rating": null, "uncertainty": null});
    assert!(covers(
        &json!([snapszer_standing(&anna), snapszer_standing(&bela)]),
        &json!([unrated(3, 0), unrated(0, 4)])
    ));
    assert_eq!(anna.get("/v1/leaderboards/snapszer").ok(), json!({"leaders": [], "next_cursor": null}));

    let rated = Game::of(&quick_match(json!({"game": "snapszer", "preset": "schnapsen"})), &[&anna, &bela]);
    // 500² / (2 √(2 · 500² + 2 · 250²)).
    assert_eq!([&rated.resign(1)["rating_changes"], &rated.view(0)["rating_changes"]], [&json!([158, -158]); 2]);
    let provisional = |rating, unproven| json!({"rated_games": 1, "rating": rating, "unproven": unproven, "provisional": true, "rank": null});
    let standings = json!([snapszer_standing(&anna), snapszer_standing(&bela)]);
    assert!(covers(&standings, &json!([provisional(1658, 158), provisional(1342, 0)])), "{standings}");
    assert_eq!(rated.post(0, "/rematch", json!({})).ok()["rated"], true);
    let rematch = Game::of(&rated.post(1, "/rematch", json!({})).ok(), &[&anna, &bela]);
    assert_eq!(rematch.view(1)["seats"][0]["rating"], 1658);
    assert!(rematch.resign(0)["rating_changes"][1].as_i64() > Some(158));
    let line = json!({"rated": true, "rating_change": rematch.view(0)["rating_changes"][1], "end_reason": "resigned"});
    assert!(covers(&bela.get("/v1/players/me/games").ok()["games"][0], &line));
    assert_eq!(anna.get("/v1/leaderboards/snapszer").ok(), json!({"leaders": [], "next_cursor": null}));
}

#[test]
fn a_rating_that_is_certain_enough_ranks_and_its_player_sees_where() {
    let server = Server::start();
    let [anna, bela, cili] = [1500, 1500, 1600].map(|rating| server.rated_player(rating));
    let views = [&anna, &bela].map(|player| player.post("/v1/games/quick-match", json!({"game": "snapszer"})).ok());
    let game = Game::of(&views[1], &[&anna, &bela]);
    game.play(2);
    // 100² / (2 √(2 · 100² + 2 · 250²)).
    assert_eq!(game.resign(0)["rating_changes"], json!([-13, 13]));
    let leaders = anna.get("/v1/leaderboards/snapszer").ok()["leaders"].clone();
    for (place, player) in [&cili, &bela, &anna].into_iter().enumerate() {
        let (rank, standing) = (place + 1, snapszer_standing(player));
        assert_eq!((&standing["rank"], &standing["provisional"]), (&json!(rank), &json!(false)));
        let player = json!({"id": player.id(), "name": "Dénes"});
        let leader = &leaders[place];
        assert_eq!(
            json!([leader["rank"], leader["points"], leader["player"], leader["standing"]["rating"]]),
            json!([rank, standing["rating"], player, standing["rating"]])
        );
    }
    assert_eq!(anna.get("/v1/leaderboards/chinchon").ok(), json!({"leaders": [], "next_cursor": null}));
    cili.send("DELETE", "/v1/players/me", "").ok();
    assert_eq!(&bela.get("/v1/leaderboards/snapszer").ok()["leaders"][0]["player"]["id"], bela.id());
    assert_eq!(snapszer_standing(&bela)["rank"], 1);
}

#[test]
fn games_that_end_at_once_each_show_the_change_that_they_made() {
    let server = Server::start();
    let (twin, anna) = (server.twin(), server.rated_player(1500));
    let games: Vec<_> = (0..6)
        .map(|number| {
            let rival = server.rated_player(1500).at([&server, &twin][number % 2]);
            let wish = json!({"game": "snapszer", "turn_seconds": 3600});
            let views = [&anna, &rival].map(|player| player.post("/v1/games/quick-match", wish.clone()).ok());
            let game = Game::of(&views[1], &[&anna, &rival]);
            game.play(2);
            game
        })
        .collect();
    let gains = at_once(6, |number| games[number].resign(1)["rating_changes"][0].as_i64().unwrap());
    assert_eq!(snapszer_standing(&anna)["rating"], 1500 + gains.iter().sum::<i64>());
}
