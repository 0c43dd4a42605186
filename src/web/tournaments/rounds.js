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

/** It leads to its latest match. @param {Models.TournamentPairing} pairing */
function pairingCard(pairing) {
  const { player_ids, names, game_ids, places, third_place, called_off } = pairing;
  const players = player_ids.map((id, seat) =>
    el(
      "span",
      { class: places?.[seat] === 1 && "won", "aria-current": id === talon.player.value?.id && "true" },
      el("bdi", {}, names[seat] ?? t("deleted_player")),
      el("b", {}, outcome(pairing, seat)),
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
  return el(
    game ? "a" : "div",
    { class: `pairing ${game && !places && !called_off ? "live" : ""}`, href: game && `#game=${game}` },
    players,
    notes.length > 0 && el("small", {}, notes.join(" · ")),
  );
}

/** @param {Models.TournamentRound} round */
export const roundOf = ({ number, stage, pairings }) =>
  el(
    "div",
    { class: "round" },
    el("h3", {}, stage === "final" ? t("final") : t("round_number", { number })),
    el("div", { class: "pairings" }, pairings.map(pairingCard)),
  );

/** @param {Models.TournamentRound[]} rounds Those of the knockout. */
export const bracket = (rounds) =>
  el(
    "section",
    { class: "panel" },
    el("h2", {}, t("bracket")),
    el(
      "div",
      { class: "bracket", tabindex: 0, role: "group", "aria-label": t("bracket"), "data-key": "bracket" },
      rounds.map(roundOf).reverse(),
    ),
  );
