// One attempt at a request or a stream, over HTTP.

import { NoAnswer, Refused } from "./errors.js";
import { Stop } from "./stop.js";

/**
 * @typedef {object} Request
 * @property {string} method
 * @property {string} path
 * @property {Record<string, unknown>} [query]
 * @property {unknown} [body]
 * @property {boolean} [isPublic] It takes no token.
 * @property {boolean} [isTokenOptional] It is sent with none while nobody is signed in.
 * @property {string} [token]
 * @property {string | null} [key] Makes a repeat harmless. A `POST` is given one, unless this is null.
 * @property {number} [version] The only one at which the game may be changed.
 * @property {string} [lastId] Where a stream had got to.
 */

/**
 * Each connection of a stream begins with one that is named `open`, and ends with `dropped`, or `over` if no more will come.
 * @typedef {{ name: string, id?: string, data?: any }} Message
 */

/**
 * A server, or the engine in its place.
 * @typedef {object} Transport
 * @property {string} prefix Of its keys in the store.
 * @property {boolean} canStream As far as is known.
 * @property {() => number} now
 * @property {(request: Request, stop: Stop) => Promise<any>} send
 * @property {(request: Request, stop: Stop) => AsyncGenerator<Message>} open
 */

/**
 * @typedef {object} HttpOptions
 * @property {string} [language] For errors and the names of bots: `en`, `hu` or `es`.
 * @property {string} [appVersion] Such as `1.4.0`. If the operator asks for a later one, calls are refused with `update_required`.
 * @property {number} [timeout] Milliseconds for one attempt; 10,000. A stream that is silent for twice as long has dropped.
 * @property {(url: string, init: any) => Promise<any>} [fetch] In place of the global one.
 * @property {string} [serverName] Tells servers apart in the store; by default, the address. If a server moves, give its old one.
 */

/** These may wait in the server's queue for twenty seconds. */
const SLOW = /\/(hint|review|record|quick-match)$/;

/** With only what any store allows in a key. @param {string} name */
const asKey = (name) => encodeURIComponent(name.replace(/^https?:\/\/|\/+$/g, "")).replace(/[^\w.-]/g, "_");

/** @implements {Transport} */
export class Http {
  /** How far the server's clock is ahead of this device's. */
  #skew = 0;
  /** React Native's own `fetch` gives a body only once it is whole. Any answer shows which kind this is. */
  #readsInPieces;
  /** A stream has hung, as it does where something on the way holds answers back until they are whole. */
  #hasHung = false;
  /** @type {() => string | null | undefined} A public route has no token that would tell the server. */
  playersLanguage = () => undefined;

  /**
   * @param {string | URL} url
   * @param {HttpOptions} options
   */
  constructor(url, { language, appVersion, timeout = 10_000, fetch, serverName }) {
    this.url = new URL(url).href.replace(/\/+$/, "");
    this.prefix = `talon-at-${asKey(serverName ?? this.url)}`;
    this.language = language;
    this.appVersion = appVersion;
    this.timeout = timeout;
    this.fetch = fetch;
    this.#readsInPieces = !fetch && "body" in Response.prototype;
  }

  get canStream() {
    return this.#readsInPieces && !this.#hasHung;
  }

  now() {
    return Date.now() + this.#skew;
  }

  /**
   * @param {Request} request
   * @param {Stop} stop
   */
  async send(request, stop) {
    const attempt = new Attempt(stop);
    const time = this.timeout * (SLOW.test(request.path) ? 3 : 1) + Number(request.query?.wait ?? 0) * 1000;
    try {
      const response = await attempt.within(time, () => this.#fetch(request, attempt.signal));
      if (response.status === 204) return;
      this.#readsInPieces = Boolean(response.body?.getReader) && "TextDecoder" in globalThis;
      return await attempt.within(time, () => response.json());
    } catch (error) {
      // So the network may have been what made a stream hang.
      if (error instanceof NoAnswer && !stop.hasFired) this.#hasHung = false;
      throw error;
    } finally {
      attempt.end();
    }
  }

  /**
   * Server-Sent Events. `EventSource` cannot send a token, and does not notice a silent socket.
   * @param {Request} request
   * @param {Stop} stop
   * @returns {AsyncGenerator<Message>}
   */
  async *open(request, stop) {
    const [attempt, decoder] = [new Attempt(stop), new TextDecoder()];
    let hasBegun = false;
    try {
      const { body, status } = await attempt.within(this.timeout, () => this.#fetch(request, attempt.signal));
      if (status === 204 || !body) return yield { name: "over" };
      const reader = body.getReader();
      for (let unread = ""; ; hasBegun = true) {
        // The server sends something at once, and then every seven seconds.
        const { value, done } = await attempt.within((hasBegun ? 2 : 1) * this.timeout, () => reader.read());
        if (done) return;
        if (!hasBegun) yield { name: "open" };
        const blocks = (unread + decoder.decode(value, { stream: true })).split("\n\n");
        unread = blocks.pop() ?? "";
        for (const block of blocks) {
          const { id, event, data } = Object.fromEntries(block.split("\n").map((line) => line.split(/: (.*)/s)));
          if (data) yield { name: event ?? "message", id, data: JSON.parse(data) };
        }
      }
    } finally {
      if (attempt.hasTimedOut && !hasBegun) this.#hasHung = true;
      attempt.end();
    }
  }

  /**
   * @param {Request} request
   * @param {AbortSignal} signal
   * @returns {Promise<Response>}
   */
  async #fetch({ method, path, query = {}, body, token, key, version, lastId }, signal) {
    const search = new URLSearchParams(given(query)).toString();
    const headers = given({
      "Accept-Language": this.playersLanguage() ?? this.language,
      Authorization: token && `Bearer ${token}`,
      "Content-Type": body === undefined ? null : "application/json",
      "Idempotency-Key": key,
      "If-Match": version && `"${version}"`,
      "Last-Event-ID": lastId,
      // The stream brings the outcome of a move.
      Prefer: version && "return=minimal",
      "Talon-App-Version": this.appVersion,
    });
    const url = this.url + path + (search && `?${search}`);
    const response = await (this.fetch ?? fetch)(url, { method, headers, body: JSON.stringify(body), signal });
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
  hasTimedOut = false;
  #ended;

  /** @param {Stop} caller Drops it too. */
  constructor(caller) {
    const controller = new AbortController();
    this.signal = controller.signal;
    this.#ended = new Stop(caller);
    this.#ended.onFire(() => controller.abort());
  }

  end() {
    this.#ended.fire();
  }

  /**
   * It does not count on the step to end when it is aborted, since not every `fetch` does.
   * @template T
   * @param {number} time
   * @param {() => Promise<T>} step
   * @returns {Promise<T>}
   */
  async within(time, step) {
    const over = new Stop(this.#ended);
    const givingUp = over.wait(time).then(() => {
      this.hasTimedOut = !over.hasFired;
      return Promise.reject(over.hasFired ? "it was stopped" : `nothing came in ${time} ms`);
    });
    try {
      return await (over.hasFired ? givingUp : Promise.race([givingUp, step()]));
    } catch (error) {
      throw error instanceof Refused || error instanceof NoAnswer ? error : new NoAnswer(error);
    } finally {
      over.fire();
    }
  }
}
