// What stays on the table for as long as it holds: missed turns, resignations, why a game has ended, and a series' end.

import { looks } from "../games/looks.js";
import { t } from "../words/language.js";
import { describeEvent, nameOf, signed } from "../words/words.js";
import { challenges } from "../talon.js";

/** @import { Event } from "talon-sdk" */
/** @import { View } from "../talon.js" */

/** @param {View} view */
function seriesNotice(view) {
  const { series, status } = view;
  if (typeof series?.winner === "number") return t("series_won", { name: nameOf(view, series.winner) });
  return status === "finished" && series && !series.is_over && !series.next_id && t("next_match_soon");
}

/** @param {View} view @param {Event[]} events */
export function notices(view, events) {
  /** @type {Map<number, Event>} */
  const bySeat = new Map();
  let onTime = -1;
  for (const event of events) {
    if (event.type === "timed_out" || event.type === "resigned") bySeat.set(event.seat, event);
    if (event.type === "timed_out") onTime = -1;
    if (event.type !== "turn_started") continue;
    // A turn that its player has seen through clears their count.
    if (bySeat.get(onTime)?.type === "timed_out") bySeat.delete(onTime);
    onTime = event.seat;
  }
  const standing = [...bySeat.values()].filter(({ type }) => view.status === "active" || type === "resigned");
  const [offer, change] = [challenges.get(view.id)?.status, view.rating_changes?.[view.seat]];
  return [
    ...standing.map((event) => describeEvent(event, view)),
    offer === "pending" || offer === "declined"
      ? t(`offer_${offer}`)
      : view.abort_reason && t(`aborted_${view.abort_reason}`),
    view.status === "finished" && view.state && looks[view.game].whyOver(view, view.state),
    seriesNotice(view),
    view.voided ? t("voided") : change !== undefined && t("rating_change", { change: signed(change) }),
  ].filter(Boolean);
}
