// One tournament, live: on a player's or the organiser's screen, and on the hall's.

import { actionButton, confirm, el, pause } from "../drawing/dom.js";
import { addressOf, linkBox } from "../drawing/forms.js";
import { Part } from "../drawing/parts.js";
import { onUpdates, playAs, talon } from "../talon.js";
import { t } from "../words/language.js";
import { heading } from "./heading.js";
import { changeTerms, removeEntrant } from "./organising.js";
import { wholeTournament } from "./pages.js";
import { bracket, roundOf } from "./rounds.js";
import { entrantList, finalTable, groupTables } from "./standings.js";

/** @import { Tournament } from "talon-sdk" */
/** @import { Child } from "../drawing/dom.js" */

/** Between two long polls, so that a burst of changes is read once. */
const REST = 1000;
const LONG_POLL_SECONDS = 20;
/** How long the hall shows each screenful of a tournament that needs several. */
const SCREENFUL = 10_000;
const PODIUM = 3;

/** @param {Tournament} tournament */
const isOver = ({ status }) => status === "finished" || status === "cancelled";

/** @param {Tournament} tournament */
const stagesOf = ({ rounds }) => ({
  inGroups: rounds.filter(({ stage }) => stage === "group"),
  inKnockout: rounds.filter(({ stage }) => stage !== "group"),
});

/** The group rounds that are still being played: several, when some tables are ahead. @param {Tournament} tournament */
const roundsInPlay = (tournament) =>
  tournament.status === "active"
    ? stagesOf(tournament).inGroups.filter(({ pairings }) => pairings.some(({ places }) => !places))
    : [];

/** @param {Tournament} tournament @param {() => Promise<void>} refresh */
function buttons(tournament, refresh) {
  const { id, status, standings, organiser_id, invite_code, standings_code } = tournament;
  const me = talon.player.value?.id;
  const hall = el("a", { class: "button", href: `#hall=${standings_code}`, target: "_blank" }, t("hall"));
  if (isOver(tournament)) return [hall];
  const own = standings.find(({ player_id }) => player_id === me);
  const isIn = own?.withdrawn === false;
  const mayStart = organiser_id === me && status === "waiting";
  /** @param {string} word @param {() => Promise<unknown>} action */
  const asking = (word, action) =>
    actionButton(t(word), async () => (await confirm(t(word), t(`ask_${word}`))) && action());
  // Whoever withdraws before the start may no longer see it.
  const afterLeaving = () => (status === "waiting" && !mayStart ? location.replace("#tournaments") : refresh());
  return [
    mayStart && actionButton(t("start"), () => talon.api.startTournament(id).then(refresh), "primary"),
    isIn && own.absent && actionButton(t("check_in"), () => talon.api.checkIn(id).then(refresh), "primary"),
    !own && invite_code && el("a", { class: "button primary", href: `#enter=${invite_code}` }, t("enter")),
    hall,
    isIn && asking("withdraw", () => talon.api.withdrawFromTournament(id).then(afterLeaving)),
    organiser_id === me && actionButton(t("change"), () => changeTerms(tournament).then(refresh)),
    organiser_id === me && actionButton(t("remove_entrant"), () => removeEntrant(tournament).then(refresh)),
    organiser_id === me && asking("call_off", () => talon.api.cancelTournament(id).then(refresh)),
  ];
}

/** @param {Tournament} tournament @param {() => Promise<void>} refresh @param {Element} earlier Keeps its state. */
function page(tournament, refresh, earlier) {
  const { status, invite_code, bot_seats } = tournament;
  const { inGroups, inKnockout } = stagesOf(tournament);
  const current = roundsInPlay(tournament);
  const rounds = inGroups
    .filter((round) => !current.includes(round))
    .map(roundOf)
    .reverse();
  earlier.replaceChildren(el("summary", { "data-key": "earlier" }, t("earlier_rounds")), ...rounds);
  return [
    el(
      "section",
      { class: "panel" },
      heading(tournament),
      invite_code && [
        el("p", {}, t("share"), " ", el("b", { class: "code" }, invite_code)),
        linkBox(t("invite_link"), `enter=${invite_code}`),
      ],
      !isOver(tournament) && el("p", { class: "quiet" }, t("about_seating")),
      Boolean(bot_seats) && el("p", {}, t("bots_would_fill", { count: bot_seats ?? 0 })),
      el("p", { class: "actions" }, buttons(tournament, refresh)),
    ),
    status === "waiting" && entrantList(tournament),
    status === "finished" && finalTable(tournament),
    inKnockout.length > 0 && bracket(inKnockout),
    current.length > 0 && el("section", { class: "panel" }, el("h2", {}, t("now_playing")), current.map(roundOf)),
    ...groupTables(tournament),
    rounds.length > 0 && earlier,
  ];
}

/** Only what matters now. @param {Tournament} tournament */
function hall(tournament) {
  const { status, invite_code } = tournament;
  const [{ inKnockout }, current] = [stagesOf(tournament), roundsInPlay(tournament)];
  const invitation = invite_code && [
    el("p", {}, addressOf(`enter=${invite_code}`)),
    el("p", { class: "code" }, invite_code),
  ];
  return [
    el("section", { class: "panel banner" }, heading(tournament), invitation),
    status === "waiting" && entrantList(tournament),
    status === "finished" && finalTable(tournament, PODIUM),
    current.length > 0 &&
      el("section", { class: "panel" }, el("h2", { class: "unseen" }, t("now_playing")), current.map(roundOf)),
    ...(inKnockout.length > 0 ? [bracket(inKnockout)] : groupTables(tournament)),
  ];
}

/** @param {Tournament} tournament */
function isOnOwnStream({ organiser_id, standings }) {
  const me = talon.player.value?.id;
  return organiser_id === me || standings.some(({ player_id, withdrawn }) => player_id === me && !withdrawn);
}

/**
 * For a screen that no stream keeps up to date.
 * @param {Part<Tournament>} part @param {AbortSignal} signal @param {(shown: Tournament) => boolean} [isNeedless]
 */
async function awaitChanges(part, signal, isNeedless) {
  for (; !signal.aborted; await pause(REST)) {
    const { shown } = part;
    if (!shown || document.hidden || isNeedless?.(shown)) continue;
    if (isOver(shown)) return;
    await talon.api
      .getStandings(shown.standings_code, { after: shown.version, wait: LONG_POLL_SECONDS })
      .catch(() => {});
    if (!signal.aborted) await part.refresh();
  }
}

/** @param {string} id @param {AbortSignal} signal */
export async function showTournament(id, signal) {
  await playAs();
  const earlier = el("details", { class: "panel" });
  /** @type {string | undefined} Once the player has asked for every page. */
  let code;
  /** @type {Part<Tournament>} */
  const part = new Part(
    () => (code ? wholeTournament(code) : talon.api.getTournament(id, { around: "me" })),
    (tournament) => {
      const isPart = !code && tournament.standings.length < tournament.entrants;
      const more = actionButton(t("more"), () => ((code = tournament.standings_code), part.refresh()));
      return [...page(tournament, part.refresh, earlier), isPart && el("p", { class: "actions" }, more)];
    },
  );
  await part.refresh();
  onUpdates(["tournament", "standings"], part.refresh, signal);
  awaitChanges(part, signal, isOnOwnStream);
  return el("div", { class: "column wide" }, part.element);
}

/** Nobody is at the hall's screen to scroll it. */
function turnPage() {
  const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  scrollTo({ top: isAtEnd ? 0 : scrollY + 0.8 * innerHeight });
}

/** It needs no account. @param {string} code @param {AbortSignal} signal */
export async function showHall(code, signal) {
  const turning = setInterval(turnPage, SCREENFUL);
  signal.addEventListener("abort", () => clearInterval(turning));
  const part = new Part(() => wholeTournament(code), hall);
  await part.refresh();
  awaitChanges(part, signal);
  return el("div", { class: "column hall" }, part.element);
}
