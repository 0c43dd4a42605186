// What a table shows while it waits for players.

import { call, randomText } from "../client/api.js";
import { actionButton, el, onceButton, options, settling } from "../drawing/dom.js";
import { t } from "../words/language.js";
import { catalogue } from "../words/words.js";

/** @param {import("../client/api.js").View} view @param {string} path Of the game. */
export function invitation({ invite_code, seat }, path) {
  const address = `${location.origin}${location.pathname}#join=${invite_code}`;
  const link = el("input", {
    readonly: true,
    "aria-label": t("invite_link"),
    value: address,
  });
  link.addEventListener("focus", () => link.select());
  const level = el("select", { "aria-label": t("bot_level") }, options(catalogue.bot_choices, "regular"));
  const fill = () => call("POST", `${path}/bots`, { level: level.value, entropy: randomText() });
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
