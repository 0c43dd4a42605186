// Opens a table, for a player or a watcher, and feeds it what happens.

import { Refused } from "../sdk/js/src/index.js";
import { complain } from "../drawing/dom.js";
import { t } from "../words/language.js";
import { Table } from "./table.js";
import { playAs, talon } from "../talon.js";

/** @import { View } from "../talon.js" */

/** Enough versions back for the log, and to know of missed turns. */
const RECALLED = 40;

/** A watcher is drawn as a player with no seat and no cards. @param {any} view @returns {View} */
const drawable = (view) =>
  "seat" in view
    ? view
    : { ...view, seat: -1, legal_moves: [], state: view.state && { ...view.state, hand: [], melds: [], loose: [] } };

/** @param {string} id */
async function look(id) {
  const unlessMissing = (/** @type {unknown} */ error) =>
    error instanceof Refused && error.code === "not_found" ? null : Promise.reject(error);
  const own = talon.player.value && (await talon.api.getGame(id).catch(unlessMissing));
  if (own) return drawable(own);
  await playAs();
  const watched = await talon.api.watchGame(id).catch(unlessMissing);
  if (!watched) throw new Error(t("not_your_table"));
  return drawable(watched);
}

/** @param {Table} table @param {AbortSignal} signal */
async function feed(table, signal) {
  const { id, seat, version } = table.view;
  let latest = table.view;
  for await (const { events, view } of talon[seat < 0 ? "watch" : "follow"](id, { after: version, signal })) {
    if (view.id !== id) return location.replace(`#game=${view.id}`);
    const next = drawable(view);
    if (JSON.stringify(next) !== JSON.stringify(latest)) table.playback.add(events, (latest = next));
  }
  // The player has lost their seat at a table that was waiting.
  if (latest.status === "waiting" && !signal.aborted) location.replace("#");
}

/** @param {HTMLElement} root @param {string} id @param {AbortSignal} signal Aborts when the player goes elsewhere. */
export async function showTable(root, id, signal) {
  const view = await look(id);
  const after = Math.max(0, view.version - RECALLED);
  const past = await talon.api[view.seat < 0 ? "watchEvents" : "listEvents"](view.id, { after });
  if (signal.aborted) return;
  const table = new Table(view, signal);
  table.playback.events = past.events.filter(({ version }) => version <= view.version);
  root.className = "table";
  root.replaceChildren(table.felt, table.side.panel, table.announcer);
  table.render();
  table.playback.unsettle();
  table.side.loadSheet(view).catch(complain);
  const unsubscribe = talon.updates.subscribe((update) => {
    if (update.type === "emote" && update.game_id === view.id) table.hear(update.player_id, update.emote);
    if (update.type === "presence" || update.type === "challenge") table.render();
  });
  signal.addEventListener("abort", unsubscribe);
  feed(table, signal).catch(complain);
}
