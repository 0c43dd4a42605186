// The engine in the server's place. It answers the same routes, and keeps its matches in the store.

import { Engine } from "./engine.js";
import { Refused } from "./errors.js";
import { Feed, Mailbox } from "./feeds.js";
import { isOver } from "./live.js";
import { randomHex } from "./random.js";
import { InTurn, Shelf } from "./shelf.js";
import { Talon } from "./talon.js";

/** @import { Update } from "../types/models.js" */
/** @import { Message, Request, Transport } from "./http.js" */
/** @import { Store } from "./shelf.js" */

export { Engine };

/** The ids of the saved matches, the newest first. */
const MATCHES = ".matches";
/** Of those that are over, this many are kept for their reviews. */
const KEPT_WHEN_OVER = 20;
const ONE_GAME = /^\/v1\/games\/([0-9a-f]{16})(?:\/(.+))?$/;

/**
 * A `Talon` that needs no server, and plays against bots. It can share its store with one that has a server.
 * @param {{ store: Store, language?: string, engine?: Engine }} options
 */
export const offline = ({ store, language, engine = new Engine() }) =>
  new Talon(new Offline(engine, store, language), { store });

/** @implements {Transport} */
class Offline {
  prefix = "talon-offline";
  now = () => Date.now();
  /** @type {Feed<Update | Error>} */
  #updates = new Feed();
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
   * @param {Request} request
   * @param {AbortSignal} signal
   */
  async send({ method, path, query, body, token, version }, signal) {
    const route = `${method} ${path}`;
    if (route === "POST /v1/players") {
      // There is nobody to convince, so the token is just the name.
      const { name } = /** @type {{ name: string }} */ (body);
      const player = { id: "0000000000000001", name };
      return { player, access_token: name, refresh_token: "", token_type: "Bearer", expires_in: 0 };
    }
    if (route === "DELETE /v1/tokens") return;
    const [, id, action = "view"] = ONE_GAME.exec(path) ?? [];
    const request =
      route === "POST /v1/games"
        ? { action: "create", body, people: [token ?? ""], seed: randomHex(32) }
        : { action: id ? action : "", body, version, after: query?.after, at: query?.at };
    return (await this.#ask(id, request, signal)).body;
  }

  /**
   * @param {Request} request
   * @param {AbortSignal} signal
   * @returns {AsyncGenerator<Message>}
   */
  async *open({ path }, signal) {
    if (path !== "/v1/players/me/stream") await this.#ask(undefined, { action: "" }, signal);
    const mailbox = new Mailbox(this.#updates, signal);
    yield { name: "open" };
    /** @type {string[][]} */
    const [open, over] = [[], []];
    for (const id of (await this.shelf.read(MATCHES)) ?? []) {
      // One that cannot be read must not keep the player from the others.
      const update = (await this.#ask(id, { action: "view" }, signal).catch(() => null))?.update;
      if (update) (isOver(update) ? over : open).push(id);
      if (update && !isOver(update)) yield { name: "message", data: update };
    }
    await this.#forget(over.slice(KEPT_WHEN_OVER));
    yield { name: "message", data: { type: "ready", open_game_ids: open, fresh: true } };
    while (!signal.aborted) for (const data of await mailbox.takeAll()) yield { name: "message", data };
  }

  /** @param {string[]} ids */
  async #forget(ids) {
    for (const id of ids) {
      await this.shelf.write(`${MATCHES}.${id}`, null);
      await this.shelf.update(MATCHES, (all) => all.filter((/** @type {string} */ other) => other !== id));
    }
  }

  /**
   * Has the engine act on a match, saves what it makes of it, and sets any bot thinking.
   * @param {string | undefined} id
   * @param {Record<string, unknown>} request
   * @param {AbortSignal} signal
   */
  #ask(id, request, signal) {
    return this.#turns.run(async () => {
      const saved = (id && (await this.shelf.read(`${MATCHES}.${id}`))) ?? "";
      const answer = await this.engine.call({ ...request, saved, now: this.now(), language: this.language });
      if (answer.problem) throw new Refused(answer.problem);
      const { game_id } = answer.update;
      if (!id) await this.shelf.update(MATCHES, (all) => [game_id, ...(all ?? [])]);
      if (answer.saved) await this.shelf.write(`${MATCHES}.${game_id}`, answer.saved);
      if (answer.saved) this.#updates.emit(answer.update);
      if (answer.is_bots_turn && !signal.aborted) this.#think(game_id, signal);
      return answer;
    });
  }

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   */
  #think(id, signal) {
    this.#ask(id, { action: "bot" }, signal).catch((error) => this.#updates.emit(error));
  }
}
