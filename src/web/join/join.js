// An invitation: shows a table and its rules before the player sits down.

import { el } from "../drawing/dom.js";
import { field, form, nameField, submitRow } from "../drawing/forms.js";
import { entropy, playAs, talon } from "../talon.js";
import { headline, houseRules } from "../terms/rules.js";
import { t } from "../words/language.js";
import { seatNames } from "../words/words.js";

/** @import { Fields } from "../drawing/forms.js" */

/** A code that is read out may be a table's or a tournament's. @param {Fields} fields */
async function lookUp({ code }) {
  const screen = await talon.api.getInvite(code).then(
    () => "join",
    (error) =>
      talon.api.getTournamentInvite(code).then(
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
    location.hash = `game=${(await talon.api.joinGame({ invite_code: code, entropy: entropy() })).id}`;
  }
  return form(
    sitDown,
    el("h1", {}, t("join_table")),
    el("p", {}, el("b", {}, headline(table)), el("br"), seatNames(table.seats)),
    nameField(),
    submitRow(t("join")),
    el("h2", {}, t("house_rules")),
    houseRules(table),
  );
}

/** @param {string} code Empty to ask for one. */
export const showInvitation = async (code) => el("div", { class: "column" }, code ? await tableForm(code) : codeForm());
