// The operator's announcement, and word that the server is closed or storage is blocked. They show on every screen.

import { el } from "../drawing/dom.js";
import { isStorageBlocked } from "../storage.js";
import { talon } from "../talon.js";
import { language, t } from "../words/language.js";

/** @param {import("talon-sdk").ServerStatus} status */
function show({ announcement, closed }) {
  const text = announcement[language] ?? announcement.en ?? Object.values(announcement)[0];
  const lines = [
    Boolean(text) && String(text),
    closed && t("closed_for_maintenance"),
    isStorageBlocked && t("storage_blocked"),
  ];
  document.getElementById("status")?.replaceChildren(...lines.filter(Boolean).map((line) => el("p", {}, line)));
}

export function followServerStatus() {
  talon.serverStatus.subscribe(show);
  // A visitor has no stream yet.
  if (!talon.player.value) talon.api.getStatus().then(show, () => {});
}
