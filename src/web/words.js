// Moves and events in plain English.

/** @import { GameEvent, Move, View } from "./api.js" */

/** @param {string} name */
export const cardName = (name) => name.replace("-", " of ");

/** @param {string} word */
export const titled = (word) =>
  (word[0].toUpperCase() + word.slice(1)).replaceAll(/[_-]/g, " ").replace("Chinchon", "Chinchón");

/** @param {View} view @param {number} seat */
export function nameOf(view, seat) {
  const { name, bot } = view.seats[seat];
  return seat === view.seat ? "You" : `${name ?? "Empty seat"}${bot && view.seats.length > 2 ? ` ${seat}` : ""}`;
}

/** @param {Move} move */
export function describeMove(move) {
  if (move.type === "draw") return move.from === "stock" ? "Draw from the stock" : "Take the discard";
  if ("card" in move && move.card) {
    return `${{ marriage: "Announce and lead", close: "Close with", play: "Play", discard: "Discard" }[move.type]} ${cardName(move.card)}`;
  }
  /** @type {Record<string, string>} */
  const labels = {
    snapszer: "Declare snapszer",
    close: "Close the talon",
    exchange: "Exchange the trump",
    claim: "Claim 66",
  };
  return labels[move.type] ?? titled(move.type);
}

/** @param {GameEvent} event @returns {string | null} What the event's seat did, if that is worth a line. */
function deed(event) {
  switch (event.type) {
    case "player_joined":
      return "sat down";
    case "player_left":
      return "left";
    case "resigned":
      return "resigned";
    case "timed_out":
      return "ran out of time";
    case "snapszer_declared":
      return "declared snapszer";
    case "trump_exchanged":
      return `exchanged for ${cardName(event.took)}`;
    case "talon_closed":
      return "closed the talon";
    case "marriage_announced":
      return `announced ${event.points} in ${event.suit}`;
    case "card_played":
      return `played ${cardName(event.card)}`;
    case "trick_won":
      return "took the trick";
    case "laid_down":
      return event.made ? "laid down" : "laid down, and failed";
    case "card_drawn":
      return event.card ? `${event.from === "stock" ? "drew" : "took"} ${cardName(event.card)}` : "drew from the stock";
    case "card_discarded":
      return `discarded ${cardName(event.card)}`;
    case "eliminated":
      return "went out";
    case "reentered":
      return `came back on ${event.score}`;
    case "stayed_out":
      return "stayed out";
    default:
      return null;
  }
}

/** @param {GameEvent} event @param {View} view */
export function describeEvent(event, view) {
  if (event.type === "deal_started") return `Deal ${event.deal} began`;
  if (event.type === "round_started") return `Round ${event.round} began`;
  if (event.type === "stock_reshuffled") return "The discards were shuffled into a new stock";
  const what = deed(event);
  return what && "seat" in event ? `${nameOf(view, event.seat)} ${what}` : null;
}

/** @param {View} view */
export function describeStatus(view) {
  if (view.status === "aborted") return `Called off: ${view.abort_reason?.replace("_", " ")}`;
  if (typeof view.winner === "number") return `${nameOf(view, view.winner)} won the match`;
  if (typeof view.turn !== "number") return "Waiting for players";
  if (view.turn !== view.seat) return `${nameOf(view, view.turn)} to move`;
  /** @type {Record<string, string>} */
  const asks = {
    draw: ": draw a card",
    discard: ": discard a card",
    play: ": play a card",
    pass: ": pass, or declare",
    reenter: ": come back?",
  };
  return `Your turn${asks[view.legal_moves[0]?.type] ?? ""}`;
}
