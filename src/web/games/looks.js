// How each game looks. Its folder is named after it, and has its words too.

/** @import { Event, Hint, Move } from "talon-sdk" */
/** @import { Child } from "../drawing/dom.js" */

/**
 * One view, in the parts that differ between the games.
 * @typedef {object} Layout
 * @property {{ cards: string[], isMeld: boolean }[]} groups The player's hand.
 * @property {(seat: number) => (string | false)[]} notes
 * @property {(seat: number) => number | null} [side] Which of two sides a seat is on, if the player knows.
 * @property {(control: (move: Move, face: Element) => Element) => Child[]} centre `control` makes a face stand for a move.
 * @property {(move: Move) => string | false} [mark] Words for a move whose card should stand out in the hand.
 * @property {string | false} [notice] A rule that holds for now, and that would otherwise puzzle a player.
 * @property {boolean} [isSeatedAround] The others sit around the centre, and not in a row.
 * @property {(move: Move) => string | false} risk What a gamble stands to lose.
 */

/**
 * A step of the guide.
 * @typedef {object} Lesson
 * @property {Move} move The one to light up.
 * @property {string} text What a newcomer needs to know about that move.
 * @property {boolean} [isNotEnough] The guide must not end with only such lessons given.
 */

/**
 * What a game's `look.js` exports.
 * @typedef {object} Look
 * @property {string[]} cover The cards on its button in the lobby.
 * @property {(options: any) => string} goal
 * @property {(number: number) => string} dealTitle
 * @property {string} dealEvent The type of the event that starts a deal.
 * @property {string} resultEvent The type of the one that ends it.
 * @property {Record<string, number>} beats How long each event stays. Any other is shown along with what follows it.
 * @property {(view: any, state: any) => Layout} layOut
 * @property {(state: any, event: Event, me: number) => unknown} stage Changes the state as the event did.
 * @property {(event: Event) => number | false} handOf The seat whose cards the event puts on the table.
 * @property {(view: any, ending: any, events: Event[]) => { title: string, summary: string, details: Child[] }} result
 *   Is given the deal's events, with all those of the move that ended it.
 * @property {(hint: Hint, state: any) => Lesson} lesson
 * @property {(view: any, state: any) => string | false} whyOver Of a finished match.
 * @property {(state: any) => object} [moveValues] Further variables for the words of a move.
 * @property {(pack: string[]) => string[]} [guidedDeck] For the first deal of a game that is started to learn.
 * @property {(move: Move) => string | false} [moveKey] The key of its words, where its type does not give that.
 * @property {(event: Event) => string | false} [eventKey] The same for an event.
 * @property {(state: any, event: Event) => boolean} [isHalfDone] The event is drawn only along with the next.
 * @property {(view: any, state: any) => boolean} [isOut] The player has nothing left to resign.
 */

/** @type {Record<string, Look>} */
export const looks = {};

/** @param {string} game */
export async function learnLook(game) {
  looks[game] = (await import(`./${game}/look.js`)).look;
}

/** When the last person goes out, the bots are dealt one more hand, which they never play. @param {string} game @param {Event[]} events */
export function withoutUnplayedDeal(game, events) {
  const end = events.find(({ type }) => type === "game_finished");
  return events.filter(({ type, version }) => type !== looks[game].dealEvent || version !== end?.version);
}
