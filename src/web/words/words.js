// Cards, seats, moves and events in words.

import { learnLook, looks } from "../games/looks.js";
import { rules } from "../talon.js";
import { hasWords, language, t } from "./language.js";

/** @import { Event, Move, Seat, Series } from "talon-sdk" */
/** @import { Catalogue, View } from "../talon.js" */
/** @typedef {{ game: string, options?: Record<string, unknown>, state?: unknown }} Table */

/** The server's names for things, in the page's language. @type {Catalogue} */
export let catalogue;

export async function learnNames() {
  catalogue ??= await rules();
  await Promise.all(catalogue.games.map(({ game }) => learnLook(game)));
}

/** @param {string} kind */
export const aboutGame = (kind) => catalogue.games.find(({ game }) => game === kind) ?? catalogue.games[0];

/** The pack that a table plays with. Two packs may have different names for one card. @param {Table} table */
export function cardsOf({ game, options }) {
  const { packs } = aboutGame(game);
  return (packs.find(({ name }) => name === options?.pack) ?? packs[0]).cards;
}

/** Anything that is not a card of its pack is left as it is. @param {string} card @param {Table} table */
export const cardName = (card, table) => cardsOf(table).find(({ value }) => value === card)?.label ?? card;

/** @param {number} number */
export const signed = (number) => (number > 0 ? `+${number}` : String(number));

/** @param {number} share */
export const percent = (share) => new Intl.NumberFormat(language, { style: "percent" }).format(share);

/** Bots of the same level get a letter each. A number would read as a place. @param {View} view @param {number} seat */
export function nameOf(view, seat) {
  const { name, bot, player_id } = view.seats[seat];
  if (seat === view.seat && !("isReplay" in view)) return t("you", { name });
  const namesakes = bot && !player_id ? view.seats.filter((other) => other.bot && other.name === name) : [];
  const letter = "ABCDEFGH"[namesakes.findIndex((other) => other.seat === seat)];
  return namesakes.length > 1 ? `${name} ${letter}` : (name ?? t(view.state ? "deleted_player" : "empty_seat"));
}

/** @param {Seat[]} seats */
export const seatNames = (seats) => seats.map(({ name }) => name ?? t("empty_seat")).join(", ");

/** Such as "7 : 3". @param {number[]} bySeat @param {number} own */
export const ownFirst = (bySeat, own) =>
  [...bySeat.filter((_, seat) => seat === own), ...bySeat.filter((_, seat) => seat !== own)].join(" : ");

/** @param {Series} series @param {number} seat */
export const describeSeries = ({ wins }, seat) => t("series_score", { score: ownFirst(wins, seat) });

/** The fields of a move or an event, with its cards and its suit in words. @param {Move | Event} fields @param {Table} table */
function worded(fields, table) {
  const inWords = (/** @type {[string, any]} */ [key, value]) => [
    key,
    key === "suit" && value ? t(`suit_${value}`) : cardName(value, table),
  ];
  return Object.fromEntries(Object.entries(fields).map(inWords));
}

/** @param {Move} move @param {Table} table */
export const describeMove = (move, table) =>
  t(looks[table.game].moveKey?.(move) || `move_${move.type}`, {
    ...worded(move, table),
    ...(table.state ? looks[table.game].moveValues?.(table.state) : {}),
  });

/** @param {Event} event @param {View} view */
function keyOf(event, view) {
  if (event.type === "resigned" && event.reason === "timeouts") return "forfeited";
  if (event.type === "timed_out") return ["timed_out", "timed_out_again"][event.in_a_row - 1] ?? "";
  return looks[view.game].eventKey?.(event) || event.type;
}

/** @param {Event} event @param {View} view @returns {string | null} Null if it is not worth a line. */
export function describeEvent(event, view) {
  const key = keyOf(event, view);
  return hasWords(key) ? t(key, { ...worded(event, view), name: "seat" in event && nameOf(view, event.seat) }) : null;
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
