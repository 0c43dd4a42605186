// The guide. It leads a newcomer through their first deal of each game against bots.

import { looks } from "../games/looks.js";
import { store } from "../storage.js";
import { talon } from "../talon.js";
import { cardsOf } from "../words/words.js";

/** @import { Hint } from "talon-sdk" */
/** @import { GameRules, View } from "../talon.js" */

/** @param {string} game */
const key = (game) => `talon-knows-${game}`;

/** The learner sits just after the dealer. @param {GameRules} rules */
export function startGuidedGame(rules) {
  const { game, min_seats } = rules;
  store.removeItem(key(game));
  const deck = looks[game].guidedDeck?.(cardsOf(rules).map(({ value }) => value));
  const table = { bots: Array(min_seats - 1).fill("novice"), first_dealer: min_seats - 1, decks: deck && [deck] };
  return talon.api.createGame({ game, ...table });
}

export class Guide {
  #hasTaughtEnough = false;

  /** @param {View} view */
  constructor({ game, hints, seat }) {
    this.game = game;
    this.isOn = hints && seat >= 0 && !store.getItem(key(game));
  }

  /** Its text is about the move that it lights up, so the two cannot disagree. @param {View} view @param {Hint} hint */
  lesson(view, hint) {
    const lesson = looks[this.game].lesson(hint, view.state);
    this.#hasTaughtEnough ||= !lesson.isNotEnough;
    return lesson;
  }

  endDeal() {
    if (this.#hasTaughtEnough) this.stop();
  }

  stop() {
    this.isOn = false;
    store.setItem(key(this.game), "yes");
  }
}
