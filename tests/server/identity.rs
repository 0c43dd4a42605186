//! Tokens from an identity provider.

use aws_lc_rs::signature::{ECDSA_P256_SHA256_FIXED_SIGNING, EcdsaKeyPair};
use base64::Engine;
use jsonwebtoken::jwk::Jwk;
use jsonwebtoken::{Algorithm, EncodingKey, Header, encode, get_current_timestamp};
use sha2::{Digest, Sha256};

use crate::support::*;

const ME: &str = "/v1/players/me";

struct Key {
    id: &'static str,
    algorithm: Algorithm,
    private: EncodingKey,
}

impl Key {
    fn elliptic(id: &'static str) -> Key {
        let pair = EcdsaKeyPair::generate(&ECDSA_P256_SHA256_FIXED_SIGNING).unwrap();
        Key { id, algorithm: Algorithm::ES256, private: EncodingKey::from_ec_der(pair.to_pkcs8v1().unwrap().as_ref()) }
    }

    /// RS256 is what Firebase, Auth0, Apple and Keycloak use.
    fn rsa(id: &'static str) -> Key {
        use aws_lc_rs::encoding::AsDer;
        use aws_lc_rs::rsa;
        let pkcs8 = rsa::KeyPair::generate(rsa::KeySize::Rsa2048).unwrap().as_der().unwrap();
        // jsonwebtoken wants the PKCS #1 key, which follows a header of fixed length.
        Key { id, algorithm: Algorithm::RS256, private: EncodingKey::from_rsa_der(&pkcs8.as_ref()[26..]) }
    }

    fn publish(&self, provider: &Receiver) {
        let mut jwk = Jwk::from_encoding_key(&self.private, self.algorithm).unwrap();
        jwk.common.key_id = Some(self.id.to_owned());
        // One answer serves as the discovery document and as the key set.
        let keys = json!({"keys": [{"kty": "unheard-of"}, jwk], "issuer": provider.url, "jwks_uri": format!("{}keys", provider.url)});
        provider.answer_with(200, &keys.to_string());
    }

    fn sign(&self, subject: &str, overrides: Value) -> String {
        let now = get_current_timestamp();
        let mut claims =
            json!({"iss": "https://id.example", "aud": "cards", "sub": subject, "iat": now, "exp": now + 600});
        claims.as_object_mut().unwrap().extend(overrides.as_object().unwrap().clone());
        let typ = claims.as_object_mut().unwrap().remove("typ").map(|typ| text(&typ).to_owned());
        encode(&Header { kid: Some(self.id.to_owned()), typ, ..Header::new(self.algorithm) }, &claims, &self.private)
            .unwrap()
    }
}

fn start(key: &Key) -> (Server, Receiver) {
    let provider = Receiver::start();
    key.publish(&provider);
    (
        Server::with(&[
            "--oidc-providers",
            &format!("https://id.example=web={},https://id.example=cards", provider.url),
        ]),
        provider,
    )
}

#[test]
fn a_sign_up_through_a_provider_is_told_by_one_webhook() {
    let (key, provider, receiver) = (Key::elliptic("one"), Receiver::start(), Receiver::start());
    key.publish(&provider);
    let (providers, secret) =
        (format!("https://id.example=cards={}", provider.url), format!("whsec_{}", "A".repeat(44)));
    let server =
        Server::with(&["--oidc-providers", &providers, "--webhook-url", &receiver.url, "--webhook-secret", &secret]);
    let players =
        at_once(4, |number| server.anyone().bearing(&key.sign("anna", json!({"nonce": number}))).get(ME).ok());
    server.anyone().bearing(&key.sign("anna", json!({}))).delete(ME).ok();
    eventually("the deletion is told", || receiver.received().pop().filter(|it| it.body.contains("player.deleted")));
    let sign_ups = eventually("the sign-up is told", || Some(receiver.sign_ups()).filter(|told| !told.is_empty()));
    assert!(sign_ups.len() == 1 && sign_ups[0].body.contains(text(&players[0]["id"])));
}

#[test]
fn a_providers_token_stands_for_one_player_and_its_keys_are_cached() {
    let key = Key::rsa("one");
    let (server, provider) = start(&key);
    let me = |token: String| server.anyone().bearing(&token).get(ME);
    let players = at_once(4, |number| me(key.sign("anna", json!({"name": "Anna", "nonce": number}))).ok());
    assert!(players.iter().all(|player| *player == players[0] && player["name"] == "Anna"));
    assert_ne!(me(key.sign("bela", json!({}))).ok()["id"], players[0]["id"]);
    let exchanged = server.anyone().post("/v1/tokens", json!({"id_token": key.sign("anna", json!({}))})).ok();
    assert_eq!(server.anyone().signed_in(exchanged).get(ME).ok(), players[0]);
    for wrong in [
        json!({"iss": "https://other.example"}),
        json!({"aud": "other"}),
        json!({"sub": ""}),
        json!({"nbf": 1u64 << 40}),
    ] {
        me(key.sign("anna", wrong)).problem(401, "unauthenticated");
    }
    me(key.sign("anna", json!({"exp": 1_000_000}))).problem(401, "token_expired");
    me(Key::rsa("one").sign("anna", json!({}))).problem(401, "unauthenticated");
    assert_eq!(provider.received().len(), 1);
    Server::start().anyone().bearing(&key.sign("anna", json!({}))).get(ME).problem(401, "unauthenticated");
}

#[test]
fn keys_rotate_and_outlast_an_outage() {
    let (old, new) = (Key::elliptic("old"), Key::elliptic("new"));
    let (server, provider) = start(&old);
    let me = |key: &Key| server.anyone().bearing(&key.sign("anna", json!({}))).get(ME);
    let anna = me(&old).ok();
    provider.answer_with(500, "");
    eventually("the outage shows", || (me(&new).status == 503).then_some(()));
    assert_eq!(me(&old).ok(), anna);
    new.publish(&provider);
    assert_eq!(
        eventually("the new key is fetched", || Some(me(&new)).filter(|answer| answer.status == 200)).json(),
        anna
    );
    me(&old).problem(401, "unauthenticated");
}

#[test]
fn a_guest_links_to_an_identity_and_keeps_their_games() {
    let key = Key::elliptic("one");
    let (server, _provider) = start(&key);
    let (game, token) = (Game::snapszer(&server), key.sign("anna", json!({})));
    let link = |seat: usize, token: &str| {
        game.players[seat].send("PUT", "/v1/players/me/identity", json!({"id_token": token}).to_string())
    };
    assert_eq!(link(0, &token).ok(), link(0, &token).ok());
    link(1, &token).problem(409, "identity_in_use");
    link(1, "nonsense").problem(422, "invalid_id_token");
    assert_eq!(server.anyone().bearing(&token).get(&game.path("")).ok(), game.view(0));
}

#[test]
fn logging_out_and_deleting_kill_the_providers_earlier_tokens() {
    let key = Key::elliptic("one");
    let (server, _provider) = start(&key);
    let sign_in = || {
        let client = || server.anyone().bearing(&key.sign("anna", json!({})));
        eventually("a new token passes", || Some(client()).filter(|client| client.get(ME).status == 200))
    };
    let first = sign_in();
    let anna = first.get(ME).ok();
    first.send("DELETE", "/v1/tokens", "").ok();
    let second = sign_in();
    assert_eq!(second.get(ME).ok(), anna);
    second.send("DELETE", ME, "").ok();
    assert_ne!(sign_in().get(ME).ok()["id"], anna["id"]);
    [first, second].iter().for_each(|client| drop(client.get(ME).problem(401, "unauthenticated")));
}

#[test]
fn several_providers_are_found_by_discovery_and_a_player_links_and_unlinks_them() {
    let [apple, google] = [Key::elliptic("same"), Key::rsa("same")].map(|key| (key, Receiver::start()));
    [&apple, &google].iter().for_each(|(key, provider)| key.publish(provider));
    let server =
        Server::with(&["--oidc-providers", &format!("{0}=ios,{0}=cards,{1}=cards", apple.1.url, google.1.url)]);
    let token = |(key, provider): &(Key, Receiver)| {
        key.sign("anna", json!({"iss": provider.url, "iat": get_current_timestamp() - 1}))
    };
    let [by_apple, by_google] = [&apple, &google].map(|provider| server.anyone().bearing(&token(provider)));
    let anna = by_apple.get(ME).ok();
    assert_eq!(
        apple.1.received().iter().map(|it| &it.path).collect::<Vec<_>>(),
        ["/.well-known/openid-configuration", "/keys"]
    );
    assert!(apple.1.received().iter().all(|it| it.headers["user-agent"].starts_with("talon/")));
    server
        .anyone()
        .bearing(&apple.0.sign("anna", json!({"iss": google.1.url})))
        .get(ME)
        .problem(401, "unauthenticated");
    let path_of = |provider: &Receiver| {
        let listed = by_apple.get("/v1/players/me/identities").ok()["identities"].clone();
        let identity = items(&listed).iter().find(|identity| identity["issuer"] == provider.url).unwrap();
        format!("/v1/players/me/identities/{}", text(&identity["id"]))
    };
    by_apple.send("DELETE", &path_of(&apple.1), "").problem(409, "last_sign_in");
    by_apple.send("PUT", "/v1/players/me/identity", json!({"id_token": token(&google)}).to_string()).ok();
    assert_eq!(by_google.get(ME).ok(), anna);
    server.player("Eve").send("DELETE", &path_of(&google.1), "").problem(404, "not_found");
    by_apple.send("DELETE", &path_of(&google.1), "").ok();
    by_google.get(ME).problem(401, "unauthenticated");
    assert_eq!(items(&by_apple.get("/v1/players/me/identities").ok()["identities"]).len(), 1);
}

#[test]
fn a_refusal_says_why_to_the_caller_and_in_the_log() {
    let key = Key::elliptic("one");
    let (server, _provider) = start(&key);
    let logout = json!({"http://schemas.openid.net/event/backchannel-logout": {}});
    for (claims, said, logged) in [
        (json!({"typ": "logout+jwt"}), "not one for signing in", "NotForSignIn"),
        (json!({"events": logout}), "not one for signing in", "NotForSignIn"),
        (json!({"aud": "other"}), "another app", "WrongAudience"),
        (json!({"iss": "https://other.example"}), "does not know", "UnknownIssuer"),
    ] {
        let token = key.sign("anna", claims);
        assert!(server.anyone().bearing(&token).get(ME).problem(401, "unauthenticated").contains(said));
        eventually("it is logged", || server.log().contains(logged).then_some(()));
        assert!(!server.log().contains(&token));
    }
    server.anyone().bearing(&key.sign("anna", json!({"typ": "at+jwt"}))).get(ME).ok();
}

#[test]
fn an_address_or_a_telephone_number_is_never_the_public_name() {
    let key = Key::elliptic("one");
    let (server, _provider) = start(&key);
    let me = |subject, claims| server.anyone().bearing(&key.sign(subject, claims));
    let address = json!({"name": "anna@example.com"});
    assert_eq!(me("a", address.clone()).get(ME).ok()["name"], "Player");
    assert_eq!(me("b", json!({"name": "+36 30 123 4567", "given_name": "Béla"})).get(ME).ok()["name"], "Béla");
    // As the first release left such a player.
    server.database.execute("UPDATE players SET name = 'anna@example.com'; UPDATE identities SET issuer = NULL");
    assert_eq!(me("a", address).get(ME).ok()["name"], "Player");
}

#[test]
fn both_of_googles_names_are_one_issuer() {
    let (key, provider) = (Key::elliptic("one"), Receiver::start());
    key.publish(&provider);
    let names = ["https://accounts.google.com", "accounts.google.com"];
    let server = Server::with(&["--oidc-providers", &format!("{}=cards={}", names[0], provider.url)]);
    let [long, short] = names.map(|name| server.anyone().bearing(&key.sign("anna", json!({"iss": name}))).get(ME).ok());
    assert_eq!(long, short);
}

#[test]
fn an_empty_key_set_leaves_the_cached_keys_alone() {
    let key = Key::elliptic("one");
    let (server, provider) = start(&key);
    let me = |key: &Key| server.anyone().bearing(&key.sign("anna", json!({}))).get(ME);
    me(&key).ok();
    provider.answer_with(200, r#"{"keys": []}"#);
    eventually("it is fetched", || (me(&Key::elliptic("unknown")).status == 503).then_some(()));
    me(&key).ok();
}

#[test]
fn a_token_with_no_audience_names_its_app_as_clerk_or_cognito_does_or_is_told_why_not() {
    let key = Key::elliptic("one");
    let (server, _provider) = start(&key);
    let me = |claims| server.anyone().bearing(&key.sign("anna", claims)).get(ME);
    assert_eq!(me(json!({"aud": null, "azp": "web"})).ok(), me(json!({"aud": null, "client_id": "cards"})).ok());
    assert!(me(json!({"aud": null})).problem(401, "unauthenticated").contains("`azp`"));
    for claims in
        [json!({"aud": null, "azp": "other"}), json!({"aud": "other", "azp": "web"}), json!({"aud": 7, "azp": "web"})]
    {
        me(claims).problem(401, "unauthenticated");
    }
}

const APPLE: &str = "https://appleid.apple.com";

#[test]
fn apples_token_needs_its_nonce_and_is_revoked_without_holding_up_the_deletion() {
    let (key, provider, apple, database) =
        (Key::elliptic("one"), Receiver::start(), Receiver::start(), Database::fresh());
    key.publish(&provider);
    let developers = EcdsaKeyPair::generate(&ECDSA_P256_SHA256_FIXED_SIGNING).unwrap();
    let der = base64::engine::general_purpose::STANDARD.encode(developers.to_pkcs8v1().unwrap());
    let file = database.scratch("AuthKey.p8");
    std::fs::write(&file, format!("-----BEGIN PRIVATE KEY-----\n{der}\n-----END PRIVATE KEY-----\n")).unwrap();
    let apple_key = format!("TEAM:KEY:{}", file.display());
    let server = Server::on(
        &database,
        &[
            "--oidc-providers",
            &format!("{APPLE}=cards={}", provider.url),
            "--apple-key",
            &apple_key,
            "--apple-url",
            &apple.url,
        ],
    );

    let hash = hex::encode(Sha256::digest("random"));
    let token = key.sign("anna", json!({"iss": APPLE, "nonce": hash}));
    let sign_in = |nonce: Option<&str>| server.anyone().post("/v1/tokens", json!({"id_token": token, "nonce": nonce}));
    for stolen in [sign_in(None), sign_in(Some(&hash)), server.anyone().bearing(&token).get(ME)] {
        assert!(stolen.problem(401, "unauthenticated").contains("nonce"));
    }
    let anna = server.anyone().signed_in(sign_in(Some("random")).ok());

    let delete = |player: &Client, query: &str| player.delete(&format!("{ME}?apple_code={query}"));
    let forms_to = |path: &str| -> Vec<Value> {
        let sent = apple.received().into_iter().filter(|request| request.path == path);
        sent.map(|request| url::form_urlencoded::parse(request.body.as_bytes()).collect()).collect()
    };
    apple.answer_with(400, r#"{"error":"invalid_grant"}"#);
    delete(&anna, "stale").problem(422, "invalid_apple_code");
    apple.answer_with(400, r#"{"error":"invalid_client"}"#);
    delete(&server.player("Béla"), "misconfigured").ok();
    eventually("the operator is told", || server.log().contains("invalid_client for cards").then_some(()));

    // Apple is down at first, and then fails to revoke.
    apple.reply(Reply { when: "code=fresh", status: 500, ..Reply::default() });
    apple.reply(Reply { when: "token=apples-own", status: 503, ..Reply::default() });
    delete(&anna, "fresh&apple_redirect_uri=https://cards.example/back").ok();
    anna.get(ME).problem(401, "unauthenticated");
    apple.reply(Reply {
        when: "code=fresh",
        status: 200,
        body: r#"{"refresh_token":"apples-own"}"#.into(),
        header: None,
    });
    eventually("it tries to revoke", || forms_to("/auth/revoke").pop());
    let trades = || Vec::from_iter(forms_to("/auth/token").into_iter().filter(|form| form["code"] == "fresh"));
    let traded = trades();
    apple.reply(Reply { when: "token=apples-own", status: 200, ..Reply::default() });
    eventually("the token is revoked and forgotten", || (!database.holds("apples-own")).then_some(()));
    assert!(trades() == traded && traded.iter().all(|form| form["redirect_uri"] == "https://cards.example/back"));
    let form = forms_to("/auth/revoke").pop().unwrap();
    assert!(
        covers(&form, &json!({"client_id": "cards", "token": "apples-own"})) && !server.log().contains("apples-own")
    );
    let secret = jsonwebtoken::dangerous::insecure_decode::<Value>(text(&form["client_secret"])).unwrap();
    assert!(
        secret.header.kid.unwrap() == "KEY"
            && covers(&secret.claims, &json!({"iss": "TEAM", "sub": "cards", "aud": APPLE}))
    );
}
