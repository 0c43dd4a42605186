// What a home screen shows, for whoever is signed in.

import { Feed, isSame, Watched } from "./feeds.js";

/** @import { Challenge, GameView, ServerStatus, Update } from "../types/models.js" */

/** @typedef {"loading" | "stored" | "live"} HomeStatus */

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

/** @template {{ id: string }} T @param {T[]} items */
const byId = (items) => new Map(items.map((item) => [item.id, item]));

/** @param {Update} update */
const subjectOf = (update) => (update.type === "standings" ? update.tournament_id : update.type);

/** @type {ServerStatus} */
const NOTHING_SET = { announcement: {}, closed: false, oldest_app_version: null };

export class Home {
  server = new Watched(NOTHING_SET);
  status = new Watched(/** @type {HomeStatus} */ ("loading"));
  games = new Watched(/** @type {ReadonlyMap<string, GameView>} */ (new Map()));
  challenges = new Watched(/** @type {ReadonlyMap<string, Challenge>} */ (new Map()));
  connected = new Watched(/** @type {ReadonlySet<string>} */ (new Set()));
  /** @type {Map<string, Update>} The latest of each message that every poll repeats, to recognise duplicates. */
  #repeated = new Map();
  /** @type {Feed<Update>} */
  updates = new Feed();
  /** @type {Feed<Error>} What ends the stream for good, such as a suspension. */
  failures = new Feed();

  /** The games and challenges, to be cached for the app's next start. */
  snapshot() {
    return { games: [...this.games.value.values()], challenges: [...this.challenges.value.values()] };
  }

  /** @param {{ games: GameView[], challenges: Challenge[] }} snapshot */
  restore({ games, challenges }) {
    this.games.set(byId(games));
    this.challenges.set(byId(challenges));
    this.status.set("stored");
  }

  clear() {
    this.status.set("loading");
    keepOnly(this.games, []);
    keepOnly(this.challenges, []);
    this.connected.set(new Set());
    this.#repeated.clear();
  }

  goStale() {
    if (this.status.value === "live") this.status.set("stored");
  }

  /**
   * Merges `view_changes` into the last view. After an ordinary move, the stream sends only what has changed.
   * @param {Update} update
   * @returns {Update}
   */
  withWholeView(update) {
    if (update.type !== "game") return update;
    const { view_changes, ...rest } = update;
    const last = this.games.value.get(update.game_id);
    return view_changes && last ? { ...rest, view: { ...last, ...view_changes } } : rest;
  }

  /**
   * Whether the update says nothing new, as is true of most of a poll's answer.
   * @param {Update} update
   */
  knows(update) {
    switch (update.type) {
      case "game":
        return !update.events?.length && isSame(update.view, this.games.value.get(update.game_id) ?? null);
      case "challenge":
        return isSame(update.challenge, this.challenges.value.get(update.game_id));
      case "presence":
        return isSame(update.connected_player_ids, [...this.connected.value]);
      case "standings":
      case "friends_online":
        return isSame(update, this.#repeated.get(subjectOf(update)));
      case "status":
        return isSame(update.server, this.server.value);
      default:
        return update.type === "ready";
    }
  }

  /**
   * @param {Update} update
   * @param {Update[]} opening The updates that this connection sent before `ready`.
   */
  take(update, opening) {
    switch (update.type) {
      case "game":
        return update.view && put(this.games, update.game_id, update.open ? update.view : null);
      case "left":
        return put(this.games, update.game_id, null);
      case "challenge":
        return put(this.challenges, update.game_id, update.challenge.status === "pending" ? update.challenge : null);
      case "presence":
        return this.connected.set(new Set(update.connected_player_ids));
      case "standings":
      case "friends_online":
        return void this.#repeated.set(subjectOf(update), update);
      case "status":
        return this.server.set(update.server);
      case "ready":
        // A new connection sends everything current before `ready`, so whatever it left out is gone.
        keepOnly(this.games, update.open_game_ids);
        keepOnly(
          this.challenges,
          opening.flatMap((told) => (told.type === "challenge" ? told.game_id : [])),
        );
        if (!opening.some(({ type }) => type === "presence")) this.connected.set(new Set());
        if (!opening.some(({ type }) => type === "status")) this.server.set(NOTHING_SET);
        this.status.set("live");
    }
  }
}
