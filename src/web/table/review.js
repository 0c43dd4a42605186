// The coach's review of a match: the chance of winning over time, and the costliest decisions as the cards lay.

import { stillBoard } from "./board.js";
import { el, svg } from "../drawing/dom.js";
import { t } from "../words/language.js";
import { looks } from "../games/looks.js";
import { describeMove, percent } from "../words/words.js";
import { talon } from "../talon.js";

/** @import * as Models from "talon-sdk" */
/** @import { View } from "../talon.js" */
/** @typedef {Models.Decision} Decision */

const [WIDTH, HEIGHT, LEFT, MARGIN] = [420, 150, 52, 12];
/** Beside the best move and the one that was made. */
const OTHER_MOVES = 2;

/** @param {Decision[]} decisions @param {number[]} ending The result, if there is one. @param {Decision} [shown] */
function chart(decisions, ending, shown) {
  const chances = [...decisions.map(({ chance }) => chance), ...ending];
  /** @param {number} place */
  const x = (place) => LEFT + ((WIDTH - LEFT - MARGIN) * place) / Math.max(1, chances.length - 1);
  /** @param {number} chance */
  const y = (chance) => MARGIN + (HEIGHT - 2 * MARGIN) * (1 - chance);
  const levels = [0, 0.5, 1].flatMap((chance) => [
    svg("path", { class: "grid", d: `M${LEFT} ${y(chance)}H${WIDTH - MARGIN}` }),
    svg("text", { x: LEFT - 6, y: y(chance) + 4 }, percent(chance)),
  ]);
  const marks = decisions.flatMap((decision, place) => {
    const { deal, chance, cost, mattered } = decision;
    const startsDeal = place > 0 && deal !== decisions[place - 1].deal;
    return [
      startsDeal && svg("path", { class: "grid", d: `M${x(place - 0.5)} ${y(0)}V${y(1)}` }),
      mattered && svg("path", { class: "cost", d: `M${x(place)} ${y(chance)}V${y(chance + cost)}` }),
      mattered && svg("circle", { cx: x(place), cy: y(chance), r: decision === shown ? 7 : 3.5 }),
    ];
  });
  const [low, high] = [Math.min(...chances), Math.max(...chances)].map(percent);
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": t("chart", { low, high }) },
    levels,
    svg("polyline", { points: chances.map((chance, place) => `${x(place)},${y(chance)}`).join(" ") }),
    marks,
  );
}

/** @param {Decision} decision @param {View} view */
function alternatives({ move, best_move, chances }, view) {
  const [made, best] = [describeMove(move, view), describeMove(best_move, view)];
  const ranked = chances
    .map(({ move, chance }) => ({ name: describeMove(move, view), chance }))
    .sort((a, b) => b.chance - a.chance || Number(b.name === best) - Number(a.name === best));
  const rows = ranked
    .filter(({ name }, rank) => rank <= OTHER_MOVES || name === made)
    .flatMap(({ name, chance }) => [
      el(
        "dt",
        {},
        name,
        name === best && el("b", {}, t("best")),
        name === made && el("b", { class: "made" }, t("made")),
      ),
      el("dd", {}, percent(chance)),
    ]);
  return el("dl", {}, rows);
}

/** @param {View} view Of a game that is over.  @param {AbortSignal} signal Closes the review. */
export async function showReview(view, signal) {
  const { decisions } = await talon.api.getReview(view.id);
  if (signal.aborted || document.querySelector(".review")) return;
  const costliest = decisions.filter(({ mattered }) => mattered).sort((a, b) => b.cost - a.cost);
  const ending = view.winners ? [Number(view.winners.includes(view.seat))] : [];
  const [graph, table, verdict] = [el("div"), el("div", { class: "then" }), el("div", { role: "status" })];
  let place = 0;

  /** @param {number} steps */
  function step(steps) {
    place = (place + steps + costliest.length) % costliest.length;
    const shown = costliest.at(place);
    if (decisions.length > 0) graph.replaceChildren(chart(decisions, ending, shown));
    if (!shown?.view) return verdict.replaceChildren(el("p", {}, t(decisions.length ? "no_mistake" : "no_decision")));
    const words = { place: place + 1, count: costliest.length, cost: percent(shown.cost) };
    const when = looks[view.game].dealTitle(shown.deal);
    const position = stillBoard(/** @type {View} */ (shown.view), { hint: shown.best_move });
    table.replaceChildren(el("div", { class: "felt" }, position));
    verdict.replaceChildren(
      el("h3", {}, `${when} · ${t("mistake", words)}`),
      alternatives(shown, /** @type {View} */ (shown.view)),
    );
  }

  /** @param {string} word @param {() => void} click */
  const button = (word, click, kind = "") => el("button", { class: `button ${kind}`, click }, t(word));
  const dialog = el(
    "dialog",
    { class: "panel review", "aria-label": t("review") },
    el("h2", { tabindex: -1, autofocus: true }, t("winning_chance")),
    graph,
    table,
    verdict,
    el(
      "p",
      { class: "actions" },
      costliest.length > 1 ? [button("previous", () => step(-1)), button("next", () => step(1), "primary")] : [],
      button("close", () => dialog.close()),
    ),
  );
  step(0);
  dialog.addEventListener("close", () => dialog.remove());
  signal.addEventListener("abort", () => dialog.close());
  document.getElementById("app")?.append(dialog);
  dialog.showModal();
}
