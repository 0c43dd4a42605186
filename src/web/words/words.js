// Cards, moves and events in words.

import { hasWords, language, t } from "./language.js";
import { learnLook } from "../games/looks.js";
import { rules } from "../talon.js";

/** @import * as Models from "talon-sdk" */
/** @import { Event, Move } from "talon-sdk" */
/** @import { Catalogue, View } from "../talon.js" */

/** The server's names for things, in the page's language. @type {Catalogue} */
export let catalogue;
/** @type {Map<string, string>} */
let cardNames;

export async function learnNames() {
  catalogue ??= await rules();
  await Promise.all(catalogue.games.map(({ game }) => learnLook(game)));
  const packs = catalogue.games.flatMap((game) => game.packs);
  cardNames ??= new Map(packs.flatMap((pack) => pack.cards).map(({ value, label }) => [value, label]));
}

/** @param {string} card */
export const cardName = (card) => cardNames.get(card) ?? card;

/** @param {string} kind */
export const aboutGame = (kind) => catalogue.games.find(({ game }) => game === kind) ?? catalogue.games[0];

/** @param {number} number */
export const signed = (number) => (number > 0 ? `+${number}` : String(number));

/** @param {number} share */
export const percent = (share) => new Intl.NumberFormat(language, { style: "percent" }).format(share);

/** @param {View} view @param {number} seat */
export function nameOf(view, seat) {
  const { name, bot } = view.seats[seat];
  if (seat === view.seat) return t("you", { name });
  return `${bot && view.seats.length > 2 ? `${seat}. ` : ""}${name ?? t("empty_seat")}`;
}

/** @param {Move} move */
export function describeMove(move) {
  if (move.type === "draw") return t(move.from === "stock" ? "move_stock" : "move_discard_pile");
  const card = "card" in move && move.card && cardName(move.card);
  if (move.type === "call") return t("move_call", { what: card || t(`suit_${move.suit}`) });
  return t(card && move.type === "close" ? "move_close_with" : `move_${move.type}`, { card });
}

/** @param {Event} event */
function keyOf(event) {
  if (event.type === "resigned" && event.reason === "timeouts") return "forfeited";
  if (event.type === "timed_out") return ["timed_out", "timed_out_again"][event.in_a_row - 1] ?? "";
  if (event.type === "laid_down" && !event.made) return "laid_down_wrongly";
  if (event.type === "card_drawn") return `drew_${event.card ? event.from : "unseen"}`;
  if (event.type === "called" && event.card) return "called_card";
  if (event.type === "declared")
    return (
      { pass: "passed", snapszer: "snapszer_declared" }[String(event.declaration)] ?? `declared_${event.declaration}`
    );
  return event.type;
}

/** @param {Event} event @param {View} view @returns {string | null} Null if it is not worth a line. */
export function describeEvent(event, view) {
  if (!hasWords(keyOf(event))) return null;
  const card = "took" in event ? event.took : "card" in event && event.card;
  return t(keyOf(event), {
    ...event,
    name: "seat" in event && nameOf(view, event.seat),
    card: card && cardName(card),
    suit: "suit" in event && t(`suit_${event.suit}`),
  });
}

/**
 * @param {Pick<View, "status" | "seat" | "turn" | "winners">} game
 * @param {(seat: number) => string} name @param {Move} [move] The first that is legal.
 */
export function describeStatus({ status, seat, turn, winners }, name, move) {
  if (status === "waiting" || status === "aborted") return t(`status_${status}`);
  if (winners)
    return t(winners.includes(seat) ? "status_won" : "status_winner", { name: winners.map(name).join(", ") });
  if (typeof turn !== "number") return "…";
  if (turn !== seat) return t("status_turn", { name: name(turn) });
  return t(hasWords(`status_${move?.type}`) ? `status_${move?.type}` : "status_yours");
}
