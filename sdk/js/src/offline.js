// The engine in the server's place. It answers the same routes, and keeps its matches in the store.

import { Engine } from "./engine.js";
import { Refused } from "./errors.js";
import { Feed, Mailbox } from "./feeds.js";
import { randomHex } from "./random.js";
import { InTurn, Shelf } from "./shelf.js";
import { Talon } from "./talon.js";

/** @import { Update } from "../types/models.js" */
/** @import { Message, Request, Transport } from "./http.js" */
/** @import { Store } from "./shelf.js" */
/** @import { Stop } from "./stop.js" */

export { Engine };

/** The ids of all players' saved matches, the newest first. */
const MATCHES = ".matches";
/** The summed results of the matches that are no longer kept. */
const TALLY = ".tally";
const ONE_GAME = /^\/v1\/games\/([0-9a-f]{16})(?:\/(.+))?$/;

/**
 * A `Talon` that needs no server, and plays against bots. A player is known by their name, and has their own matches.
 * It can share its store with one that has a server.
 * @param {{ store: Store, language?: string, engine?: Engine }} options
 */
export const offline = ({ store, language, engine = new Engine() }) =>
  new Talon(new Offline(engine, store, language), { store });

/** @implements {Transport} */
class Offline {
  prefix = "talon-offline";
  canStream = true;
  now = () => Date.now();
  /** @type {Map<string, Feed<Update | Error>>} By player. */
  #updates = new Map();
  #turns = new InTurn();

  /**
   * @param {Engine} engine
   * @param {Store} store
   * @param {string} [language]
   */
  constructor(engine, store, language) {
    this.engine = engine;
    this.shelf = new Shelf(store, this.prefix);
    this.language = language;
  }

  /**
   * Answers a request as the server would. There is no authentication offline, so a token is just the player's name.
   * @param {Request} request
   * @param {Stop} stop
   */
  async send({ method, path, query, body, token: player = "", version }, stop) {
    switch (`${method} ${path}`) {
      case "POST /v1/players": {
        const { name } = /** @type {{ name: string }} */ (body);
        const player = { id: "0000000000000001", name };
        return { player, access_token: name, refresh_token: "", token_type: "Bearer", expires_in: 0 };
      }
      case "DELETE /v1/tokens":
        return;
      case "GET /v1/rules":
        return (await this.#call({ action: "rules", query })).body;
      case "GET /v1/players/me/games":
        return this.#overview({ action: "lines", player, query });
      case "GET /v1/players/me/stats":
        return this.#overview({ action: "stats", player });
      case "POST /v1/games":
        return this.#act(undefined, { action: "create", player, body, people: [player], seed: randomHex(32) }, stop);
    }
    const [, id, action = "view"] = ONE_GAME.exec(path) ?? [];
    return this.#act(id, { action: id ? action : "", player, body, version, after: query?.after, at: query?.at }, stop);
  }

  /**
   * @param {Request} request
   * @param {Stop} stop
   * @returns {AsyncGenerator<Message>}
   */
  async *open({ path, token: player = "" }, stop) {
    if (path !== "/v1/players/me/stream") await this.#call({ action: "" });
    const mailbox = new Mailbox(this.#updatesOf(player), stop);
    yield { name: "open" };
    const { updates, forget, tally } = await this.#overview({ action: "opening", player });
    if (stop.hasFired) return;
    if (forget.length > 0) await this.shelf.write(TALLY, tally);
    for (const id of forget) {
      await this.shelf.write(`${MATCHES}.${id}`, null);
      await this.shelf.update(MATCHES, (all) => all.filter((/** @type {string} */ other) => other !== id));
    }
    for (const data of updates) {
      if (data.type === "game" && !data.my_turn) this.#think(data.game_id, player, stop);
      yield { name: "message", data };
    }
    while (!stop.hasFired) for (const data of await mailbox.takeAll()) yield { name: "message", data };
  }

  /** @param {string} player */
  #updatesOf(player) {
    const feed = this.#updates.get(player) ?? new Feed();
    this.#updates.set(player, feed);
    return feed;
  }

  /** @param {Record<string, unknown>} request */
  async #call(request) {
    const answer = await this.engine.call({ ...request, now: this.now(), language: this.language });
    if (answer.problem) throw new Refused(answer.problem);
    return answer;
  }

  /**
   * Runs a request over the summaries of all the player's matches. Other players' matches and unreadable ones are
   * skipped, since the engine refuses to summarise them.
   * @param {{ action: string, player: string, query?: unknown }} request
   */
  #overview(request) {
    return this.#turns.run(async () => {
      const summaries = [];
      for (const id of (await this.shelf.read(MATCHES)) ?? []) {
        const saved = (await this.shelf.read(`${MATCHES}.${id}`)) ?? "";
        const answer = await this.#call({ action: "summary", player: request.player, saved }).catch(() => null);
        if (answer) summaries.push(answer.body);
      }
      return (await this.#call({ ...request, summaries, tally: await this.shelf.read(TALLY) })).body;
    });
  }

  /**
   * Runs a request on one match, saves any change, and starts a bot's move if one is due.
   * @param {string | undefined} id
   * @param {{ player: string, [field: string]: unknown }} request
   * @param {Stop} stop
   */
  #act(id, request, stop) {
    return this.#turns.run(async () => {
      const saved = (id && (await this.shelf.read(`${MATCHES}.${id}`))) ?? "";
      const answer = await this.#call({ ...request, saved });
      const { game_id } = answer.update;
      if (!id) await this.shelf.update(MATCHES, (all) => [game_id, ...(all ?? [])]);
      if (answer.saved) await this.shelf.write(`${MATCHES}.${game_id}`, answer.saved);
      if (answer.saved) this.#updatesOf(request.player).emit(answer.update);
      if (answer.is_bots_turn && !stop.hasFired) this.#think(game_id, request.player, stop);
      return answer.body;
    });
  }

  /**
   * @param {string} id
   * @param {string} player
   * @param {Stop} stop
   */
  #think(id, player, stop) {
    this.#act(id, { action: "bot", player }, stop).catch((error) => this.#updatesOf(player).emit(error));
  }
}
