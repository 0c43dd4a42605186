// Opens a table, and feeds it: from the player's stream or, for a watcher, from the game's.

import { call, credentials, follow, isProblem, playAs } from "../client/api.js";
import { complain } from "../drawing/dom.js";
import { t } from "../words/language.js";
import { listen } from "../client/live.js";
import { Table } from "./table.js";

/** @import { GameEvent, Schemas, View } from "../client/api.js" */

/** Enough versions back for the log, and to know of missed turns. */
const RECALLED = 40;

/** A watcher is drawn as a player with no seat and no cards. @param {Schemas["WatchView"]} view @returns {View} */
const seatless = (view) =>
  /** @type {any} */ ({
    ...view,
    seat: -1,
    legal_moves: [],
    state: view.state && { ...view.state, hand: [], melds: [], loose: [] },
  });

/** @param {string} path @returns {Promise<View>} */
async function look(path) {
  const unlessMissing = (/** @type {unknown} */ error) => (isProblem(error, 404) ? null : Promise.reject(error));
  const own = credentials() && (await call("GET", path).catch(unlessMissing));
  if (own) return own;
  await playAs();
  const watched = await call("GET", `${path}/watch`).catch(unlessMissing);
  if (!watched) throw new Error(t("not_your_table"));
  return seatless(watched);
}

/**
 * The update's events, after any that the stream has not replayed since it dropped.
 * @param {Table} table @param {Schemas["GameUpdate"]} update @returns {Promise<GameEvent[]>}
 */
async function eventsUpTo({ path, playback }, { version, events }) {
  const first = events?.[0]?.version ?? version + 1;
  if (first <= playback.version + 1) return events ?? [];
  /** @type {Schemas["EventPage"]} */
  const missed = await call("GET", `${path}/events?after=${playback.version}`);
  return [...missed.events.filter((event) => event.version < first), ...(events ?? [])];
}

/** @param {Table} table @param {Schemas["Update"]} update */
async function take(table, update) {
  if (update.type === "presence") table.render();
  if (!("game_id" in update) || update.game_id !== table.view.id) return;
  if (update.type === "game") table.playback.add(await eventsUpTo(table, update).catch(() => []), update.view);
  if (update.type === "emote") table.hear(update.player_id, update.emote);
  if (update.type === "left") location.replace(update.moved_to ? `#game=${update.moved_to}` : "#");
  if (update.type === "challenge") table.render();
}

/** @param {Table} table @param {AbortSignal} signal */
function watch(table, signal) {
  /** @type {GameEvent[]} */
  const events = [];
  return follow(`${table.path}/watch/stream?after=${table.view.version}`, signal, (data, name) =>
    name === "view" ? table.playback.add(events.splice(0), seatless(data)) : events.push(data),
  );
}

/** @param {HTMLElement} root @param {string} id @param {AbortSignal} signal Aborts when the player goes elsewhere. */
export async function showTable(root, id, signal) {
  /** @type {Schemas["Update"][]} What comes while the view is on its way. */
  const early = [];
  let pass = (/** @type {Schemas["Update"]} */ update) => void early.push(update);
  listen((update) => pass(update), signal);
  const view = await look(`/v1/games/${encodeURIComponent(id)}`);
  const [path, isWatcher] = [`/v1/games/${view.id}`, view.seat < 0];
  /** @type {Schemas["EventPage"]} */
  const past = await call(
    "GET",
    `${path}${isWatcher ? "/watch" : ""}/events?after=${Math.max(0, view.version - RECALLED)}`,
  );
  if (signal.aborted) return;
  const table = new Table(view, path, signal);
  table.playback.events = past.events.filter(({ version }) => version <= view.version);
  root.className = "table";
  root.replaceChildren(table.felt, table.side.panel, table.announcer);
  table.render();
  table.playback.unsettle();
  table.side.loadSheet(view).catch(complain);
  // Each update waits for the one before, which may have events to fetch.
  let taken = Promise.resolve();
  if (isWatcher) watch(table, signal).catch(complain);
  else early.forEach((pass = (update) => void (taken = taken.then(() => take(table, update)).catch(complain))));
}
