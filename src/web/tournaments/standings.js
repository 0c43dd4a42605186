// How the entrants stand: in their groups, and in all.

import { el } from "../drawing/dom.js";
import { talon } from "../talon.js";
import { decimal, t } from "../words/language.js";
import { signed } from "../words/words.js";

/** @import * as Models from "talon-sdk" */
/** @import { Child } from "../drawing/dom.js" */

/** @param {Models.TournamentStanding} entrant @param {number} place @param {Child[]} figures */
const row = ({ player_id, name, withdrawn, absent }, place, figures = [], kind = "") =>
  el(
    "tr",
    { class: kind, "aria-current": player_id === talon.player.value?.id && "true" },
    el("td", {}, place),
    el(
      "td",
      {},
      el("bdi", {}, name ?? t("deleted_player")),
      (withdrawn || absent) && el("small", {}, ` ${t(withdrawn ? "withdrawn" : "absent")}`),
    ),
    figures.map((figure) => el("td", {}, figure)),
  );

/** @param {string} title @param {string[]} columns @param {Element[]} rows */
function table(title, columns, rows) {
  const titles = ["#", t("player"), ...columns].map((column) => el("th", {}, column));
  return el(
    "section",
    { class: "panel" },
    el("h2", {}, title),
    el("table", { class: "ranking" }, el("tr", {}, titles), rows),
  );
}

/** @param {Models.Tournament} tournament */
export function groupTables({ standings, qualifiers, format }) {
  const isSwiss = format === "swiss";
  const members = standings.flatMap((entrant) => (entrant.group ? [{ entrant, ...entrant.group }] : []));
  const numbers = [...new Set(members.map(({ number }) => number))].sort((a, b) => a - b);
  const tables = numbers.map((number) => {
    const own = members.filter((member) => member.number === number).sort((a, b) => a.place - b.place);
    const rows = own.map(({ entrant, place, points, buchholz, head_to_head, match_difference, opponents_points }) => {
      const figures = [
        decimal(points),
        ...(isSwiss ? [decimal(buchholz ?? 0)] : []),
        decimal(head_to_head),
        signed(match_difference),
        decimal(opponents_points),
      ];
      return row(entrant, place, figures, place <= (qualifiers ?? 0) ? "through" : "");
    });
    return table(
      numbers.length > 1 ? t("group", { number }) : t("standings"),
      [t("points"), ...(isSwiss ? ["Bh"] : []), "A", "B", "C"],
      rows,
    );
  });
  return tables.length > 0
    ? [
        el("div", { class: "groups" }, tables),
        el("p", { class: "aside" }, isSwiss && `${t("about_buchholz")} `, t("tie_breaks")),
      ]
    : [];
}

/** @param {Models.Tournament} tournament @param {number} [lowest] The last place to show. */
export const finalTable = ({ standings }, lowest = Infinity) =>
  table(
    t("final_standings"),
    [],
    standings.filter(({ place }) => place <= lowest).map((entrant) => row(entrant, entrant.place)),
  );

/** @param {Models.Tournament} tournament */
export const entrantList = ({ standings }) =>
  standings.length > 0 &&
  el(
    "ul",
    { class: "panel entrants", "aria-label": t("entrants", { entrants: standings.length }) },
    standings.map(({ name }) => el("li", {}, el("bdi", {}, name ?? t("deleted_player")))),
  );

/** Nothing if nobody has won. @param {Models.Tournament} tournament */
export function champions({ status, standings }) {
  const names = standings.filter(({ place }) => place === 1).map(({ name }) => name ?? t("deleted_player"));
  const title = el("h2", {}, `★ ${t("champion", { count: names.length })} ★`);
  const panel = el("section", { class: "panel champion" }, title, el("p", {}, el("bdi", {}, names.join(", "))));
  return status === "finished" && names.length > 0 && panel;
}
