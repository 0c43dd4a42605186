//! Tokens from an identity provider.

use aws_lc_rs::signature::{ECDSA_P256_SHA256_FIXED_SIGNING, EcdsaKeyPair};
use jsonwebtoken::{Algorithm, EncodingKey, Header, encode, get_current_timestamp, jwk::Jwk};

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
        use aws_lc_rs::{encoding::AsDer, rsa};
        let pkcs8 = rsa::KeyPair::generate(rsa::KeySize::Rsa2048).unwrap().as_der().unwrap();
        // jsonwebtoken wants the PKCS #1 key, which follows a header of fixed length.
        Key { id, algorithm: Algorithm::RS256, private: EncodingKey::from_rsa_der(&pkcs8.as_ref()[26..]) }
    }

    fn publish(&self, provider: &Receiver) {
        let mut jwk = Jwk::from_encoding_key(&self.private, self.algorithm).unwrap();
        jwk.common.key_id = Some(self.id.to_owned());
        provider.answer_with(200, &json!({"keys": [{"kty": "unheard-of"}, jwk]}).to_string());
    }

    fn sign(&self, subject: &str, overrides: Value) -> String {
        let now = get_current_timestamp();
        let mut claims =
            json!({"iss": "https://id.example", "aud": "cards", "sub": subject, "iat": now, "exp": now + 600});
        claims.as_object_mut().unwrap().extend(overrides.as_object().unwrap().clone());
        encode(&Header { kid: Some(self.id.to_owned()), ..Header::new(self.algorithm) }, &claims, &self.private)
            .unwrap()
    }
}

fn start(key: &Key) -> (Server, Receiver) {
    let provider = Receiver::start();
    key.publish(&provider);
    (
        Server::with(&[
            "--oidc-issuer",
            "https://id.example",
            "--oidc-audience",
            "web,cards",
            "--oidc-jwks-url",
            &provider.url,
        ]),
        provider,
    )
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
