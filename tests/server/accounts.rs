//! Talon's own tokens, and accounts.

use jsonwebtoken::{Algorithm, EncodingKey, Header, encode};

use crate::support::*;

const SECRET: &str = "a secret of at least thirty-two bytes";
const ME: &str = "/v1/players/me";

fn refresh(client: &Client) -> Answer {
    client.post("/v1/tokens", json!({"refresh_token": client.credentials["refresh_token"]}))
}

#[test]
fn a_token_must_have_the_right_algorithm_key_issuer_audience_and_time() {
    let server = Server::with(&["--jwt-secret", SECRET]);
    let anna = server.player("Anna");
    let token = text(&anna.credentials["access_token"]);
    let claims: Value = jsonwebtoken::dangerous::insecure_decode_claims(token).unwrap();
    let forged = |algorithm, secret: &str, claim: &str, value: Value| {
        let mut claims = claims.clone();
        claims[claim] = value;
        anna.bearing(
            &encode(&Header::new(algorithm), &claims, &EncodingKey::from_secret(secret.as_bytes()).unwrap()).unwrap(),
        )
        .get(ME)
    };
    assert_eq!(forged(Algorithm::HS256, SECRET, "note", json!(1)).ok(), anna.credentials["player"]);
    forged(Algorithm::HS256, SECRET, "exp", json!(1_000_000)).problem(401, "token_expired");
    forged(Algorithm::HS512, SECRET, "note", json!(1)).problem(401, "unauthenticated");
    forged(Algorithm::HS256, &SECRET.to_uppercase(), "note", json!(1)).problem(401, "token_expired");
    for (claim, value) in [
        ("iss", json!("other")),
        ("aud", json!("other")),
        ("exp", Value::Null),
        ("sub", server.player("Béla").id().clone()),
    ] {
        forged(Algorithm::HS256, SECRET, claim, value).problem(401, "unauthenticated");
    }
    let unsigned = format!("eyJhbGciOiJub25lIn0.{}.", token.split('.').nth(1).unwrap());
    anna.bearing(&unsigned).get(ME).problem(401, "unauthenticated");
}

#[test]
fn the_secret_rotates_without_logging_anyone_out() {
    let (database, new) = (Database::fresh(), "another secret, also of thirty-two bytes");
    let anna = Server::on(&database, &["--jwt-secret", SECRET]).player("Anna");
    anna.at(&Server::on(&database, &["--jwt-secret", new, "--jwt-accepted-secrets", SECRET])).get(ME).ok();
    let rotated = Server::on(&database, &["--jwt-secret", new]);
    let anna = anna.at(&rotated);
    anna.get(ME).problem(401, "token_expired");
    anna.signed_in(refresh(&anna).ok()).get(ME).ok();
}

#[test]
fn a_refresh_token_stays_the_same_so_that_an_old_backup_of_the_phone_still_signs_in() {
    let server = Server::start();
    let anna = server.player("Anna");
    let token = &anna.credentials["refresh_token"];
    for answer in [at_once(4, |_| refresh(&anna).ok()), at_once(4, |_| refresh(&anna).ok())].concat() {
        assert_eq!(&answer["refresh_token"], token);
        anna.signed_in(answer).get(ME).ok();
    }
    assert!(!server.database.holds(text(token)));
}

#[test]
fn a_recovery_code_makes_only_so_many_sign_ins_and_the_one_in_use_stays() {
    let server = Server::start();
    let anna = server.player("Anna");
    let code = anna.post("/v1/players/me/recovery-code", json!({})).ok();
    let recover = |at: &Server| at.anyone().post("/v1/tokens", code.clone());
    let first = anna.signed_in(recover(&server).ok());
    first.get(ME).ok();
    for _ in 0..3 {
        (0..20).for_each(|_| drop(recover(&server).ok()));
        refresh(&anna).ok();
    }
    first.get(ME).problem(401, "unauthenticated");
    let records = anna.get("/v1/players/me/export").ok()["records"].take();
    assert_eq!(items(&records).iter().filter(|record| record["kind"] == "sign_in").count(), 50);
    let limited = Server::on(&server.database, &["--rate-limit", "on"]);
    assert!((0..100).any(|_| recover(&limited).status == 429));
}

#[test]
fn logging_out_kills_the_tokens_and_their_streams_on_every_instance() {
    let server = Server::start();
    let (game, twin) = (Game::snapszer(&server), server.twin());
    let bela = &game.players[1];
    let mut stream = bela.at(&twin).stream(&game.path("/stream?after=2"));
    assert_eq!(bela.send("DELETE", "/v1/tokens", "").status, 204);
    game.get(1, "").problem(401, "unauthenticated");
    refresh(bela).problem(401, "unauthenticated");
    eventually("the twin hears", || (bela.at(&twin).get(&game.path("")).status == 401).then_some(()));
    game.pass().ok();
    assert_eq!(stream.next(), None);
}

#[test]
fn a_revocation_takes_effect_even_if_its_caller_hangs_up() {
    let server = Server::on(&Database::sqlite(), &[]);
    for (method, path) in [("DELETE", "/v1/tokens"), ("DELETE", ME)] {
        let hang_up = || {
            let anna = server.player("Anna");
            anna.get(ME).ok();
            let lock = server.database.locked();
            let socket = anna.send_and_ignore(method, path, "");
            widen_the_race();
            drop(socket);
            widen_the_race();
            drop(lock);
            // A write for someone else, which follows the revocation and leaves the cache alone.
            server.player("Béla");
            // If the caller was gone before the write began, nothing was revoked.
            (refresh(&anna).status == 401).then_some(anna)
        };
        eventually("a revocation outlives its caller", hang_up).get("/v1/games").problem(401, "unauthenticated");
    }
}

#[test]
fn a_name_is_any_short_printable_text_and_follows_the_player_into_open_games() {
    let server = Server::start();
    for name in ["", "  ", "\u{200b}", "a\nb", "\u{1b}[31m", "\u{202e}annA", &"x".repeat(41)] {
        server.anyone().post("/v1/players", json!({"name": name})).problem(422, "invalid_name");
    }
    let (game, name) = (Game::snapszer(&server), "<b>Zoë'); DROP TABLE games;--");
    assert_eq!(game.players[0].send("PATCH", ME, json!({"name": format!(" {name} ")}).to_string()).ok()["name"], name);
    assert_eq!([&game.view(1)["seats"][0]["name"], &game.events(1)[0]["name"]], [name; 2]);
}

#[test]
fn deleting_an_account_resigns_its_games_erases_its_name_and_kills_its_tokens() {
    let server = Server::start();
    let (leaver, bela) = (server.player("Zsigmond"), server.player("Béla"));
    let sit_down = |host: &Client, guest: &Client, seats: u32| {
        let created = host
            .with("idempotency-key", &format!("{:x}", rand::random::<u64>()))
            .post("/v1/games", json!({"game": "chinchon", "seats": seats}))
            .ok();
        let join = |player: &Client| {
            player
                .with("idempotency-key", text(&created["id"]))
                .post("/v1/games/join", json!({"invite_code": created["invite_code"]}))
                .ok()
        };
        join(guest);
        join(host);
        Game::of(&created, &[host, guest])
    };
    let (finished, active, waiting) =
        (sit_down(&leaver, &bela, 2), sit_down(&leaver, &bela, 2), sit_down(&bela, &leaver, 3));
    finished.resign(1);
    assert!(server.database.holds("Zsigmond"));
    assert_eq!(leaver.send("DELETE", ME, "").status, 204);
    leaver.get(ME).problem(401, "unauthenticated");
    refresh(&leaver).problem(401, "unauthenticated");
    assert_eq!((&active.view(1)["winner"], &finished.view(1)["winner"]), (&json!(1), &json!(0)));
    assert_eq!(of_type(&active.events(1), "resigned")[0]["reason"], "account_deleted");
    assert_eq!(finished.view(1)["seats"][0], json!({"seat": 0, "name": null, "player_id": null, "bot": null}));
    assert_eq!((&waiting.view(0)["status"], &waiting.view(0)["seats"][1]["name"]), (&json!("waiting"), &Value::Null));
    assert!(!server.database.holds("Zsigmond"));
}
