"""Writes the Dart package's types, and its methods for the routes."""

import re
import sys
import textwrap
from pathlib import Path

from document import APIS, ENUMS, MODELS, NOTICE, SENT, Field, Model, Operation, Type, camel

PLAIN = {"string": "String", "const": "String", "integer": "int", "number": "double", "boolean": "bool"}
PLAIN |= {"card": "PlayingCard", "date-time": "DateTime", "map": "Json", "any": "Object"}
# Every enum has members of these names already.
TAKEN = {"index", "name", "values", "unknown"}


def comment(text: str) -> str:
    return "".join(f"/// {line}\n" for line in textwrap.wrap(text, 112))


def written(type: Type, is_optional: bool = False) -> str:
    text = f"List<{written(type.item)}>" if type.item else PLAIN.get(type.kind, type.name)
    return f"{text}?" if type.may_be_null or is_optional else text


def reading(type: Type, source: str, is_optional: bool = False) -> str:
    """The expression that makes a value of that type from JSON."""
    if type.item:
        item = "row" if type.item.item else "item"
        text = f"[for (final {item} in {source} as List) {reading(type.item, item)}]"
    else:
        forms = {
            "model": f"{type.name}.fromJson({source} as Json)",
            "enum": f"{type.name}.fromJson({source} as String)",
            "card": f"PlayingCard({source} as String)",
            "date-time": f"DateTime.parse({source} as String)",
            "number": f"({source} as num).toDouble()",
        }
        if type.kind not in forms:
            return f"{source} as {written(type, is_optional)}"
        text = forms[type.kind]
    return f"{source} == null ? null : {text}" if type.may_be_null or is_optional else text


def getter(field: Field) -> str:
    value = reading(field.type, f"json['{field.name}']", not field.is_required)
    return (
        f"{comment(field.description)}{written(field.type, not field.is_required)} get {camel(field.name)} => {value};"
    )


def named(fields: list[Field]) -> str:
    each = [f"{'required ' * it.is_required}{written(it.type, not it.is_required)} {camel(it.name)}" for it in fields]
    return f"{{{', '.join(each)}}}" if each else ""


def literal(fields: list[Field]) -> str:
    each = (f"'{it.name}': " + (f"'{it.type.name}'" if it.type.kind == "const" else camel(it.name)) for it in fields)
    return f"jsonOf({{{', '.join(each)}}})"


def plain_class(model: Model, union: Model | None = None) -> str:
    parent, inherited = ("super._", [union.tag, *(it.name for it in union.fields)]) if union else ("super", [])
    parts = [f"{model.name}.fromJson(super.json){' : super._()' if union else ''};"]
    if model.name in SENT:
        given = named([it for it in model.fields if it.type.kind != "const"])
        parts.insert(0, f"{model.name}({given}) : {parent}({literal(model.fields)});")
    parts += [getter(field) for field in model.fields if field.name not in inherited]
    head = f"{comment(model.description)}final class {model.name} extends {union.name if union else 'Model'}"
    return f"{head} {{\n{(chr(10) * 2).join(parts)}\n}}\n"


def sealed_class(union: Model) -> str:
    members = union.members or {}
    unknown = Model(f"Unknown{union.name}", "One that a later server has added. Its `json` has all of it.", [])
    cases = "".join(f"'{tag}' => {member.name}.fromJson(json)," for tag, member in members.items())
    choice = f"switch (json['{union.tag}']) {{ {cases} _ => {unknown.name}.fromJson(json), }}"
    parts = [f"{union.name}._(super.json);", f"factory {union.name}.fromJson(Json json) => {choice};"]
    parts += map(getter, [Field(union.tag, Type("string"), True, ""), *union.fields])
    head = f"{comment(union.description)}sealed class {union.name} extends Model {{\n{(chr(10) * 2).join(parts)}\n}}\n"
    return "\n".join([head, *(plain_class(member, union) for member in [*members.values(), unknown])])


def enum(name: str, description: str, values: list[str]) -> str:
    members = "".join(f"{camel(value)}{'_' * (value in TAKEN)}('{value}'),\n" for value in values)
    return f"""{comment(description)}enum {name} implements Named {{
{members}
/// One that a later server has added.
unknown('');

const {name}(this.wire);

factory {name}.fromJson(String wire) => values.firstWhere((value) => value.wire == wire, orElse: () => unknown);

@override
final String wire;
}}
"""


def method(operation: Operation) -> str:
    parameters = [f"{written(it.type)} {camel(it.name)}" for it in operation.in_path]
    path = re.sub(r"\{(\w+)\}", lambda found: f"${{segment({camel(found[1])})}}", operation.path)
    request = [f"'{operation.method}'", f"'{path}'"]
    if operation.body:
        parameters.append(f"{written(operation.body)} body")
        request.append("body: body.json")
    if operation.in_query:
        parameters.append(named(operation.in_query))
        request.append(f"query: {literal(operation.in_query)}")
    call = f"_call(Request({', '.join(request + operation.flags)}))"
    answer = written(operation.answer) if operation.answer else "void"
    value = f"async => {reading(operation.answer, f'await {call}')}" if operation.answer else f"=> {call}"
    return f"{comment(operation.description)}Future<{answer}> {operation.name}({', '.join(parameters)}) {value};\n"


def api(name: str, operations: list[Operation]) -> str:
    head = f"{name}(this._call);\n\nfinal Future<Object?> Function(Request) _call;\n"
    return f"class {name} {{\n{chr(10).join([head, *map(method, operations)])}}}\n"


source = Path(sys.argv[1]) / "lib/src"
members = {member.name for model in MODELS for member in (model.members or {}).values()}
classes = [sealed_class(it) if it.members else plain_class(it) for it in MODELS if it.name not in members]
enums = [enum(name, *about) for name, about in ENUMS.items()]
(source / "models.g.dart").write_text("\n".join([NOTICE, "\nimport 'json.dart';\n", *enums, *classes]))
imports = "\nimport 'json.dart';\nimport 'models.g.dart';\nimport 'transport.dart';\n"
(source / "api.g.dart").write_text("\n".join([NOTICE, imports, *(api(*it) for it in APIS.items())]))
