// Moves are stored before they are sent, so that a move is not lost if the app is killed.

import { randomHex } from "./random.js";

/** @import { Move } from "../types/models.js" */
/** @import { Connection } from "./connection.js" */
/** @import { Shelf } from "./shelf.js" */

/** @typedef {{ key: string, game: string, version: number, move: Move }} Unsent */

export const UNSENT = ".moves";

export class Moves {
  /** @type {Map<string, { game: string, outcome: Promise<void> }>} By key. */
  #underWay = new Map();

  /**
   * @param {Connection} connection
   * @param {Shelf} shelf
   */
  constructor(connection, shelf) {
    this.connection = connection;
    this.shelf = shelf;
  }

  /** @param {Omit<Unsent, "key">} choice */
  make(choice) {
    const unsent = { ...choice, key: randomHex() };
    return this.#start(
      unsent,
      this.shelf.update(UNSENT, (all) => [...(all ?? []), unsent]),
    );
  }

  /** Sends what an earlier run of the app left unsent. If the game has gone on meanwhile, its view shows that. */
  async sendLeftOvers() {
    /** @type {Unsent[]} */
    const all = (await this.shelf.read(UNSENT)) ?? [];
    for (const unsent of all) if (!this.#underWay.has(unsent.key)) this.#start(unsent).catch(() => {});
  }

  /** @param {string} game */
  async settled(game) {
    await Promise.allSettled([...this.#underWay.values()].filter((it) => it.game === game).map((it) => it.outcome));
  }

  /**
   * @param {Unsent} unsent
   * @param {Promise<unknown>} [stored]
   */
  #start(unsent, stored = Promise.resolve()) {
    const outcome = stored.then(() => this.#send(unsent)).finally(() => this.#underWay.delete(unsent.key));
    this.#underWay.set(unsent.key, { game: unsent.game, outcome });
    return outcome;
  }

  /** A move's version makes a retry safe, so it needs no idempotency key. @param {Unsent} unsent */
  async #send({ key, game, version, move }) {
    try {
      await this.connection.call(
        { method: "POST", path: `/v1/games/${game}/moves`, body: move, key: null, version },
        Infinity,
      );
    } finally {
      if (!this.connection.closed.hasFired)
        await this.shelf.update(UNSENT, (all) => all?.filter((/** @type {Unsent} */ it) => it.key !== key) ?? null);
    }
  }
}
