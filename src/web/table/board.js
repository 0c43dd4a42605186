// Draws one view. It knows no rules: whatever can be tapped stands in `legal_moves`.

import { cardBack, cardFace } from "../drawing/cards.js";
import { el } from "../drawing/dom.js";
import { looks } from "../games/looks.js";
import { t } from "../words/language.js";
import { describeMove, nameOf } from "../words/words.js";

/** @import { Event, Move } from "talon-sdk" */
/** @import { View } from "../talon.js" */
/** @import { Child } from "../drawing/dom.js" */

/**
 * What differs between the games.
 * @typedef {object} Layout
 * @property {{ cards: string[], isMeld: boolean }[]} groups The player's hand.
 * @property {(seat: number) => (string | false)[]} notes
 * @property {(pile: (from: string, face: Element) => Element) => Child[]} centre
 * @property {() => { title: string, body: Element[] } | null | undefined} result
 * @property {(legal: Move[]) => string | false} lesson What a newcomer needs to know now.
 * @property {(move: Move) => string | false} risk What a gamble stands to lose.
 */

/**
 * @typedef {object} Controls
 * @property {Move[]} legal
 * @property {string | null} picked A card that allows more than one move.
 * @property {Move | null} hint
 * @property {(move: Move) => void} play
 * @property {(card: string) => void} pick
 * @property {Child[]} talk The status, and whatever else there is to say.
 * @property {Child[]} extras Buttons other than moves.
 * @property {Child[]} waitingRoom Shown until play starts.
 * @property {(seat: number) => Child} aside What a seat is saying, or that it is away.
 */

/** @param {View} view */
export function layOut(view) {
  if (!view.state) return null;
  return looks[view.game].layOut(view, view.state);
}

/** The view as it looked just after `event`, near enough to be drawn. @param {View} before @param {Event} event */
export function stage(before, event) {
  const view = structuredClone(before);
  if (event.type === "turn_started") Object.assign(view, { turn: event.seat, deadline: event.deadline });
  if (view.state) looks[view.game].stage(view.state, event, view.seat);
  return view;
}

/** The card of the hand that it is made with. @param {Move | null} move */
const cardOf = (move) => (move && move.type !== "call" && "card" in move ? move.card : null) ?? null;

/** @param {View} view @param {number} seat @param {Layout | null} layout @param {Controls} controls */
function nameplate(view, seat, layout, controls) {
  const notes = [view.state?.dealer === seat && t("dealer"), ...(layout?.notes(seat) ?? [])];
  return el(
    "div",
    { class: `plate ${view.turn === seat ? "to-move" : ""}`, "data-seat": seat },
    el("bdi", {}, nameOf(view, seat)),
    view.state && el("b", { class: "score" }, view.state.scores[seat]),
    view.turn === seat && view.deadline && el("time", { datetime: view.deadline, role: "timer" }),
    el("small", {}, notes.filter(Boolean).join(" · ")),
    controls.aside(seat),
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
          click: () => (moves.length === 1 ? play(moves[0]) : pick(card)),
        },
        cardFace(card),
        isMeld && el("span", { class: "unseen" }, t("in_meld")),
      );
    }),
  );
  return el(
    "div",
    { class: `hand ${legal.some(cardOf) ? "choosing" : ""}`, role: "group", "aria-label": t("your_hand") },
    slots,
  );
}

/** @param {View} view @param {Controls} controls */
export function board(view, controls) {
  const { legal, picked, hint, play } = controls;
  const layout = layOut(view);
  /** @param {Move | undefined} move @param {string} kind @param {string} name @param {Element} [face] */
  const button = (move, kind, name, face) =>
    el(
      "button",
      {
        class: `${kind} ${hint && describeMove(hint) === name ? "hinted" : ""}`,
        disabled: !move,
        "data-key": name,
        click: () => move && play(move),
      },
      el("span", { class: face && "unseen" }, name),
      face,
    );
  /** @param {string} from @param {Element} face */
  const pile = (from, face) =>
    button(
      legal.find((move) => move.type === "draw" && move.from === from),
      "pile",
      t(from === "stock" ? "move_stock" : "move_discard_pile"),
      face,
    );
  const calls = legal.flatMap((move) =>
    move.type === "call" && move.card
      ? button(move, "pile", describeMove(move), el("span", { "aria-hidden": "true" }, cardFace(move.card)))
      : [],
  );
  const offered = calls.length ? [] : legal.filter((move) => move.type !== "draw" && cardOf(move) === picked);
  const isSeated = view.seat >= 0;
  const others = view.seats.slice(Number(isSeated)).map((_, step) => (view.seat + 1 + step) % view.seats.length);
  return [
    el(
      "div",
      { class: "others" },
      others.map((seat) =>
        el(
          "div",
          {},
          nameplate(view, seat, layout, controls),
          el("div", { class: "backs" }, Array.from({ length: view.state?.hand_sizes[seat] ?? 0 }, cardBack)),
        ),
      ),
    ),
    el(
      "div",
      { class: "centre" },
      layout ? layout.centre(pile) : controls.waitingRoom,
      calls.length > 0 && el("div", { class: "calls" }, calls),
    ),
    el("div", { class: "talk" }, controls.talk),
    el(
      "div",
      { class: "actions" },
      offered.map((move) => button(move, `button ${picked || move === legal[0] ? "primary" : ""}`, describeMove(move))),
      controls.extras,
    ),
    layout && isSeated ? hand(layout, controls) : "",
    isSeated ? nameplate(view, view.seat, layout, controls) : "",
  ];
}
