// The console for support staff. It uses only the operator's API, and its address says what is on screen.

import { el } from "../drawing/dom.js";
import { field, form, submitRow } from "../drawing/forms.js";
import { failure } from "../drawing/parts.js";
import { Refused } from "talon-sdk";
import { learnNames } from "../words/words.js";
import { showGame, showGames } from "./games.js";
import { showOverview } from "./overview.js";
import { headPanel, screen } from "./pieces.js";
import { showPlayer, showPlayers } from "./players.js";
import { showActions, showReports } from "./records.js";
import { access, signIn, signOut, storedToken } from "./session.js";
import { showStaff } from "./staff.js";
import { showSwitches } from "./switches.js";
import { showTournament, showTournaments } from "./tournaments.js";

/** @type {Record<string, (value: string, signal: AbortSignal) => Promise<HTMLElement>>} */
const SCREENS = {
  overview: showOverview,
  players: showPlayers,
  player: showPlayer,
  reports: showReports,
  games: showGames,
  game: showGame,
  tournaments: showTournaments,
  tournament: showTournament,
  switches: showSwitches,
  actions: showActions,
  staff: showStaff,
};
const TABS = ["Overview", "Players", "Reports", "Games", "Tournaments", "Switches", "Actions", "Staff"];

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
let visit = new AbortController();

/** @param {unknown} error */
const isTokenRefused = (error) => error instanceof Refused && error.status === 401;

/** @param {string} screenName */
function drawTabs(screenName) {
  const links = TABS.filter((tab) => tab !== "Staff" || !access.staff_id).map((tab) => {
    const name = tab.toLowerCase();
    return el("a", { href: `#${name}`, "aria-current": name.startsWith(screenName) && "page" }, tab);
  });
  document.getElementById("tabs")?.replaceChildren(...links);
}

async function route() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const [given, value] = [...new URLSearchParams(location.hash.slice(1))][0] ?? ["", ""];
  const name = Object.hasOwn(SCREENS, given) ? given : "overview";
  const shown = await SCREENS[name](value, signal).catch((error) => {
    if (isTokenRefused(error)) signOut();
    return screen(headPanel("This cannot be shown"), failure(error, route));
  });
  if (signal.aborted) return;
  root.replaceChildren(shown);
  drawTabs(name);
}

/** @param {string} token */
async function start(token) {
  await signIn(token).catch((error) =>
    Promise.reject(isTokenRefused(error) ? new Error("This token is wrong, or has been revoked.") : error),
  );
  await learnNames();
  const who = el("span", {}, el("bdi", {}, access.name), !access.may_act && " (reads only)");
  document.getElementById("settings")?.replaceChildren(who, el("button", { click: signOut }, "Sign out"));
  addEventListener("hashchange", () => route().then(() => scrollTo(0, 0)));
  addEventListener("reload", route);
  await route();
}

function askForToken() {
  const token = el("input", { name: "token", type: "password", required: true, autocomplete: "current-password" });
  const signingIn = form(
    (fields) => start(fields.token.trim()),
    el("h1", {}, "Sign in"),
    field("Your token", token),
    submitRow("Sign in"),
  );
  root.replaceChildren(screen(signingIn));
}

const token = storedToken();
if (token) start(token).catch(askForToken);
else askForToken();
