// One tournament, live: on a player's or the organiser's screen, and on the hall's.

import { actionButton, confirm, el } from "../drawing/dom.js";
import { addressOf, linkBox } from "../drawing/forms.js";
import { Part } from "../drawing/parts.js";
import { onUpdates, playAs, talon } from "../talon.js";
import { t } from "../words/language.js";
import { heading } from "./heading.js";
import { wholeTournament } from "./pages.js";
import { bracket, roundOf } from "./rounds.js";
import { entrantList, finalTable, groupTables } from "./standings.js";

/** @import { Tournament } from "talon-sdk" */
/** @import { Child } from "../drawing/dom.js" */

/** The stream tells only of the player's own games. */
const POLL = 3000;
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

/** @param {Tournament} tournament @param {() => Promise<void>} refresh */
function buttons(tournament, refresh) {
  const { id, status, standings, organiser_id, invite_code } = tournament;
  const me = talon.player.value?.id;
  const hall = el("a", { class: "button", href: `#hall=${id}`, target: "_blank" }, t("hall"));
  if (isOver(tournament)) return [hall];
  const isIn = standings.some(({ player_id, withdrawn }) => player_id === me && !withdrawn);
  const mayStart = organiser_id === me && status === "waiting";
  /** @param {string} word @param {() => Promise<unknown>} action */
  const asking = (word, action) =>
    actionButton(t(word), async () => (await confirm(t(word), t(`ask_${word}`))) && action());
  // Whoever withdraws before the start may no longer see it.
  const afterLeaving = () => (status === "waiting" && !mayStart ? location.replace("#tournaments") : refresh());
  return [
    mayStart && actionButton(t("start"), () => talon.api.startTournament(id).then(refresh), "primary"),
    !isIn && invite_code && el("a", { class: "button primary", href: `#enter=${invite_code}` }, t("enter")),
    hall,
    isIn && asking("withdraw", () => talon.api.withdrawFromTournament(id).then(afterLeaving)),
    organiser_id === me && asking("call_off", () => talon.api.cancelTournament(id).then(refresh)),
  ];
}

/** @param {Tournament} tournament @param {() => Promise<void>} refresh @param {Element} earlier Keeps its state. */
function page(tournament, refresh, earlier) {
  const { status, invite_code } = tournament;
  const { inGroups, inKnockout } = stagesOf(tournament);
  const rounds = inGroups.map(roundOf).reverse();
  const current = status === "active" && inKnockout.length === 0 && rounds.shift();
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
      el("p", { class: "actions" }, buttons(tournament, refresh)),
    ),
    status === "waiting" && entrantList(tournament),
    status === "finished" && finalTable(tournament),
    inKnockout.length > 0 && bracket(inKnockout),
    current && el("section", { class: "panel" }, el("h2", {}, t("now_playing")), current),
    ...groupTables(tournament),
    rounds.length > 0 && earlier,
  ];
}

/** Only what matters now. @param {Tournament} tournament */
function hall(tournament) {
  const { status, invite_code } = tournament;
  const { inGroups, inKnockout } = stagesOf(tournament);
  const current = status === "active" && inKnockout.length === 0 && inGroups.at(-1);
  const invitation = invite_code && [
    el("p", {}, addressOf(`enter=${invite_code}`)),
    el("p", { class: "code" }, invite_code),
  ];
  return [
    el("section", { class: "panel banner" }, heading(tournament), invitation),
    status === "waiting" && entrantList(tournament),
    status === "finished" && finalTable(tournament, PODIUM),
    current && el("section", { class: "panel" }, el("h2", { class: "unseen" }, t("now_playing")), roundOf(current)),
    ...(inKnockout.length > 0 ? [bracket(inKnockout)] : groupTables(tournament)),
  ];
}

/**
 * @param {() => Promise<Tournament>} load @param {AbortSignal} signal
 * @param {(tournament: Tournament, refresh: () => Promise<void>) => Child[]} draw
 */
async function follow(load, signal, draw) {
  await playAs();
  /** @type {Part<Tournament>} */
  const part = new Part(load, (tournament) => draw(tournament, part.refresh));
  await part.refresh();
  onUpdates(["tournament"], part.refresh, signal);
  part.poll(POLL, signal, isOver);
  return part.element;
}

/** @param {string} id @param {AbortSignal} signal */
export async function showTournament(id, signal) {
  const earlier = el("details", { class: "panel" });
  let showsAll = false;
  const load = () => (showsAll ? wholeTournament(id) : talon.api.getTournament(id, { around: "me" }));
  const live = await follow(load, signal, (tournament, refresh) => {
    const isPart = !showsAll && tournament.standings.length < tournament.entrants;
    const more = actionButton(t("more"), () => ((showsAll = true), refresh()));
    return [...page(tournament, refresh, earlier), isPart && el("p", { class: "actions" }, more)];
  });
  return el("div", { class: "column wide" }, live);
}

/** Nobody is at the hall's screen to scroll it. */
function turnPage() {
  const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  scrollTo({ top: isAtEnd ? 0 : scrollY + 0.8 * innerHeight });
}

/** @param {string} id @param {AbortSignal} signal */
export async function showHall(id, signal) {
  const turning = setInterval(turnPage, SCREENFUL);
  signal.addEventListener("abort", () => clearInterval(turning));
  return el("div", { class: "column hall" }, await follow(() => wholeTournament(id), signal, hall));
}
