// The first screen: the player's games, a new one, and others' to watch.

import { el } from "../drawing/dom.js";
import { linkRow, listPanel, loadParts, pagedPart } from "../drawing/parts.js";
import { onUpdates, talon } from "../talon.js";
import { moment, t } from "../words/language.js";
import { aboutGame, describeSeries, describeStatus, ownFirst, seatNames, signed } from "../words/words.js";
import { newGameForm } from "./new-game.js";

/** @import * as Models from "talon-sdk" */

const FIRST_ROWS = 8;

/** @param {Models.GameLine} line */
function ownRow(line) {
  const name = (/** @type {number} */ seat) => seatNames(line.opponents.filter((other) => other.seat === seat));
  return linkRow(`#game=${line.id}`, seatNames(line.opponents), ownFirst(line.scores, line.seat), [
    describeStatus(line, name),
    typeof line.rating_change === "number" && t("rating_change", { change: signed(line.rating_change) }),
    aboutGame(line.game).title,
    line.series && describeSeries(line.series, line.seat),
    moment(line.updated_at),
  ]);
}

/** @param {Models.WatchView} view */
const watchRow = (view) =>
  linkRow(`#game=${view.id}`, seatNames(view.seats), "state" in view && view.state?.scores.join(" : "), [
    aboutGame(view.game).title,
  ]);

/** Those that wait for the player come first. @param {Models.GameLine[]} lines */
const byUrgency = (lines) => [...lines].sort((a, b) => Number(b.turn === b.seat) - Number(a.turn === a.seat));

/** @param {string} _ @param {AbortSignal} signal */
export async function showLobby(_, signal) {
  const open = pagedPart(
    Infinity,
    (query) => talon.api.listGameLines({ ...query, status: "waiting,active" }),
    (page) => page.games,
    (lines) => [listPanel(t("your_games"), byUrgency(lines).map(ownRow))],
  );
  const watchable = pagedPart(
    FIRST_ROWS,
    (query) => talon.api.listWatchable(query),
    (page) => page.games,
    (views, more) => [listPanel(t("watch_a_game"), views.map(watchRow), more)],
  );
  const past = pagedPart(
    FIRST_ROWS,
    (query) => talon.api.listGameLines({ ...query, status: "finished" }),
    (page) => page.games,
    (lines, more) => [listPanel(t("past_games"), lines.map(ownRow), more)],
  );
  const refresh = () => loadParts(talon.player.value ? [open, watchable, past] : []);
  onUpdates(["game", "left"], refresh, signal);
  await refresh();
  return el(
    "div",
    { class: "column" },
    open.element,
    newGameForm(),
    el("p", { class: "aside" }, el("a", { href: "#join=" }, t("have_code"))),
    talon.player.value && el("p", { class: "aside" }, el("a", { href: "#account" }, t("keep_account"))),
    watchable.element,
    past.element,
  );
}
