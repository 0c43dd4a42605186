// A tournament of over a hundred entrants comes in pages.

import { talon } from "../talon.js";

/** @import { Tournament } from "talon-sdk" */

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
