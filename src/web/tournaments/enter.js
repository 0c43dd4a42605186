// A tournament's link: shows what it is, even before sign-up, and enters the player or lets them follow it.

import { el } from "../drawing/dom.js";
import { form, nameField, submitRow } from "../drawing/forms.js";
import { entropy, playAs, talon } from "../talon.js";
import { houseRules } from "../terms/rules.js";
import { t } from "../words/language.js";
import { heading } from "./heading.js";

/** @param {import("talon-sdk").TournamentLine} tournament @param {string} code */
const tooLate = (tournament, code) =>
  el(
    "section",
    { class: "panel" },
    heading(tournament),
    el("p", {}, t(tournament.invite_code ? "entries_full" : "entries_closed")),
    el(
      "p",
      { class: "actions" },
      el("a", { class: "button primary", href: `#follow=${encodeURIComponent(code)}` }, t("follow")),
    ),
  );

/** @param {string} code */
export async function showEntry(code) {
  const tournament = await talon.api.getTournamentInvite(code);
  if (!tournament.invite_code || tournament.entrants >= tournament.max_entrants)
    return el("div", { class: "column" }, tooLate(tournament, code));
  const entering = form(
    async ({ player }) => {
      await playAs(player);
      const { id } = await talon.api.joinTournament({ invite_code: code, entropy: entropy() });
      location.replace(`#tournament=${id}`);
    },
    heading(tournament),
    nameField(),
    submitRow(t("enter")),
    el("h2", {}, t("house_rules")),
    houseRules(tournament),
  );
  return el("div", { class: "column" }, entering);
}
