// How a game of Chinchón is laid out.

import { cardBack, cardFace } from "./cards.js";
import { el } from "./dom.js";
import { nameOf } from "./words.js";

/** @import { Schemas, View } from "./api.js" */

/** @param {View} view @param {Schemas["ShownHand"]} hand */
function shownHand(view, hand) {
  /** @param {string[]} cards @param {string} kind */
  const group = (cards, kind) => cards.length > 0 && el("span", { class: kind, title: kind }, cards.map(cardFace));
  return el(
    "div",
    { class: "shown" },
    el(
      "p",
      {},
      el("b", {}, nameOf(view, hand.seat)),
      ` ${hand.added < 0 ? "" : "+"}${hand.added}`,
      hand.laid_off.length > 0 && ", after laying off",
    ),
    el(
      "div",
      {},
      hand.melds.map((meld) => group(meld, "meld")),
      group(hand.loose, "loose"),
      group(hand.laid_off, "laid-off"),
    ),
  );
}

/** @param {View} view @param {Schemas["ChinchonState"]} state @returns {import("./board.js").Layout} */
export function layOutChinchon(view, state) {
  const result = state.last_result;
  return {
    groups: [...state.melds.map((cards) => ({ cards, isMeld: true })), { cards: state.loose, isMeld: false }],
    notes: (seat) => [!state.in_play[seat] && "out", seat === view.seat && `${state.loose_points} loose points`],
    centre: (pile) => [
      el("figure", {}, pile("stock", cardBack()), el("figcaption", {}, `Stock · ${state.stock_size}`)),
      el(
        "figure",
        {},
        pile("discard", state.discard_top ? cardFace(state.discard_top) : el("div", { class: "card empty" })),
        el("figcaption", {}, "Discards"),
      ),
    ],
    result: result && {
      title: `Round ${result.round}`,
      body: [
        el("p", {}, `${nameOf(view, result.closer)} ${result.chinchon ? "made a Chinchón!" : "closed."}`),
        ...result.hands.map((hand) => shownHand(view, hand)),
      ],
    },
  };
}
