// The real server, as a process that can be killed and started again on the same database.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

export class Server {
  url = "";
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #process;

  /** @param {string} program @param {string} folder */
  constructor(program, folder) {
    this.program = program;
    this.folder = folder;
  }

  /** @param {string[]} flags */
  async start(...flags) {
    const settings = ["--listen", "127.0.0.1:0", "--rate-limit", "off", ...flags];
    const talon = spawn(this.program, settings, { cwd: this.folder, env: {}, stdio: ["ignore", "ignore", "pipe"] });
    this.#process = talon;
    this.url = await new Promise((resolve, reject) => {
      talon.on("exit", reject);
      createInterface(talon.stderr).on(
        "line",
        (line) => / listening on /.test(line) && resolve(/http:\S+/.exec(line)?.[0] ?? ""),
      );
    });
  }

  async kill() {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }

  /**
   * A plain request, with no SDK in the way.
   * @param {string} token @param {string} path @param {unknown} [body]
   * @returns {Promise<any>}
   */
  async ask(token, path, body, method = body ? "POST" : "GET") {
    const request = {
      method,
      body: JSON.stringify(body),
      headers: { Authorization: `Bearer ${token}` },
    };
    return (await fetch(`${this.url}/v1${path}`, request)).json();
  }

  /** @param {string} token @param {string} game */
  async events(token, game) {
    /** @type {unknown[]} */
    const events = [];
    for (let page = { has_more: true, next_after: 0, events: [] }; page.has_more; events.push(...page.events))
      page = await this.ask(token, `/games/${game}/events?after=${page.next_after}`);
    return events;
  }
}
