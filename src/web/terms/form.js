// The fields that choose a game and its rules. Defaults follow the other fields, but whatever was typed stays.

import { facesOf } from "../drawing/cards.js";
import { complain, el } from "../drawing/dom.js";
import { field, options } from "../drawing/forms.js";
import { looks } from "../games/looks.js";

import { duration, t } from "../words/language.js";
import { rulesForSeats } from "./rules.js";
import { aboutGame, cardsOf, catalogue } from "../words/words.js";

/** @import * as Models from "talon-sdk" */
/** @import { Choice } from "../drawing/forms.js" */
/** @import { GameRules } from "../talon.js" */
/** @typedef {{ needsClock?: boolean, mostSeats?: number, allowsSeries?: boolean }} Limits */

const CLOCKS = [30, 60, 120, 86400];
const USUAL_CLOCK = 60;
const SERIES = [3, 5, 7];

export const clockChoices = () => CLOCKS.map((value) => ({ value, label: duration(value) }));
export const optionalClockChoices = () => [{ value: "", label: t("no_clock") }, ...clockChoices()];

/** @param {number[]} lengths */
export const seriesChoices = (lengths = SERIES) => [
  { value: "", label: t("one_match") },
  ...lengths.map((value) => ({ value, label: t("best_of", { best_of: value }) })),
];

/** @param {GameRules} game @param {number} place */
const cover = (game, place) =>
  el(
    "label",
    {},
    el("input", { type: "radio", name: "game", value: game.game, checked: place === 0, class: "unseen" }),
    el("span", { class: "fan", "aria-hidden": "true" }, looks[game.game].cover.map(facesOf(game))),
    el("b", {}, game.title),
  );

/** @param {Models.Setting} setting */
const control = ({ name, kind, min, max, optional }) =>
  kind === "integer" ? el("input", { name, type: "number", min, max, required: !optional }) : el("select", { name });

/** @param {Models.Setting} setting @param {Models.Choice[]} cards @returns {Choice[]} */
function choicesOf({ kind, choices }, cards) {
  if (kind === "boolean") return [true, false].map((it) => ({ value: String(it), label: t(it ? "yes" : "no") }));
  if (kind !== "card") return choices;
  return [{ value: "none", label: t("off") }, ...cards.filter(({ value }) => value !== "joker")];
}

/** @param {Models.Setting} setting @param {string} text An empty one turns the setting off. */
const valueOf = ({ kind }, text) => (kind === "integer" ? Number(text) : kind === "boolean" ? text === "true" : text);

export class TermsForm {
  game = catalogue.games[0];
  /** @type {Map<string, string>} What the player has set, by the field's name. */
  #typed = new Map();
  /** @type {Map<Models.Setting, HTMLInputElement | HTMLSelectElement>} */
  #controls = new Map();
  #preset = el("select", { name: "preset" });
  #seats = el("select", { name: "seats" });
  #clock = el("select", { name: "clock" });
  #bestOf = el("select", { name: "best_of" });
  #aboutGame = el("p", { class: "quiet about" });
  #aboutPreset = el("small");
  #settings = el("div", { class: "fields" });
  #bestOfField = field(t("matches"), this.#bestOf);

  covers = el(
    "div",
    {},
    el("div", { class: "covers", role: "radiogroup", "aria-label": t("game") }, catalogue.games.map(cover)),
    this.#aboutGame,
  );
  fields = [
    field(t("players"), this.#seats),
    field(t("clock"), this.#clock),
    field(t("rules"), this.#preset, this.#aboutPreset),
    this.#bestOfField,
  ];
  houseRules = el("details", {}, el("summary", {}, t("house_rules")), this.#settings);

  /** @param {Limits} limits */
  constructor(limits) {
    this.limits = limits;
    for (const part of [this.covers, ...this.fields, this.houseRules]) {
      part.addEventListener("input", ({ target }) => {
        const { name, value } = /** @type {HTMLInputElement} */ (target);
        this.#typed.set(name, value);
        this.#fit().catch(complain);
      });
    }
    this.limit(limits);
  }

  /** @param {Limits} limits */
  limit(limits) {
    this.limits = limits;
    this.#fit().catch(complain);
  }

  /** The form offers only what the server has listed, so this fits any game's request. @returns {Promise<any>} */
  async read() {
    await this.#fit();
    const values = [...this.#controls].map(([setting, { value }]) => [setting.name, valueOf(setting, value)]);
    return {
      game: this.game.game,
      preset: this.#preset.value,
      options: Object.fromEntries(values),
      seats: Number(this.#seats.value),
      turn_seconds: Number(this.#clock.value) || null,
      best_of: Number(this.#bestOf.value) || undefined,
    };
  }

  /** @param {HTMLSelectElement} select @param {Choice[]} choices @param {unknown} [usual] */
  #offer(select, choices, usual) {
    const typed = this.#typed.get(select.name);
    select.replaceChildren(...options(choices, choices.some(({ value }) => String(value) === typed) ? typed : usual));
  }

  async #fit() {
    const game = aboutGame(this.#typed.get("game") ?? "");
    if (game !== this.game || this.#controls.size === 0) this.#show(game);
    this.#fitTable();
    const seats = this.#seats.value;
    const { presets } = await rulesForSeats(game, Number(seats));
    const preset = presets.find(({ name }) => name === this.#preset.value);
    if (!preset || game !== this.game || seats !== this.#seats.value) return;
    this.#aboutPreset.textContent = preset.description;
    this.#fitRules(preset.options);
  }

  /** @param {GameRules} game */
  #show(game) {
    this.game = game;
    this.#aboutGame.textContent = game.description;
    this.#controls = new Map(game.settings.map((setting) => [setting, control(setting)]));
    this.#settings.replaceChildren(
      ...[...this.#controls].map(([{ label, description }, it]) => field(label, it, el("small", {}, description))),
    );
  }

  #fitTable() {
    const { min_seats, max_seats, presets, default_preset } = this.game;
    const { needsClock, mostSeats = max_seats, allowsSeries } = this.limits;
    const sizes = Array.from({ length: max_seats - min_seats + 1 }, (_, step) => min_seats + step);
    const seats = sizes.filter((size, place) => size <= mostSeats || place === 0);
    this.#offer(
      this.#seats,
      seats.map((value) => ({ value, label: value })),
    );
    if (needsClock) this.#offer(this.#clock, clockChoices(), USUAL_CLOCK);
    else this.#offer(this.#clock, optionalClockChoices());
    const named = presets.map(({ name, label }) => ({ value: name, label }));
    this.#offer(this.#preset, named, default_preset);
    const lengths = allowsSeries && this.#seats.value === "2" ? SERIES : [];
    this.#offer(this.#bestOf, seriesChoices(lengths));
    this.#bestOfField.hidden = lengths.length === 0;
  }

  /** @param {Record<string, unknown>} defaults */
  #fitRules(defaults) {
    const cards = cardsOf({ game: this.game.game, options: { ...defaults, ...Object.fromEntries(this.#typed) } });
    for (const [setting, it] of this.#controls) {
      const usual = defaults[setting.name];
      if (it instanceof HTMLSelectElement) this.#offer(it, choicesOf(setting, cards), usual);
      else if (it !== document.activeElement) it.value = this.#typed.get(it.name) ?? String(usual ?? "");
    }
  }
}
