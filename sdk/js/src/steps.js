// Following one game: each view, with exactly the events that led to it.

import { Api } from "./api.js";
import { hasCode } from "./errors.js";
import { Mailbox } from "./feeds.js";
import { isOver } from "./live.js";

/** @import { Event, GameView, WatchView } from "../types/models.js" */
/** @import { Connection } from "./connection.js" */
/** @import { Live } from "./live.js" */
/** @import { Moves } from "./moves.js" */
/** @import { Shelf } from "./shelf.js" */

/**
 * @template View
 * @typedef {object} Step
 * @property {Event[]} events Animate these, in order.
 * @property {View} view Then draw this.
 */

/** The version that each game has been shown up to, the latest game first. */
const BOOKMARKS = ".seen";
/** More than a player can have open. */
const MOST_BOOKMARKS = 256;
const EVENT_PAGE = 500;

/** @type {(one: unknown, other: unknown) => boolean} */
const isSame = (one, other) => one === other || JSON.stringify(one) === JSON.stringify(other);

export class Follower {
  #seen = 0;
  /** @type {Map<number, Event[]>} What the stream has brought, by version. */
  #heard = new Map();
  #done = new AbortController();

  /**
   * @param {{ connection: Connection, live: Live, moves: Moves, shelf: Shelf }} parts
   * @param {string} id
   * @param {AbortSignal} [signal]
   */
  constructor({ connection, live, moves, shelf }, id, signal) {
    this.live = live;
    this.moves = moves;
    this.shelf = shelf;
    this.id = id;
    this.signal = AbortSignal.any([this.#done.signal, connection.closed, ...(signal ? [signal] : [])]);
    this.api = new Api((request) => connection.call(request, Infinity, this.signal));
  }

  /**
   * @param {number} [after]
   * @returns {AsyncGenerator<Step<GameView>, void>}
   */
  async *steps(after) {
    const mailbox = new Mailbox(this.live.news, this.signal);
    /** @type {GameView | undefined} */
    let shown;
    try {
      // A view from before an unsent move would offer that turn again.
      await this.moves.settled(this.id);
      this.#seen = after ?? (await this.#bookmark());
      for (let view = await this.#look(); !this.signal.aborted;) {
        if (isSame(view, shown)) {
          view = await this.#next(view, mailbox);
          continue;
        }
        const events = this.#heardUpTo(view.version) ?? (await this.#fetchUpTo(view.version));
        // The id of a waiting table answers for another once the player is moved, so those events may be that one's.
        if (view.status === "waiting") {
          const now = await this.#look();
          if (now.id !== view.id) {
            view = now;
            continue;
          }
        }
        await this.#markSeen(view.version);
        yield { events, view: (shown = view) };
        if (isOver(view)) return;
      }
    } catch (error) {
      const hasLeft = shown && hasCode(error, "not_found");
      if (!hasLeft && !this.signal.aborted) throw error;
    } finally {
      this.#done.abort();
    }
  }

  /** The game as it is stored. If the player has been moved to another table, that one is followed from now on. */
  async #look() {
    const view = await this.api.getGame(this.id);
    if (view.id !== this.id) {
      this.id = view.id;
      this.#heard.clear();
      this.#seen = await this.#bookmark();
    }
    return view;
  }

  /**
   * Waits for news, and gives the latest view.
   * @param {GameView} view
   * @param {Mailbox<import("../types/models.js").Update>} mailbox
   */
  async #next(view, mailbox) {
    for (const update of await mailbox.takeAll()) {
      // The game may have ended unheard of. After a failover, it may even have gone back.
      const isInDoubt = update.type === "ready" && !isSame(this.live.games.value.get(this.id), view);
      if (isInDoubt || (update.type === "left" && update.game_id === this.id)) {
        this.#heard.clear();
        view = await this.#look();
      } else if (update.type === "game" && update.game_id === this.id) {
        for (const event of update.events ?? [])
          this.#heard.set(event.version, [...(this.#heard.get(event.version) ?? []).slice(0, event.index), event]);
        // A new name comes with no new version.
        if (update.view && update.view.version >= view.version) view = update.view;
      }
    }
    return view;
  }

  /**
   * Null if the stream has missed any. Each version has at least one.
   * @param {number} version
   */
  #heardUpTo(version) {
    const length = Math.max(0, version - this.#seen);
    const each = Array.from({ length }, (_, step) => this.#heard.get(this.#seen + 1 + step));
    return each.every((events) => events !== undefined) ? each.flat() : null;
  }

  /** @param {number} version */
  async #fetchUpTo(version) {
    /** @type {Event[]} */
    const events = [];
    for (let after = this.#seen; after < version;) {
      const page = await this.api.listEvents(this.id, { after, limit: Math.min(version - after, EVENT_PAGE) });
      events.push(...page.events.filter((event) => event.version <= version));
      after = page.has_more ? page.next_after : version;
    }
    return events;
  }

  /** @returns {Promise<number>} */
  async #bookmark() {
    return new Map(await this.shelf.read(BOOKMARKS)).get(this.id) ?? 0;
  }

  /** @param {number} version */
  async #markSeen(version) {
    this.#seen = version;
    for (const heard of this.#heard.keys()) if (heard <= version) this.#heard.delete(heard);
    await this.shelf.update(BOOKMARKS, (all) =>
      [[this.id, version], ...[...new Map(all)].filter(([id]) => id !== this.id)].slice(0, MOST_BOOKMARKS),
    );
  }
}

/**
 * @param {Connection} connection
 * @param {string} id
 * @param {{ after?: number, signal?: AbortSignal }} options
 * @returns {AsyncGenerator<Step<WatchView>, void>}
 */
export async function* watch(connection, id, { after, signal }) {
  const done = new AbortController();
  const ended = AbortSignal.any([done.signal, ...(signal ? [signal] : [])]);
  const request = { method: "GET", path: `/v1/games/${encodeURIComponent(id)}/watch/stream`, query: { after } };
  /** @type {Event[]} */
  const events = [];
  try {
    for await (const { name, data } of connection.stream(request, ended)) {
      if (name === "message") events.push(data);
      if (name !== "view") continue;
      yield { events: events.splice(0), view: data };
      if (isOver(data)) return;
    }
    // A drop between the last event and its view leaves the stream with nothing more to say.
    if (events.length > 0 && !ended.aborted && !connection.closed.aborted)
      yield { events, view: await new Api((request) => connection.call(request, Infinity)).watchGame(id) };
  } finally {
    done.abort();
  }
}
