/** @import { Card } from "../types/models.js" */

/**
 * `"king-hearts"` gives `{ rank: "king", suit: "hearts" }`. A joker has no suit.
 * @param {Card} card
 * @returns {{ rank: string, suit?: string }}
 */
export function readCard(card) {
  const [rank, suit] = card.split("-");
  return { rank, suit };
}
