// Where each seat is at a table of three or four. The player, or for a watcher the first seat, is at the bottom.

/** By the number of seats, in the order of play. @type {Record<number, string[]>} */
const PLACES = { 3: ["bottom", "left", "right"], 4: ["bottom", "left", "top", "right"] };

/** @param {import("../talon.js").View} view @param {number} seat */
export function placeOf(view, seat) {
  const count = view.seats.length;
  return PLACES[count][(seat - Math.max(view.seat, 0) + count) % count];
}
