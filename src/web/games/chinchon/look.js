// How a game of Chinchón is laid out, and what each event does to that.

import { cardBack, facesOf } from "../../drawing/cards.js";
import { el } from "../../drawing/dom.js";
import { t } from "../../words/language.js";
import { guidedDeck, isEnding, lesson } from "./lessons.js";
import { result, whyOver } from "./result.js";

/** @import { ChinchonState as State, Event, Move } from "talon-sdk" */
/** @import { View } from "../../talon.js" */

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
      return (state.scores = event.scores);
    case "eliminated":
    case "reentered":
      return (state.in_play[event.seat] = event.type === "reentered");
  }
}

/** Two must still be in when a player goes out. @param {State} state */
const mayAnyoneReenter = ({ in_play, phase }) => phase === "reentry" || in_play.filter(Boolean).length > 2;

/** A player comes back on the highest total that is still in. @param {State} state */
const reentryScore = ({ scores, in_play }) => Math.max(...scores.filter((_, seat) => in_play[seat]));

/** @param {View & { game: "chinchon" }} view @param {State} state @returns {import("../looks.js").Layout} */
function layOut(view, state) {
  const top = state.discard_top ? facesOf(view)(state.discard_top) : el("div", { class: "card empty" });
  return {
    groups: [...state.melds.map((cards) => ({ cards, isMeld: true })), { cards: state.loose, isMeld: false }],
    notes: (seat) => [
      !state.in_play[seat] && t("out"),
      state.reentries_left[seat] > 0 &&
        mayAnyoneReenter(state) &&
        t("reentries", { count: state.reentries_left[seat] }),
      seat === view.seat && t("loose_points", { points: state.loose_points }),
    ],
    centre: (control) => [
      el(
        "figure",
        { class: "stock" },
        control({ type: "draw", from: "stock" }, cardBack()),
        el("figcaption", {}, t("stock", { count: state.stock_size })),
      ),
      el("figure", {}, control({ type: "draw", from: "discard" }, top), el("figcaption", {}, t("discards"))),
    ],
    mark: (move) => isEnding(move) && t("closes"),
    risk: ({ type }) => type === "stay_out" && t("ask_stay_out"),
  };
}

/** @param {Move} move */
function moveKey(move) {
  if (move.type === "draw") return move.from === "stock" ? "move_stock" : "move_discard_pile";
  return move.type === "close" && "move_close_with";
}

/** @type {import("../looks.js").Look} */
export const look = {
  cover: ["3-coins", "caballo-swords", "rey-cups"],
  goal: (options) => t("out_at", options),
  dealTitle: (round) => t("round", { round }),
  dealEvent: "round_started",
  resultEvent: "round_ended",
  beats: { round_started: 500, card_drawn: 400, card_discarded: 500, eliminated: 900 },
  layOut,
  stage,
  handOf: (event) => event.type === "card_discarded" && event.seat,
  result,
  lesson,
  guidedDeck,
  whyOver,
  moveKey,
  moveValues: (state) => ({ score: reentryScore(state) }),
  eventKey: (event) => event.type === "card_drawn" && `drew_${event.card ? event.from : "unseen"}`,
  isOut: ({ seat, turn }, state) => !state.in_play[seat] && turn !== seat,
};
