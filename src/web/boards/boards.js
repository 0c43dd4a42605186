// The leaderboards, and where the player stands.

import { el } from "../drawing/dom.js";
import { field, options } from "../drawing/forms.js";
import { loadParts, pagedPart, Part } from "../drawing/parts.js";
import { playAs, talon } from "../talon.js";
import { hasWords, t } from "../words/language.js";
import { catalogue } from "../words/words.js";

/** @import * as Models from "talon-sdk" */

const FIRST_ROWS = 20;

/** What each board adds to the query. @type {Record<string, (isFirstPage: boolean) => object>} */
const BOARDS = {
  top: () => ({}),
  around: (isFirstPage) => (isFirstPage ? { around: "me" } : {}),
  friends: () => ({ among: "friends" }),
  month: () => ({ month: new Date(talon.now()).toISOString().slice(0, 7) }),
};

/** @param {Models.Leader[]} leaders */
function table(leaders) {
  const titles = ["#", t("player"), t("points"), t("won_lost")].map((title) => el("th", {}, title));
  const rows = leaders.map(({ rank, player, points, standing }) =>
    el(
      "tr",
      { "aria-current": player.id === talon.player.value?.id && "true" },
      el("td", {}, rank),
      el("td", {}, el("bdi", {}, player.name)),
      el("td", {}, points),
      el("td", {}, `${standing.wins}–${standing.losses}`),
    ),
  );
  return el("table", { class: "ranking" }, el("tr", {}, titles), rows);
}

/** @param {Models.Standing | undefined} standing */
function describeStanding(standing) {
  if (typeof standing?.rating !== "number") return t("unrated");
  const points = t("own_points", { ...standing, points: standing.rating - standing.unproven });
  return `${points} ${t(standing.rank ? "own_rank" : "not_yet_ranked", standing)}`;
}

export async function showBoards() {
  await playAs();
  const game = el("select", {}, options(catalogue.games.map((it) => ({ value: it.game, label: it.title }))));
  const board = el("select", {}, options(Object.keys(BOARDS).map((value) => ({ value, label: t(`board_${value}`) }))));
  const kind = () => /** @type {Models.GameKind} */ (game.value);
  const own = new Part(
    async () => describeStanding((await talon.api.getStats()).standings.find((it) => it.game === game.value)),
    (words) => [el("p", {}, words)],
  );
  const leaders = pagedPart(
    FIRST_ROWS,
    (query) => talon.api.getLeaderboard(kind(), { ...query, ...BOARDS[board.value](!query.cursor) }),
    (page) => page.leaders,
    (all, more) => [all.length > 0 ? table(all) : el("p", { class: "quiet" }, t("empty_board")), more],
  );
  const about = el("p", { class: "quiet" });
  function refresh() {
    about.textContent = hasWords(`about_board_${board.value}`) ? t(`about_board_${board.value}`) : "";
    return loadParts([own, leaders]);
  }
  await refresh();
  return el(
    "div",
    { class: "column" },
    el(
      "section",
      { class: "panel" },
      el("h1", {}, t("tab_boards")),
      el("div", { class: "fields", change: refresh }, field(t("game"), game), field(t("board"), board)),
      own.element,
      about,
      leaders.element,
    ),
  );
}
