//! A schema named `Each…` stands for one of every game: `EachOptions` for `SnapszerOptions` and `ChinchonOptions`.
//! An object that holds one becomes a union over its `game`.

use serde_json::{Value, json};
use talon_engine::games::{Kind, with_rules};
use talon_engine::rules::Rules;
use utoipa::ToSchema;

use super::schemas::{Schemas, each_object, pascal, reference, target, union};

const EACH: &str = "Each";

/// Games that share a folder share the schemas of its types.
fn name_for(kind: Kind, part: &str) -> String {
    with_rules!(kind, R => match part {
        "Options" => <R as Rules>::Options::name().into(),
        "State" => <R as Rules>::View::name().into(),
        "Table" => <R as Rules>::PublicView::name().into(),
        _ => pascal(R::NAME) + part,
    })
}

/// What a request may give for one game.
fn add_choices<R: Rules<Options: ToSchema>>(schemas: &mut Schemas) {
    let game = pascal(R::NAME);
    let mut options = schemas[&*R::Options::name()]["properties"].clone();
    for option in
        options.as_object_mut().into_iter().flat_map(|all| all.values_mut()).filter(|it| it["oneOf"].is_null())
    {
        match &option["type"] {
            Value::Array(_) => {}
            Value::Null => *option = json!({"oneOf": [option, {"type": "null"}]}),
            kind => option["type"] = json!([kind, "null"]),
        }
    }
    let overrides = json!({"type": "object", "description": "Overrides of the preset.", "properties": options, "additionalProperties": false});
    let presets = json!({"type": "string", "enum": R::PRESETS});
    let seats = json!({"type": "integer", "minimum": R::SEATS.start(), "maximum": R::SEATS.end()});
    for (name, schema) in [("OptionOverrides", overrides), ("PresetName", presets), ("SeatCount", seats)] {
        schemas.insert(format!("{game}{name}"), schema);
    }
}

/// `None` if it holds no `Each…`, and so is the same for every game.
fn copy_for(kind: Kind, schema: &Value) -> Option<Value> {
    let mut copy = schema.clone();
    each_object(&mut copy, &mut |value| {
        if let Some(name) = target(value).and_then(|name| name.strip_prefix(EACH)) {
            value["$ref"] = reference(&name_for(kind, name))["$ref"].take();
        }
    });
    (copy != *schema).then_some(copy)
}

pub fn specialise(schemas: &mut Schemas) {
    Kind::ALL.iter().for_each(|kind| with_rules!(*kind, R => add_choices::<R>(schemas)));
    for (name, schema) in schemas.clone() {
        let mut members = Vec::new();
        for (kind, mut copy) in Kind::ALL.iter().filter_map(|kind| Some((kind.name(), copy_for(*kind, &schema)?))) {
            if let Some(game) = copy["properties"].get_mut("game") {
                *game = json!({"type": "string", "const": kind});
            }
            let copy_name = pascal(kind) + name.trim_start_matches(EACH);
            members.push((kind.to_owned(), copy_name.clone()));
            schemas.insert(copy_name, copy);
        }
        if !members.is_empty() {
            schemas[&name] = union("game", &members, &schema["description"]);
        }
    }
    schemas.retain(|name, _| !name.starts_with(EACH));
}
