"""The OpenAPI document, as the types and operations that both SDKs are generated from."""

import json
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

NOTICE = "// Generated from openapi/openapi.json by sdk/generate.sh. Do not edit."
DOCUMENT = json.loads((Path(__file__).resolve().parents[2] / "openapi/openapi.json").read_text())
SCHEMAS: dict[str, Any] = DOCUMENT["components"]["schemas"]
SCHEMAS["ErrorCode"] = {"enum": SCHEMAS["Problem"]["properties"]["code"]["examples"], "description": "Why not."}
SCHEMAS["Problem"]["properties"]["code"]["$ref"] = "ErrorCode"
# Both languages, and Flutter, have types of these names already.
RENAMED = {"Record": "GameRecord", "Action": "OperatorAction"}


@dataclass(frozen=True)
class Type:
    # A JSON type, `card`, `date-time`, `map`, `any`, `enum`, `model`, or `const` with its value as the name.
    kind: str
    name: str = ""
    item: "Type | None" = None
    may_be_null: bool = False


@dataclass(frozen=True)
class Field:
    name: str
    type: Type
    is_required: bool
    description: str


@dataclass
class Model:
    """An object, or a union of `members` by the value of `tag`. A union's fields are those that all of them share."""

    name: str
    description: str
    fields: list[Field]
    tag: str = ""
    members: "dict[str, Model] | None" = None


@dataclass
class Operation:
    name: str
    description: str
    method: str
    path: str
    in_path: list[Field]
    in_query: list[Field]
    body: Type | None
    answer: Type | None
    # `isPublic` if it takes no token, `isTokenOptional` if it needs none, and otherwise nothing.
    flags: list[str]


def camel(name: str) -> str:
    return re.sub(r"[-_.](.)", lambda found: found[1].upper(), name)


def target(reference: str) -> str:
    return reference.rpartition("/")[2]


def type_of(schema: Any) -> Type:
    if "$ref" in schema:
        name = target(schema["$ref"])
        return Type("enum" if "enum" in SCHEMAS[name] else "model", RENAMED.get(name, name))
    if "oneOf" in schema:
        (inner,) = (member for member in schema["oneOf"] if member.get("type") != "null")
        return replace(type_of(inner), may_be_null=True)
    if "const" in schema:
        return Type("const", schema["const"])
    if "type" not in schema:
        return Type("any")
    kind, *null = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
    if schema.get("format") in ("card", "date-time"):
        kind = schema["format"]
    item = type_of(schema["items"]) if kind == "array" else None
    return Type("map" if kind == "object" else kind, item=item, may_be_null=bool(null))


def description_of(schema: Any) -> str:
    texts = [part.get("description", "") for part in [schema, *schema.get("oneOf", [])]]
    return " ".join(next(filter(None, texts), "").split())


def model(name: str) -> Model:
    schema = SCHEMAS[name]
    head = RENAMED.get(name, name), description_of(schema)
    if "discriminator" not in schema:
        required = schema.get("required", [])
        properties = schema.get("properties", {}).items()
        return Model(*head, [Field(key, type_of(it), key in required, description_of(it)) for key, it in properties])
    members = {tag: model(target(reference)) for tag, reference in schema["discriminator"]["mapping"].items()}
    shapes = [{(field.name, field.type, field.is_required) for field in it.fields} for it in members.values()]
    first = next(iter(members.values()))
    shared = [it for it in first.fields if all((it.name, it.type, it.is_required) in shape for shape in shapes)]
    return Model(*head, shared, schema["discriminator"]["propertyName"], members)


def operation(path: str, method: str, about: Any) -> Operation:
    def parameters(place: str) -> list[Field]:
        wanted = [it for it in about["parameters"] if it["in"] == place]
        return [Field(it["name"], type_of(it["schema"]), place == "path", description_of(it)) for it in wanted]

    def content(holder: Any) -> Type | None:
        return type_of(holder["content"]["application/json"]["schema"]) if "content" in holder else None

    description = " ".join(f"{about['summary']} {about.get('description', '')}".split())
    body, answer = content(about.get("requestBody", {})), content(about["responses"][min(about["responses"])])
    request = method.upper(), path, parameters("path"), parameters("query"), body
    security = about.get("security")
    flags = ["isPublic: true"] if security == [] else ["isTokenOptional: true"] * ({} in (security or []))
    return Operation(camel(about["operationId"]), description, *request, answer, flags)


def reachable(types: list[Type | None]) -> set[str]:
    """The names of those types, and of all that they hold."""
    by_name, found = {RENAMED.get(name, name): name for name in SCHEMAS}, set()
    while types:
        if (held := types.pop()) and held.item:
            types.append(held.item)
        elif held and held.kind in ("model", "enum") and held.name not in found:
            found.add(held.name)
            whole = model(by_name[held.name])
            types += [field.type for field in whole.fields]
            types += [Type("model", member.name) for member in (whole.members or {}).values()]
    return found


# The SDKs follow the streams themselves.
OPERATIONS = [
    operation(path, method, about)
    for path, methods in DOCUMENT["paths"].items()
    for method, about in methods.items()
    if not path.endswith("/stream")
]
APIS = {
    "Api": [it for it in OPERATIONS if not it.path.startswith("/v1/admin/")],
    "OperatorApi": [it for it in OPERATIONS if it.path.startswith("/v1/admin/")],
}
SENT = reachable([it.body for it in OPERATIONS])
USED = SENT | reachable([Type("model", "Problem"), *(it.answer for it in OPERATIONS)])
WANTED = {name: schema for name, schema in SCHEMAS.items() if RENAMED.get(name, name) in USED}
ENUMS = {name: (description_of(schema), schema["enum"]) for name, schema in WANTED.items() if "enum" in schema}
MODELS = [model(name) for name, schema in WANTED.items() if "enum" not in schema]
