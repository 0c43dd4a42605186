// How the last deal ended. That is worded from its events, since a view does not say what decided it.

import { el } from "../drawing/dom.js";
import { looks } from "../games/looks.js";
import { talon } from "../talon.js";
import { lastResultRead } from "./seen.js";

/** @import { Event } from "talon-sdk" */
/** @import { View } from "../talon.js" */

const PAGE = 100;

/** The places in `events` where the last deal that has ended starts and ends, or -1. @param {View} view @param {Event[]} events */
function bounds({ game }, events) {
  const end = events.findLastIndex(({ type }) => type === looks[game].resultEvent);
  return { start: events.findLastIndex(({ type }, place) => place < end && type === looks[game].dealEvent), end };
}

/** @param {View} view @param {Event[]} events */
export function lastResult(view, events) {
  const { start, end } = bounds(view, events);
  if (end < 0) return null;
  const deal = events.slice(start + 1).filter(({ version }) => version <= events[end].version);
  const { title, summary, details } = looks[view.game].result(view, events[end], deal);
  return { title, summary, body: [el("p", {}, el("b", {}, summary)), ...details] };
}

/** The latest events, from as far back as `lastResult` needs. @param {View} view */
export async function recallLastDeal(view) {
  /** @type {Event[]} */
  let events = [];
  for (let until = view.version; until > 0 && bounds(view, events).start < 0; until -= PAGE) {
    const after = Math.max(0, until - PAGE);
    events = [...(await talon.api.listEvents(view.id, { after, limit: until - after })).events, ...events];
  }
  return events;
}

/**
 * For each result that the player has neither read nor played on from, the events up to it. Bots can end a deal before the
 * table has opened, and a reload closes a result.
 * @param {View} view @param {Event[]} events
 */
export function unreadResults(view, events) {
  const read = lastResultRead(view.id) ?? (view.status === "active" ? 0 : Infinity);
  const isOwnPlay = (/** @type {Event} */ event) =>
    "seat" in event && event.seat === view.seat && event.type !== "turn_started" && event.type !== "player_joined";
  const played = events.findLast(isOwnPlay)?.version ?? 0;
  const results = view.seat < 0 ? [] : events.filter(({ type }) => type === looks[view.game].resultEvent);
  const unread = results.filter(({ version }) => version > read && version >= played);
  return unread.map((result) => events.filter(({ version }) => version <= result.version));
}
