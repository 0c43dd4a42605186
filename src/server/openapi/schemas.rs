//! General rules that give derived schemas the shapes that client generators can use.

use serde_json::{Map, Value, json};

pub type Schemas = Map<String, Value>;

pub fn reference(name: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{name}")})
}

/// The name of the schema that this is a reference to.
pub fn target(value: &Value) -> Option<&str> {
    value.get("$ref")?.as_str()?.strip_prefix("#/components/schemas/")
}

pub fn pascal(name: &str) -> String {
    name.split(['_', '-']).map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

/// Empty for anything but a list.
pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Calls `visit` on every object in `value`, the inner ones first.
pub fn each_object(value: &mut Value, visit: &mut impl FnMut(&mut Value)) {
    match value {
        Value::Array(children) => children.iter_mut().for_each(|child| each_object(child, visit)),
        Value::Object(children) => {
            children.values_mut().for_each(|child| each_object(child, visit));
            visit(value);
        }
        _ => {}
    }
}

/// `members` pairs each value of `property` with the name of its schema.
pub fn union(property: &str, members: &[(String, String)], description: &Value) -> Value {
    let mapping: Schemas = members.iter().map(|(tag, name)| (tag.clone(), reference(name)["$ref"].clone())).collect();
    let one_of: Vec<_> = members.iter().map(|(_, name)| reference(name)).collect();
    json!({"description": description, "oneOf": one_of, "discriminator": {"propertyName": property, "mapping": mapping}})
}

/// An object with the fields of both, which needs whatever `is_needed` says of their being needed in each.
pub fn merged(one: &Value, other: &Value, is_needed: fn(bool, bool) -> bool) -> Value {
    let mut both = one.clone();
    for (name, field) in other["properties"].as_object().into_iter().flatten() {
        both["properties"][name] = field.clone();
    }
    let [first, second] = [one, other].map(|schema| items(&schema["required"]));
    let named = first.iter().chain(second.iter().filter(|name| !first.contains(name)));
    both["required"] = named.filter(|name| is_needed(first.contains(name), second.contains(name))).cloned().collect();
    both
}

/// The plain objects that a schema allows, with its `allOf`s and nested `oneOf`s worked out.
fn alternatives(schema: &Value) -> Vec<Value> {
    let with_part = |wholes: Vec<Value>, parts: Vec<Value>| {
        wholes.iter().flat_map(|whole| parts.iter().map(|part| merged(whole, part, |a, b| a || b))).collect()
    };
    match (items(&schema["oneOf"]), items(&schema["allOf"])) {
        ([], []) => vec![schema.clone()],
        ([], parts) => parts.iter().map(alternatives).reduce(with_part).unwrap_or_default(),
        (members, _) => members.iter().flat_map(alternatives).collect(),
    }
}

/// `#[serde(flatten)]` and enums of enums become one object, or one list of them.
pub fn flatten(schemas: &mut Schemas) {
    for schema in schemas.values_mut() {
        let description = schema.get("description").cloned();
        let mut all = alternatives(schema);
        *schema = if all.len() == 1 { all.remove(0) } else { json!({"oneOf": all}) };
        description.into_iter().for_each(|text| schema["description"] = text);
    }
}

/// Each member of a tagged enum becomes a schema, named after its `type`. Members that share one, like the two games'
/// `close`, become one schema.
pub fn name_members(schemas: &mut Schemas) {
    let tag_of = |member: &Value| member["properties"]["type"]["enum"][0].as_str().map(str::to_owned);
    let unions: Vec<_> = schemas.iter().filter(|(_, schema)| tag_of(&schema["oneOf"][0]).is_some()).collect();
    for (suffix, whole) in unions.into_iter().map(|(name, schema)| (name.clone(), schema.clone())).collect::<Vec<_>>() {
        let mut named = Vec::new();
        for mut member in items(&whole["oneOf"]).iter().cloned() {
            let tag = tag_of(&member).expect("every member has a tag");
            let name = pascal(&tag) + &suffix;
            member["properties"]["type"] = json!({"type": "string", "const": tag});
            if named.contains(&(tag.clone(), name.clone())) {
                let texts = [&schemas[&name], &member].map(|it| it["description"].as_str().unwrap_or_default());
                let description = texts.join(" ");
                member = merged(&schemas[&name], &member, |a, b| a && b);
                member["description"] = description.into();
            } else {
                named.push((tag, name.clone()));
            }
            schemas.insert(name, member);
        }
        schemas.insert(suffix, union("type", &named, &whole["description"]));
    }
}

/// A generator makes a class of a named string or number, or nothing at all, so those are written out where they are used.
pub fn inline_scalars(document: &mut Value) {
    let wanted =
        |schema: &Value| (schema["type"] == "string" || schema["type"] == "integer") && schema["enum"].is_null();
    let schemas = document["components"]["schemas"].as_object_mut().expect("the document has schemas");
    let (plain, kept): (Schemas, Schemas) = std::mem::take(schemas).into_iter().partition(|(_, it)| wanted(it));
    *schemas = kept;
    each_object(document, &mut |value| {
        if let Some(schema) = target(value).and_then(|name| plain.get(name)) {
            let description = value.get("description").cloned();
            *value = schema.clone();
            description.into_iter().for_each(|text| value["description"] = text);
        } else if let [a, b] = items(&value["oneOf"])
            && let Some((schema, _)) =
                [(a, b), (b, a)].iter().find(|(it, null)| it["type"].is_string() && null["type"] == "null")
        {
            let mut schema = (*schema).clone();
            let description = value.get("description").cloned();
            schema["type"] = json!([schema["type"], "null"]);
            description.into_iter().for_each(|text| schema["description"] = text);
            *value = schema;
        }
    });
}
