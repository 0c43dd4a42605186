//! The OpenAPI document, and what is the same on every route.

use crate::support::*;

const COMMITTED: &str = include_str!("../../openapi/openapi.json");

#[test]
fn the_committed_document_is_the_one_served() {
    let served = Server::start().anyone().get("/openapi.json").text;
    assert!(served == COMMITTED, "run: cargo run -- openapi > openapi/openapi.json");
}

#[test]
fn the_mobile_document_is_the_one_served_and_has_nothing_closed() {
    let served = Server::start().anyone().get("/openapi-mobile.json").text;
    assert!(
        served == include_str!("../../openapi/mobile.json"),
        "run: cargo run -- openapi --mobile > openapi/mobile.json"
    );
    for closed in [r#""oneOf""#, r#""allOf""#, r#""enum""#, r#""const""#, r#""additionalProperties": false"#] {
        assert!(!served.contains(closed), "{closed}");
    }
    let document = serde_json::from_str(&served).unwrap();
    check_unions(&document, &document);
}

fn check_unions(value: &Value, document: &Value) {
    if let Some(target) = value.get("$ref").and_then(Value::as_str) {
        assert!(document.pointer(&target[1..]).is_some(), "{target} leads nowhere");
    }
    if let Some(members) = value.get("oneOf").and_then(Value::as_array) {
        let named: Vec<_> = members.iter().filter(|member| member["type"] != "null").collect();
        assert!(named.iter().all(|member| member["$ref"].is_string()), "{value}");
        let mapping = value["discriminator"]["mapping"].as_object().cloned().unwrap_or_default();
        assert!(named.len() == 1 || mapping.len() == named.len(), "{value}");
        for (tag, target) in mapping {
            let property = &document.pointer(&text(&target)[1..]).unwrap()["properties"]
                [text(&value["discriminator"]["propertyName"])];
            assert_eq!(*property, json!({"type": "string", "const": tag}));
        }
    }
    let children =
        value.as_object().into_iter().flat_map(|fields| fields.values()).chain(value.as_array().into_iter().flatten());
    children.for_each(|child| check_unions(child, document));
}

#[test]
fn every_union_has_named_members_and_a_mapping() {
    let document: Value = serde_json::from_str(COMMITTED).unwrap();
    check_unions(&document, &document);
    assert_eq!(items(&document["components"]["schemas"]["Move"]["oneOf"]).len(), 16);
}

#[test]
fn every_documented_route_exists_and_its_examples_of_new_games_work() {
    let (server, document) =
        (Server::with(&["--admin-token", ADMIN_TOKEN]), serde_json::from_str::<Value>(COMMITTED).unwrap());
    for (path, methods) in document["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            let answer = server.anyone().send(&method.to_uppercase(), &path.replace(['{', '}'], ""), "");
            let is_open = operation["security"].as_array().is_some_and(|ways| ways.is_empty() || ways[0] == json!({}));
            let is_unknown = answer.status == 404 && text(&answer.json()["detail"]).contains("/docs/");
            assert!(operation["responses"].get(answer.status.to_string()).is_some() && !is_unknown, "{method} {path}");
            assert_eq!(answer.status == 401, !is_open, "{method} {path}");
        }
    }
    for path in ["/v1/games", "/v1/games/quick-match"] {
        let examples = document["paths"][path]["post"]["requestBody"]["content"]["application/json"]["examples"]
            .as_object()
            .unwrap();
        examples.values().for_each(|example| drop(server.player("Anna").post(path, example["value"].clone()).ok()));
    }
}

#[test]
fn every_listed_preset_starts_a_game_with_the_listed_options() {
    let server = Server::start();
    let (anna, rules) = (server.player("Anna"), server.anyone().get("/v1/rules").ok());
    let presets =
        items(&rules["games"]).iter().flat_map(|game| items(&game["presets"]).iter().map(move |preset| (game, preset)));
    let check = |(game, preset): (&Value, &Value)| {
        let created = anna.post("/v1/games", json!({"game": game["game"], "preset": preset["name"]}));
        assert_eq!(
            (created.status, created.header("location")),
            (201, &*format!("/v1/games/{}", text(&created.json()["id"])))
        );
        assert_eq!(created.json()["options"], preset["options"]);
    };
    assert_eq!(presets.map(check).count(), 15);
}

#[test]
fn the_frameworks_own_errors_are_problems_too() {
    let server = Server::start();
    let anyone = server.anyone();
    for path in ["/v2/games", "/docs/nothing.js", "/play/nothing.js"] {
        anyone.get(path).problem(404, "not_found");
    }
    let wrong_method = anyone.send("PUT", "/v1/games", "");
    wrong_method.problem(405, "method_not_allowed");
    assert_eq!(wrong_method.header("allow"), "GET, HEAD, POST");
    anyone.send("POST", "/v1/players", &b"{\"name\":\"\xff\"}"[..]).problem(400, "malformed_request");
    assert!(!anyone.post("/v1/players", json!({"\u{1b}[2J": 1})).problem(400, "malformed_request").contains('\u{1b}'));
}

#[test]
fn a_client_that_offers_an_upgrade_is_told_that_the_connection_closes() {
    let server = Server::start();
    let java = server.anyone().with("connection", "Upgrade, HTTP2-Settings").with("upgrade", "h2c");
    assert_eq!(java.get("/healthz").header("connection"), "close");
}

#[test]
fn only_configured_origins_may_call_from_a_browser() {
    let server = Server::with(&["--cors-origins", "https://app.example/,capacitor://localhost"]);
    let from = |origin| server.anyone().with("origin", origin);
    let asking = from("https://app.example").with("access-control-request-method", "POST");
    let preflight = asking.with("access-control-request-headers", "authorization,idempotency-key,if-match").send(
        "OPTIONS",
        "/v1/games",
        "",
    );
    assert_eq!((preflight.status, preflight.header("access-control-allow-origin")), (200, "https://app.example"));
    let refused = from("capacitor://localhost").get("/v1/games");
    refused.problem(401, "unauthenticated");
    assert!(
        ["etag", "location", "retry-after", "x-request-id"]
            .iter()
            .all(|name| refused.header("access-control-expose-headers").contains(name))
    );
    assert_eq!(from("https://other.example").get("/v1/rules").header("access-control-allow-origin"), "");
    // The server's own pages send an origin too.
    from(&server.url()).post("/v1/players", json!({"name": "Anna"})).ok();
    assert_eq!(
        Server::start()
            .anyone()
            .with("origin", "https://app.example")
            .get("/v1/rules")
            .header("access-control-allow-origin"),
        ""
    );
}
