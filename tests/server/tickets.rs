//! Streams as `EventSource` and its polyfills open them.

use jsonwebtoken::{EncodingKey, Header};

use crate::support::*;

const SECRET: &str = "a secret that this test can sign with";

#[test]
fn a_ticket_opens_one_stream_and_nothing_else_and_stays_out_of_the_log() {
    let server = Server::start();
    let game = Game::snapszer(&server);
    let other = Game::of(&game.players[0].post("/v1/games", json!({"game": "snapszer"})).ok(), &[]);
    let (ticket, anyone) = (text(&game.get(0, "/ticket").ok()["ticket"]).to_owned(), server.anyone());
    let mut stream = anyone.stream(&game.path(&format!("/stream?ticket={ticket}&last_event_id=2.0")));
    assert_eq!(stream.next().unwrap().1["type"], "game_started");
    anyone.get(&other.path(&format!("/stream?ticket={ticket}"))).problem(401, "unauthenticated");
    anyone.bearing(&ticket).get(&game.path("")).problem(401, "unauthenticated");
    let access_token = text(&game.players[0].credentials["access_token"]);
    anyone.get(&game.path(&format!("/stream?ticket={access_token}"))).problem(401, "unauthenticated");
    eventually("all is logged", || (server.log().matches("/stream").count() == 3).then_some(()));
    assert!(!server.log().contains(&ticket) && !server.log().contains(access_token));
}

/// The same ticket, but with two seconds to live.
fn about_to_expire(ticket: &Value) -> String {
    let mut claims = jsonwebtoken::dangerous::insecure_decode::<Value>(text(ticket)).unwrap().claims;
    claims["exp"] = (jsonwebtoken::get_current_timestamp() + 2).into();
    jsonwebtoken::encode(&Header::default(), &claims, &EncodingKey::from_secret(SECRET.as_bytes()).unwrap()).unwrap()
}

#[test]
fn each_stream_reconnects_with_its_dead_ticket_and_its_last_id_until_the_player_logs_out() {
    let server = Server::with(&["--jwt-secret", SECRET]);
    let game = Game::start(&server, json!({"game": "snapszer", "first_dealer": 0, "watchable": true}));
    let (anna, fan, anyone) = (&game.players[0], &server.player("Cili"), server.anyone());
    let streams = [
        (anna, "/v1/players/me/ticket".to_owned(), "/v1/players/me/stream?events=true".to_owned(), "game"),
        (anna, game.path("/ticket"), game.path("/stream?after=2"), "passed"),
        (fan, game.path("/ticket"), game.path("/watch/stream?after=2"), "passed"),
    ];
    // Each drops before its first message.
    let dropped = streams.map(|(player, ticket, path, awaited)| {
        eventually("the stream opens in time", || {
            let url = format!("{path}&ticket={}", about_to_expire(&player.get(&ticket).ok()["ticket"]));
            let response = anyone.open("GET", &url, Vec::new()).unwrap().error_for_status().ok()?;
            let mut lines = std::io::BufRead::lines(std::io::BufReader::new(response));
            Some((lines.find_map(|line| Some(line.unwrap().strip_prefix("id: ")?.to_owned()))?, url, awaited))
        })
    });
    game.pass().ok();
    for (id, url, awaited) in &dropped {
        eventually("the ticket is dead", || (anyone.send("HEAD", url, "").status == 401).then_some(()));
        anyone.with("last-event-id", id).stream(url).until(awaited);
        anyone.stream(&format!("{url}&lastEventId={id}")).until(awaited);
        anyone.with("last-event-id", "~0123456789abcdef").get(url).problem(401, "token_expired");
    }
    let (_, fans_url, _) = &dropped[2];
    anyone.with("last-event-id", &dropped[2].0).get(&fans_url.replace("/watch", "")).problem(404, "not_found");
    anna.send("DELETE", "/v1/tokens", "").ok();
    anyone.with("last-event-id", &dropped[0].0).get(&dropped[0].1).problem(401, "unauthenticated");
}
