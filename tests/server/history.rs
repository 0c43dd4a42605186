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
    let quick_match =
        |wish: Value| [&anna, &bela].map(|player| player.post("/v1/games/quick-match", wish.clone()).ok())[1].clone();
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
    let unrated = |wins, losses| json!({"game": "snapszer", "wins": wins, "losses": losses, "rated_games": 0, "rating": null, "uncertainty": null});
    assert!(covers(
        &json!([snapszer_standing(&anna), snapszer_standing(&bela)]),
        &json!([unrated(2, 0), unrated(0, 3)])
    ));
    assert_eq!(anna.get("/v1/leaderboards/snapszer").ok(), json!({"leaders": []}));

    assert_eq!(bela_loses(quick_match(json!({"game": "snapszer", "preset": "schnapsen"}))), true);
    let leaders = anna.get("/v1/leaderboards/snapszer").ok()["leaders"].clone();
    assert_eq!(
        leaders[0],
        json!({"rank": 1, "player": anna.credentials["player"], "standing": snapszer_standing(&anna)})
    );
    // 1500 ± 500² / (2 √(2 · 500² + 2 · 250²)).
    assert_eq!([&leaders[0]["standing"]["rating"], &leaders[1]["standing"]["rating"]], [1658, 1342]);
    assert_eq!(anna.get("/v1/leaderboards/chinchon").ok(), json!({"leaders": []}));
    anna.send("DELETE", "/v1/players/me", "").ok();
    assert_eq!(bela.get("/v1/leaderboards/snapszer").ok()["leaders"][0]["player"]["name"], "Béla");
}
