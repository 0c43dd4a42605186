// A table's rules in words. The options and their names come from the server.

import { el } from "../drawing/dom.js";
import { looks } from "../games/looks.js";
import { duration, t } from "../words/language.js";
import { aboutGame, cardName } from "../words/words.js";

/** @import * as Models from "talon-sdk" */

/**
 * What a game, an invitation, a challenge and a tournament all have.
 * @typedef {object} Terms
 * @property {string} game
 * @property {string} preset
 * @property {Record<string, unknown>} [options]
 * @property {number | null} [turn_seconds]
 * @property {number} [best_of]
 * @property {Models.Series | null} [series]
 */

/** Such as "Chinchón · Argentine · Out at 70". @param {Terms} terms */
export function headline({ game, preset, options, series, best_of = series?.best_of ?? 1 }) {
  const { title, presets } = aboutGame(game);
  const label = presets.length > 1 && presets.find(({ name }) => name === preset)?.label;
  const parts = [title, label, looks[game].goal(options), best_of > 1 && t("best_of", { best_of })];
  return parts.filter(Boolean).join(" · ");
}

/** @param {Models.Setting} setting @param {Terms} terms */
function describeValue({ name, kind, choices, optional }, terms) {
  const value = terms.options?.[name];
  if (optional && (value === "none" || value === 0)) return t("off");
  if (kind === "boolean") return t(value ? "yes" : "no");
  if (kind === "card") return cardName(String(value), terms);
  return choices.find((choice) => choice.value === value)?.label ?? String(value);
}

/** @param {Terms} terms */
export function houseRules(terms) {
  const rows = aboutGame(terms.game).settings.map((setting) => [setting.label, describeValue(setting, terms)]);
  rows.unshift([t("clock"), terms.turn_seconds ? duration(terms.turn_seconds) : t("no_clock")]);
  return el(
    "dl",
    {},
    rows.flatMap(([label, value]) => [el("dt", {}, label), el("dd", {}, value)]),
  );
}

/** @param {Terms} terms */
export function shortRules(terms) {
  const lines = looks[terms.game].rules(terms.options).split("\n");
  const items = lines.map((line) => el("li", {}, line));
  return [el("ul", {}, items), el("h3", {}, t("house_rules")), houseRules(terms)];
}
