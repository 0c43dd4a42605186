// Challenges and rematches that wait for the player's answer. They show on every screen.

import { actionButton, el, settling } from "../drawing/dom.js";
import { t } from "../words/language.js";
import { headline } from "../terms/rules.js";
import { entropy, talon } from "../talon.js";

/** @import * as Models from "talon-sdk" */

/** @param {Models.Challenge} challenge */
function offer(challenge) {
  const accept = async () =>
    (location.hash = `game=${(await talon.api.acceptChallenge(challenge.id, { entropy: entropy() })).id}`);
  const words = t(challenge.rematch_of ? "offer_rematch" : "offer_game", {
    name: challenge.seats[0].name,
    game: headline(challenge),
  });
  const buttons = [
    actionButton(t("accept"), accept, "primary"),
    actionButton(t("decline"), () => talon.api.declineChallenge(challenge.id)),
  ];
  return el("div", { class: "panel" }, settling([el("p", { class: "actions" }, el("span", {}, words), buttons)]));
}

/** One at a time, the oldest first. */
export function showOffers() {
  const me = talon.player.value?.id;
  const open = [...talon.challenges.value.values()].filter(({ seats }) =>
    seats.every(({ player_id }) => player_id !== me),
  );
  document.getElementById("offers")?.replaceChildren(...open.slice(0, 1).map(offer));
}
