// What the games that are played for tricks and marriages share.

import { facesOf } from "../../drawing/cards.js";
import { el } from "../../drawing/dom.js";
import { t } from "../../words/language.js";
import { describeEvent } from "../../words/words.js";

/** @import { Event, Marriage } from "talon-sdk" */
/** @import { View } from "../../talon.js" */

/** @param {{ suit: string }} marriage */
export const couple = ({ suit }) => [`king-${suit}`, `ober-${suit}`];

/** @param {{ trick_counts: number[], marriages: Marriage[], snapszer_by?: number | null }} state @param {number} seat */
export const trickNotes = (state, seat) => [
  t("tricks", { count: state.trick_counts[seat] }),
  ...state.marriages
    .filter((marriage) => marriage.seat === seat)
    .map(({ points, suit }) => `${points} ${t(`suit_${suit}`)}`),
  state.snapszer_by === seat && "snapszer",
];

/** The cards by which an event scores, if it does. @param {Event} event */
function scoringCards(event) {
  if (event.type === "laid_down") return event.cards;
  if (event.type === "marriage_announced") return couple(event);
  if (event.type === "trick_won") return [event.trick.lead, event.trick.answer];
  return event.type === "trick_taken" ? event.trick.cards : null;
}

/** What decided a deal: cards laid down, or else the last trick or marriage. @param {View} view @param {Event[]} events */
export function decider(view, events) {
  const event = events.find(({ type }) => type === "laid_down") ?? events.findLast(scoringCards);
  const cards = event && scoringCards(event);
  if (!event || !cards) return null;
  return el(
    "div",
    { class: "shown" },
    el("p", {}, describeEvent(event, view)),
    el("div", {}, cards.map(facesOf(view))),
  );
}

/** @type {Pick<import("../looks.js").Look, "goal" | "dealTitle">} */
export const trickGame = {
  goal: (options) => t("first_to", options),
  dealTitle: (deal) => t("deal", { deal }),
};
