//! Hints and reviews.

use crate::support::*;

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn short_snapszer() -> Value {
    json!({"game": "snapszer", "bots": ["expert"], "options": {"match_points": 3}})
}

#[test]
fn a_player_who_follows_hints_finishes_both_games_and_the_review_finds_no_fault() {
    let server = Server::start();
    let chinchon = json!({"game": "chinchon", "seats": 4, "bots": ["novice", "regular", "master"],
        "first_dealer": 0, "options": {"out_at": 15, "reentries": 1}});
    for request in [short_snapszer(), chinchon] {
        let (game, mut expected) = (Game::start(&server, request), Vec::new());
        while let Some((_, view)) = game.next_turn() {
            let hint = game.get(0, "/hint").ok();
            let chances = items(&hint["chances"]);
            assert!(chances.iter().map(|it| &it["move"]).eq(items(&view["legal_moves"])));
            let best = &chances.iter().find(|it| it["move"] == hint["move"]).unwrap()["chance"];
            assert!(chances.iter().all(|it| (0.0..=number(best)).contains(&number(&it["chance"]))), "{hint}");
            let version = game.post(0, "/moves", hint["move"].clone()).ok()["version"].take();
            if chances.len() > 1 {
                expected.push(json!({"version": version, "move": hint["move"], "best_move": hint["move"],
                    "chance": best, "cost": 0.0, "mattered": false, "view": null}));
            }
        }
        assert_eq!(game.view(0)["status"], "finished");
        // A longer match is reviewed with less thought than its hints had.
        if expected.len() <= 60 {
            let review = game.get(0, "/review").ok();
            assert_eq!(items(&review["decisions"]).len(), expected.len());
            assert!(covers(&review["decisions"], &json!(expected)), "{review}");
        }
    }
}

#[test]
fn hints_between_people_are_only_by_agreement() {
    let server = Server::start();
    Game::snapszer(&server).get(0, "/hint").problem(409, "hints_off");
    let game = Game::start(&server, json!({"game": "snapszer", "hints": true, "first_dealer": 0}));
    game.get(1, "/hint").problem(409, "not_your_turn");
    game.pass().ok();
    assert_eq!(game.get(1, "/hint").ok(), game.get(1, "/hint").ok());
}

#[test]
fn a_review_waits_for_the_end_then_marks_the_costliest_decisions_with_their_views() {
    let server = Server::start();
    let game = Game::start(&server, json!({"game": "chinchon", "first_dealer": 1, "options": {"out_at": 30}}));
    game.get(0, "/review").problem(409, "game_not_over");
    let mut views = Vec::new();
    // Whoever takes each discard, and throws away the last card that they may, plays very badly.
    for (seat, view) in std::iter::from_fn(|| game.next_turn()).take(120) {
        let is_ordinary = |action: &&Value| action["type"] == "draw" || action["type"] == "discard";
        let last = items(&view["legal_moves"]).iter().rfind(is_ordinary).unwrap();
        let stock = json!({"type": "draw", "from": "stock"});
        game.post(seat, "/moves", if seat == 1 && last["type"] == "draw" { stock } else { last.clone() }).ok();
        views.push(view);
    }
    game.resign(1);

    let answer = game.get(0, "/review");
    assert!(game.get(0, "/review").text == answer.text && game.get(1, "/review").text != answer.text);
    server.restart();
    assert_eq!(game.get(0, "/review").text, answer.text);
    let review = answer.ok();
    let (marked, others): (Vec<_>, Vec<_>) = items(&review["decisions"]).iter().partition(|it| it["mattered"] == true);
    assert_eq!((marked.len() + others.len(), &review["skipped"]), (60, &json!(0)));
    assert!((1..=5).contains(&marked.len()), "{review}");
    for decision in marked {
        assert!(others.iter().all(|other| number(&other["cost"]) <= number(&decision["cost"])));
        let before = views.iter().find(|view| number(&view["version"]) + 1.0 == number(&decision["version"]));
        assert_eq!(Some(&decision["view"]), before);
        let chance_of = |action: &Value| {
            number(&items(&decision["chances"]).iter().find(|it| it["move"] == *action).unwrap()["chance"])
        };
        let gap = chance_of(&decision["best_move"]) - chance_of(&decision["move"]);
        assert!((gap - number(&decision["cost"])).abs() < 1e-9 && gap > 0.019, "{decision}");
    }
}

#[test]
fn a_game_that_never_started_has_an_empty_review() {
    let server = Server::start();
    let game = Game::create(&server, json!({"game": "snapszer"}));
    let (path, creator) = (game.path("/review"), &game.players[0]);
    game.resign(0);
    assert_eq!(creator.get(&path).ok(), json!({"decisions": [], "skipped": 0}));
}

#[test]
fn hints_and_reviews_are_the_same_wherever_the_hidden_cards_lie() {
    let server = Server::start();
    // With seat 1 dealing, these places of the deck are in its hand, and the last card is never reached.
    for (kind, hidden, opening) in [("snapszer", [3, 4, 5], 1), ("chinchon", [1, 3, 5], 0)] {
        let model = Game::start(&server, json!({"game": kind}));
        model.resign(0);
        let deck = items(&model.get(0, "/record").ok()["deals"][0]).to_vec();
        let mut twin = deck.clone();
        hidden.into_iter().zip((0..deck.len()).rev()).for_each(|(held, buried)| twin.swap(held, buried));
        let [real, twin] = [deck, twin].map(|deck| {
            let game = Game::start(&server, json!({"game": kind, "decks": [deck], "first_dealer": 1, "hints": true}));
            game.dawdle(opening);
            let mut told = Vec::new();
            while let Some((0, view)) = game.next_turn() {
                told.push(game.get(0, "/hint").ok());
                game.post(0, "/moves", items(&view["legal_moves"]).last().unwrap().clone()).ok();
                if game.view(0)["state"]["last_result"].is_object() {
                    break;
                }
            }
            game.post(1, "/resign", json!({}));
            for decision in items(&game.get(0, "/review").ok()["decisions"]) {
                let mut decision = decision.clone();
                decision["view"] = decision["view"]["state"].clone();
                told.push(decision);
            }
            told
        });
        assert!(real.len() >= 4, "{real:?}");
        assert_eq!(real, twin);
    }
}
