// The first screen: the player's games, a new one, and others' to watch.

import { el, pause } from "../drawing/dom.js";
import { t } from "../words/language.js";
import { blockList } from "./safety.js";
import { newGameForm } from "./seating.js";
import { aboutGame, describeStatus } from "../words/words.js";
import { talon } from "../talon.js";

/** @import * as Models from "talon-sdk" */

const PAST_GAMES = 8;
/** Changes that come together cause one refresh. */
const REFRESH_PAUSE = 500;

/** @param {{ id: string, game: string }} game @param {Models.Seat[]} seats @param {string} status */
const link = ({ id, game }, seats, status) =>
  el(
    "a",
    { href: `#game=${id}` },
    el("b", {}, aboutGame(game).title),
    el("span", {}, seats.map(({ name }) => name ?? t("empty_seat")).join(", ")),
    el("small", {}, status),
  );

/** @param {Models.GameLine} line */
const ownLink = (line) =>
  link(
    line,
    line.opponents,
    describeStatus(line, (seat) => line.opponents.find((other) => other.seat === seat)?.name ?? t("empty_seat")),
  );

/** @param {string} title @param {Element[]} links */
const section = (title, links) =>
  links.length ? el("section", { class: "panel games" }, el("h2", {}, t(title)), links) : "";

/** Every one, those that wait for the player first. */
async function openGames() {
  /** @type {Models.GameLine[]} */
  const games = [];
  /** @type {string | undefined} */
  let cursor;
  do {
    const page = await talon.api.listGameLines({ status: "waiting,active", limit: 100, cursor });
    games.push(...page.games);
    cursor = page.next_cursor ?? undefined;
  } while (cursor);
  return section(
    "your_games",
    games.sort((a, b) => Number(b.turn === b.seat) - Number(a.turn === a.seat)).map(ownLink),
  );
}

async function otherGames() {
  const [past, watchable] = await Promise.all([
    talon.api.listGameLines({ status: "finished", limit: PAST_GAMES }),
    talon.api.listWatchable({ limit: PAST_GAMES }),
  ]);
  const watchLinks = watchable.games.map((game) =>
    link(game, game.seats, "state" in game ? (game.state?.scores.join(" : ") ?? "") : ""),
  );
  return [section("watch", watchLinks), section("past_games", past.games.map(ownLink))];
}

/** @param {HTMLElement} root @param {AbortSignal} signal */
export async function showLobby(root, signal) {
  const [above, below] = [el("div"), el("div")];
  const refresh = async () => {
    const [open, others] = await Promise.all([openGames(), otherGames()]);
    above.replaceChildren(open);
    below.replaceChildren(...others);
  };
  let isStale = false;
  const unsubscribe = talon.updates.subscribe(async (update) => {
    if (isStale || !["game", "left", "ready"].includes(update.type)) return;
    isStale = true;
    await pause(REFRESH_PAUSE);
    isStale = false;
    if (!signal.aborted) refresh().catch(() => null);
  });
  signal.addEventListener("abort", unsubscribe);
  const known =
    talon.player.value && (await Promise.all([talon.api.listOpponents(), blockList(), refresh()]).catch(() => null));
  if (signal.aborted) return;
  root.className = "lobby";
  root.replaceChildren(
    above,
    newGameForm(known?.[0].opponents ?? []),
    el("p", { class: "aside" }, el("a", { href: "#join=" }, t("have_code"))),
    below,
    known?.[1] ?? "",
  );
}
