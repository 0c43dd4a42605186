// Players' reports, and what the staff have done.

import { el } from "../drawing/dom.js";
import { Refused } from "talon-sdk";
import { headPanel, listing, notedDeed, plain, playerLink, screen, when } from "./pieces.js";
import { api } from "./session.js";

/** @import * as Models from "talon-sdk" */

/** The screen of each action's subject. Any other action is about a player, or has no screen. */
const SUBJECTS = {
  game: ["abort", "void", "arrange_game"],
  tournament: ["hold_tournament", "start_tournament", "change_tournament", "cancel_tournament", "remove_entrant"],
  player: ["rename", "suspend", "restore", "sign_out", "recovery_code", "export", "put_data", "delete_data"],
};

/** A report has only ids, so that no name outlives its account. @param {Models.Report[]} reports */
async function withNames(reports) {
  const ids = [...new Set(reports.flatMap((report) => [report.reporter_id, report.player_id]))];
  /** @param {string} id */
  const nameOf = (id) =>
    api.getPlayerFile(id).then(
      ({ name }) => name,
      (error) => (error instanceof Refused && error.status === 404 ? "Deleted player" : Promise.reject(error)),
    );
  const names = await Promise.all(ids.map(nameOf));
  return reports.map((it) => ({
    ...it,
    reporter: names[ids.indexOf(it.reporter_id)],
    player: names[ids.indexOf(it.player_id)],
  }));
}

/** @param {string} title @param {{ resolved?: boolean, player_id?: string, reporter_id?: string }} filter */
export const reportListing = (title, filter) =>
  listing(
    title,
    (query) =>
      api
        .listReports({ ...query, ...filter })
        .then(async (page) => ({ ...page, items: await withNames(page.reports) })),
    {
      When: (it) => when(it.created_at),
      About: (it) => playerLink(it.player_id, it.player),
      By: (it) => playerLink(it.reporter_id, it.reporter),
      Why: (it) => [el("b", {}, it.reason), " ", el("bdi", {}, it.note)],
      Game: (it) => el("a", { href: `#game=${it.game_id}` }, "See the game"),
      Status: (it) =>
        it.resolved_at
          ? "resolved"
          : notedDeed("Resolve", "It leaves the open reports. Nothing happens to the player.", (note) =>
              api.resolveReport(it.id, { note }),
            ) || "open",
    },
  );

/** @param {string} which */
export async function showReports(which) {
  const resolved = which === "resolved";
  const other = el(
    "a",
    { href: resolved ? "#reports" : "#reports=resolved" },
    `Show the ${resolved ? "open" : "resolved"} ones`,
  );
  return screen(headPanel("Reports", other), await reportListing(resolved ? "Resolved" : "Open", { resolved }));
}

/** @param {Models.OperatorAction} action */
function subject({ action, subject_id }) {
  const [kind] = Object.entries(SUBJECTS).find(([, actions]) => actions.includes(action)) ?? [];
  return kind ? el("a", { href: `#${kind}=${subject_id}` }, plain(action)) : plain(action);
}

/** @param {string} title @param {string} [subject_id] */
export const actionListing = (title, subject_id) =>
  listing(
    title,
    (query) => api.listActions({ ...query, subject_id }).then((page) => ({ ...page, items: page.actions })),
    {
      When: (it) => when(it.taken_at),
      Who: (it) => el("bdi", {}, it.author),
      What: subject,
      Note: (it) => el("bdi", {}, it.note),
    },
  );

export const showActions = async () => screen(headPanel("Actions"), await actionListing("All that has been done"));
