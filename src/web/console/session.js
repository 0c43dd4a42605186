// Who is using the console. The token is kept only for as long as this tab.

import { operatorApi } from "../sdk/js/src/index.js";

const TOKEN_KEY = "talon-console-token";
const server = new URL(".", location.href);

export let api = operatorApi(server, "");
/** @type {import("talon-sdk").Access} */
export let access = { name: "", may_act: false, staff_id: null };

export const storedToken = () => sessionStorage.getItem(TOKEN_KEY);

/** @param {string} token */
export async function signIn(token) {
  // Anything else could not be sent in a header.
  if (!/^[ -~]+$/.test(token)) throw new Error("That is not a token.");
  const trial = operatorApi(server, token);
  access = await trial.getAccess();
  api = trial;
  sessionStorage.setItem(TOKEN_KEY, token);
}

export function signOut() {
  sessionStorage.removeItem(TOKEN_KEY);
  location.reload();
}
