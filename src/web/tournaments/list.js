// The player's tournaments, and the public ones.

import { el } from "../drawing/dom.js";
import { linkRow, listPanel, loadParts, pagedPart } from "../drawing/parts.js";
import { onUpdates, playAs, talon } from "../talon.js";
import { moment, t } from "../words/language.js";
import { aboutGame } from "../words/words.js";

/** @import * as Models from "talon-sdk" */

const FIRST_ROWS = 8;

/** @param {Models.TournamentLine} line */
const row = (line) =>
  linkRow(`#tournament=${line.id}`, line.name || t("tournament"), t(`tournament_${line.status}`), [
    line.official && `✓ ${t("official")}`,
    aboutGame(line.game).title,
    t(`format_${line.format}`),
    t("entrants", line),
    moment(line.starts_at ?? line.created_at),
  ]);

/** @param {string} title @param {(query: object) => Promise<Models.TournamentList>} loadPage */
const list = (title, loadPage) =>
  pagedPart(
    FIRST_ROWS,
    loadPage,
    (page) => page.tournaments,
    (lines, more) => [listPanel(title, lines.map(row), more)],
  );

/** @param {string} _ @param {AbortSignal} signal */
export async function showTournaments(_, signal) {
  await playAs();
  const own = list(t("your_tournaments"), (query) => talon.api.listOwnTournaments(query));
  const open = list(t("public_tournaments"), (query) => talon.api.listTournaments(query));
  onUpdates(["tournament"], own.refresh, signal);
  await loadParts([own, open]);
  const start = el(
    "section",
    { class: "panel" },
    el("h1", {}, t("tab_tournaments")),
    el("p", {}, t("about_tournaments")),
    el(
      "p",
      { class: "actions" },
      el("a", { class: "button primary", href: "#hold" }, t("hold")),
      el("a", { class: "button", href: "#join=" }, t("have_code")),
    ),
  );
  return el("div", { class: "column" }, start, own.element, open.element);
}
