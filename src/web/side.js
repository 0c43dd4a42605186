// The panel beside the table: the score sheet, the latest events and the commitment.

import { el } from "./dom.js";
import { nameOf, titled } from "./words.js";

/** @import { Schemas, View } from "./api.js" */

export const LOG_LINES = 8;

/** @param {View} view @param {Schemas["ScoreLine"][]} sheet */
function scoreSheet(view, sheet) {
  const names = view.seats.map(({ seat }) => el("th", {}, el("bdi", {}, nameOf(view, seat))));
  const rows = sheet.map(({ number, totals }) => [number, ...totals].map((figure) => el("td", {}, figure)));
  return el(
    "table",
    { "aria-label": "Score sheet" },
    [[el("th", {}, "#"), ...names], ...rows].map((cells) => el("tr", {}, cells)),
  );
}

/**
 * @param {View} view @param {Schemas["ScoreLine"][]} sheet
 * @param {string[]} lines What has happened, oldest first. @param {(HTMLElement | false)[]} buttons
 */
export function sidePanel(view, sheet, lines, buttons) {
  const log = lines.slice(-LOG_LINES).map((line) => el("li", {}, line));
  return [
    el("h2", {}, titled(view.game), " ", el("small", { class: "quiet" }, titled(view.preset))),
    el("div", { class: "sheet" }, scoreSheet(view, sheet)),
    el("ol", { class: "log" }, log.reverse()),
    el("p", { class: "actions" }, buttons),
    el("p", { class: "quiet commitment" }, `Commitment to the deals: ${view.commitment}`),
  ];
}
