// What a table shows while it waits for players.

import { actionButton, el } from "./dom.js";

/** @param {string} code @param {false | (() => Promise<unknown>)} fillWithBots Only the creator may. */
export function invitation(code, fillWithBots) {
  const link = el("input", {
    readonly: true,
    "aria-label": "Invite link",
    value: `${location.origin}${location.pathname}#join=${code}`,
  });
  link.addEventListener("focus", () => link.select());
  return el(
    "div",
    { class: "panel invite" },
    el("p", {}, "Share this link, or read out the code."),
    el("p", { class: "code" }, code),
    link,
    el(
      "p",
      { class: "actions" },
      navigator.clipboard && actionButton("Copy link", () => navigator.clipboard.writeText(link.value), "primary"),
      fillWithBots && actionButton("Fill with bots", fillWithBots),
    ),
  );
}
