// A proxy that does to requests and streams what a bad network does.

import { createServer, request as httpRequest } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

/** @import { IncomingMessage, ServerResponse } from "node:http" */
/** @import { Socket } from "node:net" */

/** Its `Date` headers are this far ahead, as if the phone's clock were slow. */
export const SKEW = 3_600_000;
/** Requests meet these in turn, so that each is sure to come up. Its length is a prime. */
const FATES = [
  "pass",
  "drop",
  "pass",
  "delay",
  "lose the answer",
  "pass",
  "repeat",
  "pass",
  "cut",
  "pass",
  "busy",
  "pass",
  "pass",
  "hang",
  "pass",
  "error page",
  "pass",
];

export class Chaos {
  /** @type {Record<string, number>} How often each thing has been done to a move, or to a stream. */
  done = {};
  /** @type {string[]} Requests that came again before their `Retry-After`. */
  impatient = [];
  /** @type {(forward: () => Promise<unknown>) => Promise<unknown> | undefined} Is asked about each new move. If it acts, the move gets no answer. */
  onMove = () => undefined;
  /** @type {Map<unknown, { notBefore: number, socket: Socket } | null>} Each key that has come, with the wait that its last answer asked for. */
  #keys = new Map();
  #counts = { moves: 0, streams: 0, others: 0 };

  /** @param {() => string} target */
  constructor(target) {
    this.target = target;
    this.server = createServer((request, response) => this.#serve(request, response).catch(() => response.destroy()));
  }

  async start() {
    await new Promise((resolve) => this.server.listen(0, "127.0.0.1", () => resolve(null)));
    return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (this.server.address()).port}`;
  }

  /** @param {string} what */
  #note(what) {
    this.done[what] = (this.done[what] ?? 0) + 1;
  }

  /** @param {IncomingMessage} request @param {ServerResponse} response */
  async #serve(request, response) {
    const { method, url = "", headers } = request;
    const body = await buffer(request);
    // A move is known by its version.
    const key = headers["idempotency-key"] ?? (headers["if-match"] && `${url} ${headers["if-match"]}`);
    /** @returns {Promise<IncomingMessage>} */
    const forward = () =>
      new Promise((resolve, reject) =>
        httpRequest(this.target() + url, { method, headers, agent: false }, resolve)
          .on("error", reject)
          .end(body),
      );
    if (url.includes("/stream")) return this.#stream(await forward(), response);

    const [isMove, isNew, wait] = [url.endsWith("/moves"), !this.#keys.has(key), this.#keys.get(key)];
    // An app that has hung up on a slow answer has not read it.
    if (wait && performance.now() < wait.notBefore && !wait.socket.destroyed) this.impatient.push(url);
    if (key) this.#keys.set(key, null);
    const interference = isMove && isNew && this.onMove(forward);
    if (interference) return interference.finally(() => response.destroy());

    const fate = FATES[this.#counts[isMove ? "moves" : "others"]++ % FATES.length];
    if (isMove) this.#note(fate);
    if (fate === "drop") return response.destroy();
    if (fate === "hang") return;
    if (fate === "error page")
      return response.writeHead(502, { "Content-Type": "text/html" }).end("<h1>Bad Gateway</h1>");
    if (fate === "busy") {
      // Timers may fire a moment early.
      if (key) this.#keys.set(key, { notBefore: performance.now() + 950, socket: request.socket });
      const problem = { status: 503, code: "unavailable", detail: "Busy.", params: { retry_after: 1 } };
      return response
        .writeHead(503, { "Content-Type": "application/problem+json", "Retry-After": 1 })
        .end(JSON.stringify(problem));
    }
    if (fate === "delay") await sleep(300);
    const [answer] = await Promise.all([forward(), fate === "repeat" && forward().then(buffer)]);
    const content = await buffer(answer);
    if (fate === "lose the answer") return response.destroy();
    if (fate === "cut" && content.length === 0) return response.socket?.end("HTTP/1.1 20");
    passHead(answer, response);
    if (fate === "cut") response.write(content.subarray(0, content.length / 2), () => response.destroy());
    else response.end(content);
  }

  /**
   * Each stream stops in the middle of a message, after some bytes. Every third then stays open, and says nothing.
   * @param {IncomingMessage} answer @param {ServerResponse} response
   */
  async #stream(answer, response) {
    const number = this.#counts.streams++;
    let left = 900 + ((number * 1237) % 3000);
    response.on("close", () => answer.destroy());
    passHead(answer, response);
    for await (const chunk of answer) {
      await new Promise((resolve) => response.write(chunk.subarray(0, left), resolve));
      if ((left -= chunk.length) > 0) continue;
      this.#note(number % 3 === 1 ? "silence a stream" : "cut a stream");
      return number % 3 === 1 || response.destroy();
    }
    response.end();
  }
}

/** @param {IncomingMessage} answer @param {ServerResponse} response */
const passHead = ({ statusCode = 0, headers }, response) =>
  response.writeHead(statusCode, { ...headers, date: new Date(Date.now() + SKEW).toUTCString() });
