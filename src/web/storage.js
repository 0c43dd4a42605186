// What the browser keeps for the page. One that blocks storage gets a page that remembers only until it is reloaded.

import { memoryStore } from "talon-sdk";

/** @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem">} Store */

/** @param {"localStorage" | "sessionStorage"} name @returns {Store | null} */
function ifAllowed(name) {
  try {
    window[name].setItem("talon-probe", "");
    window[name].removeItem("talon-probe");
    return window[name];
  } catch {
    return null;
  }
}

const inMemory = () => /** @type {Store} */ (memoryStore());
const lasting = ifAllowed("localStorage");

export const isStorageBlocked = !lasting;
export const store = lasting ?? inMemory();
/** It lasts only as long as this tab. */
export const tabStore = ifAllowed("sessionStorage") ?? inMemory();
