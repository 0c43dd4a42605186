// Everything that an app needs to talk to Talon: tokens, safe retries and a stream that resumes.

import { pause } from "./dom.js";

/** @typedef {import("talon-api").components["schemas"]} Schemas */
/** @typedef {Schemas["GameView"]} View */
/** @typedef {Schemas["Move"]} Move */
/** @typedef {Schemas["Event"]} GameEvent */

const ATTEMPTS = 4;

let skew = 0;
/** The server's time, by its last answer, to within a second or so. This device's own clock may be wrong. */
export const serverTime = () => Date.now() + skew;

export class Problem extends Error {
  /** @param {Schemas["Problem"]} body */
  constructor(body) {
    super(body.detail);
    this.status = body.status;
  }
}

/** @returns {Schemas["Credentials"] | null} */
export const credentials = () => JSON.parse(localStorage.getItem("talon") ?? "null");

/** @param {Schemas["Credentials"] | null} value */
const keep = (value) => localStorage.setItem("talon", JSON.stringify(value));

/** Random text, for idempotency keys and for our share of the shuffle. */
export const randomText = () =>
  [...crypto.getRandomValues(new Uint32Array(4))].map((word) => word.toString(36)).join("");

/**
 * Sends a request until it is answered. The idempotency key makes that safe for a POST.
 * @param {string} method @param {string} path @param {unknown} body @param {Record<string, string>} headers
 * @returns {Promise<any>}
 */
async function send(method, path, body, headers = {}) {
  for (let attempt = 1; ; attempt++) {
    const response = await fetch(`.${path}`, { method, headers, body: JSON.stringify(body) }).catch(() => null);
    const date = response?.headers.get("Date");
    if (date) skew = Date.parse(date) + 500 - Date.now();
    if (response?.ok) return response.status === 204 ? null : response.json();
    if (response && (![429, 503].includes(response.status) || attempt === ATTEMPTS))
      throw new Problem(await response.json());
    if (attempt === ATTEMPTS) throw new Error("The server does not answer.");
    await pause(1000 * Number(response?.headers.get("Retry-After") ?? attempt));
  }
}

/** @param {unknown} error */
const isUnauthenticated = (error) => error instanceof Problem && error.status === 401;

/**
 * A request as the signed-in player, which renews the access token if need be.
 * @param {string} method @param {string} path @param {unknown} [body] @param {Record<string, string>} [headers]
 */
export async function call(method, path, body, headers = {}) {
  if (method === "POST") headers = { ...headers, "Idempotency-Key": randomText() };
  const signed = () => send(method, path, body, { ...headers, Authorization: `Bearer ${credentials()?.access_token}` });
  try {
    return await signed();
  } catch (error) {
    if (!isUnauthenticated(error)) throw error;
  }
  try {
    keep(await send("POST", "/v1/tokens", { refresh_token: credentials()?.refresh_token ?? "" }));
  } catch (error) {
    if (isUnauthenticated(error)) keep(null);
    throw error;
  }
  return signed();
}

/** Signs up, or renames the player that this browser already has. @param {string} name */
export async function playAs(name) {
  if (credentials() && credentials()?.player.name !== name) {
    const player = await call("PATCH", "/v1/players/me", { name });
    keep(Object.assign({}, credentials(), { player }));
  }
  if (!credentials()) keep(await send("POST", "/v1/players", { name }));
}

/** @returns {Promise<Schemas["Catalogue"]>} */
export const rules = () => send("GET", "/v1/rules", undefined);

/**
 * Passes on each event after version `after`, and each new view, until the game ends or `signal` aborts.
 * @param {string} id @param {number} after @param {AbortSignal} signal
 * @param {{ event: (event: GameEvent) => void, view: (view: View) => void }} on
 */
export async function follow(id, after, signal, on) {
  let [lastEventId, isOver] = ["", false];
  while (!signal.aborted && !isOver) {
    // A ticket lasts a minute, so each reconnection gets its own rather than leaving it to EventSource.
    const answer = await call("GET", `/v1/games/${id}/ticket`).catch((error) => {
      if (error instanceof Problem && [401, 404].includes(error.status)) throw error;
    });
    if (answer && !signal.aborted) {
      const query = new URLSearchParams({
        ticket: answer.ticket,
        after: String(after),
        last_event_id: lastEventId,
        views: "all",
      });
      const source = new EventSource(`./v1/games/${id}/stream?${query}`);
      source.addEventListener("message", (message) => {
        lastEventId = message.lastEventId;
        on.event(JSON.parse(message.data));
      });
      source.addEventListener("view", (message) => {
        /** @type {View} */
        const view = JSON.parse(message.data);
        isOver = view.status === "finished" || view.status === "aborted";
        on.view(view);
      });
      await new Promise((resolve) => {
        source.addEventListener("error", resolve);
        signal.addEventListener("abort", resolve, { once: true });
      });
      source.close();
    }
    await pause(1000);
  }
}
