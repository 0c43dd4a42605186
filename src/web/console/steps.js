// A finished game, a step at a time, with every seat's cards and the time of each move.

import { facesOf } from "../drawing/cards.js";
import { el } from "../drawing/dom.js";
import { Part } from "../drawing/parts.js";
import { describeEvent, nameOf } from "../words/words.js";
import { panel } from "./pieces.js";
import { api } from "./session.js";

/** @import * as Models from "talon-sdk" */
/** @import { View } from "../talon.js" */

/** A replay has all of a view that the words and the cards need. @param {Models.Replay} replay @returns {View} */
const asView = (replay) => /** @type {any} */ ({ ...replay, isReplay: true });

/** @param {Models.Replay} replay As one seat saw it. */
function hand(replay) {
  const view = asView(replay);
  const cards = view.state?.hand ?? [];
  const name = el("b", {}, el("bdi", {}, nameOf(view, view.seat)), view.turn === view.seat && " (to move)");
  return el("div", {}, name, el("div", { class: "cards" }, cards.map(facesOf(view))));
}

/** @param {Models.Replay[]} bySeat @param {Models.Replay} whole */
function step(bySeat, whole) {
  const [{ version, updated_at }] = bySeat;
  const before = whole.events.filter((event) => event.version < version).at(-1)?.at ?? updated_at;
  const seconds = ((Date.parse(updated_at) - Date.parse(before)) / 1000).toFixed(1);
  // The mover's own events name a card that they drew.
  const told =
    bySeat[
      whole.events.flatMap((event) => (event.version === version && "seat" in event ? [Number(event.seat)] : []))[0] ??
        0
    ];
  const lines = told.events.map((event) => describeEvent(event, asView(told))).filter(Boolean);
  const time = new Date(updated_at).toLocaleTimeString("en-GB");
  return [
    el(
      "p",
      { role: "status" },
      el("b", {}, `Step ${version} of ${whole.last_version}, at ${time}, after ${seconds} s. `),
      lines.join(" · "),
    ),
    el("div", { class: "side-by-side" }, bySeat.map(hand)),
  ];
}

/** @param {string} id */
export async function stepper(id) {
  const whole = await api.inspectReplay(id);
  const first = whole.events.find(({ type }) => type === "game_started")?.version ?? 1;
  const slider = el("input", {
    type: "range",
    "aria-label": "Step",
    min: first,
    max: whole.last_version,
    value: first,
  });
  const load = () =>
    Promise.all(whole.seats.map(({ seat }) => api.inspectReplay(id, { seat, at: Number(slider.value) })));
  const part = new Part(load, (bySeat) => step(bySeat, whole));
  slider.addEventListener("change", part.refresh);
  /** @param {string} label @param {number} steps */
  const button = (label, steps) =>
    el("button", { class: "button", click: () => (slider.stepUp(steps), part.refresh()) }, label);
  await part.refresh();
  return panel(
    "Step through it",
    el("p", { class: "inline" }, button("Back", -1), slider, button("Next", 1)),
    part.element,
  );
}
