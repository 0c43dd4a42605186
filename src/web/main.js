// The address says what is on screen, so a reload or a shared link picks up in the same place.

import { complain, el, options, pause } from "./drawing/dom.js";
import { language, LANGUAGES, switchTo, t } from "./words/language.js";
import { showLobby } from "./lobby/lobby.js";
import { showOffers } from "./lobby/offers.js";
import { showInvitation } from "./lobby/seating.js";
import { showTable } from "./table/sitting.js";
import { catalogue, learnNames } from "./words/words.js";
import { talon } from "./talon.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
let screen = new AbortController();

async function route() {
  screen.abort();
  const { signal } = (screen = new AbortController());
  const place = new URLSearchParams(location.hash.slice(1));
  const [game, code] = [place.get("game"), place.get("join")];
  try {
    if (game) await showTable(root, game, signal);
    else if (code !== null) await showInvitation(root, code, signal);
    else await showLobby(root, signal);
    if (!signal.aborted) scrollTo(0, 0);
  } catch (error) {
    complain(error);
    if (game) await showLobby(root, signal).catch(complain);
  }
}

document.documentElement.lang = language;
document.getElementById("offline")?.append(t("offline"));
talon.isOnline.subscribe((isOnline) => document.getElementById("offline")?.toggleAttribute("hidden", isOnline));
while (!catalogue) await learnNames().catch(() => pause(1000));
await talon.restore();
const spoken = options(
  catalogue.languages.filter(({ value }) => value in LANGUAGES),
  language,
);
const chooser = el("select", { "aria-label": t("language") }, spoken);
chooser.addEventListener("change", () => switchTo(chooser.value));
document.querySelector("header nav")?.prepend(el("a", { href: "#" }, t("games")), chooser);

talon.challenges.subscribe(showOffers);
talon.failures.subscribe(complain);
addEventListener("online", () => talon.resume());
addEventListener("hashchange", route);
route();
