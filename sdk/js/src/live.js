// The player's one stream, and the picture that it gives.

import { Feed, Watched } from "./feeds.js";

/** @import { Challenge, GameView, Update } from "../types/models.js" */
/** @import { Connection } from "./connection.js" */

const STREAM = { method: "GET", path: "/v1/players/me/stream", query: { events: true, views: "all" } };

/** @param {{ status: string }} game */
export const isOver = ({ status }) => status === "finished" || status === "aborted";

/**
 * @template T
 * @param {Watched<ReadonlyMap<string, T>>} map
 * @param {string} id
 * @param {T | null} value Null removes it.
 */
function put(map, id, value) {
  const next = new Map(map.value);
  if (value ? next.set(id, value) : next.delete(id)) map.set(next);
}

/**
 * @template T
 * @param {Watched<ReadonlyMap<string, T>>} map
 * @param {string[]} ids
 */
const keepOnly = (map, ids) => map.set(new Map([...map.value].filter(([id]) => ids.includes(id))));

export class Live {
  games = new Watched(/** @type {ReadonlyMap<string, GameView>} */ (new Map()));
  challenges = new Watched(/** @type {ReadonlyMap<string, Challenge>} */ (new Map()));
  connected = new Watched(/** @type {ReadonlySet<string>} */ (new Set()));
  /** @type {Feed<Update>} */
  updates = new Feed();
  /** @type {Feed<Error>} What ends the stream for good, such as a suspension. */
  failures = new Feed();
  /** @type {Feed<Update | Error>} Both of those, in order. */
  news = new Feed();
  /** @type {AbortController | undefined} */
  #running;

  /** @param {Connection} connection */
  constructor(connection) {
    this.connection = connection;
  }

  /** Does nothing if it is running. */
  start() {
    if (this.#running) return;
    const running = (this.#running = new AbortController());
    this.#listen(running.signal).catch((error) => running.signal.aborted || this.stop(error));
  }

  /** @param {Error} why Is thrown at whoever follows a game. */
  stop(why) {
    if (!this.#running) return;
    this.#running.abort();
    this.#running = undefined;
    keepOnly(this.games, []);
    keepOnly(this.challenges, []);
    this.connected.set(new Set());
    this.failures.emit(why);
    this.news.emit(why);
  }

  /** @param {AbortSignal} signal */
  async #listen(signal) {
    /** @type {Update[] | null} What this connection has told before `ready`. */
    let opening = null;
    for await (const { name, data } of this.connection.stream(STREAM, signal)) {
      if (name === "open") opening = [];
      if (!data) continue;
      opening?.push(data);
      this.#take(data, opening ?? []);
      if (data.type === "ready") opening = null;
      this.updates.emit(data);
      this.news.emit(data);
    }
  }

  /**
   * @param {Update} update
   * @param {Update[]} opening
   */
  #take(update, opening) {
    switch (update.type) {
      case "game":
        return update.view && put(this.games, update.game_id, update.open ? update.view : null);
      case "left":
        return put(this.games, update.game_id, null);
      case "challenge":
        return put(this.challenges, update.game_id, update.challenge.status === "pending" ? update.challenge : null);
      case "presence":
        return this.connected.set(new Set(update.connected_player_ids));
      case "ready":
        // An opening tells of all that stands, so whatever it has left out is gone.
        keepOnly(this.games, update.open_game_ids);
        keepOnly(
          this.challenges,
          opening.flatMap((told) => (told.type === "challenge" ? told.game_id : [])),
        );
        if (!opening.some(({ type }) => type === "presence")) this.connected.set(new Set());
    }
  }
}
