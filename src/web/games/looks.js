// How each game looks. A game's file is named after it, and is loaded when the server lists that game.

/** @import { Event } from "talon-sdk" */
/** @import { Layout } from "../table/board.js" */

/**
 * What a game's file exports as `look`.
 * @typedef {object} Look
 * @property {string[]} cover The cards on its button in the lobby.
 * @property {string} dealWord The key of the words for one of its deals.
 * @property {string} resultEvent The type of the event that ends a deal.
 * @property {Record<string, number>} beats How long each event stays. Any other is shown along with what follows it.
 * @property {(view: any, state: any) => Layout} layOut
 * @property {(state: any, event: Event, me: number) => unknown} stage Changes the state as the event did.
 * @property {(state: any, event: Event) => boolean} [isHalfDone] The event is drawn only along with the next.
 * @property {(state: any, seat: number) => boolean} [isOut]
 */

/** @type {Record<string, Look>} */
export const looks = {};

/** @param {string} game */
export async function learnLook(game) {
  looks[game] ??= (await import(`./${game}.js`)).look;
}
