// How Snapszer for three or four is laid out, and what each event does to that.

import { cardFace, suitSign } from "../drawing/cards.js";
import { el } from "../drawing/dom.js";
import { t } from "../words/language.js";
import { nameOf } from "../words/words.js";

/** @import { Event, Move, SidesState as State } from "talon-sdk" */
/** @import { View } from "../talon.js" */

/** @param {State} state @param {Event} event */
function stage(state, event) {
  switch (event.type) {
    case "cards_dealt": {
      const { deal, dealer, caller, hand } = event;
      const each = (/** @type {number} */ count) => state.scores.map(() => count);
      const cleared = { trump_suit: null, called_card: null, partner: null, points: null, snapszer_by: null };
      const fresh = { hand_sizes: each(12 / state.scores.length), trick_counts: each(0), doubles: 0, last_trick: null };
      return Object.assign(state, { deal, dealer, caller, hand, trick: [], marriages: [] }, cleared, fresh);
    }
    case "called":
      state.hand_sizes = state.hand_sizes.map((size) => 2 * size);
      state.hand = [...(state.hand ?? []), ...event.packet];
      return Object.assign(state, { trump_suit: event.suit, called_card: event.card });
    case "declared":
      if (event.declaration === "snapszer") return Object.assign(state, { snapszer_by: event.seat, doubles: 0 });
      return (state.doubles += Number(event.declaration === "double"));
    case "card_played":
      state.hand_sizes[event.seat] -= 1;
      state.hand = state.hand?.filter((held) => held !== event.card);
      return state.trick.push(event.card);
    case "partner_revealed":
      return (state.partner = event.seat);
    case "trick_taken":
      state.trick_counts[event.seat] += 1;
      return Object.assign(state, { trick: [], last_trick: event.trick });
    case "deal_scored":
      return Object.assign(state, { scores: event.scores, last_result: event.result, final_trick: state.last_trick });
  }
}

/** @param {View} view @param {State} state */
function resultOf(view, { last_result: result, final_trick: trick }) {
  if (!result) return null;
  const name = result.winners.map((seat) => nameOf(view, seat)).join(", ");
  return {
    title: t("deal", result),
    body: [
      el("p", {}, el("b", {}, t("deal_won", { ...result, name }))),
      el("p", {}, t(`side_${result.reason}`)),
      el("div", { class: "shown" }, el("div", {}, (trick?.cards ?? []).map(cardFace))),
    ],
  };
}

/** @param {State} state @param {Move[]} legal */
function lesson({ trick }, [first]) {
  if (first?.type === "call") return t(first.card ? "guide_call_card" : "guide_call_suit");
  return t(first?.type === "pass" ? "guide_declare" : trick.length ? "guide_head" : "guide_side_lead");
}

/** @param {View} view @param {State} state @returns {import("../table/board.js").Layout} */
function layOut(view, state) {
  const { trump_suit: suit, called_card: called, trick, doubles } = state;
  const taken = trick.length ? null : state.last_trick;
  const onTable = taken?.cards ?? trick;
  return {
    groups: [{ cards: state.hand ?? [], isMeld: false }],
    notes: (seat) => [
      seat === state.caller && t("caller"),
      seat === state.partner && t(seat === state.caller ? "alone" : "partner"),
      seat === view.seat && typeof state.points === "number" && t("points_of_66", state),
      t("tricks", { count: state.trick_counts[seat] }),
      ...state.marriages
        .filter((marriage) => marriage.seat === seat)
        .map(({ points, suit }) => `${points} ${t(`suit_${suit}`)}`),
      state.snapszer_by === seat && "snapszer",
    ],
    centre: () =>
      suit
        ? [
            el(
              "figure",
              {},
              called && cardFace(called),
              el("figcaption", {}, suitSign(suit), ` ${t(`suit_${suit}`)}${doubles ? ` · ×${2 ** doubles}` : ""}`),
            ),
            el(
              "figure",
              {},
              el(
                "div",
                { class: `trick ${taken ? "taken" : ""}` },
                onTable.length ? onTable.map(cardFace) : el("div", { class: "card empty" }),
              ),
              el("figcaption", {}, taken ? t("took_it", { name: nameOf(view, taken.winner) }) : t("the_trick")),
            ),
          ]
        : [],
    result: () => resultOf(view, state),
    lesson: (legal) => lesson(state, legal),
    risk: ({ type }) => (type === "snapszer" || type === "throw_in") && t(`ask_${type}`),
  };
}

/** @type {import("./looks.js").Look} */
export const look = {
  cover: ["9-bells", "ace-hearts", "unter-leaves"],
  dealWord: "deal",
  resultEvent: "deal_scored",
  beats: { cards_dealt: 500, called: 900, declared: 500, marriage_announced: 900, card_played: 600, trick_taken: 900 },
  layOut,
  stage,
};
