// A table's rules: in words, and as a form. The options come from the server.

import { el, field, options } from "../drawing/dom.js";
import { duration, t } from "../words/language.js";
import { aboutGame, cardName } from "../words/words.js";

/** @import * as Models from "talon-sdk" */
/** @import { GameRules } from "../talon.js" */
/** @typedef {{ game: string, preset: string, options?: Values, turn_seconds?: number | null }} Terms */
/** @typedef {Record<string, unknown>} Values */

/** @type {Record<string, string>} */
const FACE_POINTS = { ranked: "8, 9, 10", ten: "10", index: "10, 11, 12" };

/** Such as "Chinchón · Argentine · Out at 70". @param {Terms} terms */
export function headline({ game, preset, options }) {
  const { title, presets } = aboutGame(game);
  return [title, presets.find(({ name }) => name === preset)?.label, t(`goal_${game}`, options)].join(" · ");
}

/** @param {Models.Setting} setting @param {unknown} value */
function describeValue({ kind, choices, optional }, value) {
  if (optional && (value === "none" || value === 0)) return t("off");
  if (kind === "boolean") return t(value ? "yes" : "no");
  return kind === "card"
    ? cardName(String(value))
    : (choices.find((choice) => choice.value === value)?.label ?? String(value));
}

/** @param {Terms} terms */
export function houseRules({ game, options = {}, turn_seconds }) {
  const rows = aboutGame(game).settings.map((setting) => [
    setting.label,
    describeValue(setting, options[setting.name]),
  ]);
  rows.unshift([t("clock"), turn_seconds ? duration(turn_seconds) : t("no_clock")]);
  return el(
    "dl",
    {},
    rows.flatMap(([label, value]) => [el("dt", {}, label), el("dd", {}, value)]),
  );
}

/** @param {Terms} terms */
export function shortRules(terms) {
  const faces = FACE_POINTS[String(terms.options?.face_points)];
  const lines = t(`rules_${terms.game}`, { ...terms.options, faces }).split("\n");
  return [
    el(
      "ul",
      {},
      lines.map((line) => el("li", {}, line)),
    ),
    el("h3", {}, t("house_rules")),
    houseRules(terms),
  ];
}

/** @param {GameRules} game @param {Models.Setting} setting @param {Values} values */
function control({ packs }, { name, kind, choices, min, max, optional }, values) {
  const value = values[name];
  if (kind === "integer")
    return el("input", { name, type: "number", min, max, required: !optional, value: String(value ?? "") });
  const cards = packs.find((pack) => pack.name === values.pack)?.cards.filter((card) => card.value !== "joker") ?? [];
  const all = {
    boolean: [
      { value: "true", label: t("yes") },
      { value: "false", label: t("no") },
    ],
    card: [{ value: "none", label: t("off") }, ...cards],
    choice: choices,
  };
  return el("select", { name }, options(all[/** @type {keyof all} */ (kind)], value ?? ""));
}

/** One field for each option. @param {GameRules} game @param {Values} values */
export const ruleFields = (game, values) =>
  game.settings.map((setting) =>
    field(setting.label, control(game, setting, values), el("small", {}, setting.description)),
  );

/** What those fields hold. @param {GameRules} game @param {Record<string, string>} fields @returns {Values} */
export function readRules(game, fields) {
  const read = (/** @type {Models.Setting} */ { name, kind }) => {
    if (!fields[name]) return 0;
    return kind === "integer" ? Number(fields[name]) : kind === "boolean" ? fields[name] === "true" : fields[name];
  };
  return Object.fromEntries(game.settings.map((setting) => [setting.name, read(setting)]));
}
