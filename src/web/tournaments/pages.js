// Reading a tournament: all of its pages, and again whenever it changes.

import { pause } from "../drawing/dom.js";
import { talon } from "../talon.js";

/** @import { Tournament } from "talon-sdk" */

/** Between two long polls, so that a burst of changes is read once. */
const REST = 1000;
const LONG_POLL_SECONDS = 20;

/** Every page, put together. @param {string} code @returns {Promise<Tournament>} */
export async function wholeTournament(code) {
  const pages = [await talon.api.getStandings(code)];
  for (let cursor; (cursor = pages.at(-1)?.next_cursor);) pages.push(await talon.api.getStandings(code, { cursor }));
  // The tournament may change between two pages, and each pairing is on the page of each of its players.
  const bySeed = new Map(pages.flatMap((page) => page.standings.map((entrant) => [entrant.seed, entrant])));
  const rounds = pages[0].rounds.map((round, index) => {
    const byTable = new Map(pages.flatMap((page) => (page.rounds[index]?.pairings ?? []).map((it) => [it.table, it])));
    return { ...round, pairings: [...byTable.values()].sort((a, b) => a.table - b.table) };
  });
  return { ...pages[0], standings: [...bySeed.values()].sort((a, b) => a.place - b.place), rounds };
}

/** @param {Tournament} tournament */
export const isOver = ({ status }) => status === "finished" || status === "cancelled";

/**
 * For a screen that no stream keeps up to date.
 * @template {Tournament} Shown
 * @param {import("../drawing/parts.js").Part<Shown>} part @param {AbortSignal} signal
 * @param {{ seconds?: number, isNeedless?: (shown: Tournament) => boolean }} [how] It is read again at least every `seconds`.
 */
export async function awaitChanges(part, signal, { seconds = LONG_POLL_SECONDS, isNeedless } = {}) {
  for (; !signal.aborted; await pause(REST)) {
    const { shown } = part;
    if (!shown || document.hidden || isNeedless?.(shown)) continue;
    if (isOver(shown)) return;
    await talon.api.getStandings(shown.standings_code, { after: shown.version, wait: seconds }).catch(() => {});
    if (!signal.aborted) await part.refresh();
  }
}
