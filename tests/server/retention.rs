//! Deleting old games and absent guests. `src/service/tests` has the days that a game is kept for.

use crate::support::*;

#[test]
fn only_when_asked_are_absent_guests_deleted_and_nobody_else() {
    let server = Server::start();
    let game = Game::snapszer(&server);
    let (returner, linked, absent) = (&game.players[0], server.player("Cili"), &game.players[1]);
    let row = i64::from_str_radix(text(linked.id()), 16).unwrap();
    server.database.execute(&format!(
        "INSERT INTO identities (hash, player_id) SELECT hash, {row} FROM refresh_tokens LIMIT 1;
         UPDATE players SET seen_at = seen_at - 2 * 86400000 - CASE WHEN id = {row} THEN 60000 ELSE 0 END"
    ));
    server.restart();
    returner.post("/v1/tokens", json!({"refresh_token": returner.credentials["refresh_token"]})).ok();

    absent.get("/v1/players/me").ok();

    let tidy = Server::on(&server.database, &["--keep-guests-days", "1"]);
    eventually("the guest is gone", || (absent.at(&tidy).get("/v1/players/me").status == 401).then_some(()));
    returner.at(&tidy).get("/v1/players/me").ok();
    linked.at(&tidy).get("/v1/players/me").ok();
}
