// Whether a first deal is guided. It is, against bots, until one of that game has been played to its end.

/** @import { View } from "../talon.js" */

/** @param {string} game */
const key = (game) => `talon-knows-${game}`;

/** @param {View} view */
export const isGuided = (view) => view.hints && view.seat >= 0 && !localStorage.getItem(key(view.game));

/** @param {string} game */
export const startGuide = (game) => localStorage.removeItem(key(game));

/** @param {string} game */
export const stopGuide = (game) => localStorage.setItem(key(game), "yes");
