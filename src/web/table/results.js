// How the last deal ended. That is worded from its events, since a view does not say what decided it.

import { el } from "../drawing/dom.js";
import { looks } from "../games/looks.js";
import { talon } from "../talon.js";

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
