// The page's one SDK client.

import { language, t } from "./words/language.js";
import { Talon } from "./sdk/js/src/index.js";

/** @import * as Models from "talon-sdk" */

/** The page comes from the server that it talks to, so it meets no game that it does not know. */
/** @typedef {Exclude<Models.GameView, Models.UnknownGameView>} View */
/** @typedef {Exclude<Models.GameRules, Models.UnknownGameRules>} GameRules */

/** @typedef {Omit<Models.Catalogue, "games"> & { games: GameRules[] }} Catalogue */

export const talon = new Talon(new URL(".", location.href), { store: localStorage, language, patience: 6000 });

/** Each challenge that has been heard of, settled ones too. @type {Map<string, Models.Challenge>} */
export const challenges = new Map();
talon.updates.subscribe((update) => update.type === "challenge" && challenges.set(update.game_id, update.challenge));

export const rules = (seats = 2) => /** @type {Promise<Catalogue>} */ (talon.api.getRules({ seats }));

/** Our share of the shuffle. */
export const entropy = () => crypto.getRandomValues(new Uint32Array(4)).join();

/** Signs up, or renames the player that this browser already has. */
export async function playAs(name = talon.player.value?.name ?? t("guest")) {
  const player = talon.player.value;
  if (!player) await talon.signIn(name);
  else if (player.name !== name) await talon.changeProfile({ name });
}
