use std::collections::BTreeSet;

use super::*;

fn ask(mut request: Value) -> Value {
    request["now"] = 1_000_000.into();
    serde_json::from_slice(&answer(request.to_string().as_bytes())).unwrap()
}

fn create(body: Value, language: &str) -> Value {
    ask(json!({"action": "create", "body": body, "people": ["Anna"], "seed": "07".repeat(32), "language": language}))
}

/// Plays on by the hints, and returns the last view.
fn play_out(mut saved: Value) -> Value {
    loop {
        let now = ask(json!({"action": "view", "saved": saved}));
        let request = match now["body"]["turn"].as_u64() {
            None => return now["body"].clone(),
            Some(0) => {
                json!({"action": "moves", "saved": saved, "body": ask(json!({"action": "hint", "saved": saved}))["body"]["move"]})
            }
            Some(_) => json!({"action": "bot", "saved": saved}),
        };
        saved = ask(request)["saved"].take();
    }
}

/// Apps keep saved matches, so every later release must open these.
#[test]
fn matches_that_were_saved_halfway_play_on() {
    let saves: Vec<_> = include_str!("saved-matches.txt").lines().collect();
    assert!(saves.len() == 2 && saves.iter().all(|saved| play_out(json!(saved))["end_reason"] == "played"));
}

#[test]
fn each_mistake_is_worded_in_each_language() {
    for language in Language::all() {
        let saved = create(json!({"game": "snapszer", "bots": ["novice"]}), "en")["saved"].take();
        let asking = |mut request: Value| {
            request["language"] = language.tag.into();
            ask(request)
        };
        for (answer, code) in [
            (create(json!({"game": "snapszer"}), language.tag), "needs_server"),
            (create(json!({"game": "snapszer", "bots": ["novice"], "turn_seconds": 60}), language.tag), "needs_server"),
            (create(json!({"game": "poker"}), language.tag), "unknown_game"),
            (create(json!({"gaem": "snapszer"}), language.tag), "malformed_request"),
            (asking(json!({"action": ""})), "needs_server"),
            (asking(json!({"action": "view"})), "not_found"),
            (asking(json!({"action": "view", "saved": saved, "seat": 1})), "not_found"),
            (asking(json!({"action": "view", "saved": "01"})), "game_unreadable"),
            (asking(json!({"action": "record", "saved": saved})), "game_not_over"),
            (asking(json!({"action": "resign", "saved": saved, "version": 9})), "version_mismatch"),
        ] {
            assert!(
                answer["problem"]["code"] == code && answer["problem"]["detail"].as_str().unwrap().contains(' '),
                "{answer}"
            );
        }
    }
}

#[test]
fn a_damaged_save_gets_an_error_even_where_it_makes_the_engine_panic() {
    let saved = hex::decode(include_str!("saved-matches.txt").lines().next().unwrap()).unwrap();
    let code_with = |place: usize| {
        let mut damaged = saved.clone();
        damaged[place] ^= 0x44;
        ask(json!({"action": "hint", "saved": hex::encode(damaged)}))["problem"]["code"].as_str().map(str::to_owned)
    };
    let codes: BTreeSet<_> = (0..saved.len()).filter_map(code_with).collect();
    assert!(codes.contains("game_unreadable") && codes.contains("internal_error"), "{codes:?}");
}

#[test]
fn a_match_is_counted_once_even_if_the_app_is_killed_before_it_is_removed() {
    let resigned = |number: u8| {
        let (body, seed) = (json!({"game": "snapszer", "bots": ["novice"]}), hex::encode([number; 32]));
        let saved = ask(json!({"action": "create", "body": body, "people": ["Anna"], "seed": seed}))["saved"].take();
        let saved = ask(json!({"action": "resign", "saved": saved}))["saved"].take();
        ask(json!({"action": "summary", "saved": saved, "player": " anna"}))["body"].take()
    };
    let summaries = Vec::from_iter((0..23).map(resigned));
    let overview = |action: &str, player: &str, summaries: &[Value], tally: &Value| {
        ask(json!({"action": action, "player": player, "summaries": summaries, "tally": tally}))["body"].take()
    };
    let mut tally = Value::Null;
    for still_stored in [23, 23, 22, 20, 20] {
        tally = overview("opening", "Anna", &summaries[..still_stored], &tally)["tally"].take();
        assert_eq!(overview("stats", "ANNA", &summaries[..still_stored], &tally)["standings"][0]["losses"], 23);
    }
    assert_eq!(overview("stats", "Béla", &[], &tally)["standings"][0]["losses"], 0);
}
