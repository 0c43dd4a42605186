//! The games in `tests/cases`.

use crate::support::*;

fn spelled_out(short: &Value) -> Value {
    match text(short).split_once(' ') {
        Some(("draw", pile)) => json!({"type": "draw", "from": pile}),
        Some(("call", suit)) if !suit.contains('-') => json!({"type": "call", "suit": suit}),
        Some((kind, card)) => json!({"type": kind, "card": card}),
        None => json!({"type": short}),
    }
}

fn sorted(values: impl IntoIterator<Item = Value>) -> Vec<String> {
    let mut texts: Vec<_> = values.into_iter().map(|value| value.to_string()).collect();
    texts.sort();
    texts
}

fn follow(server: &Server, case: &Value) {
    let game = Game::start(server, case["create"].clone());
    for (number, step) in items(&case["steps"]).iter().enumerate() {
        let (seat, place) = (step["seat"].as_u64().unwrap() as usize, format!("{}, step {number}", case["name"]));
        let before = game.view(seat);
        if let Some(legal) = step["legal"].as_array() {
            assert_eq!(
                sorted(items(&before["legal_moves"]).to_vec()),
                sorted(legal.iter().map(spelled_out)),
                "{place}"
            );
        }
        let answer = game.post(seat, "/moves", spelled_out(&step["move"]));
        if step["refused"] == true {
            assert!(matches!(answer.status, 409 | 422), "{place}: {}", answer.text);
            assert_eq!(game.view(seat), before, "{place}");
            continue;
        }
        let view = answer.ok();
        for (name, expected) in step["then"].as_object().into_iter().flatten() {
            let actual = view.get(name).or(view["state"].get(name)).unwrap();
            let is_right = match name.as_str() {
                "hand" | "won_cards" | "marriages" => {
                    sorted(items(actual).to_vec()) == sorted(items(expected).to_vec())
                }
                _ => covers(actual, expected),
            };
            assert!(is_right, "{place}: {name} is {actual}, not {expected}");
        }
    }
}

fn follow_all(lines: &str) -> usize {
    let server = Server::start();
    lines.lines().map(|line| follow(&server, &serde_json::from_str(line).unwrap())).count()
}

#[test]
fn snapszer() {
    assert_eq!(follow_all(include_str!("../cases/snapszer.jsonl")), 42);
}

#[test]
fn chinchon() {
    assert_eq!(follow_all(include_str!("../cases/chinchon.jsonl")), 50);
}

#[test]
fn snapszer_for_three_and_four() {
    assert_eq!(follow_all(include_str!("../cases/snapszer-3-4.jsonl")), 32);
}
