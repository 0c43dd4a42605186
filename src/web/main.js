// The address says what is on screen, so a reload or a shared link picks up in the same place.

import { complain } from "./dom.js";
import { showInvitation, showLobby } from "./lobby.js";
import { showTable } from "./table.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
let screen = new AbortController();

async function route() {
  screen.abort();
  const { signal } = (screen = new AbortController());
  const place = new URLSearchParams(location.hash.slice(1));
  const [game, code] = [place.get("game"), place.get("join")];
  try {
    if (game) await showTable(root, game, signal);
    else if (code !== null) showInvitation(root, code);
    else await showLobby(root, signal);
  } catch (error) {
    complain(error);
    if (game) await showLobby(root, signal).catch(complain);
  }
}

addEventListener("hashchange", route);
route();
