// The screen for the hall: only what matters now, as large as it will go. It needs no account.

import { el } from "../drawing/dom.js";
import { addressOf } from "../drawing/forms.js";
import { Part } from "../drawing/parts.js";
import { talon } from "../talon.js";
import { t } from "../words/language.js";
import { heading } from "./heading.js";
import { awaitChanges, wholeTournament } from "./pages.js";
import { bracket, drawRounds, roundsInPlay } from "./rounds.js";
import { champions, entrantList, finalTable, groupTables } from "./standings.js";

/** @import { Shown } from "./rounds.js" */

const SECONDS_BETWEEN_SCORES = 3;
/** How long each screenful stays, if a tournament needs several. */
const SCREENFUL = 10_000;
const PODIUM = 3;
/** The type's height, as parts of the screen's width. Smaller could not be read from across a room. */
const [SMALLEST_TYPE, LARGEST_TYPE] = [1 / 80, 1 / 26];

/** @param {string} code @returns {Promise<Shown>} */
async function load(code) {
  const tournament = await wholeTournament(code);
  return { ...tournament, scores: tournament.status === "active" ? (await talon.api.getLiveScores(code)).games : [] };
}

/** @param {string} code */
function invitation(code) {
  const address = addressOf(`enter=${code}`);
  return el(
    "section",
    { class: "panel entry" },
    el("img", { src: `play/qr.svg?${new URLSearchParams({ text: address })}`, alt: t("scan_to_enter") }),
    el(
      "div",
      {},
      el("h2", {}, t("scan_to_enter")),
      el("p", { class: "code" }, code),
      el("p", { class: "quiet" }, address),
    ),
  );
}

/** @param {Shown} tournament */
function draw(tournament) {
  const { status, invite_code } = tournament;
  const current = drawRounds(tournament, roundsInPlay(tournament));
  const knockout = bracket(tournament);
  return [
    el("section", { class: `panel banner ${status}` }, heading(tournament)),
    invite_code && invitation(invite_code),
    status === "waiting" && entrantList(tournament),
    champions(tournament),
    status === "finished" && finalTable(tournament, PODIUM),
    current.length > 0 && el("section", { class: "panel" }, el("h2", { class: "unseen" }, t("now_playing")), current),
    ...(status === "finished" ? [] : knockout ? [knockout] : groupTables(tournament)),
  ];
}

/** Finds the largest type in which all of it is on the screen. @param {HTMLElement} hall */
function fillScreen(hall) {
  const smallest = Math.max(16, innerWidth * SMALLEST_TYPE);
  for (let size = Math.max(smallest, innerWidth * LARGEST_TYPE); ; size = Math.max(smallest, size * 0.95)) {
    hall.style.fontSize = `${size}px`;
    if (size === smallest || (hall.offsetHeight <= innerHeight && hall.scrollWidth <= innerWidth)) return;
  }
}

/** Nobody is at the hall's screen to scroll it. */
function turnPage() {
  const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  scrollTo({ top: isAtEnd ? 0 : scrollY + 0.8 * innerHeight });
}

/** @param {string} code @param {AbortSignal} signal */
export async function showHall(code, signal) {
  const hall = el("div", { class: "column hall" });
  const fillSoon = () => requestAnimationFrame(() => fillScreen(hall));
  const part = new Part(
    () => load(code),
    (tournament) => (fillSoon(), draw(tournament)),
  );
  hall.append(part.element);
  await part.refresh();
  awaitChanges(part, signal, { seconds: SECONDS_BETWEEN_SCORES });
  addEventListener("resize", fillSoon, { signal });
  const turning = setInterval(turnPage, SCREENFUL);
  signal.addEventListener("abort", () => clearInterval(turning));
  return hall;
}
