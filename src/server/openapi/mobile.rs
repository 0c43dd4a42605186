//! The document as mobile generators need it. They cannot decode unions, and an installed app must not fail on what a
//! later release adds. So each union becomes one object, each enum a string, and no object is closed.

use serde_json::{Value, json};

use super::operations::OPERATOR;
use super::schemas::{Schemas, each_object, inline_scalars, items, reference, target};

const ABOUT: &str = "This form is for mobile code generators. Where the precise document has a union, this has one \
    object with the fields of all its members. Expect later releases to add fields and values.";

pub fn for_mobile(mut document: Value) -> Value {
    document["info"]["description"] = ABOUT.into();
    // These are for the app's server, never for the app.
    document["paths"].as_object_mut().into_iter().for_each(|all| all.retain(|path, _| !path.starts_with(OPERATOR)));
    document["tags"].as_array_mut().into_iter().for_each(|tags| tags.retain(|tag| tag["name"] != "operator"));
    document["components"]["securitySchemes"].as_object_mut().and_then(|schemes| schemes.remove("operator"));
    document.as_object_mut().and_then(|document| document.remove("webhooks"));
    each_object(&mut document, &mut simplify);
    let schemas = document["components"]["schemas"].as_object_mut().expect("the document has schemas");
    for (name, union) in schemas.clone().into_iter().filter(|(_, schema)| schema["discriminator"].is_object()) {
        let members: Vec<_> =
            items(&union["oneOf"]).iter().filter_map(|it| schemas.get(target(it)?).cloned()).collect();
        let mut whole = join(&members, schemas);
        whole["description"] = union["description"].clone();
        schemas[&name] = whole;
    }
    each_object(&mut document, &mut open_enum);
    inline_scalars(&mut document);
    drop_unused(&mut document);
    document
}

/// Leaves out what a generator would enforce or stumble on. To them, a field that is not required may be null.
fn simplify(value: &mut Value) {
    let not_null: Vec<_> = items(&value["oneOf"]).iter().filter(|member| member["type"] != "null").collect();
    if let [only] = not_null[..] {
        *value = only.clone();
    }
    let Some(schema) = value.as_object_mut() else { return };
    schema.retain(|key, value| !(key == "propertyNames" || key == "additionalProperties" && *value == false));
    if let Some(only) = schema.remove("const") {
        schema.insert("enum".to_owned(), json!([only]));
    }
}

fn open_enum(schema: &mut Value) {
    let Some(values) = schema.as_object_mut().and_then(|schema| schema.remove("enum")) else { return };
    let listed: Vec<_> = items(&values).iter().filter_map(Value::as_str).map(|value| format!("`{value}`")).collect();
    let known = format!("Known values: {}.", listed.join(", "));
    schema["description"] =
        schema["description"].as_str().map_or(known.clone(), |text| format!("{text} {known}")).into();
}

/// `SnapszerState` and `ChinchonState` give `GameState`.
fn joint_name(names: &[&str]) -> String {
    let mut words = names[0].match_indices(char::is_uppercase).map(|(at, _)| &names[0][at..]);
    format!("Game{}", words.find(|end| names.iter().all(|name| name.ends_with(end))).unwrap_or(names[0]))
}

/// One schema that allows whatever any of `all` does. Those that it must refer to are added to `schemas`.
fn join(all: &[Value], schemas: &mut Schemas) -> Value {
    let first = &all[0];
    let names: Vec<_> = all.iter().filter_map(target).collect();
    if names.len() == all.len() && names.iter().all(|name| *name == names[0]) {
        return if all.len() == 1 { first.clone() } else { reference(names[0]) };
    }
    let all: Vec<Value> = all.iter().map(|it| target(it).map_or(it, |name| &schemas[name]).clone()).collect();
    let mut joint = all[0].clone();
    let kind = |schema: &Value| items(&schema["type"]).first().unwrap_or(&schema["type"]).clone();
    assert!(all.iter().all(|it| kind(it) == kind(&joint)), "a union's members disagree on a field's type: {all:?}");
    // What they do not all say, such as a bound, no longer holds.
    joint
        .as_object_mut()
        .into_iter()
        .for_each(|it| it.retain(|key, value| all.iter().all(|other| other[key] == *value)));
    joint["type"] = all.iter().map(|it| &it["type"]).find(|kind| kind.is_array()).unwrap_or(&all[0]["type"]).clone();
    if all.iter().all(|it| it["enum"].is_array()) {
        joint["enum"] = distinct(all.iter().flat_map(|it| items(&it["enum"]))).into();
    }
    if kind(&joint) == "array" {
        joint["items"] = join(&all.iter().map(|it| it["items"].clone()).collect::<Vec<_>>(), schemas);
    }
    if kind(&joint) != "object" {
        return joint;
    }
    for field in distinct(all.iter().filter_map(|it| it["properties"].as_object()).flat_map(Schemas::keys)) {
        let forms: Vec<_> = all.iter().filter_map(|it| it["properties"].get(&field).cloned()).collect();
        joint["properties"][field] = join(&forms, schemas);
    }
    let is_always_there = |field: &&Value| all.iter().all(|it| items(&it["required"]).contains(field));
    joint["required"] = items(&all[0]["required"]).iter().filter(is_always_there).cloned().collect();
    if names.is_empty() {
        return joint;
    }
    let name = joint_name(&names);
    assert!(
        schemas.insert(name.clone(), joint.clone()).is_none_or(|earlier| earlier == joint),
        "{name} has two meanings"
    );
    reference(&name)
}

fn distinct<'a, T: Clone + PartialEq + 'a>(values: impl Iterator<Item = &'a T>) -> Vec<T> {
    values.fold(Vec::new(), |mut seen, value| {
        seen.extend((!seen.contains(value)).then(|| value.clone()));
        seen
    })
}

fn drop_unused(document: &mut Value) {
    loop {
        let mut used = Vec::new();
        each_object(document, &mut |value| used.extend(target(value).map(str::to_owned)));
        let schemas = document["components"]["schemas"].as_object_mut().expect("the document has schemas");
        let before = schemas.len();
        schemas.retain(|name, _| used.contains(name));
        if schemas.len() == before {
            return;
        }
    }
}
