// Challenges and rematches that wait for the player's answer. They show on every screen.

import { call, credentials, randomText } from "../client/api.js";
import { actionButton, el, settling } from "../drawing/dom.js";
import { t } from "../words/language.js";
import { challenges } from "../client/live.js";
import { headline } from "./rules.js";

/** @param {import("../client/api.js").Schemas["Challenge"]} challenge */
function offer(challenge) {
  const path = `/v1/challenges/${challenge.id}`;
  const accept = async () =>
    (location.hash = `game=${(await call("POST", `${path}/accept`, { entropy: randomText() })).id}`);
  const words = t(challenge.rematch_of ? "offer_rematch" : "offer_game", {
    name: challenge.seats[0].name,
    game: headline(challenge),
  });
  const buttons = [
    actionButton(t("accept"), accept, "primary"),
    actionButton(t("decline"), () => call("POST", `${path}/decline`, {})),
  ];
  return el("div", { class: "panel" }, settling([el("p", { class: "actions" }, el("span", {}, words), buttons)]));
}

/** One at a time, the oldest first. */
export function showOffers() {
  const me = credentials()?.player.id;
  const open = [...challenges.values()].filter(
    ({ status, seats }) => status === "pending" && seats.every(({ player_id }) => player_id !== me),
  );
  document.getElementById("offers")?.replaceChildren(...open.slice(0, 1).map(offer));
}
