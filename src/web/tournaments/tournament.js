// One tournament, live, for an entrant, its organiser or whoever has its code.

import { actionButton, askingButton, el } from "../drawing/dom.js";
import { linkBox } from "../drawing/forms.js";
import { Part } from "../drawing/parts.js";
import { onUpdates, playAs, talon } from "../talon.js";
import { t } from "../words/language.js";
import { heading } from "./heading.js";
import { changeTerms, removeEntrant } from "./organising.js";
import { awaitChanges, isOver, wholeTournament } from "./pages.js";
import { bracket, drawRounds, groupRounds, roundsInPlay } from "./rounds.js";
import { champions, entrantList, finalTable, groupTables } from "./standings.js";

/** @import { Tournament } from "talon-sdk" */

/** @param {Tournament} tournament @param {() => Promise<void>} refresh */
function buttons(tournament, refresh) {
  const { id, status, standings, organiser_id, invite_code, standings_code } = tournament;
  const me = talon.player.value?.id;
  const hall = el("a", { class: "button", href: `#hall=${standings_code}`, target: "_blank" }, t("hall"));
  if (isOver(tournament)) return [hall];
  const own = standings.find(({ player_id }) => player_id === me);
  const isIn = own?.withdrawn === false;
  const mayStart = organiser_id === me && status === "waiting";
  const ofStarting = t(tournament.format === "swiss" ? "ask_start_swiss" : "ask_start");
  // Whoever withdraws before the start may no longer see it.
  const afterLeaving = () => (status === "waiting" && !mayStart ? location.replace("#tournaments") : refresh());
  return [
    mayStart && askingButton("start", () => talon.api.startTournament(id).then(refresh), "primary", ofStarting),
    isIn && own.absent && actionButton(t("check_in"), () => talon.api.checkIn(id).then(refresh), "primary"),
    !own &&
      invite_code &&
      tournament.entrants < tournament.max_entrants &&
      el("a", { class: "button primary", href: `#enter=${invite_code}` }, t("enter")),
    hall,
    isIn && askingButton("withdraw", () => talon.api.withdrawFromTournament(id).then(afterLeaving)),
    organiser_id === me && actionButton(t("change"), () => changeTerms(tournament).then(refresh)),
    organiser_id === me && actionButton(t("remove_entrant"), () => removeEntrant(tournament).then(refresh)),
    organiser_id === me && askingButton("call_off", () => talon.api.cancelTournament(id).then(refresh)),
  ];
}

/** @param {Tournament} tournament @param {() => Promise<void>} refresh @param {Element} earlier Keeps its state. */
function page(tournament, refresh, earlier) {
  const { status, invite_code, bot_seats } = tournament;
  const current = roundsInPlay(tournament);
  const past = groupRounds(tournament).filter((round) => !current.includes(round));
  const rounds = drawRounds(tournament, past).reverse();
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
    champions(tournament),
    status === "finished" && finalTable(tournament),
    bracket(tournament),
    current.length > 0 &&
      el("section", { class: "panel" }, el("h2", {}, t("now_playing")), drawRounds(tournament, current)),
    ...groupTables(tournament),
    rounds.length > 0 && earlier,
  ];
}

/** @param {Tournament} tournament */
function isOnOwnStream({ organiser_id, standings }) {
  const me = talon.player.value?.id;
  return organiser_id === me || standings.some(({ player_id, withdrawn }) => player_id === me && !withdrawn);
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
  awaitChanges(part, signal, { isNeedless: isOnOwnStream });
  return el("div", { class: "column wide" }, part.element);
}

/** It needs no account. @param {string} code @param {AbortSignal} signal */
export async function showFollowing(code, signal) {
  const earlier = el("details", { class: "panel" });
  /** @type {Part<Tournament>} */
  const part = new Part(
    () => wholeTournament(code),
    (tournament) => page(tournament, part.refresh, earlier),
  );
  await part.refresh();
  awaitChanges(part, signal);
  return el("div", { class: "column wide" }, part.element);
}
