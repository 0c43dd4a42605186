// One attempt at a request or a stream, over HTTP.

import { NoAnswer, Refused } from "./errors.js";

/**
 * @typedef {object} Request
 * @property {string} method
 * @property {string} path
 * @property {Record<string, unknown>} [query]
 * @property {unknown} [body]
 * @property {boolean} [isPublic] It needs no token.
 * @property {string} [token]
 * @property {string} [key] Makes a repeat harmless.
 * @property {number} [version] The only one at which the game may be changed.
 * @property {string} [lastId] Where a stream had got to.
 */

/** @typedef {{ name: string, id?: string, data?: any }} Message A stream begins with one that is named `open`. */

/**
 * A server, or the engine in its place.
 * @typedef {object} Transport
 * @property {string} prefix Of its keys in the store.
 * @property {() => number} now
 * @property {(request: Request, signal: AbortSignal) => Promise<any>} send
 * @property {(request: Request, signal: AbortSignal) => AsyncIterable<Message>} open
 */

/** These may wait in the server's queue for twenty seconds. */
const SLOW = /\/(hint|review|record|quick-match)$/;

/** @implements {Transport} */
export class Http {
  prefix = "talon";
  /** How far the server's clock is ahead of this device's. */
  #skew = 0;

  /**
   * @param {string | URL} url
   * @param {{ language?: string, timeout?: number }} options
   */
  constructor(url, { language, timeout = 10_000 }) {
    this.url = new URL(url).href.replace(/\/+$/, "");
    this.language = language;
    this.timeout = timeout;
  }

  now() {
    return Date.now() + this.#skew;
  }

  /**
   * @param {Request} request
   * @param {AbortSignal} signal
   */
  async send(request, signal) {
    const attempt = new Attempt(signal);
    const time = this.timeout * (SLOW.test(request.path) ? 3 : 1) + Number(request.query?.wait ?? 0) * 1000;
    try {
      const response = await attempt.within(time, this.#fetch(request, attempt.signal));
      return response.status === 204 ? undefined : await attempt.within(time, response.json());
    } finally {
      attempt.end();
    }
  }

  /**
   * Server-Sent Events. `EventSource` cannot send a token, and does not notice a silent socket.
   * @param {Request} request
   * @param {AbortSignal} signal
   * @returns {AsyncGenerator<Message>}
   */
  async *open(request, signal) {
    const attempt = new Attempt(signal);
    try {
      const { body, status } = await attempt.within(this.timeout, this.#fetch(request, attempt.signal));
      if (status === 204 || !body) return yield { name: "over" };
      yield { name: "open" };
      const reader = body.pipeThrough(new TextDecoderStream()).getReader();
      for (let unread = ""; ;) {
        // The server sends something every seven seconds.
        const { value, done } = await attempt.within(2 * this.timeout, reader.read());
        if (done) return;
        const blocks = (unread + value).split("\n\n");
        unread = blocks.pop() ?? "";
        for (const block of blocks) {
          const { id, event, data } = Object.fromEntries(block.split("\n").map((line) => line.split(/: (.*)/s)));
          if (data) yield { name: event ?? "message", id, data: JSON.parse(data) };
        }
      }
    } finally {
      attempt.end();
    }
  }

  /**
   * @param {Request} request
   * @param {AbortSignal} signal
   */
  async #fetch({ method, path, query = {}, body, token, key, version, lastId }, signal) {
    const search = new URLSearchParams(given(query)).toString();
    const headers = given({
      "Accept-Language": this.language,
      Authorization: token && `Bearer ${token}`,
      "Content-Type": body === undefined ? null : "application/json",
      "Idempotency-Key": key,
      "If-Match": version && `"${version}"`,
      "Last-Event-ID": lastId,
      // The stream brings the outcome of a move.
      Prefer: version && "return=minimal",
    });
    const url = this.url + path + (search && `?${search}`);
    const response = await fetch(url, { method, headers, body: JSON.stringify(body), signal });
    // The header is cut to the second.
    const date = Date.parse(response.headers.get("Date") ?? "") + 500;
    if (date && response.ok) this.#skew = date - Date.now();
    if (response.ok) return response;
    if (response.headers.get("Content-Type")?.startsWith("application/problem+json"))
      throw new Refused(await response.json());
    throw new NoAnswer(`HTTP ${response.status}`);
  }
}

/** @param {Record<string, unknown>} fields */
const given = (fields) =>
  Object.fromEntries(Object.entries(fields).flatMap(([name, value]) => (value == null ? [] : [[name, String(value)]])));

/** A request that is dropped if any step of it takes too long. */
class Attempt {
  #controller = new AbortController();
  end = () => this.#controller.abort();

  /** @param {AbortSignal} caller Drops it too. */
  constructor(caller) {
    this.signal = AbortSignal.any([caller, this.#controller.signal]);
  }

  /**
   * @template T
   * @param {number} time
   * @param {Promise<T>} step
   */
  async within(time, step) {
    const timer = setTimeout(this.end, time);
    try {
      return await step;
    } catch (error) {
      throw error instanceof Refused || error instanceof NoAnswer ? error : new NoAnswer(error);
    } finally {
      clearTimeout(timer);
    }
  }
}
