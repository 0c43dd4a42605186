// Shows what happens one step at a time, however fast it arrives.

import { stage } from "./board.js";
import { pause, SETTLING } from "../drawing/dom.js";
import { looks, withoutUnplayedDeal } from "../games/looks.js";

/** @import { Event } from "talon-sdk" */
/** @import { View } from "../talon.js" */

/** With more steps than this waiting, as after a time in the background, the table skips ahead. */
const FAR_BEHIND = 80;

export class Playback {
  /** @type {(Event | View)[]} */
  queue = [];
  /** @type {Event[]} All that have been shown. */
  events = [];
  /** The table has caught up and stood still for a moment, so its controls may take a tap. */
  isSettled = false;
  isRunning = false;
  /** Until when what is on the table must stay. */
  heldUntil = 0;
  stillSince = Date.now();
  #movingOn = new AbortController();

  /**
   * @param {View} view
   * @param {{ draw: (event?: Event) => void, result: (events: Event[]) => Promise<unknown> }} show
   */
  constructor(view, show) {
    this.view = view;
    this.version = view.version;
    this.show = show;
  }

  /** It aborts once the play is no longer as it is now. */
  get untilMovedOn() {
    return this.#movingOn.signal;
  }

  /** @param {Event[]} events @param {View} view */
  add(events, view) {
    if (events.some(({ type }) => type !== "turn_started")) {
      this.#movingOn.abort();
      this.#movingOn = new AbortController();
    }
    this.version = view.version;
    this.queue.push(...(this.view.state ? withoutUnplayedDeal(view.game, events) : []), view);
    this.unsettle();
  }

  /** Takes the controls away until the table is still again. */
  async unsettle() {
    Object.assign(this, { isSettled: false, stillSince: Date.now() });
    if (this.isRunning) return;
    this.isRunning = true;
    while (this.queue.length > 0 || Date.now() < this.stillSince + SETTLING) {
      const step = this.queue.shift();
      await (step ? this.take(step) : pause(50));
    }
    Object.assign(this, { isSettled: true, isRunning: false });
    this.show.draw();
  }

  /** @param {Event | View} step */
  async take(step) {
    const { beats, resultEvent, isHalfDone } = looks[this.view.game];
    const isResult = "type" in step && step.type === resultEvent;
    const isHurried = this.queue.length > FAR_BEHIND;
    if ("type" in step) {
      const waitsForNext = this.view.state && isHalfDone?.(this.view.state, step);
      if ((step.type in beats || isResult) && !isHurried) await pause(this.heldUntil - Date.now());
      this.view = stage(this.view, step);
      this.events.push(step);
      if (waitsForNext) return;
      if (step.type in beats) this.heldUntil = Date.now() + beats[step.type] / (this.view.turn_seconds ? 1.5 : 1);
    } else {
      this.view = step;
    }
    this.stillSince = Date.now();
    this.show.draw("type" in step ? step : undefined);
    if (!isResult || isHurried) return;
    // Who is out is told just after the result, and belongs with it.
    const ofSameMove = this.queue.flatMap((next) => ("type" in next && next.version === step.version ? next : []));
    await this.show.result([...this.events, ...ofSameMove]);
  }
}
