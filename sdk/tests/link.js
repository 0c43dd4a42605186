// The network between a phone and one server, which a test can watch and spoil.

import { once } from "node:events";
import { createServer, request as httpRequest } from "node:http";
import { buffer } from "node:stream/consumers";

/** @import { IncomingMessage, ServerResponse } from "node:http" */

/** @typedef {"pass" | "drop" | "lose the answer" | "hold until whole"} Fate */

export class Link {
  url = "";
  /** @type {(route: string) => Fate} A route is such as `GET /v1/rules`. */
  fateOf = () => "pass";
  /** @type {{ route: string, token?: string, body: string }[]} Those that were dropped too. */
  requests = [];
  #server = createServer((request, response) => this.#serve(request, response).catch(() => response.destroy()));

  /** @param {string} target */
  constructor(target) {
    this.target = target;
  }

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (this.#server.address()).port}`;
    return this;
  }

  /** Cuts what is open, and gives each later request this fate. @param {Fate} fate */
  become(fate) {
    this.fateOf = () => fate;
    if (fate !== "pass") this.#server.closeAllConnections();
  }

  close() {
    this.#server.close().closeAllConnections();
  }

  /** @param {IncomingMessage} request @param {ServerResponse} response */
  async #serve(request, response) {
    const { method, url = "", headers } = request;
    const [route, body] = [`${method} ${url.split("?")[0]}`, await buffer(request)];
    this.requests.push({ route, token: headers.authorization?.split(" ")[1], body: body.toString() });
    const fate = this.fateOf(route);
    if (fate === "drop") return response.destroy();
    const forwarded = httpRequest(this.target + url, { method, headers, agent: false }).end(body);
    forwarded.on("error", () => response.destroy());
    response.on("close", () => forwarded.destroy());
    const [answer] = await once(forwarded, "response");
    if (fate === "lose the answer") return response.destroy();
    const content = fate === "hold until whole" && (await buffer(answer));
    response.writeHead(answer.statusCode, answer.headers);
    if (content) response.end(content);
    else answer.on("error", () => response.destroy()).pipe(response);
  }
}
