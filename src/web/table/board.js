// Draws one view. It knows no rules: whatever can be tapped stands in `legal_moves`.

import { cardBack, facesOf } from "../drawing/cards.js";
import { countdown } from "../drawing/clock.js";
import { el } from "../drawing/dom.js";
import { looks } from "../games/looks.js";
import { t } from "../words/language.js";
import { placeOf } from "./places.js";
import { describeMove, nameOf, signed } from "../words/words.js";

/** @import { Event, Move } from "talon-sdk" */
/** @import { Child } from "../drawing/dom.js" */
/** @import { Layout } from "../games/looks.js" */
/** @import { View } from "../talon.js" */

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
export const layOut = (view) => (view.state ? looks[view.game].layOut(view, view.state) : null);

/** The view as it looked just after `event`, near enough to be drawn. @param {View} before @param {Event} event */
export function stage(before, event) {
  const view = structuredClone(before);
  if (event.type === "turn_started") Object.assign(view, { turn: event.seat, deadline: event.deadline });
  if (view.state) looks[view.game].stage(view.state, event, view.seat);
  return view;
}

/** @param {Move | null} move */
const cardOf = (move) => (move && "card" in move ? move.card : null) ?? null;

/** @param {View} view @param {number} seat @param {Layout | null} layout @param {Controls} controls */
function nameplate(view, seat, layout, controls) {
  const { bot, player_id } = view.seats[seat];
  const notes = [
    Boolean(bot && player_id) && t("stand_in"),
    view.state?.dealer === seat && t("dealer"),
    ...(layout?.notes(seat) ?? []),
  ];
  return el(
    "div",
    { class: `plate ${view.turn === seat ? "to-move" : ""}`, "data-seat": seat, "data-side": layout?.side?.(seat) },
    el("bdi", {}, nameOf(view, seat)),
    view.state && el("b", { class: "score" }, view.state.scores[seat]),
    view.turn === seat && view.deadline && el("span", { role: "timer" }, countdown(view.deadline)),
    el("small", {}, notes.filter(Boolean).join(" · ")),
    controls.aside(seat),
  );
}

/** @param {View} view @param {Layout} layout @param {Controls} controls */
function hand(view, layout, { legal, picked, hint, play, pick }) {
  const slots = layout.groups.flatMap(({ cards, isMeld }) =>
    cards.map((card, place) => {
      const moves = legal.filter((move) => cardOf(move) === card);
      const mark = moves.map((move) => layout.mark?.(move)).find(Boolean);
      const kinds = [
        isMeld && "melded",
        isMeld && place === cards.length - 1 && "last",
        picked === card && "picked",
        cardOf(hint) === card && "hinted",
      ];
      return el(
        "button",
        {
          class: kinds.filter(Boolean).join(" "),
          "data-key": card,
          disabled: moves.length === 0,
          click: () => (moves.length === 1 ? play(moves[0]) : pick(card)),
        },
        facesOf(view)(card),
        isMeld && el("span", { class: "unseen" }, t("in_meld")),
        mark && el("span", { class: "mark", role: "img", "aria-label": mark, title: mark }, "★"),
      );
    }),
  );
  const kind = `hand ${legal.some(cardOf) ? "choosing" : ""}`;
  return el("div", { class: kind, role: "group", "aria-label": t("your_hand") }, slots);
}

/** What a finished match shows in place of its cards. @param {View} view @param {number[]} places @param {Controls} controls */
function standings(view, places, controls) {
  const seats = view.seats.map(({ seat }) => seat).sort((a, b) => places[a] - places[b]);
  const rows = seats.map((seat) =>
    el(
      "tr",
      { "aria-current": seat === view.seat && "true" },
      el("td", {}, `${places[seat]}.`),
      el("td", {}, el("bdi", {}, nameOf(view, seat)), controls.aside(seat)),
      el("td", {}, el("b", {}, view.state?.scores[seat])),
      view.rating_changes && el("td", {}, signed(view.rating_changes[seat])),
    ),
  );
  const titles = ["#", t("player"), t("score"), view.rating_changes && t("rating")];
  const head = el(
    "tr",
    {},
    titles.flatMap((title) => (title ? el("th", {}, title) : [])),
  );
  const region = { class: "panel standings", tabindex: 0, role: "group", "aria-label": t("final_standings") };
  return el("div", region, el("table", { class: "ranking" }, head, rows));
}

/** @param {View} view @param {Layout | null} layout @param {Controls} controls */
function otherSeats(view, layout, controls) {
  const seats = view.seats.slice(Number(view.seat >= 0)).map((_, step) => (view.seat + 1 + step) % view.seats.length);
  const isAround = Boolean(layout?.isSeatedAround) && view.seat >= 0;
  const place = (/** @type {number} */ seat) => {
    const backs = Array.from({ length: view.state?.hand_sizes[seat] ?? 0 }, cardBack);
    const where = { "data-place": isAround && placeOf(view, seat) };
    return el("div", where, nameplate(view, seat, layout, controls), el("div", { class: "backs" }, backs));
  };
  return el("div", { class: `others ${isAround ? "around" : ""}` }, seats.map(place));
}

/** @param {View} view @param {Controls} controls */
export function board(view, controls) {
  const { legal, picked, hint, play, extras } = controls;
  const talk = el("div", { class: "talk" }, controls.talk);
  if (view.places)
    return [
      el("div", { class: "centre" }, standings(view, view.places, controls)),
      talk,
      el("div", { class: "actions" }, extras),
    ];

  const legalByName = new Map(legal.map((move) => [describeMove(move, view), move]));
  const hintName = hint && describeMove(hint, view);
  /** @param {string} name @param {string} kind @param {Element} [face] */
  const button = (name, kind, face) => {
    const move = legalByName.get(name);
    return el(
      "button",
      {
        class: `${kind} ${name === hintName ? "hinted" : ""}`,
        disabled: !move,
        "data-key": name,
        click: () => move && play(move),
      },
      el("span", { class: face && "unseen" }, name),
      face,
    );
  };

  // A move is made in the centre if the game puts it there, or else with its card in the hand, or else by a button.
  const inCentre = new Set();
  const layout = layOut(view);
  const centre = layout?.centre((move, face) => {
    const name = describeMove(move, view);
    inCentre.add(name);
    if (name.includes(face.ariaLabel ?? name)) face.ariaHidden = "true";
    return button(name, "pile", face);
  });
  const others = legal.filter((move) => !inCentre.has(describeMove(move, view)));
  const offered = others
    .filter((move) => cardOf(move) === picked)
    .map((move) => {
      const isPrimary = !hint && (picked || move === legal[0]);
      return button(describeMove(move, view), isPrimary ? "button primary" : "button");
    });
  const ofHand = { ...controls, legal: others, hint: inCentre.has(hintName) ? null : hint };
  return [
    otherSeats(view, layout, controls),
    el("div", { class: "centre" }, centre ?? controls.waitingRoom),
    talk,
    el("div", { class: "actions" }, offered, extras),
    layout && view.seat >= 0 ? hand(view, layout, ofHand) : "",
    view.seat >= 0 ? nameplate(view, view.seat, layout, controls) : "",
  ];
}

/** A view from the past, in which nothing can be tapped. @param {View} view @param {Partial<Controls>} controls */
export function stillBoard(view, controls) {
  const nothing = { legal: [], picked: null, hint: null, talk: [], extras: [], waitingRoom: [] };
  return board({ ...view, deadline: null }, { ...nothing, play() {}, pick() {}, aside: () => null, ...controls });
}
