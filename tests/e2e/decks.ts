// Stacked decks. Each list of cards is written with spaces between them.

const packOf = (suits: string, ranks: string) =>
  suits.split(" ").flatMap((suit) => ranks.split(" ").map((rank) => `${rank}-${suit}`));

const over = (pack: string[], top: string[]) => [[...top, ...pack.filter((card) => !top.includes(card))]];

const SUITS = "hearts bells leaves acorns";
export const SIDES_PACK = [...packOf(SUITS, "ace 10 king ober unter"), ...packOf(SUITS, "9")];

export const WEAK = "unter-hearts unter-bells ober-acorns unter-acorns king-bells";
export const STRONG = "ace-hearts 10-hearts ace-bells 10-bells king-hearts";

/** The terms of a game of Snapszer in which the first seat leads, and leaves are trumps. */
export function snapszer(first: string, second: string) {
  const [a, b] = [first.split(" "), second.split(" ")];
  const top = [...a.slice(0, 3), ...b.slice(0, 3), "ace-leaves", ...a.slice(3), ...b.slice(3)];
  return { game: "snapszer", first_dealer: 1, decks: over(packOf(SUITS, "ace 10 king ober unter"), top) };
}

/** The terms of a game of Chinchón with no jokers, in which the first seat starts. `next` is the discard and the stock. */
export function chinchon(options: object, hands: string[], next: string) {
  const cards = hands.map((hand) => hand.split(" "));
  const top = [...cards[0].flatMap((_, place) => cards.map((hand) => hand[place])), ...next.split(" ")];
  const decks = over(packOf("coins cups swords batons", "1 2 3 4 5 6 7 8 9 sota caballo rey"), top);
  const seats = hands.length;
  return { game: "chinchon", seats, first_dealer: seats - 1, options: { jokers: 0, ...options }, decks };
}
