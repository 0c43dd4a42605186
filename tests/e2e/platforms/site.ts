// A web site for an app under test. It is on the same origin as Talon, and its pages post their outcome to `/outcome`.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, request as httpRequest, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { text } from "node:stream/consumers";
import { url as talon } from "../server.ts";

const TYPES: Record<string, string> = { ".js": "text/javascript", ".html": "text/html", ".wasm": "application/wasm" };

export class Site {
  url = "";
  #server = createServer((request, response) => this.#serve(request, response).catch(() => response.destroy()));

  /** A path is looked for in each folder, and then at Talon. `script` is added to each of Talon's pages. */
  constructor(
    readonly folders: string[],
    readonly script = "",
  ) {}

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
    return this;
  }

  async outcome(): Promise<string> {
    return (await once(this.#server, "outcome", { signal: AbortSignal.timeout(300_000) }))[0];
  }

  close() {
    this.#server.close().closeAllConnections();
  }

  async #serve(request: IncomingMessage, response: ServerResponse) {
    const { method, url = "", headers } = request;
    const path = new URL(url, this.url).pathname.replace(/\/$/, "/index.html");
    if (path === "/outcome") return this.#server.emit("outcome", await text(request)) && response.end();
    for (const folder of this.folders) {
      const content = await readFile(join(folder, path)).catch(() => null);
      if (content) return response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "" }).end(content);
    }
    if (path === "/play") {
      const page = (await (await fetch(talon + url)).text()).replace("<script", `${this.script}<script`);
      return response.writeHead(200, { "Content-Type": "text/html" }).end(page);
    }
    const forwarded = request.pipe(httpRequest(talon + url, { method, headers, agent: false }));
    response.on("close", () => forwarded.on("error", () => {}).destroy());
    const [answer] = await once(forwarded, "response");
    answer.on("error", () => response.destroy()).pipe(response.writeHead(answer.statusCode, answer.headers));
  }
}
