// How a game of Snapszer is laid out, and what each event does to that.

import { cardBack, cardFace, suitSign } from "../drawing/cards.js";
import { el } from "../drawing/dom.js";
import { t } from "../words/language.js";
import { nameOf } from "../words/words.js";

/** @import * as Models from "talon-sdk" */
/** @import { Event, Move } from "talon-sdk" */
/** @import { View } from "../talon.js" */
/** @typedef {Models.SnapszerState & { laidDown?: string[] }} State */

/** @param {State} state @param {Event} event @param {number} me */
function stage(state, event, me) {
  /** @param {number} seat @param {Models.Card | null | undefined} card @param {number} count */
  function hold(seat, card, count) {
    state.hand_sizes[seat] += count;
    if (seat === me && card)
      state.hand = count > 0 ? [...state.hand, card] : state.hand.filter((held) => held !== card);
  }
  switch (event.type) {
    case "deal_started": {
      const { deal, dealer, hand, trump_card, talon_size } = event;
      const cleared = { lead: null, last_trick: null, closed_by: null, snapszer_by: null, laidDown: undefined };
      const fresh = {
        hand_sizes: [5, 5],
        trick_counts: [0, 0],
        points: 0,
        marriages: [],
        trump_suit: trump_card.split("-")[1],
      };
      return Object.assign(state, { deal, dealer, hand, trump_card, talon_size }, cleared, fresh);
    }
    case "card_played":
      state.lead ??= event.card;
      return hold(event.seat, event.card, -1);
    case "trick_won":
      state.trick_counts[event.seat] += 1;
      state.points += event.seat === me ? event.points : 0;
      return Object.assign(state, { lead: null, last_trick: event.trick });
    case "talon_drawn":
      Object.assign(state, state.talon_size ? { talon_size: state.talon_size - 1 } : { trump_card: null });
      return hold(event.seat, event.card, 1);
    case "trump_exchanged":
      hold(event.seat, event.gave, -1);
      state.trump_card = event.gave;
      return hold(event.seat, event.took, 1);
    case "talon_closed":
      return Object.assign(state, { closed_by: event.seat, trump_card: null });
    case "laid_down":
      for (const card of event.cards) hold(event.seat, card, -1);
      return (state.laidDown = event.cards);
    case "deal_ended":
      return Object.assign(state, { scores: event.scores, last_result: event.result, final_trick: state.last_trick });
  }
}

/** @param {View} view @param {State} state */
function resultOf(view, { last_result: result, final_trick: trick, laidDown }) {
  if (!result) return null;
  const [name, loser] = [nameOf(view, result.winner), nameOf(view, 1 - result.winner)];
  const when = result.reason.startsWith("close") ? t("at_the_close") : "";
  const words = { ...result, name, loser, when, other: result.reason === "close_failed" ? name : loser };
  const cards = laidDown ?? (trick ? [trick.lead, trick.answer] : []);
  return {
    title: t("deal", result),
    body: [
      el("p", {}, el("b", {}, t("deal_won", words))),
      el("p", {}, `${t(`won_${result.reason}`, words)} ${t(`paid_${result.basis}`, words)}`),
      el("div", { class: "shown" }, el("div", {}, cards.map(cardFace))),
      el(
        "p",
        { class: "quiet" },
        result.points.map((points, seat) => `${nameOf(view, seat)}: ${t("points_of_66", { points })}`).join(" · "),
      ),
    ],
  };
}

/** @param {State} state @param {Move[]} legal */
function lesson(state, legal) {
  const special = ["pass", "exchange", "marriage"].find((type) => legal.some((move) => move.type === type));
  return t(`guide_${special ?? (!state.trump_card ? "endgame" : state.lead ? "answer" : "lead")}`, {
    suit: t(`suit_${state.trump_suit}`),
  });
}

/** @param {View & { game: "snapszer" }} view @param {State} state @returns {import("../table/board.js").Layout} */
function layOut(view, state) {
  const trick = state.last_trick;
  const onTable = state.laidDown ?? (state.lead ? [state.lead] : trick ? [trick.lead, trick.answer] : []);
  const isTaken = !state.lead && !state.laidDown && trick;
  const left = typeof state.closed_by === "number" ? t("closed") : t("cards_left", { count: state.talon_size });
  return {
    groups: [{ cards: state.hand, isMeld: false }],
    notes: (seat) => [
      seat === view.seat && t("points_of_66", state),
      t("tricks", { count: state.trick_counts[seat] }),
      ...state.marriages
        .filter((marriage) => marriage.seat === seat)
        .map(({ points, suit }) => `${points} ${t(`suit_${suit}`)}`),
      state.closed_by === seat && t("closed"),
      state.snapszer_by === seat && "snapszer",
    ],
    centre: () => [
      el(
        "figure",
        {},
        el(
          "div",
          { class: "talon stock" },
          state.trump_card && cardFace(state.trump_card),
          state.talon_size ? cardBack() : el("div", { class: "card empty" }),
        ),
        el("figcaption", {}, suitSign(state.trump_suit), ` ${t(`suit_${state.trump_suit}`)} · ${left}`),
      ),
      el(
        "figure",
        {},
        el(
          "div",
          { class: `trick ${isTaken ? "taken" : ""}` },
          onTable.map(cardFace),
          onTable.length < 2 && el("div", { class: "card empty" }),
        ),
        el(
          "figcaption",
          {},
          isTaken
            ? t("took_it", { name: nameOf(view, trick.winner) })
            : t(state.laidDown ? "move_lay_down" : "the_trick"),
        ),
      ),
      state.lead &&
        trick &&
        el(
          "figure",
          { class: "small" },
          el("div", { class: "trick taken" }, cardFace(trick.lead), cardFace(trick.answer)),
          el("figcaption", {}, t("last_trick")),
        ),
    ],
    result: () => resultOf(view, state),
    lesson: (legal) => lesson(state, legal),
    risk: ({ type }) => {
      if (type === "close")
        return `${t("ask_close", state)} ${view.options.closer_takes_all ? t("ask_close_all") : ""}`;
      return (type === "snapszer" || type === "lay_down") && t(`ask_${type}`);
    },
  };
}

/** @type {import("./looks.js").Look} */
export const look = {
  cover: ["king-leaves", "ober-bells", "ace-acorns"],
  dealWord: "deal",
  resultEvent: "deal_ended",
  beats: {
    deal_started: 500,
    card_played: 600,
    trick_won: 1000,
    trump_exchanged: 1000,
    marriage_announced: 900,
    talon_closed: 800,
    snapszer_declared: 900,
    laid_down: 1800,
    card_drawn: 400,
  },
  layOut,
  stage,
  // An answer lies on the table only as part of its trick.
  isHalfDone: (state, event) => event.type === "card_played" && Boolean(state.lead),
};
