// Befriending, blocking and reporting the others at a table.

import { ask, el, onceButton } from "../drawing/dom.js";
import { options } from "../drawing/forms.js";
import { t } from "../words/language.js";
import { talon } from "../talon.js";

/** @import * as Models from "talon-sdk" */
/** @import { View } from "../talon.js" */

const REASONS = ["name", "stalling", "cheating", "other"];

/** @param {View} view */
export const otherPeople = (view) => view.seats.filter(({ seat, player_id }) => player_id && seat !== view.seat);

/** @param {View} view @param {Models.Seat} seat */
function complaint(view, { name, player_id }) {
  if (!player_id) return null;
  const reason = el(
    "select",
    { "aria-label": t("reason") },
    options(REASONS.map((value) => ({ value, label: t(`reason_${value}`) }))),
  );
  const note = el("input", { maxlength: 500, "aria-label": t("report_note"), placeholder: t("report_note") });
  const report = () => talon.api.reportPlayer({ player_id, game_id: view.id, reason: reason.value, note: note.value });
  const block = () => talon.api.blockPlayer(player_id);
  return el(
    "section",
    {},
    el("h3", {}, el("bdi", {}, name)),
    el("p", { class: "actions" }, reason, note, onceButton(t("report"), t("reported"), report, `report ${player_id}`)),
    el("p", { class: "actions" }, onceButton(t("block"), t("blocked"), block, `block ${player_id}`)),
  );
}

/** @param {View} view */
export const showComplaints = (view) =>
  ask(
    t("report_or_block"),
    otherPeople(view).map((seat) => complaint(view, seat)),
    [t("close")],
  );

/** @param {Models.Seat} seat */
function friendship({ name, player_id }) {
  const request =
    player_id &&
    onceButton(t("send_request"), t("request_sent"), () => talon.api.addFriend(player_id), `befriend ${player_id}`);
  return el("p", { class: "actions" }, el("bdi", {}, name), request);
}

/** @param {View} view */
export const showFriendships = (view) => ask(t("add_friend"), otherPeople(view).map(friendship), [t("close")]);
