//! Adds what operations have in common, so that each handler states only what is its own.

use serde_json::{Value, json};

use super::schemas::{items, reference, target};
use crate::http::PROBLEM_JSON;

pub const OPERATOR: &str = "/v1/admin/";
const ONE_GAME: &str = "/v1/games/{id}";

const START_A_GAME: &[&str] = &[
    "create_game",
    "join_game",
    "quick_match",
    "fill_with_bots",
    "create_challenge",
    "accept_challenge",
    "rematch",
    "arrange_game",
    "start_tournament",
    "start_any_tournament",
];

pub fn complete(document: &mut Value) {
    document["security"] = json!([{"bearer": []}]);
    document["components"]["securitySchemes"] = json!({"bearer": {"type": "http", "scheme": "bearer", "bearerFormat": "JWT"},
            "operator": {"type": "http", "scheme": "bearer", "description": "The server's `--admin-token`, or a member of staff's token."}});
    document["webhooks"] = json!({
        "game": webhook("game_webhook", "A game started, ended or was voided, its turn passed to a person, or its series ended.", "WebhookMessage"),
        "challenge": webhook("challenge_webhook", "A challenge or a rematch was made or settled.", "ChallengeMessage"),
        "tournament": webhook("tournament_webhook", "A tournament or one of its rounds began, or it ended.", "TournamentMessage"),
        "friend": webhook("friend_webhook", "A player asked, accepted or removed a friend.", "FriendMessage"),
        "player": webhook("player_webhook", "A player signed up, or their account was deleted.", "PlayerMessage"),
        "report": webhook("report_webhook", "A player was reported.", "ReportMessage"),
    });
    let paths = &mut document["paths"];
    let mut links = json!({});
    for (path, methods) in paths.as_object_mut().into_iter().flatten() {
        for (method, operation) in methods.as_object_mut().into_iter().flatten() {
            add_parameters(path, method, operation);
            add_errors(path, method, operation);
            if let (true, Some(name)) = (path.starts_with(ONE_GAME), operation["operationId"].as_str()) {
                links[name] = json!({"operationId": name, "parameters": {"id": "$response.body#/id"}});
            }
        }
    }
    links["make_move"]["requestBody"] = "$response.body#/legal_moves/0".into();
    paths["/v1/games/{id}/moves"]["post"]["responses"]["200"]["links"] = json!({"make_move": links["make_move"]});
    paths["/v1/games"]["post"]["responses"]["201"]["links"] = links;
}

fn webhook(id: &str, summary: &str, schema: &str) -> Value {
    let header = |name, description| json!({"name": name, "in": "header", "required": true, "description": description, "schema": {"type": "string"}});
    json!({"post": {
        "operationId": id,
        "summary": summary,
        "description": "Sent to `--webhook-url`, and signed as the Standard Webhooks specification says.",
        "security": [],
        "parameters": [
            header("webhook-id", "The same on each attempt at one message."),
            header("webhook-timestamp", "Of this attempt, in seconds since 1970."),
            header("webhook-signature", "`v1,` and the HMAC-SHA256 of `<id>.<timestamp>.<body>`, in base64."),
        ],
        "requestBody": {"required": true, "content": {"application/json": {"schema": reference(schema)}}},
        "responses": {
            "2XX": {"description": "Delivered."},
            "410": {"description": "Not wanted: it is not sent again."},
            "default": {"description": "It is tried again later."},
        },
    }})
}

fn takes_token(operation: &Value) -> bool {
    operation.get("security").is_none_or(|choices| items(choices).iter().any(|it| it.get("bearer").is_some()))
}

fn add_parameters(path: &str, method: &str, operation: &mut Value) {
    let header = |name, description| json!({"name": name, "in": "header", "description": description, "schema": {"type": "string"}});
    let mut parameters = Vec::new();
    for mut parameter in operation["parameters"].as_array().cloned().unwrap_or_default() {
        // A parameter is absent, never null.
        if let Some(kind) = parameter["schema"]["type"].as_array().map(|kinds| kinds[0].clone()) {
            parameter["schema"]["type"] = kind;
        }
        parameters.push(parameter);
    }
    if method == "post" && (takes_token(operation) || path.starts_with(OPERATOR)) {
        parameters.push(header(
            "Idempotency-Key",
            "A repeat with the same key does nothing more, and answers as the first did.",
        ));
    }
    if operation["responses"].get("412").is_some() {
        parameters.push(header("If-Match", "The quoted version that the caller believes it to be at."));
    }
    // Last, since generated clients take their arguments in this order.
    if method == "post" && ["200", "204"].iter().all(|status| operation["responses"].get(status).is_some()) {
        parameters.push(header("Prefer", "`return=minimal` leaves the view out of the answer."));
    }
    operation["parameters"] = parameters.into();
}

fn add_errors(path: &str, method: &str, operation: &mut Value) {
    let has_token = takes_token(operation);
    let has_body = !matches!(method, "get" | "delete");
    let has_query =
        operation["parameters"].as_array().is_some_and(|all| all.iter().any(|parameter| parameter["in"] == "query"));
    let is_operators = path.starts_with(OPERATOR);
    let body = target(&operation["requestBody"]["content"]["application/json"]["schema"]);
    let has_note = matches!(body, Some("Grounds" | "Renaming" | "Suspending"));
    let is_open_to_the_suspended =
        matches!(operation["operationId"].as_str(), Some("log_out" | "export_me" | "delete_me"));
    let may_start_a_game = operation["operationId"].as_str().is_some_and(|id| START_A_GAME.contains(&id));
    let common = [
        ("400", has_body || has_query, "`malformed_request`"),
        ("401", has_token, "`unauthenticated`, `token_expired`"),
        ("401", is_operators, "`unauthenticated`"),
        ("403", has_token && !is_open_to_the_suspended, "`suspended`, `update_required`"),
        ("403", is_operators && method != "get", "`forbidden`"),
        ("409", may_start_a_game, "`closed`"),
        ("404", is_operators, "`not_found`, also if the operator's API is off"),
        ("422", has_note, "`invalid_note`"),
        ("404", path.starts_with(ONE_GAME), "`not_found`: there is no such game, or it is not the caller's to see."),
        ("408", has_body, "`request_timeout`"),
        ("413", has_body, "`too_large`"),
        ("422", (has_token || is_operators) && method == "post", "`idempotency_key_reused`"),
        ("429", has_token || is_operators, "`rate_limited`"),
        ("500", path.starts_with("/v1/games/"), "`game_unreadable`"),
        ("503", has_token || is_operators || has_body || path == "/readyz", "`unavailable`"),
    ];
    let responses = &mut operation["responses"];
    for (status, _, codes) in common.into_iter().filter(|(_, applies, _)| *applies) {
        let own = responses[status]["description"].as_str().map(|own| format!("; {own}"));
        responses[status]["description"] = format!("{codes}{}", own.unwrap_or_default()).into();
    }
    let header = |name: &str, description| json!({name: {"description": description, "schema": {"type": "string"}}});
    for (status, response) in responses.as_object_mut().into_iter().flatten() {
        if status.as_str() >= "400" {
            response["content"] = json!({PROBLEM_JSON: {"schema": reference("Problem")}});
        }
        match status.as_str() {
            "401" => response["headers"] = header("WWW-Authenticate", "`Bearer`"),
            "429" | "503" => response["headers"] = header("Retry-After", "Seconds to wait."),
            _ if response.pointer("/content/application~1json/schema") == Some(&reference("GameView")) => {
                response["headers"]["ETag"] = header("ETag", "The quoted version.")["ETag"].take();
            }
            _ => {}
        }
    }
}
