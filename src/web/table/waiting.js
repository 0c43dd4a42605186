// What a table shows while it waits for players.

import { actionButton, complain, el, settling } from "../drawing/dom.js";
import { linkBox, options } from "../drawing/forms.js";
import { changedRules } from "../terms/rules.js";
import { t } from "../words/language.js";
import { catalogue } from "../words/words.js";
import { entropy, talon } from "../talon.js";

/** @import * as Models from "talon-sdk" */
/** @import { View } from "../talon.js" */

/** @param {View} view */
function botsRow({ id, seat }) {
  const level = el("select", { "aria-label": t("bot_level") }, options(catalogue.bot_choices, "regular"));
  const fill = () =>
    talon.api.fillWithBots(id, { level: /** @type {Models.BotLevel} */ (level.value), entropy: entropy() });
  return seat === 0 && el("p", { class: "inline" }, level, actionButton(t("fill"), fill));
}

/** @param {View} view */
export const invitation = (view) =>
  el(
    "div",
    { class: "panel invite" },
    settling([
      el("p", {}, t("share")),
      el("p", { class: "code" }, view.invite_code),
      linkBox(t("invite_link"), `join=${view.invite_code}`),
      botsRow(view),
    ]),
  );

/** A quick match that is waiting. */
export class Search {
  #seats = el("p", { class: "searching" });
  #rating = el("p");

  /** @param {View} view */
  constructor(view) {
    const stop = () => talon.api.leave(view.id).then(() => (location.hash = ""));
    const controls = settling([el("p", {}, actionButton(t("stop_search"), stop)), botsRow(view)]);
    const about = el("p", { class: "quiet" }, t("about_search"));
    this.panel = el("div", { class: "panel invite" }, this.#seats, this.#rating, about, controls);
  }

  /** @param {View} view */
  showing(view) {
    const taken = view.seats.filter(({ name }) => name).length;
    this.#seats.textContent = t("seats_taken", { taken, seats: view.seats.length });
    this.#sayIfRated(view).catch(complain);
    return this.panel;
  }

  /** @param {View} view */
  async #sayIfRated(view) {
    const rules = view.rated ? "" : await changedRules({ ...view, seats: view.seats.length });
    this.#rating.textContent = rules ? t("unrated_by_rules", { rules }) : t(view.rated ? "is_rated" : "is_unrated");
  }
}
