// Takes the player to each game that a tournament seats them at, once.

import { el } from "../drawing/dom.js";
import { talon } from "../talon.js";
import { t } from "../words/language.js";

/** Time to see how the game on screen has ended. */
const LINGERING = 6000;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let leaving;
/** @type {string | undefined} */
let announced;

/** @param {string} id */
const visitKey = (id) => `talon-visited-${id}`;

/** @param {string} id */
const banner = (id) =>
  el(
    "p",
    { class: "panel actions" },
    el("span", {}, t("seated")),
    el("a", { class: "button primary", href: `#game=${id}` }, t("go_to_table")),
  );

export function callToTournamentGames() {
  const place = new URLSearchParams(location.hash.slice(1));
  const [table, games] = [place.get("game"), talon.games.value];
  if (table) sessionStorage.setItem(visitKey(table), "yes");
  const isNew = (/** @type {string} */ id) => !place.has("hall") && !sessionStorage.getItem(visitKey(id));
  const due = [...games.values()].find(({ id, tournament_id }) => tournament_id && isNew(id))?.id;
  // Nobody is pulled out of a game that is still going on.
  const isPlaying = games.has(table ?? "");
  if (due !== announced || isPlaying) leaving = void clearTimeout(leaving);
  if (due !== announced) document.getElementById("calls")?.replaceChildren(due ? banner(due) : "");
  announced = due;
  if (due && !isPlaying) leaving ??= setTimeout(() => (location.hash = `game=${due}`), table ? LINGERING : 0);
}
