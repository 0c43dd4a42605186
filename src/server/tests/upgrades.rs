//! What can be checked of the format-1 fixture only at the time when it was made.

use talon_engine::table::Status;

use super::*;

fn fixture() -> (Rig, Value) {
    let stored: Value = serde_json::from_str(include_str!("../../../tests/fixtures/format-1.json")).unwrap();
    (Rig::on(include_bytes!("../../../tests/fixtures/format-1.db"), stored["now"].as_i64().unwrap()), stored)
}

#[tokio::test]
async fn an_access_token_still_passes_and_a_quick_match_still_fills() {
    let (rig, stored) = fixture();
    let anna = rig
        .service
        .news
        .authenticator
        .authenticate(stored["players"][0]["access_token"].as_str().unwrap())
        .await
        .unwrap();
    let request = parsed(json!({"game": "chinchon", "preset": "conga"}));
    let game = rig.service.matchmaker.quick_match(&call(anna.caller.player), &request).await.unwrap().game;
    assert_eq!(
        (game.status(), json!(game.person_at(0))),
        (Status::Active, stored["players"][3]["player"]["id"].clone())
    );
}

#[tokio::test]
async fn a_deleted_name_leaves_the_answers_that_were_kept_before_the_upgrade() {
    let (rig, stored) = fixture();
    assert!(rig.holds("Dani"));
    rig.service.accounts.delete(parsed(stored["players"][3]["player"]["id"].clone()), None).await.unwrap();
    assert!(!rig.holds("Dani"));
}
