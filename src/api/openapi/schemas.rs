//! Turns derived schemas into unions of named schemas with discriminators.
//!
//! utoipa writes a tagged enum as inline `oneOf` members, on which the Swift, Dart and Java generators stumble, and it
//! cannot know that a view's options and state depend on its game.

use serde_json::{Map, Value, json};
use utoipa::{PartialSchema, ToSchema};

use crate::{
    games::{Kind, Rules, with_rules},
    table::{Stamped, Terms},
};

type Schemas = Map<String, Value>;

/// The schemas whose fields depend on `game`.
const BY_GAME: [&str; 6] = ["NewGame", "QuickMatch", "GameView", "OpenTable", "Record", "GameRules"];
const REQUESTS: [&str; 2] = ["NewGame", "QuickMatch"];

pub fn of<T: PartialSchema>() -> Value {
    serde_json::to_value(T::schema()).expect("a schema is plain data")
}

pub fn reference(name: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{name}")})
}

fn nullable(name: &str) -> Value {
    json!({"oneOf": [{"type": "null"}, reference(name)]})
}

fn pascal(name: &str) -> String {
    name.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

/// `members` pairs each value of `property` with the name of its schema.
fn union(property: &str, members: &[(String, String)], description: &Value) -> Value {
    let mapping: Schemas = members.iter().map(|(tag, name)| (tag.clone(), reference(name)["$ref"].clone())).collect();
    let one_of: Vec<_> = members.iter().map(|(_, name)| reference(name)).collect();
    json!({"description": description, "oneOf": one_of, "discriminator": {"propertyName": property, "mapping": mapping}})
}

/// Adds the schemas that `T` refers to, and returns its own.
fn add_parts<T: ToSchema>(schemas: &mut Schemas) -> Value {
    let mut parts = Vec::new();
    T::schemas(&mut parts);
    schemas.extend(parts.into_iter().map(|(name, schema)| (name, json!(schema))));
    of::<T>()
}

fn members(mut tagged_enum: Value) -> Vec<Value> {
    tagged_enum["oneOf"].as_array_mut().map(std::mem::take).unwrap_or_default()
}

fn list(value: &mut Value) -> &mut Vec<Value> {
    value.as_array_mut().expect("utoipa writes a list here")
}

fn fields(schema: &mut Value) -> &mut Schemas {
    schema["properties"].as_object_mut().expect("utoipa writes a struct with properties")
}

/// Adds the fields of `part` to `schema`.
fn absorb(schema: &mut Value, mut part: Value) {
    fields(schema).append(fields(&mut part));
    list(&mut schema["required"]).append(list(&mut part["required"]));
}

pub fn reshape(schemas: &mut Value) {
    let schemas = schemas.as_object_mut().expect("the document has schemas");
    let terms = add_parts::<Terms>(schemas);
    absorb(&mut schemas["OpenTable"], terms.clone());
    absorb(&mut schemas["GameView"], terms);
    let legal_moves = json!({"type": "array", "items": reference("Move"), "description": "The caller's: complete, each once, the ordinary ones first."});
    absorb(
        &mut schemas["GameView"],
        json!({"properties": {"legal_moves": legal_moves, "state": {}}, "required": ["legal_moves"]}),
    );
    let (mut moves, mut events) = (Vec::new(), members(schemas.remove("TableEvent").unwrap_or_default()));
    for kind in Kind::ALL {
        with_rules!(*kind, R => {
            moves.extend(members(add_parts::<<R as Rules>::Move>(schemas)));
            events.extend(members(add_parts::<<R as Rules>::Event>(schemas)));
            specialise::<R>(schemas);
        });
    }
    events.iter_mut().for_each(|event| absorb(event, of::<Stamped<()>>()));
    add_union(schemas, "Move", moves, "A move in any game.");
    add_union(schemas, "Event", events, "Something that happened, as the caller may see it.");
    for name in BY_GAME {
        let games: Vec<_> = Kind::ALL.iter().map(|kind| (kind.name().to_owned(), pascal(kind.name()) + name)).collect();
        schemas[name] = union("game", &games, &schemas[name]["description"]);
    }
    schemas.remove("Preset");
    schemas["Hint"]["properties"]["move"] = reference("Move");
    schemas["RecordStep"]["properties"]["move"] = nullable("Move");
    schemas["EventPage"]["properties"]["events"]["items"] = reference("Event");
    // A generator makes a class of a named string, or nothing at all.
    for name in ["Card", "Id", "Time"] {
        let plain = schemas.remove(name).unwrap_or_default();
        schemas.values_mut().for_each(|schema| inline(schema, &reference(name), &plain));
    }
}

/// Names each member after its `type`. Members that share one, like the two games' `close`, become one schema.
fn add_union(schemas: &mut Schemas, suffix: &str, members: Vec<Value>, description: &str) {
    let mut named = Vec::new();
    for mut member in members {
        let tag = member["properties"]["type"]["enum"][0].as_str().unwrap_or_default().to_owned();
        let name = pascal(&tag) + suffix;
        member["properties"]["type"] = json!({"type": "string", "const": tag});
        if let Some(twin) = schemas.get_mut(&name) {
            fields(twin).extend(fields(&mut member).clone());
            list(&mut twin["required"]).retain(|field| list(&mut member["required"]).contains(field));
            twin["description"] = [&twin["description"], &member["description"]]
                .map(|text| text.as_str().unwrap_or_default())
                .join(" ")
                .into();
        } else {
            schemas.insert(name.clone(), member);
            named.push((tag, name));
        }
    }
    schemas.insert(suffix.to_owned(), union("type", &named, &description.into()));
}

/// Adds one game's copy of each schema whose fields depend on the game.
fn specialise<R: Rules>(schemas: &mut Schemas) {
    let named = |suffix: &str| pascal(R::NAME) + suffix;
    let (options, state) = (add_parts::<R::Options>(schemas), add_parts::<R::View>(schemas));
    let overrides = json!({"type": "object", "description": "Overrides of the preset.", "properties": options["properties"], "additionalProperties": false});
    let presets = json!({"type": "string", "enum": R::PRESETS});
    schemas.extend(
        [("Options", options), ("OptionOverrides", overrides), ("State", state), ("PresetName", presets)]
            .map(|(suffix, schema)| (named(suffix), schema)),
    );
    for name in BY_GAME.into_iter().chain(["Preset"]) {
        let (mut schema, is_request) = (schemas[name].clone(), REQUESTS.contains(&name));
        for (field, value) in fields(&mut schema) {
            match field.as_str() {
                "game" => *value = json!({"type": "string", "const": R::NAME}),
                "preset" if is_request => *value = reference(&named("PresetName")),
                "options" => *value = reference(&named(if is_request { "OptionOverrides" } else { "Options" })),
                "seats" if is_request => {
                    (value["minimum"], value["maximum"]) = (json!(R::SEATS.start()), json!(R::SEATS.end()))
                }
                "state" => *value = nullable(&named("State")),
                "presets" => value["items"] = reference(&named("Preset")),
                _ => {}
            }
        }
        schemas.insert(named(name), schema);
    }
}

/// Replaces each `reference` under `value` with the `plain` schema that it stands for.
pub fn inline(value: &mut Value, reference: &Value, plain: &Value) {
    let is_it = |candidate: &Value| candidate.get("$ref").is_some_and(|target| *target == reference["$ref"]);
    let choices = value.get("oneOf").and_then(Value::as_array);
    let (is_optional, inner) =
        (choices.is_some(), choices.and_then(|choices| choices.iter().find(|choice| is_it(choice))));
    if inner.is_some() || is_it(value) {
        let description = inner.unwrap_or(value).get("description").or(value.get("description")).cloned();
        *value = plain.clone();
        if let Some(text) = description {
            value["description"] = text;
        }
        if is_optional {
            value["type"] = json!([plain["type"], "null"]);
        }
        return;
    }
    match value {
        Value::Object(children) => children.values_mut().for_each(|child| inline(child, reference, plain)),
        Value::Array(children) => children.iter_mut().for_each(|child| inline(child, reference, plain)),
        _ => {}
    }
}
