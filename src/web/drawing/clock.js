// The time that is left until a deadline, by the server's clock.

import { talon } from "../talon.js";
import { el } from "./dom.js";

/** @param {HTMLTimeElement} clock */
function showTimeLeft(clock) {
  const seconds = Math.max(0, Math.ceil((Date.parse(clock.dateTime) - talon.now()) / 1000));
  const minutes = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  clock.textContent = seconds >= 7200 ? `${Math.floor(seconds / 3600)} h` : minutes;
  return clock;
}

/** It runs for as long as it is on the page. @param {string} deadline */
export const countdown = (deadline) => showTimeLeft(el("time", { class: "countdown", datetime: deadline }));

setInterval(() => {
  for (const clock of document.querySelectorAll(".countdown")) showTimeLeft(/** @type {HTMLTimeElement} */ (clock));
}, 250);
