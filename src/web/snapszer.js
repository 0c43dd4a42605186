// How a game of Snapszer is laid out.

import { cardBack, cardFace, suitSign } from "./cards.js";
import { el } from "./dom.js";
import { nameOf } from "./words.js";

/** @import { Schemas, View } from "./api.js" */

const REASONS = {
  sixty_six: "by reaching 66",
  last_trick: "with the last trick",
  close_made: "by making the close",
  close_failed: "as the close failed",
  snapszer_made: "by making snapszer",
  snapszer_failed: "as the snapszer failed",
};

/** @param {View} view @param {Schemas["SnapszerState"]} state @returns {import("./board.js").Layout} */
export function layOutSnapszer(view, state) {
  const { last_trick: trick, last_result: result } = state;
  const onTable = state.lead ? [state.lead] : trick ? [trick.lead, trick.answer] : [];
  const isClosed = typeof state.closed_by === "number";
  return {
    groups: [{ cards: state.hand, isMeld: false }],
    notes: (seat) => [
      seat === view.seat && `${state.points} points`,
      `${state.trick_counts[seat]} ${state.trick_counts[seat] === 1 ? "trick" : "tricks"}`,
      ...state.marriages.filter((marriage) => marriage.seat === seat).map(({ points, suit }) => `${points} in ${suit}`),
      state.closed_by === seat && "closed",
      state.snapszer_by === seat && "snapszer",
    ],
    centre: () => [
      el(
        "figure",
        {},
        el(
          "div",
          { class: "talon" },
          state.trump_card && cardFace(state.trump_card),
          state.talon_size ? cardBack() : el("div", { class: "card empty" }),
        ),
        el(
          "figcaption",
          {},
          suitSign(state.trump_suit),
          ` ${state.trump_suit} · ${isClosed ? "closed" : `${state.talon_size} left`}`,
        ),
      ),
      el(
        "figure",
        {},
        el(
          "div",
          { class: `trick ${state.lead ? "" : "taken"}` },
          onTable.map(cardFace),
          onTable.length < 2 && el("div", { class: "card empty" }),
        ),
        el("figcaption", {}, state.lead ? "The lead" : trick ? `${nameOf(view, trick.winner)} took it` : "The trick"),
      ),
      state.lead &&
        trick &&
        el(
          "figure",
          { class: "small" },
          el("div", { class: "trick taken" }, cardFace(trick.lead), cardFace(trick.answer)),
          el("figcaption", {}, "Last trick"),
        ),
    ],
    result: result && {
      title: `Deal ${result.deal}`,
      body: [
        el(
          "p",
          {},
          `${nameOf(view, result.winner)} won ${result.game_points} game ${result.game_points === 1 ? "point" : "points"} ${REASONS[result.reason]}.`,
        ),
        el(
          "p",
          { class: "quiet" },
          result.points.map((points, seat) => `${nameOf(view, seat)}: ${points} points`).join(" · "),
        ),
      ],
    },
  };
}
