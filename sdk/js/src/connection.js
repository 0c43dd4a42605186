// Requests that are repeated until they are answered, and streams that resume.

import { NoAnswer, Refused } from "./errors.js";
import { Watched } from "./feeds.js";
import { randomHex } from "./random.js";

/** @import { ErrorCode } from "../types/models.js" */
/** @import { Message, Request, Transport } from "./http.js" */

/**
 * @typedef {object} Tokens
 * @property {() => Promise<string | undefined>} token
 * @property {(refused: string, signal: AbortSignal) => Promise<void>} renew
 */

/** @type {ErrorCode[]} */
const PASSING = ["unavailable", "rate_limited", "request_timeout", "token_expired"];
const [FIRST_WAIT, LONGEST_WAIT] = [250, 10_000];

/**
 * How long to wait after that many failures. It is partly random, so that a crowd does not come back all at once.
 * @param {number} failures
 */
const backoff = (failures) => Math.min(FIRST_WAIT * 2 ** failures, LONGEST_WAIT) * (0.5 + Math.random() / 2);

/**
 * The time that the server asks for, which it also sends as `Retry-After`. Throws an error that trying again cannot help.
 * @param {unknown} error
 */
function waitAskedBy(error) {
  if (error instanceof NoAnswer) return 0;
  if (error instanceof Refused && PASSING.includes(error.code)) return Number(error.params.retry_after ?? 0) * 1000;
  throw error;
}

/**
 * Ends early if `signal` aborts.
 * @param {number} time
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
const sleep = (time, signal) =>
  new Promise((resolve) => {
    if (signal.aborted) return resolve();
    // A signal of its own, since Node.js warns of more than ten listeners on one.
    const own = AbortSignal.any([signal]);
    const timer = time === Infinity ? undefined : setTimeout(wake, time);
    own.addEventListener("abort", wake);
    function wake() {
      clearTimeout(timer);
      own.removeEventListener("abort", wake);
      resolve();
    }
  });

export class Connection {
  isOnline = new Watched(true);
  #closing = new AbortController();
  closed = this.#closing.signal;
  /** Aborts at each pause and resumption, which drops the streams and cuts each backoff short. */
  #phase = new AbortController();
  #isPaused = false;

  /**
   * @param {Transport} transport
   * @param {Tokens} tokens
   */
  constructor(transport, tokens, patience = 15_000) {
    this.transport = transport;
    this.tokens = tokens;
    this.patience = patience;
  }

  /** @param {boolean} isPaused */
  setPaused(isPaused) {
    if (this.closed.aborted) return;
    this.#isPaused = isPaused;
    const ended = this.#phase;
    this.#phase = new AbortController();
    ended.abort();
  }

  close() {
    this.#closing.abort();
    this.#phase.abort();
  }

  /**
   * @param {Request} request
   * @param {number} patience For how long to go on trying.
   * @returns {Promise<any>}
   */
  async call(request, patience = this.patience, signal = this.closed) {
    const keyed = request.method === "POST" ? { key: randomHex(), ...request } : request;
    const until = performance.now() + patience;
    for (let failures = 0; ; failures++) {
      try {
        return await this.#attempt(keyed, (signed) => this.transport.send(signed, signal), signal);
      } catch (error) {
        const [asked, own] = [waitAskedBy(error), backoff(failures)];
        if (signal.aborted || performance.now() + asked + own > until) throw error;
        await sleep(asked, signal);
        await sleep(own, this.#phase.signal);
      }
    }
  }

  /**
   * Goes on through any number of drops, until it is over or `signal` aborts. Each new connection begins with `open`.
   * @param {Request} request
   * @param {AbortSignal} signal
   * @returns {AsyncGenerator<Message>}
   */
  async *stream(request, signal) {
    /** @type {string | undefined} */
    let lastId;
    for (let failures = 0; !signal.aborted && !this.closed.aborted; failures++) {
      const phase = AbortSignal.any([signal, this.#phase.signal]);
      if (this.#isPaused) {
        await sleep(Infinity, phase);
        failures = -1;
        continue;
      }
      const connect = async (/** @type {Request} */ signed) => {
        const messages = this.transport.open(signed, phase)[Symbol.asyncIterator]();
        return { messages, first: await messages.next() };
      };
      try {
        const { messages, first } = await this.#attempt({ ...request, lastId }, connect, phase);
        for (let next = first; !next.done && !phase.aborted; next = await messages.next()) {
          if (next.value.name === "over") return;
          if (next.value.data) failures = 0;
          lastId = next.value.id ?? lastId;
          yield next.value;
        }
      } catch (error) {
        await sleep(waitAskedBy(error), signal);
      }
      await sleep(backoff(failures), phase);
    }
  }

  /**
   * Signs the request. If its token is refused, tries once more with a new one.
   * @template T
   * @param {Request} request
   * @param {(signed: Request) => Promise<T>} send
   * @param {AbortSignal} signal
   */
  async #attempt(request, send, signal) {
    const token = request.isPublic ? undefined : await this.tokens.token();
    const withNewToken = async (/** @type {unknown} */ error) => {
      if (!token || !(error instanceof Refused && error.status === 401)) throw error;
      await this.tokens.renew(token, this.closed);
      return send({ ...request, token: await this.tokens.token() });
    };
    try {
      const answer = await send({ ...request, token }).catch(withNewToken);
      this.isOnline.set(true);
      return answer;
    } catch (error) {
      if (!signal.aborted) this.isOnline.set(error instanceof Refused && error.status !== 503);
      throw error;
    }
  }
}
