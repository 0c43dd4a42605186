// How a game of Chinchón is laid out, and what each event does to that.

import { cardBack, cardFace } from "../drawing/cards.js";
import { el } from "../drawing/dom.js";
import { t } from "../words/language.js";
import { nameOf, signed } from "../words/words.js";

/** @import * as Models from "talon-sdk" */
/** @import { Event } from "talon-sdk" */
/** @import { View } from "../talon.js" */
/** @typedef {Models.ChinchonState} State */

/** @param {State} state @param {Event} event @param {number} me */
function stage(state, event, me) {
  switch (event.type) {
    case "round_started": {
      const { round, dealer, hand, hand_sizes, discard_top, stock_size } = event;
      return Object.assign(state, { round, dealer, hand_sizes, discard_top, stock_size, melds: [], loose: hand });
    }
    case "card_drawn":
      state.hand_sizes[event.seat] += 1;
      if (event.seat === me && event.card) state.loose = [...state.loose, event.card];
      return Object.assign(
        state,
        event.from === "stock" ? { stock_size: state.stock_size - 1 } : { discard_top: null },
      );
    case "card_discarded": {
      const group = event.seat === me && [state.loose, ...state.melds].find((cards) => cards.includes(event.card));
      if (group) group.splice(group.indexOf(event.card), 1);
      state.hand_sizes[event.seat] -= 1;
      return (state.discard_top = event.card);
    }
    case "round_ended":
      return Object.assign(state, { scores: event.scores, last_result: event.result });
    case "eliminated":
    case "reentered":
      return (state.in_play[event.seat] = event.type === "reentered");
  }
}

/** @param {View} view @param {Models.ShownHand} hand @param {boolean} isOut */
function shownHand(view, hand, isOut) {
  /** @param {string[]} cards @param {string} kind */
  const group = (cards, kind) => cards.length > 0 && el("span", { class: kind }, cards.map(cardFace));
  const name = nameOf(view, hand.seat);
  return el(
    "div",
    { class: "shown" },
    el(
      "p",
      {},
      el("b", {}, name),
      ` ${signed(hand.added)}`,
      hand.laid_off.length > 0 && `, ${t("laid_off")}`,
      isOut && ` · ${t("eliminated", { name })}`,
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

/** @param {View & { game: "chinchon" }} view @param {State} state @returns {import("../table/board.js").Layout} */
function layOut(view, state) {
  const result = state.last_result;
  return {
    groups: [...state.melds.map((cards) => ({ cards, isMeld: true })), { cards: state.loose, isMeld: false }],
    notes: (seat) => [
      !state.in_play[seat] && t("out"),
      view.options.reentries > 0 && t("reentries", { count: state.reentries_left[seat] }),
      seat === view.seat && t("loose_points", { points: state.loose_points }),
    ],
    centre: (pile) => [
      el(
        "figure",
        { class: "stock" },
        pile("stock", cardBack()),
        el("figcaption", {}, t("stock", { count: state.stock_size })),
      ),
      el(
        "figure",
        {},
        pile("discard", state.discard_top ? cardFace(state.discard_top) : el("div", { class: "card empty" })),
        el("figcaption", {}, t("discards")),
      ),
    ],
    result: () =>
      result && {
        title: t("round", result),
        body: [
          el("p", {}, t(result.chinchon ? "round_chinchon" : "round_closed", { name: nameOf(view, result.closer) })),
          ...result.hands.map((hand) => shownHand(view, hand, state.scores[hand.seat] >= view.options.out_at)),
        ],
      },
    lesson: (legal) =>
      state.phase !== "reentry" && t(`guide_${legal.some(({ type }) => type === "close") ? "close" : state.phase}`),
    risk: ({ type }) => type === "stay_out" && t("ask_stay_out"),
  };
}

/** @type {import("./looks.js").Look} */
export const look = {
  cover: ["3-coins", "caballo-swords", "rey-cups"],
  dealWord: "round",
  resultEvent: "round_ended",
  beats: { round_started: 500, card_drawn: 400, card_discarded: 500, eliminated: 900 },
  layOut,
  stage,
  isOut: (state, seat) => state.in_play[seat] === false,
};
