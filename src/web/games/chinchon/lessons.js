// The guide to Chinchón. It goes on until it has shown how to close.

import { t } from "../../words/language.js";

/** @import { Hint, Move } from "talon-sdk" */

/** The learner can close on their second turn, long before the bot can. */
const LEARNERS_HAND = ["3-coins", "4-coins", "rey-cups", "rey-swords", "2-batons", "caballo-batons", "9-swords"];
const BOTS_HAND = ["1-cups", "4-swords", "7-batons", "8-cups", "sota-coins", "6-swords", "3-cups"];
/** The first discard, and the top of the stock. */
const NEXT_CARDS = ["5-coins", "rey-coins", "rey-batons", "2-coins", "joker"];

/** @param {string[]} pack It lists one of its two jokers. */
export function guidedDeck(pack) {
  const top = [...LEARNERS_HAND.flatMap((card, place) => [card, BOTS_HAND[place]]), ...NEXT_CARDS];
  return [...top, ...pack.filter((card) => card === "joker" || !top.includes(card))];
}

/** @param {Move} move */
export const isEnding = ({ type }) => type === "close" || type === "chinchon";

/** @param {Hint} hint @returns {import("../looks.js").Lesson} */
export function lesson({ move, chances }) {
  // The master might play on for a better hand, and the learner would never see a close.
  const [ending] = chances.filter(({ move }) => isEnding(move)).sort((a, b) => b.chance - a.chance);
  if (ending)
    return { move: ending.move, text: t(ending.move.type === "close" ? "guide_close_round" : "guide_chinchon") };
  return { move, text: t(move.type === "draw" ? `guide_draw_${move.from}` : `guide_${move.type}`), isNotEnough: true };
}
