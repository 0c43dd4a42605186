// The player's one stream, and what it has told.

import { credentials, follow } from "./api.js";
import { complain } from "../drawing/dom.js";

/** @import { Schemas } from "./api.js" */

/** @type {Map<string, Schemas["Challenge"]>} */
export const challenges = new Map();
/** The others at the player's tables who are connected. @type {Set<string>} */
export const connected = new Set();

/** @type {Set<(update: Schemas["Update"]) => void>} */
const listeners = new Set();
/** @type {{ player?: string, stream?: AbortController }} */
let current = {};

/** @param {(update: Schemas["Update"]) => void} listener @param {AbortSignal} [signal] */
export function listen(listener, signal) {
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener));
}

/** @param {Schemas["Update"]} update */
function take(update) {
  if (update.type === "challenge") challenges.set(update.game_id, update.challenge);
  if (update.type === "presence") {
    connected.clear();
    for (const player of update.connected_player_ids) connected.add(player);
  }
  for (const listener of listeners) listener(update);
}

/** Holds the stream of whoever is signed in. */
export function stayConnected() {
  const player = credentials()?.player.id;
  if (player === current.player) return;
  current.stream?.abort();
  challenges.clear();
  const stream = new AbortController();
  current = { player, stream };
  if (player) follow("/v1/players/me/stream?events=true&views=all", stream.signal, take).catch(complain);
}
