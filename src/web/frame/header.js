// The top of each screen: the tabs and the language.

import { complain, el } from "../drawing/dom.js";
import { options } from "../drawing/forms.js";
import { onUpdates, talon } from "../talon.js";
import { language, LANGUAGES, switchTo, t } from "../words/language.js";
import { catalogue } from "../words/words.js";

/** The screens under each tab. It leads to the first. */
const TABS = {
  games: ["", "join"],
  tournaments: ["tournaments", "tournament", "hold", "enter"],
  friends: ["friends"],
  boards: ["boards"],
};
const tabs = Object.entries(TABS).map(([name, screens]) => ({
  screens,
  link: el("a", { href: `#${screens[0]}` }, t(`tab_${name}`)),
}));

/** @param {Element} badge */
async function countRequests(badge) {
  const { friends } = await talon.api.listFriends();
  badge.textContent = String(friends.filter(({ status }) => status === "asking").length || "");
}

export function drawHeader() {
  const spoken = catalogue.languages.filter(({ value }) => value in LANGUAGES);
  const chooser = el("select", { "aria-label": t("language") }, options(spoken, language));
  chooser.addEventListener("change", () => switchTo(chooser.value));
  document.getElementById("settings")?.prepend(chooser);
  document.getElementById("tabs")?.append(...tabs.map(({ link }) => link));

  const badge = el("b", { class: "badge" });
  tabs.find(({ screens }) => screens.includes("friends"))?.link.append(" ", badge);
  onUpdates(["friend"], () => countRequests(badge).catch(complain));
}

/** @param {string} screen */
export function markTab(screen) {
  for (const { screens, link } of tabs) link.ariaCurrent = screens.includes(screen) ? "page" : null;
}
