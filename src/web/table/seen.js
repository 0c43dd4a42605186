// Which games this browser has shown since they started, and the version of the last result that was read in each.

import { store } from "../storage.js";

const KEY = "talon-seen";
/** More than a player can have open. */
const MOST_GAMES = 300;

/** @returns {[string, number][]} The latest first. */
const all = () => JSON.parse(store.getItem(KEY) ?? "[]");

/** Undefined if the game has not been shown. @param {string} id */
export const lastResultRead = (id) => new Map(all()).get(id);

/** It fires `talon-seen` on the window. @param {string} id @param {number} [version] That of a result which has been read. */
export function markSeen(id, version = 0) {
  if ((lastResultRead(id) ?? -1) >= version) return;
  const others = all().filter(([other]) => other !== id);
  store.setItem(KEY, JSON.stringify([[id, version], ...others].slice(0, MOST_GAMES)));
  dispatchEvent(new Event(KEY));
}
