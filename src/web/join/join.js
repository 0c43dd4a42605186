// An invitation: shows a table and its rules before the player sits down.

import { Refused } from "talon-sdk";
import { el } from "../drawing/dom.js";
import { field, form, nameField, submitRow } from "../drawing/forms.js";
import { entropy, playAs, talon } from "../talon.js";
import { headline, houseRules } from "../terms/rules.js";
import { t } from "../words/language.js";
import { seatNames } from "../words/words.js";

/** @import { Fields } from "../drawing/forms.js" */

/** @param {unknown} error @returns {error is Refused} */
const isFull = (error) => error instanceof Refused && error.code === "game_full";

/** A code that is read out may be a table's or a tournament's. @param {Fields} fields */
async function lookUp({ code }) {
  const screen = await talon.api.getInvite(code).then(
    () => "join",
    (error) =>
      isFull(error)
        ? "join"
        : talon.api.getTournamentInvite(code).then(
            () => "enter",
            () => Promise.reject(error),
          ),
  );
  location.hash = `${screen}=${encodeURIComponent(code)}`;
}

const codeForm = () =>
  form(
    lookUp,
    el("h1", {}, t("join_table")),
    field(t("invite_code"), el("input", { name: "code", required: true, autocomplete: "off" })),
    submitRow(t("continue")),
  );

/** @param {string} code */
async function tableForm(code) {
  const table = await talon.api.getInvite(code);
  /** @param {Fields} fields */
  async function sitDown({ player }) {
    await playAs(player);
    const seated = (/** @type {{ id: string }} */ { id }) => (location.hash = `game=${id}`);
    // Someone else may have taken the last seat meanwhile.
    const tooLate = (/** @type {unknown} */ error) => joining.replaceWith(fullTable(error));
    await talon.api.joinGame({ invite_code: code, entropy: entropy() }).then(seated, tooLate);
  }
  const joining = form(
    sitDown,
    el("h1", {}, t("join_table")),
    el("p", {}, el("b", {}, headline(table)), el("br"), seatNames(table.seats)),
    nameField(),
    submitRow(t("join")),
    el("h2", {}, t("house_rules")),
    houseRules(table),
  );
  return joining;
}

/** @param {unknown} error */
function fullTable(error) {
  if (!isFull(error)) throw error;
  const { game_id } = error.params;
  return el(
    "section",
    { class: "panel" },
    el("h1", {}, t("table_full")),
    !game_id && el("p", {}, t("not_watchable")),
    el(
      "p",
      { class: "actions" },
      Boolean(game_id) && el("a", { class: "button primary", href: `#game=${game_id}` }, t("watch")),
      el("a", { class: "button", href: "#" }, t("play_yourself")),
    ),
  );
}

/** @param {string} code Empty to ask for one. */
export const showInvitation = async (code) =>
  el("div", { class: "column" }, code ? await tableForm(code).catch(fullTable) : codeForm());
