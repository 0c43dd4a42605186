// The panel beside the table: the score sheet, the latest events, and what is seldom needed.

import { actionButton, ask, el } from "../drawing/dom.js";
import { t } from "../words/language.js";
import { looks } from "../games/looks.js";
import { otherPeople, showComplaints } from "../lobby/safety.js";
import { nameOf, signed } from "../words/words.js";
import { talon } from "../talon.js";

/** @import * as Models from "talon-sdk" */
/** @import { View } from "../talon.js" */

const LOG_LINES = 8;

/** @param {Models.ScoreLine} line @param {number} seat */
function score({ added, totals, reentries }, seat) {
  const back = reentries.find((reentry) => reentry.seat === seat);
  return el(
    "td",
    {},
    totals[seat],
    added[seat] !== 0 && el("small", {}, ` ${signed(added[seat])}`),
    back && el("div", {}, el("small", {}, t("back_on", back))),
  );
}

/** @param {View} view */
const isOut = (view) => view.state && looks[view.game].isOut?.(view.state, view.seat) && view.turn !== view.seat;

export class SidePanel {
  panel = el("section", { class: "panel side", "aria-label": t("score_sheet") });
  /** @type {Models.ScoreLine[]} */
  sheet = [];
  /** @type {string[]} What has happened, oldest first. */
  lines = [];

  /**  @param {() => Promise<unknown>} showResult */
  constructor(showResult) {
    this.showResult = showResult;
  }

  /** @param {View} view */
  async loadSheet(view) {
    if (view.seat >= 0) this.sheet = (await talon.api.getScores(view.id)).lines;
    this.render(this.view ?? view, this.lines);
  }

  /** @param {View} view */
  async resign({ id, status }) {
    const isWaiting = status === "waiting";
    if (!isWaiting && (await ask(t("resign"), [el("p", {}, t("ask_resign"))], [t("resign"), t("cancel")])) !== 0)
      return;
    await (isWaiting ? talon.api.leave(id) : talon.api.resign(id));
    if (isWaiting) location.hash = "";
    else scrollTo(0, 0);
  }

  /** @param {View} view */
  async saveRecord(view) {
    const href = URL.createObjectURL(new Blob([JSON.stringify(await talon.api.getRecord(view.id), null, 1)]));
    el("a", { href, download: `talon-${view.id}.json` }).click();
  }

  /** @param {View} view */
  buttons(view) {
    const isOpen = view.status === "waiting" || view.status === "active";
    return [
      this.sheet.length > 0 && actionButton(t("last_result"), this.showResult),
      isOpen &&
        !isOut(view) &&
        actionButton(t(view.status === "waiting" ? "leave" : "resign"), () => this.resign(view)),
      !isOpen && actionButton(t("save_record"), () => this.saveRecord(view)),
      otherPeople(view).length > 0 && actionButton(t("report_or_block"), () => showComplaints(view)),
    ];
  }

  /** @param {View} view @param {string[]} lines */
  render(view, lines) {
    this.view = view;
    this.lines = lines;
    const focusedKey = this.panel.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
    const names = view.seats.map(({ seat }) => el("th", {}, el("bdi", {}, nameOf(view, seat))));
    const rows = this.sheet.map((line) => [
      el("td", {}, line.number),
      ...line.totals.map((_, seat) => score(line, seat)),
    ]);
    const sheet = el(
      "table",
      {},
      [[el("th", {}, "#"), ...names], ...rows].map((cells) => el("tr", {}, cells)),
    );
    this.panel.replaceChildren(
      view.seat >= 0 ? el("div", { class: "sheet", tabindex: 0, "data-key": "sheet" }, sheet) : "",
      el(
        "ol",
        { class: "log" },
        lines
          .slice(-LOG_LINES)
          .map((line) => el("li", {}, line))
          .reverse(),
      ),
      el("p", { class: "actions" }, view.seat >= 0 && this.buttons(view)),
      view.watchable ? el("p", {}, el("a", { href: `#game=${view.id}` }, t("watch_link"))) : "",
      el("p", { class: "quiet commitment" }, t("commitment", { hash: view.commitment })),
    );
    const controls = /** @type {NodeListOf<HTMLElement>} */ (this.panel.querySelectorAll("[data-key]"));
    [...controls].find(({ dataset }) => dataset.key === focusedKey)?.focus({ preventScroll: true });
  }
}
