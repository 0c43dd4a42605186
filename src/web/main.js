// The address says what is on screen, so a reload or a shared link picks up in the same place.

import { showAccount } from "./account/account.js";
import { showBoards } from "./boards/boards.js";
import { complain, el } from "./drawing/dom.js";
import { failure } from "./drawing/parts.js";

import { drawHeader, markTab } from "./frame/header.js";

import { followServerStatus } from "./frame/status.js";
import { announceWhatWaits, followWhatWaits } from "./frame/waiting.js";
import { showFriends } from "./friends/friends.js";
import { showInvitation } from "./join/join.js";
import { showLobby } from "./lobby/lobby.js";
import { showReplay } from "./replay/replay.js";
import { showTable } from "./table/sitting.js";
import { currentPlace, talon } from "./talon.js";
import { showEntry } from "./tournaments/enter.js";
import { showHall } from "./tournaments/hall.js";
import { showHolding } from "./tournaments/hold.js";
import { showTournaments } from "./tournaments/list.js";
import { showFollowing, showTournament } from "./tournaments/tournament.js";
import { language, t } from "./words/language.js";
import { learnNames } from "./words/words.js";

/**
 * By the name in the address, as in `#game=ID`. Each is given its value, and a signal that aborts when the player leaves.
 * @type {Record<string, (value: string, signal: AbortSignal) => Promise<HTMLElement>>}
 */
const SCREENS = {
  game: showTable,
  join: showInvitation,
  replay: showReplay,
  tournaments: showTournaments,
  hold: showHolding,
  enter: showEntry,
  tournament: showTournament,
  follow: showFollowing,
  hall: showHall,
  friends: showFriends,
  boards: showBoards,
  account: showAccount,
};

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
let visit = new AbortController();

/** @param {unknown} error @param {() => Promise<unknown>} again */
const failedScreen = (error, again) =>
  el("div", { class: "column" }, el("h1", { class: "unseen" }, t("failed")), failure(error, again));

async function route() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const [name, value] = currentPlace();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const show = Object.hasOwn(SCREENS, name) ? SCREENS[name] : showLobby;
  const screen = await show(value, signal).catch((error) => failedScreen(error, route));
  if (signal.aborted) return;
  root.replaceChildren(screen);
  markTab(name);
  announceWhatWaits();
  scrollTo(0, 0);
}

async function start() {
  try {
    await learnNames();
  } catch (error) {
    root.replaceChildren(failedScreen(error, async () => location.reload()));
    return void setTimeout(start, 2000);
  }
  await talon.restore();
  drawHeader();
  followServerStatus();
  followWhatWaits();
  talon.failures.subscribe(complain);
  let shown = talon.player.value?.id;
  // Another tab may sign someone else in, who must not be left with the last player's screen.
  talon.player.subscribe((player) => {
    if (player && shown && player.id !== shown) route();
    shown = player?.id ?? shown;
  });
  addEventListener("online", () => talon.resume());

  addEventListener("hashchange", route);
  await route();
}

document.documentElement.lang = language;
document.getElementById("offline")?.append(t("offline"));
talon.isOnline.subscribe((isOnline) => document.getElementById("offline")?.toggleAttribute("hidden", isOnline));
start();
