// The page's one SDK client.

import { Talon } from "talon-sdk";
import { store } from "./storage.js";
import { language, t } from "./words/language.js";

/** @import * as Models from "talon-sdk" */

/** The page comes from the server that it talks to, so it meets no game that it does not know. */
/** @typedef {Exclude<Models.GameView, Models.UnknownGameView>} View */
/** @typedef {Exclude<Models.GameRules, Models.UnknownGameRules>} GameRules */

/** @typedef {Omit<Models.Catalogue, "games"> & { games: GameRules[] }} Catalogue */

/** Updates that come within this long of each other are acted on once. */
const GATHERING = 500;

export const talon = new Talon(new URL(".", location.href), { store, language, patience: 6000 });

/** Each challenge that has been heard of, settled ones too. @type {Map<string, Models.Challenge>} */
export const challenges = new Map();
talon.updates.subscribe((update) => update.type === "challenge" && challenges.set(update.game_id, update.challenge));

export const rules = (seats = 2) => /** @type {Promise<Catalogue>} */ (talon.api.getRules({ seats }));

/** The screen that the address names, and its value, as in `#game=ID`. */
export const currentPlace = () => [...new URLSearchParams(location.hash.slice(1))][0] ?? ["", ""];

/** Our share of the shuffle. */
export const entropy = () => crypto.getRandomValues(new Uint32Array(4)).join();

/** Signs up, or renames the player that this browser already has. */
export async function playAs(name = talon.player.value?.name ?? t("guest")) {
  const player = talon.player.value;
  if (!player) await talon.signIn(name);
  else if (player.name !== name) await talon.changeProfile({ name });
}

/**
 * Acts after updates of these types, and after each reconnection, which may have missed some.
 * @param {string[]} types @param {() => unknown} action @param {AbortSignal} [signal]
 */
export function onUpdates(types, action, signal) {
  let isDue = false;
  const unsubscribe = talon.updates.subscribe(({ type }) => {
    if (isDue || (type !== "ready" && !types.includes(type))) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      if (!signal?.aborted) action();
    }, GATHERING);
  });
  signal?.addEventListener("abort", unsubscribe);
}
