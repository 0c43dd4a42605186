// The forms that end at a table: a new game, and an invitation.

import { cardFace } from "../drawing/cards.js";
import { complain, el, field, options } from "../drawing/dom.js";
import { startGuide } from "./guide.js";
import { duration, t } from "../words/language.js";
import { looks } from "../games/looks.js";
import { headline, houseRules, readRules, ruleFields } from "./rules.js";
import { aboutGame, catalogue } from "../words/words.js";
import { entropy, playAs, rules, talon } from "../talon.js";

/** @import * as Models from "talon-sdk" */
/** @import { GameRules } from "../talon.js" */
/** @import { Child } from "../drawing/dom.js" */
/** @typedef {Record<string, string>} Fields */

const CLOCKS = [30, 60, 120, 86400];
/** Strangers play to a clock. */
const STRANGERS_CLOCK = 60;

const nameField = () =>
  field(
    t("your_name"),
    el("input", { name: "name", value: talon.player.value?.name ?? t("guest"), required: true, maxlength: 40 }),
  );

/** @param {HTMLFormElement} form @param {HTMLElement | null} [button] */
const fieldsOf = (form, button) => /** @type {Fields} */ (Object.fromEntries(new FormData(form, button)));

/** @param {(fields: Fields) => Promise<{ id: string }>} sitDown @param {Child[]} children */
function seatingForm(sitDown, children) {
  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    const fields = fieldsOf(form, /** @type {SubmitEvent} */ (event).submitter);
    form.inert = true;
    try {
      await playAs(fields.name);
      location.hash = `game=${(await sitDown(fields)).id}`;
    } catch (error) {
      complain(error);
      form.inert = false;
    }
  }
  const form = el("form", { class: "panel", submit }, children);
  return form;
}

/** @param {Fields} fields */
function create(fields) {
  // The form offers only what the server has listed.
  const { game, preset, opponents, clock } = /** @type {Record<string, any>} */ (fields);
  if (fields.learn) {
    startGuide(game);
    return talon.api.createGame({ game, bots: ["novice"], first_dealer: 1 });
  }
  const wish = {
    game,
    preset,
    options: readRules(aboutGame(game), fields),
    turn_seconds: Number(clock) || null,
    entropy: entropy(),
  };
  const [seats, watchable] = [Number(fields.seats), Boolean(fields.watchable)];
  if (opponents === "anyone") return talon.api.quickMatch({ ...wish, seats });
  if (opponents.startsWith("@")) return talon.api.createChallenge({ ...wish, watchable, to: [opponents.slice(1)] });
  return talon.api.createGame({
    ...wish,
    seats,
    watchable,
    bots: opponents === "friends" ? [] : Array(seats - 1).fill(opponents),
  });
}

/** @param {GameRules} game @param {number} place */
const cover = ({ game, title, description }, place) =>
  el(
    "label",
    {},
    el("input", { type: "radio", name: "game", value: game, checked: place === 0, class: "unseen" }),
    el("span", { class: "fan", "aria-hidden": "true" }, looks[game].cover.map(cardFace)),
    el("b", {}, title),
    el("small", {}, description),
  );

/** @param {Models.Opponent[]} met Those who can be challenged. */
export function newGameForm(met) {
  const [preset, seats, clock] = ["preset", "seats", "clock"].map((name) => el("select", { name }));
  const [about, settings] = [el("small"), el("div", { class: "fields" })];
  const watchable = el("input", { type: "checkbox", name: "watchable" });
  const opponents = [
    ...catalogue.bot_choices,
    ...["friends", "anyone"].map((value) => ({ value, label: t(value) })),
    ...met.map(({ player }) => ({ value: `@${player.id}`, label: t("challenge", player) })),
  ];
  const form = seatingForm(create, [
    el("h1", {}, t("take_a_seat")),
    el("div", { class: "covers", role: "radiogroup", "aria-label": t("game") }, catalogue.games.map(cover)),
    el(
      "div",
      { class: "fields" },
      nameField(),
      field(t("opponents"), el("select", { name: "opponents" }, options(opponents))),
      field(t("players"), seats),
      field(t("clock"), clock),
      field(t("rules"), preset, about),
      el("label", { class: "tick" }, watchable, t("watchable")),
    ),
    el("details", {}, el("summary", {}, t("house_rules")), settings),
    el(
      "p",
      { class: "actions" },
      el("button", { class: "button primary" }, t("play")),
      el("button", { class: "button", name: "learn", value: "yes" }, t("learn")),
    ),
  ]);

  /** Makes the other fields fit the one that has changed. @param {string} changed */
  async function adjust(changed) {
    const fields = fieldsOf(form);
    const [game, isStrangers] = [aboutGame(fields.game), fields.opponents === "anyone"];
    if (["game", "opponents"].includes(changed)) {
      const clocks = [
        ...(isStrangers ? [] : [{ value: "", label: t("no_clock") }]),
        ...CLOCKS.map((value) => ({ value, label: duration(value) })),
      ];
      clock.replaceChildren(...options(clocks, fields.clock || (isStrangers && STRANGERS_CLOCK)));
      const most = fields.opponents.startsWith("@") ? game.min_seats : game.max_seats;
      const sizes = Array.from({ length: most - game.min_seats + 1 }, (_, step) => game.min_seats + step);
      seats.replaceChildren(
        ...options(
          sizes.map((value) => ({ value, label: value })),
          fields.seats,
        ),
      );
      watchable.disabled = isStrangers;
    }
    if (changed === "game")
      preset.replaceChildren(...options(game.presets.map(({ name, label }) => ({ value: name, label }))));
    if (changed === "pack") settings.replaceChildren(...ruleFields(game, readRules(game, fields)));
    if (!["game", "preset", "seats"].includes(changed)) return;
    const show = (/** @type {GameRules | undefined} */ sized) => {
      const chosen = sized?.presets.find(({ name }) => name === preset.value);
      about.textContent = chosen?.description ?? "";
      if (chosen) settings.replaceChildren(...ruleFields(game, chosen.options));
    };
    show(game);
    // A large table has other defaults.
    if (seats.value !== "2")
      show((await rules(Number(seats.value))).games.find((sized) => sized.game === fieldsOf(form).game));
  }
  form.addEventListener("change", ({ target }) =>
    adjust(/** @type {HTMLInputElement} */ (target).name).catch(complain),
  );
  adjust("game");
  return form;
}

/** Shows a table and its rules before the player sits down. @param {HTMLElement} root @param {string} code @param {AbortSignal} signal */
export async function showInvitation(root, code, signal) {
  const codeField = el("input", { value: code, required: true });
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    location.hash = `join=${encodeURIComponent(codeField.value)}`;
  };
  const see = el("p", { class: "actions" }, el("button", { class: "button primary" }, t("see_table")));
  root.className = "lobby";
  root.replaceChildren(
    el("form", { class: "panel", submit }, el("h1", {}, t("join_table")), field(t("invite_code"), codeField), see),
  );
  if (!code) return;
  await playAs();

  const table = await talon.api.getInvite(code);
  if (signal.aborted) return;
  root.replaceChildren(
    seatingForm(
      () => talon.api.joinGame({ invite_code: code, entropy: entropy() }),
      [
        el("h1", {}, t("join_table")),
        el(
          "p",
          {},
          el("b", {}, headline(table)),
          el("br"),
          table.seats.map(({ name }) => name ?? t("empty_seat")).join(", "),
        ),
        nameField(),
        el("p", { class: "actions" }, el("button", { class: "button primary" }, t("join"))),
        el("h2", {}, t("house_rules")),
        houseRules(table),
      ],
    ),
  );
}
