// The hands at the end of a round, each with the reason for its score.

import { facesOf } from "../../drawing/cards.js";
import { el } from "../../drawing/dom.js";
import { t } from "../../words/language.js";
import { nameOf, signed } from "../../words/words.js";

/** @import { ChinchonGameView as View, ChinchonOptions, ChinchonState, EliminatedEvent, Event, RoundEndedEvent, RoundResult, ShownHand } from "talon-sdk" */

/** The key of the words for why a hand scores as it does. @param {ChinchonOptions} options @param {RoundResult} result @param {ShownHand} hand */
function reasonFor(options, { closer, chinchon }, { seat, loose, laid_off, added }) {
  if (chinchon && seat === closer)
    return ["wins_match", "reset"].includes(options.chinchon) ? options.chinchon : "chinchon";
  if (chinchon && options.chinchon_full_hands) return "full_hand";
  if (added < 0) return -added > options.clean_close_bonus ? "wild_run" : "clean";
  if (laid_off.length > 0) return "laid_off";
  return loose.length > 0 ? "loose" : "nothing";
}

/** @param {View} view @param {RoundEndedEvent} ending @param {ShownHand} hand @param {EliminatedEvent} [out] */
function shownHand(view, { result, scores }, hand, out) {
  /** @param {string[]} cards @param {string} kind */
  const group = (cards, kind) => cards.length > 0 && el("span", { class: kind }, cards.map(facesOf(view)));
  const reason = reasonFor(view.options, result, hand);
  const hasUnusedReentry = (view.state?.reentries_left[hand.seat] ?? 0) > 0 && !result.chinchon;
  const why = [
    t(`why_${reason}`, { points: Math.abs(hand.added) }),
    out && t("why_out", view.options),
    out && hasUnusedReentry && !out.may_reenter && t("why_no_reentry"),
  ];
  return el(
    "div",
    { class: "shown" },
    el("p", {}, el("b", {}, nameOf(view, hand.seat)), ` ${signed(hand.added)} → ${scores[hand.seat]}`),
    el("p", { class: "quiet why" }, why.filter(Boolean).join(" ")),
    el(
      "div",
      {},
      hand.melds.map((meld) => group(meld, reason === "full_hand" ? "loose" : "meld")),
      group(hand.loose, "loose"),
      group(hand.laid_off, "laid-off"),
    ),
  );
}

/** @param {View} view @param {RoundEndedEvent} ending @param {Event[]} events */
export function result(view, ending, events) {
  const { round, chinchon, closer, hands } = ending.result;
  const out = events.flatMap((event) => (event.type === "eliminated" ? event : []));
  return {
    title: t("round", { round }),
    summary: t(chinchon ? "round_chinchon" : "round_closed", { name: nameOf(view, closer) }),
    details: hands.map((hand) =>
      shownHand(
        view,
        ending,
        hand,
        out.find(({ seat }) => seat === hand.seat),
      ),
    ),
  };
}

/** @param {View} view @param {ChinchonState} state */
export function whyOver({ options, seats, winner, end_reason }, { scores, last_result }) {
  const isBelowLimit = (/** @type {number} */ seat) => scores[seat] < options.out_at;
  const losers = seats.filter(({ seat }) => seat !== winner);
  const hasBotsThatGaveUp = losers.some(({ seat, bot }) => bot && isBelowLimit(seat));
  const ifNoPerson = hasBotsThatGaveUp && t("ended_no_person");
  if (end_reason !== "played" || !last_result || typeof winner !== "number") return ifNoPerson;
  if (last_result.chinchon && options.chinchon === "wins_match") return t("ended_by_chinchon");
  const wasLastRound = last_result.round === options.max_rounds;
  if (isBelowLimit(winner) && !wasLastRound) return ifNoPerson || t("ended_last_in");
  const isTied = last_result.hands.some(({ seat }) => seat !== winner && scores[seat] === scores[winner]);
  const reasons = [t(wasLastRound ? "ended_by_rounds" : "ended_all_out", options), isTied && t("ended_on_a_tie")];
  return reasons.filter(Boolean).join(" ");
}
