// What a table shows while it waits for players.

import { actionButton, el, settling } from "../drawing/dom.js";
import { linkBox, options } from "../drawing/forms.js";
import { t } from "../words/language.js";
import { catalogue } from "../words/words.js";
import { entropy, talon } from "../talon.js";

/** @import * as Models from "talon-sdk" */
/** @import { View } from "../talon.js" */

/** @param {View} view */
export function invitation({ id, invite_code, seat }) {
  const level = el("select", { "aria-label": t("bot_level") }, options(catalogue.bot_choices, "regular"));
  const fill = () =>
    talon.api.fillWithBots(id, { level: /** @type {Models.BotLevel} */ (level.value), entropy: entropy() });
  return el(
    "div",
    { class: "panel invite" },
    settling([
      el("p", {}, t("share")),
      el("p", { class: "code" }, invite_code),
      linkBox(t("invite_link"), `join=${invite_code}`),
      seat === 0 && el("p", { class: "inline" }, level, actionButton(t("fill"), fill)),
    ]),
  );
}
