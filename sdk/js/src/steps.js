// Following one game: each view, with exactly the events that led to it.

import { Api } from "./api.js";
import { hasCode } from "./errors.js";
import { isSame, Mailbox } from "./feeds.js";
import { Stop } from "./stop.js";

/** @import { Event, EventPage, GameView, WatchView } from "../types/models.js" */
/** @import { Connection, Source } from "./connection.js" */
/** @import { Session } from "./session.js" */

/**
 * @template View
 * @typedef {object} Step
 * @property {Event[]} events Animate these, in order.
 * @property {View} view Then draw this.
 */

/** The store's key for the version that each game has been shown up to, the latest game first. */
export const BOOKMARKS = ".seen";
/** More than the number of games that a player can have open. */
const MOST_BOOKMARKS = 256;
const EVENT_PAGE = 500;

/** @param {{ status: string }} game */
const isOver = ({ status }) => status === "finished" || status === "aborted";

/** @param {GameView} view */
const wasWalkedOutOf = ({ abort_reason }) => abort_reason === "no_show" || abort_reason === "left_early";

/**
 * @param {(query: { after: number, limit: number }) => Promise<EventPage>} list
 * @param {number} after
 * @param {number} version
 */
async function eventsBetween(list, after, version) {
  /** @type {Event[]} */
  const events = [];
  while (after < version) {
    const page = await list({ after, limit: Math.min(version - after, EVENT_PAGE) });
    events.push(...page.events.filter((event) => event.version <= version));
    after = page.has_more ? page.next_after : version;
  }
  return events;
}

export class Follower {
  #seen = 0;
  /** @type {Map<number, Event[]>} The events that the stream has delivered, by version. */
  #heard = new Map();

  /**
   * @param {Session} session
   * @param {string} id
   */
  constructor(session, id) {
    this.session = session;
    this.id = id;
    this.stop = new Stop(session.connection.closed);
    this.api = new Api((request) => session.connection.call(request, Infinity, this.stop));
  }

  /**
   * @param {{ after?: number, signal?: AbortSignal }} options
   * @returns {AsyncGenerator<Step<GameView>, void>}
   */
  async *steps({ after, signal }) {
    if (signal) this.stop.fireOnAbort(signal);
    const mailbox = new Mailbox(this.session.live.news, this.stop);
    /** @type {GameView | undefined} */
    let shown;
    try {
      // Wait for unsent moves first, since a view from before one would offer the same turn again.
      await this.session.started;
      await this.session.moves.settled(this.id);
      this.#seen = after ?? (await this.#bookmark());
      for (let view = await this.#look(); !this.stop.hasFired;) {
        if (isSame(view, shown)) {
          view = await this.#next(view, mailbox);
          continue;
        }
        const events =
          this.#heardUpTo(view.version) ??
          (await eventsBetween((query) => this.api.listEvents(this.id, query), this.#seen, view.version));
        // Once the player is moved from a waiting table, its id leads to their new table. So check that the events came
        // from this one.
        if (view.status === "waiting") {
          const now = await this.#look();
          if (now.id !== view.id) {
            view = now;
            continue;
          }
        }
        await this.#markSeen(view.version);
        if (this.stop.hasFired) break;
        yield { events, view: (shown = view) };
        if (!isOver(view)) continue;
        const next = wasWalkedOutOf(view) && (await this.api.getNextTable(view.id)).game_id;
        if (!next) return;
        view = await this.#look(next);
      }
    } catch (error) {
      const hasLeft = shown && hasCode(error, "not_found");
      if (!hasLeft && !this.stop.hasFired) throw error;
    } finally {
      this.stop.fire();
    }
    if (!signal?.aborted) this.session.connection.throwIfSignedOut();
  }

  /** Fetches the game's view. If the player is now at another table, that one is followed from now on. */
  async #look(id = this.id) {
    const view = await this.api.getGame(id);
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
      // Refetch if a reconnection finds another view. The game may have ended, or gone back in a failover.
      const isInDoubt = update.type === "ready" && !isSame(this.session.live.home.games.value.get(this.id), view);
      if (isInDoubt || (update.type === "left" && update.game_id === this.id)) {
        this.#heard.clear();
        view = await this.#look();
      } else if (update.type === "game" && update.game_id === this.id) {
        for (const event of update.events ?? [])
          this.#heard.set(event.version, [...(this.#heard.get(event.version) ?? []).slice(0, event.index), event]);
        // Accept an equal version too, since a rename changes the view but not the version.
        if (update.view && update.view.version >= view.version) view = update.view;
      }
    }
    return view;
  }

  /**
   * The events after the last version shown, up to `version`, or null if the stream missed any. Every version has at
   * least one event.
   * @param {number} version
   */
  #heardUpTo(version) {
    const length = Math.max(0, version - this.#seen);
    const each = Array.from({ length }, (_, step) => this.#heard.get(this.#seen + 1 + step));
    return each.every((events) => events !== undefined) ? each.flat() : null;
  }

  /** @returns {Promise<number>} */
  async #bookmark() {
    return new Map(await this.session.shelf.read(BOOKMARKS)).get(this.id) ?? 0;
  }

  /** @param {number} version */
  async #markSeen(version) {
    this.#seen = version;
    for (const heard of this.#heard.keys()) if (heard <= version) this.#heard.delete(heard);
    await this.session.shelf.update(BOOKMARKS, (all) =>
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
export async function* watch(connection, id, { after = 0, signal }) {
  const stop = new Stop(connection.closed);
  if (signal) stop.fireOnAbort(signal);
  /** @type {Source} */
  const source = {
    stream: () => ({ method: "GET", path: `/v1/games/${encodeURIComponent(id)}/watch/stream`, query: { after } }),
    async poll(send, wait) {
      const api = new Api(send);
      const view = await api.watchGame(id, { after, wait });
      if (isOver(view) && view.version <= after) return [{ name: "over" }];
      const events = await eventsBetween((query) => api.watchEvents(id, query), after, view.version);
      return [...events.map((data) => ({ name: "message", data })), { name: "view", data: view }];
    },
  };
  /** @type {Event[]} The events since the last view. A new connection sends them again. */
  let events = [];
  /** @type {WatchView | undefined} */
  let shown;
  try {
    for await (const { name, data } of connection.stream(source, stop)) {
      if (name === "open") events = [];
      if (name === "message") events.push(data);
      if (name !== "view" || isSame(data, shown)) continue;
      after = data.version;
      yield { events: events.splice(0), view: (shown = data) };
      if (isOver(data)) return;
    }
  } finally {
    stop.fire();
  }
  if (!signal?.aborted) connection.throwIfSignedOut();
}
