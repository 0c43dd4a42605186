// What a table shows while it waits for players.

import { actionButton, el, onceButton, options, settling } from "../drawing/dom.js";
import { t } from "../words/language.js";
import { catalogue } from "../words/words.js";
import { entropy, talon } from "../talon.js";

/** @import * as Models from "talon-sdk" */
/** @import { View } from "../talon.js" */

/** @param {View} view  */
export function invitation({ id, invite_code, seat }) {
  const address = `${location.origin}${location.pathname}#join=${invite_code}`;
  const link = el("input", {
    readonly: true,
    "aria-label": t("invite_link"),
    value: address,
  });
  link.addEventListener("focus", () => link.select());
  const level = el("select", { "aria-label": t("bot_level") }, options(catalogue.bot_choices, "regular"));
  const fill = () =>
    talon.api.fillWithBots(id, { level: /** @type {Models.BotLevel} */ (level.value), entropy: entropy() });
  const copy = navigator.clipboard && onceButton(t("copy"), t("copied"), () => navigator.clipboard.writeText(address));
  return el(
    "div",
    { class: "panel invite" },
    settling([
      el("p", {}, t("share")),
      el("p", { class: "code" }, invite_code),
      el("p", { class: "row" }, link, copy),
      seat === 0 && el("p", { class: "row" }, level, actionButton(t("fill"), fill)),
    ]),
  );
}
