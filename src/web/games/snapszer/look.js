// How a game of Snapszer is laid out, and what each event does to that.

import { cardBack, facesOf, suitSign } from "../../drawing/cards.js";
import { el } from "../../drawing/dom.js";
import { t } from "../../words/language.js";
import { nameOf } from "../../words/words.js";
import { couple, decider, trickGame, trickNotes } from "../tricks/tricks.js";

/** @import * as Models from "talon-sdk" */
/** @import { Event } from "talon-sdk" */
/** @import { View } from "../../talon.js" */
/** @typedef {Models.SnapszerState & { shown?: { cards: string[], caption: string } }} State Cards may be on show for a moment. */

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
      const cleared = { lead: null, last_trick: null, closed_by: null, snapszer_by: null, shown: undefined };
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
      Object.assign(state, { lead: state.lead ?? event.card, shown: undefined });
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
      return (state.shown = { cards: event.cards, caption: t("move_lay_down") });
    case "marriage_announced":
      return (state.shown = { cards: couple(event), caption: String(event.points) });
    case "deal_ended":
      return (state.scores = event.scores);
  }
}

/** Why a close or a snapszer failed. @param {Models.SnapszerGameView} view @param {Models.DealResult} result @param {Event[]} events */
function failureOf({ options }, { reason, winner, points }, events) {
  const since = events.slice(
    events.findLastIndex(({ type }) => type === "snapszer_declared" || type === "talon_closed"),
  );
  const isLost = (/** @type {Event} */ it) =>
    (it.type === "trick_won" && it.seat === winner) || (it.type === "laid_down" && it.made === (it.seat === winner));
  if ((reason === "snapszer_failed" || options.closer_takes_all) && since.some(isLost)) return "trick";
  return points[winner] >= 66 ? "outrun" : "short";
}

/** @param {Models.SnapszerGameView} view @param {Models.DealEndedEvent} ending @param {Event[]} events */
function result(view, { result }, events) {
  const [name, loser] = [nameOf(view, result.winner), nameOf(view, 1 - result.winner)];
  const when = result.reason.startsWith("close") ? t("at_the_close") : "";
  const [failure, reached] = [failureOf(view, result, events), result.points[1 - result.winner]];
  const values = {
    ...result,
    name,
    loser,
    when,
    failure,
    reached,
    other: result.reason === "close_failed" ? name : loser,
  };
  const points = result.points.map((points, seat) => `${nameOf(view, seat)}: ${t("points_of_66", { points })}`);
  return {
    title: t("deal", result),
    summary: t("deal_won", values),
    details: [
      el("p", {}, `${t(`won_${result.reason}`, values)} ${t(`paid_${result.basis}`, values)}`),
      decider(view, events),
      el("p", { class: "quiet" }, points.join(" · ")),
    ],
  };
}

/** @param {Models.Hint} hint @param {State} state */
function lesson({ move }, state) {
  const play = !state.trump_card ? "endgame" : state.lead ? "answer" : "lead";
  return { move, text: t(`guide_${move.type === "play" ? play : move.type}`, { suit: t(`suit_${state.trump_suit}`) }) };
}

/** @param {View & { game: "snapszer" }} view @param {State} state @returns {import("../looks.js").Layout} */
function layOut(view, state) {
  const { last_trick: trick, lead, shown } = state;
  const face = facesOf(view);
  const onTable = shown?.cards ?? (lead ? [lead] : trick ? [trick.lead, trick.answer] : []);
  const isTaken = !lead && !shown && trick;
  const left = typeof state.closed_by === "number" ? t("closed") : t("cards_left", { count: state.talon_size });
  return {
    groups: [{ cards: state.hand, isMeld: false }],
    notes: (seat) => [
      seat === view.seat && t("points_of_66", state),
      ...trickNotes(state, seat),
      state.closed_by === seat && t("closed"),
    ],
    centre: () => [
      el(
        "figure",
        {},
        el(
          "div",
          { class: "talon stock" },
          state.trump_card && face(state.trump_card),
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
          onTable.map(face),
          onTable.length < 2 && el("div", { class: "card empty" }),
        ),
        el(
          "figcaption",
          {},
          isTaken ? t("took_it", { name: nameOf(view, trick.winner) }) : (shown?.caption ?? t("the_trick")),
        ),
      ),
      lead &&
        trick &&
        el(
          "figure",
          { class: "small" },
          el("div", { class: "trick taken" }, face(trick.lead), face(trick.answer)),
          el("figcaption", {}, t("last_trick")),
        ),
    ],
    risk: ({ type }) => {
      if (type === "close")
        return `${t("ask_close", state)} ${view.options.closer_takes_all ? t("ask_close_all") : ""}`;
      return (type === "snapszer" || type === "lay_down") && t(`ask_${type}`);
    },
  };
}

/** @type {import("../looks.js").Look} */
export const look = {
  ...trickGame,
  cover: ["king-leaves", "ober-bells", "ace-acorns"],
  dealEvent: "deal_started",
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
  },
  layOut,
  stage,
  handOf: (event) => {
    if (event.type === "trick_won") return 1 - event.trick.leader;
    return (
      (event.type === "card_played" || event.type === "laid_down" || event.type === "marriage_announced") && event.seat
    );
  },
  result,
  lesson,
  whyOver: ({ end_reason, options }) => end_reason === "played" && t("ended_on_points", options),
  eventKey: (event) => event.type === "laid_down" && !event.made && "laid_down_wrongly",
  // An answer lies on the table only as part of its trick.
  isHalfDone: (state, event) => event.type === "card_played" && Boolean(state.lead),
};
