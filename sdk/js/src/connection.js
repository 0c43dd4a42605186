// One sign-in's requests, which are retried until they are answered, and its streams, which resume after a drop.

import { NoAnswer, Refused, signedOut } from "./errors.js";
import { randomHex } from "./random.js";
import { Stop } from "./stop.js";

/** @import { ErrorCode } from "../types/models.js" */
/** @import { Message, Request } from "./http.js" */
/** @import { Network } from "./network.js" */

/**
 * @typedef {object} Tokens
 * @property {() => Promise<string | undefined>} token
 * @property {(refused: string, refusal: Refused, stop: Stop) => Promise<void>} renew
 */

/**
 * The same messages, as a stream or by polling. Both resume from the last message that the reader has taken.
 * @typedef {object} Source
 * @property {() => Request} stream
 * @property {(send: (request: Request) => Promise<any>, wait: number) => Promise<Message[]>} poll
 */

/** @type {Tokens} */
export const NO_TOKENS = { token: async () => undefined, renew: async () => {} };

const LONG_POLL_SECONDS = 25;
/**
 * The polling interval in a tab that may not hold a connection open. It is short enough for the player to count as
 * connected.
 */
const BETWEEN_SHORT_POLLS = 3000;

/** @type {ErrorCode[]} */
const RETRYABLE_CODES = ["unavailable", "rate_limited", "request_timeout", "token_expired"];
const [FIRST_WAIT, LONGEST_WAIT] = [250, 10_000];

/**
 * Exponential backoff, with jitter so that clients do not all retry at once.
 * @param {number} failures
 */
const backoff = (failures) => Math.min(FIRST_WAIT * 2 ** failures, LONGEST_WAIT) * (0.5 + Math.random() / 2);

/**
 * The wait before a retry that the server asks for, as in `Retry-After`. Rethrows an error that a retry cannot help.
 * @param {unknown} error
 */
function waitAskedBy(error) {
  if (error instanceof NoAnswer) return 0;
  if (error instanceof Refused && RETRYABLE_CODES.includes(error.code))
    return Number(error.params.retry_after ?? 0) * 1000;
  throw error;
}

export class Connection {
  #network;
  #tokens;
  #signedOut;

  /**
   * @param {Network} network
   * @param {Tokens} tokens
   * @param {Stop} [signedOut] Ends all that is under way.
   */
  constructor(network, tokens, signedOut) {
    this.#network = network;
    this.#tokens = tokens;
    this.#signedOut = signedOut;
    this.closed = signedOut ? new Stop(network.closed, signedOut) : network.closed;
  }

  throwIfSignedOut() {
    if (this.#signedOut?.hasFired) throw signedOut();
  }

  /**
   * @param {Request} request
   * @param {number} patience For how long to go on trying.
   * @returns {Promise<any>}
   */
  async call(request, patience = this.#network.patience, stop = this.closed) {
    const keyed = request.method === "POST" ? { key: randomHex(), ...request } : request;
    const until = performance.now() + patience;
    for (let failures = 0; ; failures++) {
      try {
        return await this.#send(keyed, stop);
      } catch (error) {
        const [asked, own] = [waitAskedBy(error), backoff(failures)];
        if (stop.hasFired || performance.now() + asked + own > until) throw error;
        await stop.wait(asked);
        await this.#backOff(own, stop);
      }
    }
  }

  /**
   * Yields the messages of `source`, reconnecting after every drop, until it is over or `stop` fires.
   * @param {Source} source
   * @param {Stop} stop
   * @returns {AsyncGenerator<Message>}
   */
  async *stream(source, stop) {
    for (let failures = 0; !stop.hasFired; failures++) {
      const [nextChange, isPaused] = [this.#network.nextChange, this.#network.isPaused];
      const attempt = new Stop(stop, nextChange);
      let asked = 0;
      try {
        if (isPaused) await attempt.wait();
        for await (const message of this.#connect(source, attempt)) {
          if (attempt.hasFired) break;
          if (message.name === "over") return;
          if (message.data) failures = 0;
          yield message;
        }
      } catch (error) {
        asked = waitAskedBy(error);
      } finally {
        attempt.fire();
      }
      if (stop.hasFired) return;
      yield { name: "dropped" };
      if (asked) await stop.wait(asked);
      if (nextChange.hasFired) failures = -1;
      else await this.#backOff(backoff(failures), stop);
    }
  }

  /**
   * @param {number} time
   * @param {Stop} stop
   */
  async #backOff(time, stop) {
    const over = new Stop(stop, this.#network.nextChange);
    await over.wait(time);
    over.fire();
  }

  /**
   * One connection: polls while streaming is not possible, and otherwise opens the stream.
   * @param {Source} source
   * @param {Stop} stop
   * @returns {AsyncGenerator<Message>}
   */
  async *#connect(source, stop) {
    const { transport, mayHoldConnections } = this.#network;
    const send = (/** @type {Request} */ request) => this.#send(request, stop);
    for (let polls = 0; !stop.hasFired && !(mayHoldConnections && transport.canStream); polls++) {
      const messages = await source.poll(send, polls > 0 && mayHoldConnections ? LONG_POLL_SECONDS : 0);
      if (polls === 0) yield { name: "open" };
      yield* messages;
      if (!mayHoldConnections) await stop.wait(BETWEEN_SHORT_POLLS);
    }
    if (stop.hasFired) return;
    const open = async (/** @type {Request} */ signed) => {
      const messages = transport.open(signed, stop);
      return { messages, first: await messages.next() };
    };
    const { messages, first } = await this.#attempt(source.stream(), open, stop);
    if (!first.done) yield first.value;
    yield* messages;
  }

  /**
   * @param {Request} request
   * @param {Stop} stop
   */
  #send(request, stop) {
    return this.#attempt(request, (signed) => this.#network.transport.send(signed, stop), stop);
  }

  /**
   * Sends with the access token. After a 401, refreshes the token and tries once more.
   * @template T
   * @param {Request} request
   * @param {(signed: Request) => Promise<T>} send
   * @param {Stop} stop
   */
  async #attempt(request, send, stop) {
    const sign = async () => {
      const token = await this.#tokens.token();
      this.throwIfSignedOut();
      return { ...request, token };
    };
    const signed = await sign();
    const withNewToken = async (/** @type {unknown} */ error) => {
      if (!signed.token || !(error instanceof Refused && error.status === 401)) throw error;
      await this.#tokens.renew(signed.token, error, this.closed);
      return send(await sign());
    };
    try {
      const answer = await send(signed).catch(withNewToken);
      this.throwIfSignedOut();
      this.#network.isOnline.set(true);
      return answer;
    } catch (error) {
      this.throwIfSignedOut();
      if (!stop.hasFired) this.#network.isOnline.set(error instanceof Refused && error.status !== 503);
      throw error;
    }
  }
}
