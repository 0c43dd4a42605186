//! Adds examples that a real server has given. `tests/e2e/examples.py` records them, and checks that they still hold.

use serde_json::{Map, Value, json};

use super::schemas::reference;
use crate::http::PROBLEM_JSON;

/// For each operation: its `request`, its `answer`, and for a stream the `schema` and the `messages`. Then the `errors`.
const RECORDED: &str = include_str!("../../../openapi/examples.json");
const MANUAL_OF_ERRORS: &str = include_str!("../../../docs/errors.md");

/// The words that stand in backticks.
fn codes_in(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

pub fn with_examples(mut document: Value) -> Value {
    let recorded: Value = serde_json::from_str(RECORDED).expect("the examples are JSON");
    let errors = recorded["errors"].as_object().cloned().unwrap_or_default();
    let paths = document["paths"].as_object_mut().into_iter().flat_map(Map::values_mut);
    for operation in paths.filter_map(Value::as_object_mut).flat_map(Map::values_mut) {
        let own = &recorded["operations"][operation["operationId"].as_str().unwrap_or_default()];
        if let Some(body) = operation.pointer_mut("/requestBody/content/application~1json")
            && body["examples"].is_null()
        {
            body["example"] = own["request"].clone();
        }
        operation["responses"]
            .as_object_mut()
            .into_iter()
            .flat_map(Map::values_mut)
            .for_each(|response| add_to(response, own, &errors));
    }
    document["components"]["examples"] =
        errors.iter().map(|(code, problem)| (code, json!({"summary": code, "value": problem}))).collect();
    // As examples rather than an enum, since later releases add to them.
    let rows = MANUAL_OF_ERRORS.lines().filter(|line| line.starts_with("| 4") || line.starts_with("| 5"));
    let codes = rows.flat_map(codes_in).filter(|code| !code.contains('-'));
    document["components"]["schemas"]["Problem"]["properties"]["code"]["examples"] = codes.collect();
    document
}

fn add_to(response: &mut Value, own: &Value, errors: &Map<String, Value>) {
    let description = response["description"].as_str().unwrap_or_default().to_owned();
    let example_of = |code: &str| match own.get(code) {
        Some(problem) => Some(json!({"summary": code, "value": problem})),
        None => errors.contains_key(code).then(|| json!({"$ref": format!("#/components/examples/{code}")})),
    };
    for (kind, content) in response.get_mut("content").and_then(Value::as_object_mut).into_iter().flatten() {
        match kind.as_str() {
            PROBLEM_JSON => {
                content["examples"] =
                    codes_in(&description).filter_map(|code| Some((code, example_of(code)?))).collect()
            }
            "text/event-stream" => {
                let messages = own["messages"].as_object().into_iter().flatten();
                content["examples"] = messages.map(|(name, data)| (name, json!({"value": data}))).collect();
                content["schema"] = reference(own["schema"].as_str().unwrap_or_default());
            }
            _ => content["example"] = own["answer"].clone(),
        }
    }
}
