// An app on either SDK, with any number of tabs that share one store. So each test of both SDKs is written once.
//
// The app is a process that reads orders, each `{id, tab, order, value}` on a line. It answers at once with the player who
// is `shown` in that tab, and later with the `result` or the code of the `error`. It also tells of each `update` and
// `step` in a tab, of each value that is `written` to the store, and of being `killed`, which closes every tab.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

/** @type {Record<string, string[]>} */
export const SDKS = {
  JavaScript: [process.execPath, fileURLToPath(new URL("../js/test/agent.js", import.meta.url))],
  Dart: ["dart", process.env.TALON_DART_AGENT ?? ""],
};

/**
 * `endedAt` is how many orders had been given by its end.
 * @typedef {{ tab: string, order: string, value: any, shown?: string, result?: any, error?: string, endedAt?: number }} Call
 */

export class Phone {
  /** @type {Call[]} */
  calls = [];
  /** @type {any[]} All that it has told unasked. */
  told = [];
  /** @type {((call: Call) => void)[]} */
  #waiting = [];
  #process;

  /** @param {string} sdk */
  constructor(sdk) {
    const [program, ...script] = SDKS[sdk];
    this.#process = spawn(program, script, { stdio: ["pipe", "pipe", "inherit"] });
    createInterface(this.#process.stdout).on("line", (text) => {
      const { id, ...line } = JSON.parse(text);
      if (id === undefined) return void this.told.push(line);
      Object.assign(this.calls[id], line, { endedAt: this.calls.length });
      if (!("shown" in line)) this.#waiting[id](this.calls[id]);
    });
  }

  /**
   * @param {string} tab @param {string} order
   * @returns {Promise<Call>} Once it has ended, well or badly.
   */
  start(tab, order, value = /** @type {unknown} */ (null)) {
    const id = this.calls.push({ tab, order, value }) - 1;
    this.#process.stdin.write(`${JSON.stringify({ id, tab, order, value })}\n`);
    return new Promise((resolve) => (this.#waiting[id] = resolve));
  }

  /** The result of an order that must succeed. @param {string} tab @param {string} order @param {unknown} [value] */
  async do(tab, order, value) {
    const { result, error } = await this.start(tab, order, value);
    if (error) throw new Error(`${order} in tab ${tab} failed: ${error}`);
    return result;
  }

  /** @param {string} tab @param {"update" | "step"} kind */
  toldIn(tab, kind) {
    return this.told.flatMap((line) => (line.tab === tab && line[kind]) || []);
  }

  /** Its exit code. With every tab closed, it ends only if the SDK has left nothing open. */
  async end() {
    this.#process.stdin.end();
    const limit = setTimeout(() => this.#process.kill(), 30_000);
    if (this.#process.exitCode === null) await once(this.#process, "exit");
    clearTimeout(limit);
    return this.#process.exitCode;
  }
}
