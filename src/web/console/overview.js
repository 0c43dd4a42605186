// How the server is doing.

import { el, svg } from "../drawing/dom.js";
import { deed, headPanel, live, panel, screen, table, when } from "./pieces.js";
import { api } from "./session.js";

/** @import * as Models from "talon-sdk" */

const [BAR, HEIGHT, MARGIN] = [16, 110, 16];

/** @param {string} title @param {Models.Day[]} days @param {(day: Models.Day) => number} countOf */
function chart(title, days, countOf) {
  const [counts, width] = [days.map(countOf), days.length * BAR];
  const [most, total] = [Math.max(...counts), counts.reduce((sum, count) => sum + count)];
  const bars = days.map(({ date }, place) => {
    const height = (HEIGHT * counts[place]) / Math.max(most, 1);
    const box = { x: place * BAR + 1, y: MARGIN + HEIGHT - height, width: BAR - 2, height };
    return svg("rect", box, svg("title", {}, `${date}: ${counts[place]}`));
  });
  const summary = `${total} in ${days.length} days, ${counts.at(-1)} today`;
  const [floor, bottom] = [MARGIN + HEIGHT, 2 * MARGIN + HEIGHT];
  const picture = svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${width} ${bottom}`, role: "img", "aria-label": `${title}: ${summary}` },
    svg("text", { y: 11 }, `Most in a day: ${most}`),
    bars,
    svg("line", { x2: width, y1: floor, y2: floor }),
    svg("text", { y: bottom - 2 }, days[0].date),
    svg("text", { x: width, y: bottom - 2, "text-anchor": "end" }, "today, by UTC"),
  );
  return panel(title, el("p", { class: "quiet" }, summary), picture);
}

/** @param {number} count @param {string} label @param {string} [href] */
const figure = (count, label, href) => el(href ? "a" : "div", { href }, el("b", {}, count.toLocaleString("en")), label);

/** @param {Models.Overview} overview @param {Models.FailedWebhook[]} failed */
const deliveries = ({ failing_webhooks, failing_pushes, failed_webhooks }, failed) =>
  panel(
    "Webhooks and pushes",
    el(
      "div",
      { class: "figures" },
      figure(failing_webhooks, "webhooks failing"),
      figure(failing_pushes, "pushes failing"),
      figure(failed_webhooks, "webhooks given up"),
    ),
    el(
      "p",
      { class: "actions" },
      failing_webhooks + failing_pushes > 0 &&
        deed("Try now", "Those that are failing are tried again at once.", () => api.retryMessages()),
      failed_webhooks > 0 &&
        deed("Send again", "The oldest thousand that were given up get all their tries anew.", () =>
          api.resendWebhooks({}),
        ),
    ),
    failed.length > 0 && table("Given up", failed, { "Given up": (it) => when(it.failed_at), Why: (it) => it.cause }),
  );

/** @param {[Models.Overview,  Models.FailedWebhookList]} answers */
const draw = ([overview, { webhooks }]) => [
  headPanel(
    "Now",
    el(
      "div",
      { class: "figures" },
      figure(overview.online, "online"),
      figure(overview.games_in_play, "games in play", "#games"),
      figure(overview.open_reports, "open reports", "#reports"),
    ),
  ),
  el(
    "div",
    { class: "side-by-side" },
    chart("Sign-ups", overview.days, (day) => day.sign_ups),
    chart("Finished games", overview.days, (day) => day.finished_games),
    panel(
      "Waiting for a quick match",
      table("Pools", overview.pools, {
        Game: (it) => `${it.game}, ${it.preset}`,
        Seats: (it) => it.seats,
        Clock: (it) => `${it.turn_seconds} s`,
        Waiting: (it) => it.waiting,
      }),
    ),
    deliveries(overview, webhooks),
  ),
];

/** @param {string} _ @param {AbortSignal} signal */
export async function showOverview(_, signal) {
  const load = () => Promise.all([api.getOverview(), api.listFailedWebhooks({ limit: 5 })]);
  return screen(await live(load, draw, signal));
}
