// The panel beside the table: the score sheet, the latest events, and what is seldom needed.

import { actionButton, complain, confirm, el, keepingFocus } from "../drawing/dom.js";
import { linkBox } from "../drawing/forms.js";
import { t } from "../words/language.js";
import { looks } from "../games/looks.js";
import { otherPeople, showComplaints, showFriendships } from "./people.js";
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
const isOut = (view) => view.state && looks[view.game].isOut?.(view, view.state);

/** Another person is to move, and no clock is running. @param {View} view */
function isKeptWaiting(view) {
  const mover = view.seats.find(({ seat }) => seat === view.turn && seat !== view.seat);
  return view.status === "active" && !view.deadline && !isOut(view) && mover && !mover.bot;
}

export class SidePanel {
  panel = el("section", { class: "panel side", "aria-label": t("score_sheet"), tabindex: -1 });
  /** @type {Models.ScoreLine[]} */
  sheet = [];
  /** @type {{ view: View, lines: string[] } | undefined} */
  shown;
  /** @type {Element | undefined} It is kept, so that it goes on saying that it was copied. */
  watchLink;

  /** @param {() => Promise<unknown>} showResult */
  constructor(showResult) {
    this.showResult = showResult;
  }

  /** On a narrow screen it is below the table. */
  reveal() {
    this.panel.scrollIntoView({ behavior: "smooth", block: "end" });
    this.panel.focus({ preventScroll: true });
  }

  /** @param {View} view */
  async loadSheet({ id }) {
    this.sheet = (await talon.api.getScores(id)).lines;
    if (this.shown) this.render(this.shown.view, this.shown.lines);
  }

  /** @param {View} view */
  async resign({ id, status }) {
    const isWaiting = status === "waiting";
    if (!isWaiting && !(await confirm(t("resign"), t("ask_resign")))) return;
    await (isWaiting ? talon.api.leave(id) : talon.api.resign(id));
    if (isWaiting) location.hash = "";
    else scrollTo(0, 0);
  }

  /** @param {View} view */
  async resignSeries({ id }) {
    if (await confirm(t("resign_series"), t("ask_resign_series"))) await talon.api.resignSeries(id);
  }

  /** @param {View} view */
  async saveRecord(view) {
    const href = URL.createObjectURL(new Blob([JSON.stringify(await talon.api.getRecord(view.id), null, 1)]));
    el("a", { href, download: `talon-${view.id}.json` }).click();
  }

  /** @param {View} view */
  buttons(view) {
    const isOpen = view.status === "waiting" || view.status === "active";
    const isInSeries = view.status !== "waiting" && view.series?.is_over === false;
    return [
      this.sheet.length > 0 && actionButton(t("last_result"), this.showResult),
      isOpen &&
        !isOut(view) &&
        actionButton(t(view.status === "waiting" ? "leave" : "resign"), () => this.resign(view)),
      isKeptWaiting(view) && actionButton(t("start_clock"), () => talon.api.startClock(view.id)),
      isInSeries && actionButton(t("resign_series"), () => this.resignSeries(view)),
      !isOpen && actionButton(t("save_record"), () => this.saveRecord(view)),
      otherPeople(view).length > 0 && actionButton(t("add_friend"), () => showFriendships(view)),
      otherPeople(view).length > 0 && actionButton(t("report_or_block"), () => showComplaints(view)),
    ];
  }

  /** @param {View} view @param {string[]} lines What has happened, oldest first. */
  render(view, lines, hasDealEnded = false) {
    const isSheetStale = hasDealEnded || String(view.state?.scores) !== String(this.shown?.view.state?.scores);
    if (isSheetStale && view.seat >= 0) this.loadSheet(view).catch(complain);
    this.shown = { view, lines };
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
    const backUp = () => scrollTo({ top: 0, behavior: "smooth" });
    const parts = [
      el("button", { class: "button to-side", "data-key": "back", click: backUp }, `↑ ${t("back_to_table")}`),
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
      view.watchable
        ? el(
            "div",
            {},
            el("small", {}, t("watch_link")),
            (this.watchLink ??= linkBox(t("watch_link"), `game=${view.id}`)),
          )
        : "",
      el("p", { class: "quiet commitment" }, t("commitment", { hash: view.commitment })),
    ];
    keepingFocus(this.panel, () => this.panel.replaceChildren(...parts));
  }
}
