// The player's one stream. Its cursor is stored, so that the app's next run gets the updates that it missed.

import { Refused } from "./errors.js";
import { Feed } from "./feeds.js";
import { Stop } from "./stop.js";

/** @import { Update, UpdatePage } from "../types/models.js" */
/** @import { Connection, Source } from "./connection.js" */
/** @import { Home } from "./home.js" */
/** @import { Shelf } from "./shelf.js" */

/** The store's key for the stream's cursor, and for the games and challenges as they stood at that cursor. */
export const HOME = ".home";
const EVERYTHING = { events: true, views: "changes" };
const BEFORE_ANY_NEWS = "0";

export class Live {
  /** @type {Feed<Update | Error>} Each update, and whatever ends the stream for good. */
  news = new Feed();
  /** @type {Feed<void>} Fires when the player's own profile may have changed. */
  profileInDoubt = new Feed();
  /** @type {string | undefined} */
  #cursor;
  /** @type {Stop | undefined} */
  #running;
  #hasBeenReady = false;
  #isSaveDue = false;

  /** @type {Source} */
  #source = {
    stream: () => ({ method: "GET", path: "/v1/players/me/stream", query: EVERYTHING, lastId: this.#cursor }),
    poll: async (send, wait) => {
      const query = { ...EVERYTHING, cursor: this.#cursor, wait };
      /** @type {UpdatePage} */
      const { updates, cursor } = await send({ method: "GET", path: "/v1/players/me/updates", query });
      const isFresh = updates.some((update) => update.type === "ready" && update.fresh);
      const messages = updates.map((data) => ({ name: "message", data }));
      return [...(isFresh ? [{ name: "open" }] : []), ...messages, { name: "cursor", id: cursor }];
    },
  };

  /**
   * @param {Connection} connection
   * @param {Shelf} shelf
   * @param {Home} home
   */
  constructor(connection, shelf, home) {
    this.connection = connection;
    this.shelf = shelf;
    this.home = home;
  }

  /** @param {boolean} isSignUp */
  async restore(isSignUp) {
    const cursor = await this.#restoreHome().catch(async () => {
      // The stored home screen is only a cache, so it is dropped if it cannot be read.
      if (!this.connection.closed.hasFired) this.home.clear();
      await this.shelf.write(HOME, null);
      return undefined;
    });
    this.#cursor = cursor ?? (isSignUp ? BEFORE_ANY_NEWS : undefined);
    this.start();
  }

  /** @returns {Promise<string | undefined>} The stored cursor. */
  async #restoreHome() {
    const stored = await this.shelf.read(HOME);
    if (stored === null || this.connection.closed.hasFired) return;
    this.home.restore(stored);
    return stored.cursor;
  }

  /** Starts the stream, unless it is already running. */
  start() {
    if (this.#running || this.connection.closed.hasFired) return;
    const running = (this.#running = new Stop(this.connection.closed));
    this.#listen(running).catch((error) => {
      if (running.hasFired) return;
      if (this.#cursor === undefined || !(error instanceof Refused && error.status === 400)) return this.stop(error);
      // The server cannot read the cursor, so the stream starts afresh.
      running.fire();
      this.#cursor = this.#running = undefined;
      this.start();
    });
  }

  /** @param {Error} why The error that each `follow` in progress throws. */
  stop(why) {
    if (!this.#running) return;
    this.#running.fire();
    this.#running = undefined;
    this.home.goStale();
    this.home.failures.emit(why);
    this.news.emit(why);
  }

  /** @param {Stop} stop */
  async #listen(stop) {
    /** @type {Update[] | null} The updates that this connection sent before `ready`. */
    let opening = null;
    for await (const { name, id = this.#cursor, data: told } of this.connection.stream(this.#source, stop)) {
      if (stop.hasFired) return;
      if (name === "open") opening = [];
      if (name === "dropped") this.home.goStale();
      const data = told && this.home.withWholeView(told);
      const isNews = data && (opening || !this.home.knows(data));
      if (isNews) this.#take(data, opening ?? []);
      if (data?.type === "ready") opening = null;
      if (!isNews && id === this.#cursor) continue;
      this.#cursor = id;
      if (this.home.status.value !== "loading") this.#save();
    }
  }

  /**
   * @param {Update} update
   * @param {Update[]} opening
   */
  #take(update, opening) {
    opening.push(update);
    this.home.take(update, opening);
    this.home.updates.emit(update);
    this.news.emit(update);
    const mayHaveMissedOne = update.type === "ready" && (update.fresh || !this.#hasBeenReady);
    if (update.type === "profile" || mayHaveMissedOne) this.profileInDoubt.emit();
    this.#hasBeenReady ||= update.type === "ready";
  }

  /**
   * Stores the cursor and the home screen. Updates that come while the store is busy share one write. A failed write is
   * harmless: the next run resumes from an older cursor.
   */
  #save() {
    if (this.#isSaveDue) return;
    this.#isSaveDue = true;
    const latest = () => {
      this.#isSaveDue = false;
      return { cursor: this.#cursor, ...this.home.snapshot() };
    };
    this.shelf.update(HOME, latest).catch(() => (this.#isSaveDue = false));
  }
}
