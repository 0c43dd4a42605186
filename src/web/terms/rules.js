// A table's rules in words. The options and their names come from the server.

import { el } from "../drawing/dom.js";
import { looks } from "../games/looks.js";
import { rules } from "../talon.js";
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

/** @type {Map<number, import("../talon.js").Catalogue>} */
const catalogueBySeats = new Map();

/** A larger table has other defaults. @param {import("../talon.js").GameRules} game @param {number} seats */
export async function rulesForSeats(game, seats) {
  if (seats === game.min_seats) return game;
  if (!catalogueBySeats.has(seats)) catalogueBySeats.set(seats, await rules(seats));
  return catalogueBySeats.get(seats)?.games.find((other) => other.game === game.game) ?? game;
}

/** The names of the house rules that differ from the preset's, as one text. @param {Terms & { seats: number }} terms */
export async function changedRules({ game, preset, options, seats }) {
  const { presets, settings } = await rulesForSeats(aboutGame(game), seats);
  /** @type {Record<string, unknown> | undefined} */
  const usual = presets.find(({ name }) => name === preset)?.options;
  const changed = settings.filter(({ name }) => options?.[name] !== usual?.[name]);
  return changed.map(({ label }) => label).join(", ");
}

/** @param {Terms} terms */
export const describeClock = ({ turn_seconds }) =>
  turn_seconds ? t("clock_of", { time: duration(turn_seconds) }) : t("without_clock");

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
  const items = aboutGame(terms.game).how_to_play.map((line) => el("li", {}, line));
  return [el("ul", {}, items), el("h3", {}, t("house_rules")), houseRules(terms)];
}
