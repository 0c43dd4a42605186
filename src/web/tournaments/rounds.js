// Who meets whom: the rounds of the groups, and the bracket.

import { el } from "../drawing/dom.js";
import { talon } from "../talon.js";
import { t } from "../words/language.js";

/** @import * as Models from "talon-sdk" */

/** At a table of two, the matches won; at a larger one, the place. @param {Models.TournamentPairing} pairing @param {number} seat */
function outcome({ player_ids, places, wins }, seat) {
  if (player_ids.length === 1) return "";
  if (!places) return player_ids.length === 2 ? wins?.[seat] : "";
  if (places[seat] === null) return "–";
  return player_ids.length === 2 ? wins?.[seat] : `${places[seat]}.`;
}

/** In a series, the matches won come first. @param {Models.LiveScore} live @param {number} seat */
const liveScore = ({ scores, wins }, seat) => (wins ? `${wins[seat] ?? ""} · ` : "") + (scores[seat] ?? "");

/** The code alone shows a private tournament's standings, and not its tables. @param {Shown} tournament */
function mayWatch({ public: isPublic, organiser_id, standings }) {
  const me = talon.player.value?.id;
  return isPublic || organiser_id === me || standings.some(({ player_id }) => player_id === me);
}

/** @param {Models.TournamentPairing} pairing @param {Models.LiveScore[]} scores @param {boolean} leadsToMatch */
function pairingCard(pairing, scores, leadsToMatch) {
  const { player_ids, names, game_ids, places, third_place, called_off } = pairing;
  const live = !places && scores.find(({ game_id }) => game_id === game_ids.at(-1));
  const players = player_ids.map((id, seat) =>
    el(
      "span",
      { class: places?.[seat] === 1 && "won", "aria-current": id === talon.player.value?.id && "true" },
      el("bdi", {}, names[seat] ?? t("deleted_player")),
      el("b", {}, live ? liveScore(live, seat) : outcome(pairing, seat)),
    ),
  );
  const playing = game_ids.length > 1 ? t("playing_match", { number: game_ids.length }) : t("playing");
  const notes = [
    third_place && t("third_place"),
    player_ids.length === 1 && t("bye"),
    places?.includes(null) && `– ${t("forfeit")}`,
    called_off ? t("called_off") : !places && (game_ids.length > 0 ? playing : t("waits_for_players")),
  ].filter(Boolean);
  const game = game_ids.at(-1);
  const href = leadsToMatch && game && `#game=${game}`;
  return el(
    href ? "a" : "div",
    { class: `pairing ${game && !places && !called_off ? "live" : ""}`, href },
    players,
    notes.length > 0 && el("small", {}, notes.join(" · ")),
  );
}

/** @typedef {Models.Tournament & { scores?: Models.LiveScore[] }} Shown */

/** @param {Models.TournamentRound} round @param {Shown} tournament */
function nameOfRound({ number, stage, pairings }, { seats, standings, entrants }) {
  if (stage === "final") return t("final");
  // One page of a large tournament has only some of the pairings.
  const isCountable = stage === "knockout" && seats === 2 && standings.length >= entrants;
  return isCountable ? t("round_of", { players: 2 * pairings.length }) : t("round_number", { number });
}

/** @param {Shown} tournament @param {Models.TournamentRound[]} rounds */
export function drawRounds(tournament, rounds) {
  const leadsToMatch = mayWatch(tournament);
  return rounds.map((round) =>
    el(
      "div",
      { class: "round" },
      el("h3", {}, nameOfRound(round, tournament)),
      el(
        "div",
        { class: "pairings" },
        round.pairings.map((pairing) => pairingCard(pairing, tournament.scores ?? [], leadsToMatch)),
      ),
    ),
  );
}

/** @param {Shown} tournament */
export const groupRounds = ({ rounds }) => rounds.filter(({ stage }) => stage === "group");

/** The group rounds that are still being played: several, when some tables are ahead. @param {Shown} tournament */
export const roundsInPlay = (tournament) =>
  tournament.status === "active"
    ? groupRounds(tournament).filter(({ pairings }) => pairings.some(({ places }) => !places))
    : [];

/** Nothing until the knockout has begun. @param {Shown} tournament */
export function bracket(tournament) {
  const rounds = tournament.rounds.filter(({ stage }) => stage !== "group");
  const region = { class: "bracket", tabindex: 0, role: "group", "aria-label": t("bracket"), "data-key": "bracket" };
  const columns = el("div", region, drawRounds(tournament, rounds).reverse());
  return rounds.length > 0 && el("section", { class: "panel" }, el("h2", {}, t("bracket")), columns);
}
