// Everyone's games, and one game with what can be done about it.

import { el } from "../drawing/dom.js";
import { signed } from "../words/words.js";
import { facts, headPanel, listing, notedDeed, panel, plain, playerLink, screen, table, when } from "./pieces.js";
import { actionListing } from "./records.js";
import { api } from "./session.js";
import { stepper } from "./steps.js";

/** @import * as Models from "talon-sdk" */

/** @param {Models.Seat} seat */
const seated = ({ player_id, name }) => (player_id ? playerLink(player_id, name) : el("bdi", {}, name ?? "nobody"));

/** @param {Pick<Models.GameSummary, "status" | "voided" | "abort_reason">} game */
const statusOf = ({ status, voided, abort_reason }) =>
  voided ? "voided" : abort_reason ? `aborted: ${plain(abort_reason)}` : status;

/** @param {string} title @param {(query: { cursor?: string, limit: number }) => Promise<Models.GameSummaryList>} loadPage */
export const gameListing = (title, loadPage) =>
  listing(title, (query) => loadPage(query).then((page) => ({ ...page, items: page.games })), {
    Began: (it) => when(it.created_at),
    Game: (it) => el("a", { href: `#game=${it.id}` }, it.rated ? `${it.game}, rated` : it.game),
    Players: (it) => it.seats.flatMap((/** @type {Models.Seat} */ seat) => [seat.seat > 0 && ", ", seated(seat)]),
    Status: (it) => statusOf(it),
  });

/** @param {string} which */
export async function showGames(which) {
  const open = which !== "all";
  const other = el("a", { href: open ? "#games=all" : "#games" }, open ? "Show all" : "Show only the open ones");
  const games = await gameListing(open ? "Waiting or in play" : "All", (query) => api.listAllGames({ ...query, open }));
  return screen(headPanel("Games", other), games);
}

/** @param {Models.ArrangedGame} game */
function deeds({ id, status, voided }) {
  if (status === "waiting" || status === "active")
    return notedDeed("Abort", "It ends now, and counts for nothing.", (note) => api.abortGame(id, { note }));
  const outcome = "Its rating points are given back, and it leaves the statistics. This cannot be undone.";
  return status === "finished" && !voided && notedDeed("Void", outcome, (note) => api.voidGame(id, { note }));
}

/** @param {string} id */
export async function showGame(id) {
  const [game, { meetings }, actions] = await Promise.all([
    api.inspectGame(id),
    api.listMeetings(id),
    actionListing("Past actions", id),
  ]);
  const about = facts({
    Status: statusOf(game),
    Rules: `${game.preset}, ${game.rated ? "rated" : "not rated"}, ${game.turn_seconds ? `${game.turn_seconds} s a turn` : "no clock"}`,
    Began: when(game.created_at),
    "Last changed": when(game.updated_at),
    Tournament: game.tournament_id && el("a", { href: `#tournament=${game.tournament_id}` }, "See the tournament"),
  });
  const seats = table("Seats", game.seats, {
    Player: seated,
    Score: ({ seat }) => game.scores[seat],
    Place: ({ seat }) => game.places?.[seat],
    Rating: ({ seat, rating }) => [rating, game.rating_changes && ` ${signed(game.rating_changes[seat])}`],
  });
  const nameOf = (/** @type {string} */ player) => game.seats.find(({ player_id }) => player_id === player)?.name;
  const together = table("Games together", meetings, {
    Players: ({ player_ids: [one, other] }) => [
      playerLink(one, nameOf(one)),
      " and ",
      playerLink(other, nameOf(other)),
    ],
    "Games together": (it) => it.games,
  });
  return screen(
    headPanel(`A game of ${game.game}`, about, el("p", { class: "actions" }, deeds(game))),
    el("div", { class: "side-by-side" }, panel("Seats", seats), panel("How often they have met", together)),
    game.status === "finished"
      ? await stepper(id)
      : panel("Cards", el("p", {}, "They are shown only for a finished game.")),
    actions,
  );
}
