// The form for a new game. As it stands, one tap starts one against a bot.

import { complain, el } from "../drawing/dom.js";
import { field, form, nameField, options, tick } from "../drawing/forms.js";
import { startGuidedGame } from "../table/guide.js";
import { entropy, playAs, talon } from "../talon.js";
import { TermsForm } from "../terms/form.js";
import { changedRules } from "../terms/rules.js";
import { t } from "../words/language.js";
import { catalogue } from "../words/words.js";

/** @import { Fields } from "../drawing/forms.js" */

/** Marks a choice of opponents that is a player's id. */
const CHALLENGE = "@";

/** @param {TermsForm} terms @param {Fields} fields */
async function create(terms, { opponents, watchable: isTicked }) {
  const { seats, ...request } = { ...(await terms.read()), entropy: entropy() };
  if (opponents === "anyone") return talon.api.quickMatch({ ...request, seats });
  const watchable = Boolean(isTicked);
  if (opponents.startsWith(CHALLENGE))
    return talon.api.createChallenge({ ...request, watchable, to: [opponents.slice(CHALLENGE.length)] });
  const bots = opponents === "friends" ? [] : Array(seats - 1).fill(opponents);
  return talon.api.createGame({ ...request, watchable, seats, bots });
}

/** Friends, and then others whom the player has met. */
async function challengeChoices() {
  if (!talon.player.value) return [];
  const [{ friends }, { opponents }] = await Promise.all([talon.api.listFriends(), talon.api.listOpponents()]);
  const names = new Map([
    ...friends.filter(({ status }) => status === "friend").map((it) => /** @type {const} */ ([it.player_id, it.name])),
    ...opponents.map(({ player }) => /** @type {const} */ ([player.id, player.name])),
  ]);
  return options([...names].map(([id, name]) => ({ value: CHALLENGE + id, label: t("challenge_name", { name }) })));
}

export function newGameForm() {
  const terms = new TermsForm({ allowsSeries: true });
  const people = ["friends", "anyone"].map((value) => ({ value, label: t(value) }));
  const opponents = el("select", { name: "opponents" }, options([...catalogue.bot_choices, ...people]));
  const watchable = el("input", { type: "checkbox", name: "watchable" });

  const unrated = el("p", { class: "quiet about", role: "status" });

  async function sayIfUnrated() {
    const rules = opponents.value === "anyone" ? await changedRules(await terms.read()) : "";
    unrated.textContent = rules && t("unrated_by_rules", { rules });
  }

  function fit() {
    // A challenge names one player, which is too few for some games.
    for (const option of opponents.options)
      option.disabled = option.value.startsWith(CHALLENGE) && terms.game.min_seats > 2;
    if (opponents.selectedOptions[0].disabled) opponents.value = "friends";
    const isStrangers = (watchable.disabled = opponents.value === "anyone");
    const mostSeats = opponents.value.startsWith(CHALLENGE) ? 2 : undefined;
    terms.limit({ needsClock: isStrangers, allowsSeries: !isStrangers, mostSeats });
  }
  for (const part of [opponents, terms.covers]) part.addEventListener("change", fit);
  // Not on `change`: as a field is left, the new line would move the button from under the finger.
  for (const part of [opponents, terms.covers, ...terms.fields, terms.houseRules])
    part.addEventListener("input", () => sayIfUnrated().catch(complain));
  challengeChoices().then((choices) => (opponents.append(...choices), fit()), complain);

  /** @param {Fields} fields */
  async function sitDown(fields) {
    await playAs(fields.player);
    location.hash = `game=${(await (fields.learn ? startGuidedGame(terms.game) : create(terms, fields))).id}`;
  }
  return form(
    sitDown,
    el("h1", {}, t("take_a_seat")),
    terms.covers,
    el(
      "div",
      { class: "fields" },
      nameField(),
      field(t("opponents"), opponents),
      terms.fields,
      tick(t("watchable"), watchable),
    ),
    terms.houseRules,
    unrated,
    el(
      "p",
      { class: "actions pinned" },
      el("button", { class: "button primary" }, t("play")),
      el("button", { class: "button", name: "learn", value: "yes" }, t("learn")),
    ),
  );
}
