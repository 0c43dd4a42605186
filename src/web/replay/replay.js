// A shared game, a step at a time, as its sharer saw it. It needs no sign-up.

import { complain, el, pause } from "../drawing/dom.js";
import { moveCards } from "../drawing/motion.js";
import { looks, withoutUnplayedDeal } from "../games/looks.js";
import { stillBoard } from "../table/board.js";
import { lastResult } from "../table/results.js";
import { talon } from "../talon.js";
import { headline } from "../terms/rules.js";
import { t } from "../words/language.js";
import { describeEvent, describeStatus, nameOf } from "../words/words.js";

/** @import * as Models from "talon-sdk" */
/** @import { View } from "../talon.js" */

/** How long a step stays while the replay runs by itself, and one that ends a deal. */
const [STEP, RESULT_STEP] = [1200, 4000];
const LOG_LINES = 8;

/** @param {Models.Replay} replay @returns {View} */
function drawable(replay) {
  const isOver = replay.version === replay.last_version;
  const result = isOver ? { status: "finished" } : { status: "active", places: null, winners: null };
  return /** @type {any} */ ({ ...replay, ...result, isReplay: true });
}

class Replay {
  felt = el("section", { class: "felt" });
  side = el("section", { class: "panel side", "aria-label": t("last_result") });
  /** It runs by itself for as long as this is not aborted. @type {AbortController | undefined} */
  #running;

  /** @param {string} code @param {Models.Replay} whole */
  constructor(code, whole) {
    this.code = code;
    this.events = withoutUnplayedDeal(whole.game, whole.events);
    const first = whole.events.find(({ type }) => type === "game_started")?.version ?? 1;
    const range = { min: first, max: whole.last_version, value: first };
    this.slider = el("input", { type: "range", "aria-label": t("step"), ...range });
    this.slider.addEventListener("change", () => this.stepBy(0));
    this.runButton = el("button", { class: "button primary", click: () => this.toggle() }, t("run"));
    const stepButton = (/** @type {string} */ word, /** @type {string} */ sign, /** @type {number} */ steps) =>
      el("button", { class: "button", "aria-label": t(word), click: () => this.stepBy(steps) }, sign);
    this.controls = el(
      "p",
      { class: "inline controls" },
      this.runButton,
      stepButton("previous", "‹", -1),
      this.slider,
      stepButton("next", "›", 1),
    );
    this.announcer = el("p", { class: "unseen", role: "status" });
  }

  /** @param {number} steps */
  stepBy(steps) {
    this.stop();
    this.slider.stepUp(steps);
    this.draw().catch(complain);
  }

  stop() {
    this.#running = void this.#running?.abort();
    this.runButton.textContent = t("run");
  }

  async toggle() {
    if (this.#running) return this.stop();
    const { signal } = (this.#running = new AbortController());
    this.runButton.textContent = t("pause");
    if (this.slider.value === this.slider.max) this.slider.value = this.slider.min;
    while (!signal.aborted && this.slider.value !== this.slider.max) {
      this.slider.stepUp();
      const endsDeal = await this.draw().catch((error) => (complain(error), this.stop()));
      await pause(endsDeal ? RESULT_STEP : STEP);
    }
    if (!signal.aborted) this.stop();
  }

  /** Shows the version that the slider is at, and says whether that ended a deal. */
  async draw() {
    const at = this.slider.valueAsNumber;
    const view = drawable(await talon.api.getReplay(this.code, { at }));
    if (at !== this.slider.valueAsNumber) return false;
    const past = this.events.filter(({ version }) => version <= at);
    const lines = past.slice(-40).flatMap((event) => describeEvent(event, view) ?? []);
    const status = describeStatus({ ...view, seat: -1 }, (seat) => nameOf(view, seat));
    const result = lastResult(view, past);
    const endsDeal = past.some(({ type, version }) => version === at && type === looks[view.game].resultEvent);
    const bar = el("div", { class: "bar" }, el("span", {}, `${t("replay")} · ${headline(view)}`));
    const talk = [el("h1", {}, status), el("p", {}, endsDeal ? result?.summary : lines.at(-1))];
    moveCards(this.felt, () => this.felt.replaceChildren(bar, ...stillBoard(view, { talk })));
    this.announcer.textContent = talk[1].textContent;
    const log = lines.slice(-LOG_LINES).map((line) => el("li", {}, line));
    this.side.replaceChildren(
      result ? el("div", {}, el("h2", {}, result.title), result.body) : "",
      el("ol", { class: "log" }, log.reverse()),
      el("p", { class: "actions" }, el("a", { class: "button", href: "#" }, t("play_yourself"))),
    );
    return endsDeal;
  }
}

/** @param {string} code @param {AbortSignal} signal */
export async function showReplay(code, signal) {
  const replay = new Replay(code, await talon.api.getReplay(code));
  await replay.draw();
  signal.addEventListener("abort", () => replay.stop());
  const { felt, controls, side, announcer } = replay;
  return el("div", { class: "table replay" }, el("div", {}, felt, controls), side, announcer);
}
