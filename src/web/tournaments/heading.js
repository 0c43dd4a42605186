// A tournament's name and terms.

import { el } from "../drawing/dom.js";
import { describeClock, headline } from "../terms/rules.js";
import { moment, t } from "../words/language.js";

/** @import * as Models from "talon-sdk" */

/** @param {Models.TournamentLine} tournament */
export function heading(tournament) {
  const { name, format, status, starts_at } = tournament;
  const when = status === "waiting" && starts_at ? t("starts", { time: moment(starts_at) }) : t(`tournament_${status}`);
  return [
    el("h1", {}, el("bdi", {}, name || t("tournament"))),
    el(
      "p",
      { class: "quiet" },
      tournament.official && [el("b", { class: "official" }, t("official")), " "],
      `${t(`format_${format}`)} · ${headline(tournament)} · ${describeClock(tournament)}`,
    ),
    el("p", {}, el("b", {}, when), ` · ${t("entrants", tournament)}`),
  ];
}
