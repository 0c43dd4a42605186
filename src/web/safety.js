// Blocking and reporting the others at a table, and undoing blocks.

import { call } from "./api.js";
import { actionButton, el } from "./dom.js";

/** @import { Schemas, View } from "./api.js" */

const BLOCKS = "/v1/players/me/blocks";
const REASONS = { name: "Offensive name", stalling: "Stalling", cheating: "Cheating", other: "Something else" };

/** @param {View} view */
export const otherPeople = (view) => view.seats.filter(({ seat, player_id }) => player_id && seat !== view.seat);

/** A button that gives way to `done` once its request has gone through.
 * @param {string} label @param {string} done @param {() => Promise<unknown>} request */
function onceButton(label, done, request) {
  const button = actionButton(label, async () => {
    await request();
    button.replaceWith(el("span", { role: "status" }, done));
  });
  return button;
}

/** @param {View} view @param {Schemas["Seat"]} seat */
function complaint(view, { name, player_id }) {
  const choices = Object.entries(REASONS).map(([value, label]) => el("option", { value }, label));
  const reason = el("select", { "aria-label": "Reason" }, choices);
  const report = () => call("POST", "/v1/reports", { player_id, game_id: view.id, reason: reason.value });
  const block = () => call("PUT", `${BLOCKS}/${player_id}`);
  return el(
    "section",
    {},
    el("h2", {}, el("bdi", {}, name)),
    el("p", { class: "actions" }, reason, onceButton("Report", "Reported.", report)),
    el("p", { class: "actions" }, onceButton("Block", "Blocked: you will not be paired again.", block)),
  );
}

/** @param {HTMLDialogElement} dialog @param {View} view */
export function showComplaints(dialog, view) {
  dialog.replaceChildren(
    ...otherPeople(view).map((seat) => complaint(view, seat)),
    el("form", { method: "dialog" }, el("button", { class: "button primary" }, "Close")),
  );
  dialog.setAttribute("aria-label", "Report or block");
  dialog.showModal();
}

export async function blockList() {
  /** @type {Schemas["BlockList"]} */
  const { players } = await call("GET", `${BLOCKS}?limit=100`);
  const rows = players.map(({ id, name }) => {
    const unblock = onceButton("Unblock", "Unblocked.", () => call("DELETE", `${BLOCKS}/${id}`));
    return el("p", { class: "actions" }, el("bdi", {}, name), unblock);
  });
  return rows.length ? el("section", { class: "panel" }, el("h2", {}, "Blocked players"), rows) : null;
}
