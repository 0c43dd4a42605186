"""Writes the JavaScript package's types, and its methods for the routes."""

import json
import sys
import textwrap
from pathlib import Path

from document import APIS, ENUMS, MODELS, NOTICE, Field, Model, Operation, Type

PLAIN = {"integer": "number", "card": "Card", "date-time": "string", "map": "{ [name: string]: unknown }"}
PLAIN |= {"any": "unknown"}
PREAMBLE = """
/**
 * Stands for whatever a later server adds. No value is ever this very text: it is here so that a `switch` over the
 * known ones must have a `default`.
 */
export type Later = "(added by a later server)";

/** Such as `ace-leaves` or `7-coins`. */
export type Card = `${string}-${string}` | "joker";
"""


def comment(text: str, *tags: str) -> str:
    lines = [*textwrap.wrap(text, 112), *tags]
    if len(lines) < 2:
        return "".join(f"/** {line} */\n" for line in lines)
    return "/**\n" + "".join(f" * {line}\n" for line in lines) + " */\n"


def written(type: Type, prefix: str = "") -> str:
    if type.item:
        text = f"({written(type.item, prefix)})[]"
    elif type.kind == "const":
        text = json.dumps(type.name)
    else:
        text = prefix + type.name if type.name else PLAIN.get(type.kind, type.kind)
    return f"{text} | null" if type.may_be_null else text


def object_type(name: str, description: str, fields: list[Field]) -> str:
    lines = (f"{comment(it.description)}{it.name}{'' if it.is_required else '?'}: {written(it.type)};" for it in fields)
    return f"{comment(description)}export type {name} = {{\n{chr(10).join(lines)}\n}};\n"


def declaration(model: Model) -> str:
    if not model.members:
        return object_type(model.name, model.description, model.fields)
    unknown = f"Unknown{model.name}"
    tag = Field(model.tag, Type("model", "Later"), True, "")
    names = " | ".join([*(member.name for member in model.members.values()), unknown])
    union = f"{comment(model.description)}export type {model.name} = {names};\n\n"
    return union + object_type(unknown, "One that a later server has added.", [tag, *model.fields])


def method(operation: Operation) -> str:
    parameters = {it.name: f"{{{written(it.type, 'models.')}}} {it.name}" for it in operation.in_path}
    path = operation.path.replace("{", "${encodeURIComponent(").replace("}", ")}")
    request = [f'method: "{operation.method}"', f"path: `{path}`" if parameters else f'path: "{path}"']
    if operation.body:
        parameters["body"] = f"{{{written(operation.body, 'models.')}}} body"
    if operation.in_query:
        fields = ", ".join(f"{it.name}?: {written(it.type, 'models.')}" for it in operation.in_query)
        parameters["query"] = f"{{{{ {fields} }}}} [query]"
    request += [name for name in ("body", "query") if name in parameters] + operation.flags
    answer = written(operation.answer, "models.") if operation.answer else "void"
    tags = [*(f"@param {it}" for it in parameters.values()), f"@returns {{Promise<{answer}>}}"]
    head = f"{comment(operation.description, *tags)}{operation.name}({', '.join(parameters)})"
    return f"{head} {{ return this.#call({{ {', '.join(request)} }}); }}\n"


def api(name: str, operations: list[Operation]) -> str:
    head = '#call;\n\n/** @param {(request: import("./http.js").Request) => Promise<any>} call */\n'
    methods = ["constructor(call) { this.#call = call; }\n", *map(method, operations)]
    return f"export class {name} {{\n{head}{chr(10).join(methods)}}}\n"


package = Path(sys.argv[1])
enums = (
    f"{comment(description)}export type {name} = {' | '.join(map(json.dumps, values))} | Later;\n"
    for name, (description, values) in ENUMS.items()
)
(package / "types/models.d.ts").write_text("\n".join([NOTICE, PREAMBLE, *enums, *map(declaration, MODELS)]))
models = '\n/** @import * as models from "../types/models.js" */\n'
(package / "src/api.js").write_text("\n".join([NOTICE, models, *(api(*it) for it in APIS.items())]))
