// A browser allows six connections to a server, among all of its tabs. So only the two tabs in front hold any open.

import { Watched } from "./feeds.js";
import { randomHex } from "./random.js";

const TABS_IN_FRONT = 2;
/** After each of these window events, a tab tells the others whether it is visible. */
const SIGNS = ["visibilitychange", "focus", "pointerdown", "pageshow", "pagehide"];
const thisTab = randomHex();

/**
 * Listens to the browser's window. Anywhere else it does nothing.
 * @param {string} type
 * @param {(event: any) => void} listener
 * @param {import("./stop.js").Stop} until
 */
export function onWindow(type, listener, until) {
  if (!globalThis.document) return;
  window.addEventListener(type, listener);
  until.onFire(() => window.removeEventListener(type, listener));
}

/**
 * Whether this tab is visible, and among the most recently used. Always true outside a browser.
 * @param {import("./stop.js").Stop} until
 */
export function watchFront(until) {
  const isInFront = new Watched(true);
  if (!globalThis.document) return isInFront;
  // Safari has `BroadcastChannel` only from 15.4. Without it, every visible tab counts as in front.
  const channel = "BroadcastChannel" in globalThis ? new globalThis.BroadcastChannel("talon-tabs") : null;
  /** The visible tabs that were used more recently than this one. */
  const ahead = new Set();
  const decide = () => isInFront.set(!document.hidden && ahead.size < TABS_IN_FRONT);
  const announce = (/** @type {{ type: string }} */ { type }) => {
    // eslint-disable-next-line talon/oldest-browsers
    channel?.postMessage({ tab: thisTab, isShown: !document.hidden && type !== "pagehide" });
    ahead.clear();
    decide();
  };
  channel?.addEventListener("message", ({ data: { tab, isShown } }) => {
    if (isShown && tab !== thisTab) ahead.add(tab);
    else ahead.delete(tab);
    decide();
  });
  for (const type of SIGNS) onWindow(type, announce, until);
  // eslint-disable-next-line talon/oldest-browsers
  until.onFire(() => channel?.close());
  announce({ type: "pageshow" });
  return isInFront;
}
