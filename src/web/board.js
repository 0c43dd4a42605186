// Draws one view. It knows no rules: whatever can be tapped stands in `legal_moves`.

import { cardBack, cardFace } from "./cards.js";
import { layOutChinchon } from "./chinchon.js";
import { el } from "./dom.js";
import { layOutSnapszer } from "./snapszer.js";
import { cardName, describeMove, describeStatus, nameOf } from "./words.js";

/** @import { Move, View } from "./api.js" */
/** @import { Child } from "./dom.js" */

/**
 * What differs between the games.
 * @typedef {object} Layout
 * @property {{ cards: string[], isMeld: boolean }[]} groups The player's hand.
 * @property {(seat: number) => (string | false)[]} notes
 * @property {(pile: (from: string, face: Element) => Element) => Child[]} centre
 * @property {{ title: string, body: Element[] } | null | undefined} result
 */

/**
 * @typedef {object} Controls
 * @property {Move[]} legal
 * @property {string | null} picked A card that allows more than one move.
 * @property {Move | null} hint
 * @property {(move: Move) => void} play
 * @property {(card: string) => void} pick
 * @property {Child[]} extras
 */

/** @param {View} view */
export function layOut(view) {
  if (!view.state) return null;
  return view.game === "snapszer" ? layOutSnapszer(view, view.state) : layOutChinchon(view, view.state);
}

/** @param {Move | null} move */
const cardOf = (move) => (move && "card" in move ? move.card : null) ?? null;

/** @param {View} view @param {number} seat @param {Layout | null} layout */
function nameplate(view, seat, layout) {
  const notes = [view.state?.dealer === seat && "dealer", ...(layout?.notes(seat) ?? [])];
  return el(
    "div",
    { class: `plate ${view.turn === seat ? "to-move" : ""}` },
    el("bdi", {}, nameOf(view, seat)),
    view.state && el("b", { class: "score", title: "Score" }, view.state.scores[seat]),
    view.turn === seat && view.deadline && el("time", { datetime: view.deadline, role: "timer" }),
    el("small", {}, notes.filter(Boolean).join(" · ")),
  );
}

/** @param {Layout} layout @param {Controls} controls */
function hand(layout, { legal, picked, hint, play, pick }) {
  const slots = layout.groups.flatMap(({ cards, isMeld }) =>
    cards.map((card, place) => {
      const moves = legal.filter((move) => cardOf(move) === card);
      const marks = [
        isMeld && "melded",
        isMeld && place === cards.length - 1 && "last",
        picked === card && "picked",
        cardOf(hint) === card && "hinted",
      ];
      return el(
        "button",
        {
          class: marks.filter(Boolean).join(" "),
          "data-key": card,
          disabled: moves.length === 0,
          "aria-label": `${cardName(card)}${isMeld ? ", in a meld" : ""}`,
          click: () => (moves.length === 1 ? play(moves[0]) : pick(card)),
        },
        cardFace(card),
      );
    }),
  );
  return el(
    "div",
    { class: `hand ${legal.some(cardOf) ? "choosing" : ""}`, role: "group", "aria-label": "Your hand" },
    slots,
  );
}

/** @param {View} view @param {Controls} controls @param {Child[]} waitingRoom Shown until play starts. */
export function board(view, controls, waitingRoom) {
  const { legal, picked, hint, play } = controls;
  const layout = layOut(view);
  /** @param {Move | undefined} move @param {string} kind @param {Child} content */
  const button = (move, kind, content) =>
    el(
      "button",
      {
        class: `${kind} ${move && hint && describeMove(move) === describeMove(hint) ? "hinted" : ""}`,
        disabled: !move,
        "data-key": move && describeMove(move),
        "aria-label": move && describeMove(move),
        click: () => move && play(move),
      },
      content,
    );
  /** @param {string} from @param {Element} face */
  const pile = (from, face) =>
    button(
      legal.find((move) => move.type === "draw" && move.from === from),
      "pile",
      face,
    );
  const offered = legal.filter((move) => move.type !== "draw" && cardOf(move) === picked);
  const others = view.seats.slice(1).map((_, step) => (view.seat + 1 + step) % view.seats.length);
  return [
    el(
      "div",
      { class: "others" },
      others.map((seat) =>
        el(
          "div",
          {},
          nameplate(view, seat, layout),
          el("div", { class: "backs" }, Array.from({ length: view.state?.hand_sizes[seat] ?? 0 }, cardBack)),
        ),
      ),
    ),
    el("div", { class: "centre" }, layout ? layout.centre(pile) : waitingRoom),
    el("h1", { class: "status" }, hint ? `Hint: ${describeMove(hint)}` : describeStatus(view)),
    el(
      "div",
      { class: "actions" },
      offered.map((move) => button(move, `button ${picked || move === legal[0] ? "primary" : ""}`, describeMove(move))),
      controls.extras,
    ),
    layout ? hand(layout, controls) : "",
    nameplate(view, view.seat, layout),
  ];
}
