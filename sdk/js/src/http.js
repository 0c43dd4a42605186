// One attempt at a request or a stream, over HTTP.

import { NoAnswer, Refused } from "./errors.js";
import { Stop } from "./stop.js";

/**
 * @typedef {object} Request
 * @property {string} method
 * @property {string} path
 * @property {Record<string, unknown>} [query]
 * @property {unknown} [body]
 * @property {boolean} [isPublic] The route takes no token.
 * @property {boolean} [isTokenOptional] The request is sent without a token while nobody is signed in.
 * @property {string} [token]
 * @property {string | null} [key] The idempotency key. A `POST` is given one, unless this is null.
 * @property {number} [version] For `If-Match`: the game is changed only if it is still at this version.
 * @property {string} [lastId] For `Last-Event-ID`: where a stream resumes.
 */

/**
 * A stream's message. Each connection begins with a message named `open`. It ends with `dropped`, or with `over` if no
 * more will come.
 * @typedef {{ name: string, id?: string, data?: any }} Message
 */

/**
 * A server, or the engine in its place.
 * @typedef {object} Transport
 * @property {string} prefix The prefix of its keys in the store.
 * @property {boolean} canStream False if streams are known not to work, so that polling is needed.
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

/** These routes may wait in the server's queue for twenty seconds, so they get a longer timeout. */
const SLOW = /\/(hint|review|record|quick-match)$/;

/** Reduces a server's name to characters that every store allows in a key. @param {string} name */
const asKey = (name) => encodeURIComponent(name.replace(/^https?:\/\/|\/+$/g, "")).replace(/[^\w.-]/g, "_");

/** A message that a proxy has garbled counts as a broken connection, so the stream is opened again. @param {string} data */
function parseMessage(data) {
  try {
    return JSON.parse(data);
  } catch (error) {
    throw new NoAnswer(error);
  }
}

/** @implements {Transport} */
export class Http {
  /** How far the server's clock is ahead of this device's. */
  #skew = 0;
  /** Whether `fetch` can stream a body, which React Native's cannot. It is checked again on each response. */
  #readsInPieces;
  /** Whether a stream has hung before its first bytes, as it does behind a proxy that buffers responses. */
  #hasHung = false;
  /** @type {() => string | null | undefined} For `Accept-Language`, since a public route is sent no token. */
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
      // The network itself is failing, which may be why a stream hung, so allow streaming again.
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
          if (data) yield { name: event ?? "message", id, data: parseMessage(data) };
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
      // A move's outcome arrives on the stream, so the response need not repeat it.
      Prefer: version && "return=minimal",
      "Talon-App-Version": this.appVersion,
    });
    const url = this.url + path + (search && `?${search}`);
    const response = await (this.fetch ?? fetch)(url, { method, headers, body: JSON.stringify(body), signal });
    // The `Date` header is rounded down to the second, so add half a second.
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

  /** @param {Stop} caller Also aborts the request. */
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
   * Runs `step` with a timeout. It races a timer, since not every `fetch` rejects when it is aborted.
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
