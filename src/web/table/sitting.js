// Opens a table, for a player or a watcher, and feeds it what happens.

import { NoAnswer, Refused } from "talon-sdk";
import { complain, el, pause } from "../drawing/dom.js";
import { failure } from "../drawing/parts.js";
import { withoutUnplayedDeal } from "../games/looks.js";
import { t } from "../words/language.js";
import { unreadResults } from "./results.js";
import { Table } from "./table.js";
import { playAs, talon } from "../talon.js";

/** @import { Event } from "talon-sdk" */
/** @import { View } from "../talon.js" */

/** Enough versions back for the log, for a deal of tricks, and to know of missed turns. */
const RECALLED = 60;
const LONG_POLL_SECONDS = 20;

const ignoreNoAnswer = (/** @type {unknown} */ error) => (error instanceof NoAnswer ? null : Promise.reject(error));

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
    if (view.id !== id) {
      if (latest.abort_reason) complain(new Error(t(`aborted_${latest.abort_reason}`)));
      return location.replace(`#game=${view.id}`);
    }
    const next = drawable(view);
    if (JSON.stringify(next) !== JSON.stringify(latest)) table.playback.add(events, (latest = next));
  }
  // The player has lost their seat at a table that was waiting.
  if (latest.status === "waiting" && !signal.aborted) return location.replace("#");
  if (signal.aborted || latest.series?.is_over !== false || latest.series.next_id) return;
  // Players and watchers alike go on to the next match, unless the series is given up before it.
  const wait = talon.api[seat < 0 ? "watchGame" : "getGame"].bind(talon.api);
  while (!signal.aborted && !latest.series?.is_over && !latest.series?.next_id) {
    const later = await wait(id, { after: latest.version, wait: LONG_POLL_SECONDS }).catch(ignoreNoAnswer);
    if (later) latest = drawable(later);
  }
  // The last result must not vanish unread. Where a clock runs, it closes by itself.
  while (!signal.aborted && table.playback.isRunning) await pause(50);
  if (signal.aborted) return;
  if (latest.series?.next_id) return location.replace(`#game=${latest.series.next_id}`);
  table.playback.add([], latest);
}

/** @param {Table} table @param {Event[][]} unread @param {AbortSignal} signal */
async function catchUpAndFeed(table, unread, signal) {
  // A dialog can open only once the table is on the page.
  await pause(0);
  for (const events of unread) await table.endDeal(events);
  await feed(table, signal);
}

/** @param {string} id @param {AbortSignal} signal */
export async function showTable(id, signal) {
  const view = await look(id);
  const after = Math.max(0, view.version - RECALLED);
  const past = await talon.api[view.seat < 0 ? "watchEvents" : "listEvents"](view.id, { after });
  signal.throwIfAborted();
  const table = new Table(view, signal);
  table.playback.events = withoutUnplayedDeal(view.game, past.events).filter(({ version }) => version <= view.version);
  const unread = unreadResults(view, table.playback.events);
  table.render();
  table.playback.unsettle();
  const unsubscribe = talon.updates.subscribe((update) => {
    if (update.type === "emote" && update.game_id === view.id) table.hear(update.player_id, update.emote);
    if (update.type === "presence" || update.type === "challenge") table.render();
  });
  signal.addEventListener("abort", unsubscribe);
  const screen = el("div", { class: "table" }, table.felt, table.side.panel, table.announcer);
  catchUpAndFeed(table, unread, signal).catch((error) => screen.prepend(failure(error, async () => location.reload())));
  return screen;
}
