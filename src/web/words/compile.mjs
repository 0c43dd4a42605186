// Turns the page's Fluent files into a module, so that no browser has to load a parser.
// Each message becomes a function of its variables, and of `choose`, which picks a variant.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as Fluent from "@fluent/syntax";

/** @param {Fluent.PatternElement | Fluent.Expression} part @returns {string} */
function compilePart(part) {
  if (part instanceof Fluent.TextElement || part instanceof Fluent.StringLiteral) return JSON.stringify(part.value);
  if (part instanceof Fluent.Placeable) return compilePart(part.expression);
  if (part instanceof Fluent.VariableReference) return `values.${part.id.name}`;
  assert(part instanceof Fluent.SelectExpression, `The page's words cannot use a ${part.type}`);
  const variants = part.variants.map(({ key, value, default: isDefault }) => {
    const name = isDefault ? "*" : key instanceof Fluent.Identifier ? key.name : key.value;
    return `${JSON.stringify(name)}: ${compilePattern(value)}`;
  });
  return `choose(${compilePart(part.selector)}, { ${variants.join(", ")} })`;
}

/** @param {Fluent.Pattern} pattern */
const compilePattern = ({ elements }) => ['""', ...elements.map(compilePart)].join(" + ");

/** @param {string} file @returns {[string, string][]} */
function compileFile(file) {
  const entries = Fluent.parse(readFileSync(file, "utf8"), {}).body.filter((it) => !(it instanceof Fluent.BaseComment));
  return entries.map((entry) => {
    assert(entry instanceof Fluent.Message && entry.value, `${file} has something that is not a plain message`);
    return [entry.id.name, `(values, choose) => ${compilePattern(entry.value)}`];
  });
}

/** @param {string} root Of the page. */
export function compileWords(root) {
  const games = readdirSync(join(root, "games"), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const folders = ["words", ...games.map(({ name }) => `games/${name}`).sort()].map((name) => join(root, name));
  const files = folders.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
  /** @param {string} tag */
  const messagesOf = (tag) => files.filter((file) => basename(file) === `${tag}.ftl`).flatMap(compileFile);
  const tags = new Set(files.filter((file) => file.endsWith(".ftl")).map((file) => basename(file, ".ftl")));
  const english = [...new Set(messagesOf("en").map(([id]) => id))].sort();
  const languages = [...tags].sort().map((tag) => {
    const messages = messagesOf(tag);
    assert.deepEqual(messages.map(([id]) => id).sort(), english, `${tag} must have each English message once`);
    return `${tag}: { ${messages.map(([id, code]) => `${id}: ${code}`).join(", ")} }`;
  });
  return `export const WORDS = { ${languages.join(", ")} };`;
}
