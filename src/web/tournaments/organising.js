// What the organiser can change once a tournament is held.

import { ask, el } from "../drawing/dom.js";
import { field, inTheFormsWords, options, tick } from "../drawing/forms.js";
import { talon } from "../talon.js";
import { t } from "../words/language.js";
import { wholeTournament } from "./pages.js";

/** @import { Tournament } from "talon-sdk" */

/** As a `datetime-local` field has it. @param {string} time */
function onLocalClock(time) {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** @param {Tournament} tournament */
export async function changeTerms(tournament) {
  const before = tournament.starts_at ? onLocalClock(tournament.starts_at) : "";
  const name = el("input", { value: tournament.name, maxlength: 40 });
  const start = el("input", { name: "starts_at", type: "datetime-local", value: before });
  const isPublic = el("input", { type: "checkbox", checked: tournament.public });
  const fields = [
    field(t("tournament_name"), name),
    tournament.status === "waiting" && field(t("starts_at"), start, el("small", {}, t("about_start"))),
    tick(t("make_public"), isPublic),
  ];
  if ((await ask(t("change"), fields, [t("save"), t("cancel")])) !== 0) return;
  const starts_at = start.value === before ? undefined : start.value && new Date(start.value).toISOString();
  await talon.api
    .changeTournament(tournament.id, { name: name.value, public: isPublic.checked, starts_at })
    .catch((error) => Promise.reject(inTheFormsWords(error, start)));
}

/** @param {Tournament} tournament */
export async function removeEntrant({ id, standings_code }) {
  const { standings } = await wholeTournament(standings_code);
  const choices = standings.flatMap(({ player_id, name, withdrawn, absent }) =>
    player_id && !withdrawn ? { value: player_id, label: absent ? `${name} (${t("absent")})` : `${name}` } : [],
  );
  const who = el("select", {}, options(choices));
  const body = [field(t("player"), who), el("p", {}, t("ask_remove_entrant"))];
  if ((await ask(t("remove_entrant"), body, [t("remove"), t("cancel")])) === 0 && who.value)
    await talon.api.removeEntrant(id, who.value);
}
