// Who is using the console. The token is kept only for as long as this tab.

import { operatorApi } from "talon-sdk";
import { tabStore } from "../storage.js";

const TOKEN_KEY = "talon-console-token";
const server = new URL(".", location.href);

export let api = operatorApi(server, "");
/** @type {import("talon-sdk").Access} */
export let access = { name: "", may_act: false, staff_id: null };

export const storedToken = () => tabStore.getItem(TOKEN_KEY);

/** @param {string} token */
export async function signIn(token) {
  // Anything else could not be sent in a header.
  if (!/^[ -~]+$/.test(token)) throw new Error("That is not a token.");
  const trial = operatorApi(server, token);
  access = await trial.getAccess();
  api = trial;
  tabStore.setItem(TOKEN_KEY, token);
}

export function signOut() {
  tabStore.removeItem(TOKEN_KEY);
  location.reload();
}
