// How Snapszer for three or four is laid out, and what each event does to that.

import { facesOf, suitSign } from "../../drawing/cards.js";
import { el } from "../../drawing/dom.js";
import { placeOf } from "../../table/places.js";
import { t } from "../../words/language.js";
import { cardsOf, nameOf } from "../../words/words.js";
import { couple, decider, trickGame, trickNotes } from "../tricks/tricks.js";

/** @import { Card, DealScoredEvent, Event, Hint, Move, SidesState, Suit } from "talon-sdk" */
/** @import { View } from "../../talon.js" */
/** @typedef {SidesState & { shown?: string[] }} State A marriage is on show for a moment. */

/** @type {Suit[]} */
const SUITS = ["hearts", "bells", "leaves", "acorns"];
/** The cards that are dealt before the call, and again after it. */
const HALF_PACK = 12;
const [CALLERS, DEFENDERS] = [0, 1];

/** A snapszer makes earlier doubles lapse. @param {number} doubles @param {Event} event */
function doublesAfter(doubles, event) {
  if (event.type !== "declared") return doubles;
  return event.declaration === "snapszer" ? 0 : doubles + Number(event.declaration === "double");
}

/** @param {State} state @param {Event} event */
function stage(state, event) {
  switch (event.type) {
    case "cards_dealt": {
      const { deal, dealer, caller, hand } = event;
      const each = (/** @type {number} */ count) => state.scores.map(() => count);
      const call = { trump_suit: null, called_card: null, partner: null, with_caller: null };
      const declared = { declarations: [], doubles: 0, snapszer_by: null };
      const play = {
        trick: [],
        last_trick: null,
        trick_counts: each(0),
        marriages: [],
        points: null,
        shown: undefined,
      };
      const hand_sizes = each(HALF_PACK / state.scores.length);
      return Object.assign(state, { deal, dealer, caller, hand, hand_sizes }, call, declared, play);
    }
    case "called":
      state.hand_sizes = state.hand_sizes.map((size) => 2 * size);
      state.hand = [...(state.hand ?? []), ...event.packet];
      return Object.assign(state, { trump_suit: event.suit, called_card: event.card });
    case "declared":
      state.declarations.push(event);
      if (event.declaration === "snapszer") state.snapszer_by = event.seat;
      return (state.doubles = doublesAfter(state.doubles, event));
    case "marriage_announced":
      return (state.shown = couple(event));
    case "card_played":
      state.hand_sizes[event.seat] -= 1;
      state.hand = state.hand?.filter((held) => held !== event.card);
      if (state.trick.length === 0) state.leader = event.seat;
      return Object.assign(state, { trick: [...state.trick, event.card], shown: undefined });
    case "partner_revealed":
      return (state.partner = event.seat);
    case "trick_taken":
      state.trick_counts[event.seat] += 1;
      return Object.assign(state, { trick: [], last_trick: event.trick });
    case "deal_scored":
      return (state.scores = event.scores);
  }
}

/** @param {View} view @param {DealScoredEvent} ending @param {Event[]} events */
function result(view, { result }, events) {
  const losers = view.seats.map(({ seat }) => seat).filter((seat) => !result.winners.includes(seat));
  const names = (/** @type {number[]} */ seats) => seats.map((seat) => nameOf(view, seat)).join(", ");
  const points = [result.winners, losers].map(
    (side) => `${names(side)}: ${t("points_of_66", { points: result.points[side[0]] })}`,
  );
  const factor = 2 ** events.reduce(doublesAfter, 0);
  const worth = result.game_points / factor;
  const isByPoints = result.reason === "sixty_six" || result.reason === "last_trick";
  const why = [
    t(`side_${result.reason}`),
    t(isByPoints ? `side_pays_${worth}` : "side_pays", { worth }),
    factor > 1 && t("side_doubled", { factor }),
  ];
  return {
    title: t("deal", result),
    summary: t("deal_won", { ...result, name: names(result.winners) }),
    details: [
      el("p", {}, why.filter(Boolean).join(" ")),
      decider(view, events),
      el("p", { class: "quiet" }, points.join(" · ")),
    ],
  };
}

/** @param {Hint} hint @param {State} state */
function lesson({ move }, { trick }) {
  if (move.type === "call") return { move, text: t(move.card ? "guide_call_card" : "guide_call_suit") };
  if (move.type === "play") return { move, text: t(trick.length > 0 ? "guide_head" : "guide_side_lead") };
  return { move, text: t(move.type === "marriage" ? "guide_marriage" : `guide_side_${move.type}`) };
}

/** Null for as long as the player cannot know. @param {View} view @param {State} state @param {number} seat */
function sideOf(view, { caller, partner, with_caller }, seat) {
  if (seat === caller || seat === partner) return CALLERS;
  const isKnown =
    view.seats.length === 3 || typeof partner === "number" || (seat === view.seat && with_caller === false);
  return isKnown ? DEFENDERS : null;
}

/** @param {View} view @param {State} state @param {number} seat */
function rolesOf(view, state, seat) {
  const side = sideOf(view, state, seat);
  const isOwnPartner = side !== null && view.seat >= 0 && seat !== view.seat && side === sideOf(view, state, view.seat);
  if (seat === state.caller)
    return [t(seat === state.partner ? "caller_alone" : "caller"), isOwnPartner && t("own_partner")];
  return [isOwnPartner ? t("own_partner") : side !== null && t(side === CALLERS ? "partner" : "defender")];
}

/** @param {View} view @param {(move: Move, face: Element) => Element} control */
function calls(view, control) {
  const suits = () => SUITS.map((suit) => control({ type: "call", suit }, suitSign(suit)));
  const cards = () =>
    cardsOf(view).map(({ value }) =>
      control({ type: "call", card: /** @type {Card} */ (value) }, facesOf(view)(value)),
    );
  return view.seats.length === 3 ? el("div", { class: "suits" }, suits()) : el("div", { class: "calls" }, cards());
}

/** @param {View} view @param {State} state @param {Suit} suit */
function trumps(view, { called_card: called, doubles }, suit) {
  const sign = called ? facesOf(view)(called) : el("div", { class: "card suits" }, suitSign(suit));
  const stake =
    doubles > 0 && el("b", { class: "stake" }, `×${2 ** doubles}`, el("span", { class: "unseen" }, t("doubled")));
  const caption = called ? t("the_call") : t("trumps", { suit: t(`suit_${suit}`) });
  return el("figure", {}, sign, stake, el("figcaption", {}, caption));
}

/** Each card lies towards the seat that played it, under their name. @param {View} view @param {string[]} cards @param {number} leader */
function cardsAround(view, cards, leader) {
  return cards.map((card, order) => {
    const seat = (leader + order) % view.seats.length;
    return el("div", { "data-place": placeOf(view, seat) }, facesOf(view)(card), el("bdi", {}, nameOf(view, seat)));
  });
}

/** @param {View} view @param {State} state */
function trickInPlay(view, { trick, last_trick, leader, shown }) {
  if (shown) return el("figure", {}, el("div", { class: "trick" }, shown.map(facesOf(view))));
  const taken = trick.length > 0 ? null : last_trick;
  const cards = taken ? cardsAround(view, taken.cards, taken.leader) : cardsAround(view, trick, leader);
  const caption = taken
    ? t("took_it", { name: nameOf(view, taken.winner) })
    : t(trick.length > 0 ? "led" : "the_trick", { name: nameOf(view, leader) });
  const pile = el("div", { class: `trick around ${taken ? "taken" : ""}` }, cards);
  return el("figure", { class: "round-trick" }, pile, el("figcaption", {}, caption));
}

/** @param {View & { options: { match_points: number } }} view @param {State} state */
function whyOver({ options, winners, seats }, { scores }) {
  const hasPersonLeft = seats.some(({ bot }) => !bot);
  if (Math.max(...scores) < options.match_points) return t(hasPersonLeft ? "ended_one_left" : "ended_no_person");
  return [t("ended_on_points", options), (winners?.length ?? 0) > 1 && t("ended_level")].filter(Boolean).join(" ");
}

/** @param {View} view @param {State} state @returns {import("../looks.js").Layout} */
function layOut(view, state) {
  const suit = state.trump_suit;
  /** @param {number} seat */
  const hasDoubled = (seat) => state.declarations.some((it) => it.seat === seat && it.declaration === "double");
  return {
    groups: [{ cards: state.hand ?? [], isMeld: false }],
    notes: (seat) => [
      ...rolesOf(view, state, seat),
      seat === view.seat && typeof state.points === "number" && t("points_of_66", state),
      ...trickNotes(state, seat),
      hasDoubled(seat) && t("doubled"),
    ],
    side: (seat) => sideOf(view, state, seat),
    isSeatedAround: true,
    // The side's points are kept back for just as long as the called card is.
    notice:
      view.seat >= 0 && typeof state.points !== "number" && state.trick_counts.some(Boolean) && t("nobody_goes_out"),
    centre: (control) =>
      suit
        ? [trumps(view, state, suit), trickInPlay(view, state)]
        : [view.seat === state.caller && calls(view, control)],
    risk: ({ type }) => (type === "snapszer" || type === "throw_in") && t(`ask_side_${type}`),
  };
}

/** @param {Event} event */
function eventKey(event) {
  if (event.type !== "declared") return event.type === "called" && Boolean(event.card) && "called_card";
  return (
    { pass: "passed", snapszer: "snapszer_declared" }[String(event.declaration)] ?? `declared_${event.declaration}`
  );
}

/** @param {string[]} cover @returns {import("../looks.js").Look} */
export const sidesLook = (cover) => ({
  ...trickGame,
  cover,
  dealEvent: "cards_dealt",
  resultEvent: "deal_scored",
  beats: { cards_dealt: 500, called: 900, declared: 500, marriage_announced: 900, card_played: 600, trick_taken: 900 },
  layOut,
  stage,
  handOf: (event) => (event.type === "card_played" || event.type === "marriage_announced") && event.seat,
  result,
  lesson,
  whyOver,
  moveKey: (move) => move.type === "call" && (move.card ? "move_call_card" : "move_call_suit"),
  eventKey,
  // A bot has taken the seat over.
  isOut: ({ seats, seat }) => Boolean(seats[seat].bot),
});
