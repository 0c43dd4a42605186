// The top of each screen: the tabs and the language.

import { complain, el } from "../drawing/dom.js";
import { options } from "../drawing/forms.js";
import { onUpdates, talon } from "../talon.js";
import { language, LANGUAGES, switchTo, t } from "../words/language.js";
import { catalogue } from "../words/words.js";

/** The screens under each tab. It leads to the first. */
const TABS = {
  games: ["", "join"],
  tournaments: ["tournaments", "tournament", "hold", "enter", "follow"],
  friends: ["friends"],
  boards: ["boards"],
};
/** How many turns and friend requests wait. @type {Record<string, HTMLElement>} */
const badges = { games: el("b", { class: "badge" }), friends: el("b", { class: "badge" }) };
const tabs = Object.entries(TABS).map(([name, screens]) => ({
  screens,
  link: el("a", { href: `#${screens[0]}` }, t(`tab_${name}`), " ", badges[name]),
}));

/** @param {number} count */
export const markTurns = (count) => (badges.games.textContent = String(count || ""));

async function countRequests() {
  const { friends } = await talon.api.listFriends();
  badges.friends.textContent = String(friends.filter(({ status }) => status === "asking").length || "");
}

export function drawHeader() {
  const spoken = catalogue.languages.filter(({ value }) => LANGUAGES.includes(value));
  const chooser = el("select", { "aria-label": t("language") }, options(spoken, language));
  chooser.addEventListener("change", () => switchTo(chooser.value));
  document.getElementById("settings")?.prepend(chooser, el("a", { href: "#account" }, t("account")));
  document.getElementById("tabs")?.append(...tabs.map(({ link }) => link));
  onUpdates(["friend"], () => countRequests().catch(complain));
}

/** @param {string} screen */
export function markTab(screen) {
  for (const { screens, link } of tabs) link.ariaCurrent = screens.includes(screen) ? "page" : null;
}
