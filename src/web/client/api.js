// Everything that an app needs to talk to Talon: tokens, safe retries and a stream that resumes.

import { pause, showOffline } from "../drawing/dom.js";
import { language, t } from "../words/language.js";

/** @typedef {import("talon-api").components["schemas"]} Schemas */
/** @typedef {Schemas["GameView"]} View */
/** @typedef {Schemas["Move"]} Move */
/** @typedef {Schemas["Event"]} GameEvent */

const ATTEMPTS = 4;
const WORTH_REPEATING = [502, 503, 504];
/** A stream sends something every 7 seconds. */
const SILENCE = 20_000;

let skew = 0;
/** The server's time, by its last answer, to within a second or so. This device's own clock may be wrong. */
export const serverTime = () => Date.now() + skew;

export class Problem extends Error {
  /** @param {number} status @param {string} detail */
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

/** @param {unknown} error @param {number[]} statuses */
export const isProblem = (error, ...statuses) => error instanceof Problem && statuses.includes(error.status);

/** @returns {Schemas["Credentials"] | null} */
export const credentials = () => JSON.parse(localStorage.getItem("talon") ?? "null");

/** @param {Schemas["Credentials"] | null} value */
function keep(value) {
  localStorage.setItem("talon", JSON.stringify(value));
  dispatchEvent(new Event("credentials"));
}

/** Random text, for idempotency keys and for our share of the shuffle. */
export const randomText = () =>
  [...crypto.getRandomValues(new Uint32Array(4))].map((word) => word.toString(36)).join("");

/** @typedef {{ body?: unknown, headers?: Record<string, string>, signal?: AbortSignal }} Extras */

/**
 * Sends a request until it is answered. The idempotency key makes that safe for a POST.
 * @param {string} method @param {string} path @param {Extras} extras
 */
async function send(method, path, { body, headers, signal } = {}) {
  const request = { method, signal, headers: { ...headers, "Accept-Language": language }, body: JSON.stringify(body) };
  for (let attempt = 1; ; attempt++) {
    const response = await fetch(`.${path}`, request).catch(() => signal?.throwIfAborted());
    const isAnswered = response && !WORTH_REPEATING.includes(response.status);
    showOffline(!isAnswered);
    const date = response?.headers.get("Date");
    if (date) skew = Date.parse(date) + 500 - Date.now();
    if (response?.ok) return response;
    if (isAnswered || attempt === ATTEMPTS) {
      // A proxy's error page is not JSON.
      const problem = await response?.json().catch(() => null);
      throw new Problem(response?.status ?? 0, problem?.detail ?? t("no_answer"));
    }
    await pause(1000 * attempt);
  }
}

/**
 * A request as the signed-in player, which renews the access token if need be.
 * @param {string} method @param {string} path @param {Extras} extras
 */
async function signed(method, path, extras) {
  const attempt = () =>
    send(method, path, {
      ...extras,
      headers: { ...extras.headers, Authorization: `Bearer ${credentials()?.access_token}` },
    });
  try {
    return await attempt();
  } catch (error) {
    if (!isProblem(error, 401)) throw error;
  }
  try {
    keep(
      await (await send("POST", "/v1/tokens", { body: { refresh_token: credentials()?.refresh_token ?? "" } })).json(),
    );
  } catch (error) {
    if (!isProblem(error, 401)) throw error;
    keep(null);
    throw new Problem(401, t("signed_out"));
  }
  return attempt();
}

/**
 * @param {string} method @param {string} path @param {unknown} [body] @param {Record<string, string>} [headers]
 * @returns {Promise<any>}
 */
export async function call(method, path, body, headers = {}) {
  if (method === "POST") headers = { ...headers, "Idempotency-Key": randomText() };
  const response = await signed(method, path, { body, headers });
  return response.status === 204 ? null : response.json();
}

/** Signs up, or renames the player that this browser already has. */
export async function playAs(name = credentials()?.player.name ?? t("guest")) {
  if (credentials() && credentials()?.player.name !== name) {
    const player = await call("PATCH", "/v1/players/me", { name });
    keep(Object.assign({}, credentials(), { player }));
  }
  if (!credentials()) keep(await (await send("POST", "/v1/players", { body: { name } })).json());
}

/** @returns {Promise<Schemas["Catalogue"]>} */
export const rules = async (seats = 2) => (await send("GET", `/v1/rules?seats=${seats}`)).json();

/**
 * Yields the fields of each Server-Sent Event. Unlike `EventSource`, `fetch` can send a token.
 * @param {Response} response @param {AbortController} connection Is aborted if the stream goes silent.
 */
async function* messages(response, connection) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let unread = ""; reader;) {
    const watchdog = setTimeout(() => connection.abort(), SILENCE);
    const { value } = await reader.read().finally(() => clearTimeout(watchdog));
    if (!value) return;
    const blocks = (unread + value).split("\n\n");
    unread = blocks.pop() ?? "";
    for (const block of blocks) yield Object.fromEntries(block.split("\n").map((line) => line.split(/: (.*)/s)));
  }
}

/**
 * Passes on each message's data and name, through any number of drops, until the stream is over or `signal` aborts.
 * @param {string} path @param {AbortSignal} signal @param {(data: any, name?: string) => void} take
 */
export async function follow(path, signal, take) {
  for (let lastId = ""; !signal.aborted; await pause(1000)) {
    const connection = new AbortController();
    try {
      const extras = { headers: { "Last-Event-ID": lastId }, signal: AbortSignal.any([signal, connection.signal]) };
      const response = await signed("GET", path, extras);
      if (response.status === 204) return;
      for await (const { id, event, data } of messages(response, connection)) {
        lastId = id ?? lastId;
        if (data) take(JSON.parse(data), event);
      }
    } catch (error) {
      if (isProblem(error, 401, 403, 404)) throw error;
    } finally {
      connection.abort();
    }
  }
}
