// Plays a match on Talon's own page, as someone would who always takes the first thing on offer.

const report = (/** @type {string} */ outcome) => fetch("/outcome", { method: "POST", body: outcome });
addEventListener("error", ({ message }) => report(message));
addEventListener("unhandledrejection", ({ reason }) => report(`${reason} ${reason?.stack}`));

const ON_OFFER = ["dialog[open] button", ".felt .primary:enabled", ".hand .picked", ".hand :enabled"];
const tapping = setInterval(() => {
  const complaint = document.querySelector("#alert span")?.textContent;
  const isOver = [...document.querySelectorAll("button")].some(({ textContent }) => textContent === "Rematch");
  if (complaint || isOver) {
    clearInterval(tapping);
    return report(complaint ?? "played");
  }
  const choice = ON_OFFER.map((selector) => document.querySelector(selector)).find(Boolean);
  if (choice instanceof HTMLElement) choice.click();
}, 300);
