// What can be done once a match is over.

import { actionButton, ask, el, onceButton } from "../drawing/dom.js";
import { linkBox } from "../drawing/forms.js";
import { entropy, talon } from "../talon.js";
import { t } from "../words/language.js";
import { showReview } from "./review.js";

/** @import { View } from "../talon.js" */

/** If the game has had its rematch, the server answers with that one. So this follows them to a table that is still open.
 * @param {View} view */
async function rematch({ id, status }) {
  while (status === "finished" || status === "aborted")
    ({ id, status } = await talon.api.rematch(id, { entropy: entropy() }));
  location.hash = `game=${id}`;
}

/** @param {View} view @param {AbortSignal} signal */
async function share({ id }, signal) {
  const { code } = await talon.api.shareGame(id);
  const stop = onceButton(t("stop_sharing"), t("sharing_stopped"), () => talon.api.unshareGame(id));
  const body = [el("p", {}, t("about_replay")), linkBox(t("replay_link"), `replay=${code}`), el("p", {}, stop)];
  await ask(t("share_replay"), body, [t("close")], signal);
}

/** @param {string} word @param {string} place */
const link = (word, place) => el("a", { class: "button primary", href: `#${place}` }, t(word));

/** @param {View} view */
function wayOn(view) {
  const { series, tournament_id, seat } = view;
  if (series?.next_id) return link("next_match", `game=${series.next_id}`);
  if (tournament_id) return link("tournament", `tournament=${tournament_id}`);
  const hasOpponents = !view.state || view.seats.some((other) => other.seat !== seat && other.name);
  return (
    seat >= 0 && hasOpponents && series?.is_over !== false && actionButton(t("rematch"), () => rematch(view), "primary")
  );
}

/** @param {View} view @param {AbortSignal} signal */
export const endingButtons = (view, signal) => [
  wayOn(view),
  view.seat >= 0 && view.state && actionButton(t("review"), () => showReview(view, signal)),
  view.seat >= 0 && view.status === "finished" && actionButton(t("share_replay"), () => share(view, signal)),
];
