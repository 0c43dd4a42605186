import { Account } from "./account.js";
import { Api, OperatorApi } from "./api.js";
import { Connection } from "./connection.js";
import { hasCode, Refused } from "./errors.js";
import { Http } from "./http.js";
import { Live } from "./live.js";
import { Moves } from "./moves.js";
import { randomHex } from "./random.js";
import { Shelf } from "./shelf.js";
import { Follower, watch } from "./steps.js";

/** @import { Credentials, Move, Player, PlayerChange, TokenRequest } from "../types/models.js" */
/** @import { Transport } from "./http.js" */

/**
 * @typedef {object} Options
 * @property {import("./shelf.js").Store} store
 * @property {string} [language] For errors and the names of bots: `en`, `hu` or `es`.
 * @property {number} [timeout] Milliseconds for one attempt; 10,000. A stream that is silent for twice as long has dropped.
 * @property {number} [patience] Milliseconds for which a call is tried again; 15,000. A move is never given up on.
 */

/** The key and the name of a sign-up that has not been answered. */
const SIGN_UP = ".sign-up";

const signedOut = () =>
  new Refused({ status: 401, code: "unauthenticated", detail: "The player is signed out.", params: {} });

/** One player's way to Talon. */
export class Talon {
  #parts;
  #account;
  /** @type {Promise<Player> | undefined} */
  #signingIn;

  /**
   * @param {string | URL | Transport} server Its address, or what `offline()` gives.
   * @param {Options} options
   */
  constructor(server, options) {
    const transport = typeof server === "string" || server instanceof URL ? new Http(server, options) : server;
    const shelf = new Shelf(options.store, transport.prefix);
    const account = (this.#account = new Account(transport, shelf));
    const connection = new Connection(transport, account, options.patience);
    const live = new Live(connection);
    this.#parts = { connection, live, moves: new Moves(connection, shelf), shelf };
    account.player.subscribe((player) => player || live.stop(signedOut()));

    /** Every route, signed, given a key and tried again if need be. */
    this.api = new Api((request) => connection.call(request));
    /** Who is signed in. It turns null if the server ends the sign-in. */
    this.player = account.player;
    /** The view of each waiting or active game, by id. */
    this.games = live.games;
    /** Each pending challenge and rematch, by the player or to them, by id. */
    this.challenges = live.challenges;
    /** The ids of the others at the player's tables who are connected. */
    this.connected = live.connected;
    /** Each message of the player's stream, emotes, friends and tournaments among them. */
    this.updates = live.updates;
    /** What stops that stream: a suspension, or signing out. */
    this.failures = live.failures;
    /** False while the server does not answer. */
    this.isOnline = connection.isOnline;
  }

  /** Takes up the sign-in that the store has, if any. It needs no network. */
  restore() {
    return this.#become((stored) => stored);
  }

  /**
   * Takes up the stored sign-in, or else signs up as a guest of that name.
   * @param {string} name
   * @returns {Promise<Player>}
   */
  signIn(name) {
    const signingIn = async () => (await this.restore()) ?? this.#signUp(name);
    return (this.#signingIn ??= signingIn().finally(() => (this.#signingIn = undefined)));
  }

  /**
   * Signs in by a provider's `id_token` or a `recovery_code`, in place of whoever was signed in.
   * @param {TokenRequest} proof
   */
  async signInWith(proof) {
    const credentials = await this.api.refreshTokens(proof);
    await this.#become(() => credentials);
    return credentials.player;
  }

  /** @param {PlayerChange} change */
  async changeProfile(change) {
    const player = await this.api.renameMe(change);
    await this.#account.update((stored) => stored && { ...stored, player });
    return player;
  }

  /** A guest cannot come back from this without a recovery code. */
  signOut() {
    return this.#leave(this.api.logOut());
  }

  /** @param {{ apple_code?: string, apple_redirect_uri?: string }} [query] */
  deleteAccount(query) {
    return this.#leave(this.api.deleteMe(query));
  }

  /**
   * Each view of one of the player's games, with the events that led to it: each once and in order, whatever drops and
   * restarts come between. It starts after the last version that this device was given, or `after`, and ends with the game.
   * If the player is moved to another table, the views have its `id`.
   * @param {string} id
   * @param {{ after?: number, signal?: AbortSignal }} [options]
   */
  follow(id, { after, signal } = {}) {
    return new Follower(this.#parts, id, signal).steps(after);
  }

  /**
   * The same for a game that is `watchable`, with no hidden card. It starts from the beginning, or `after`.
   * @param {string} id
   * @param {{ after?: number, signal?: AbortSignal }} [options]
   */
  watch(id, options = {}) {
    return watch(this.#parts.connection, id, options);
  }

  /**
   * The id of the match that follows a finished one in its series, once that has started. Null if none does.
   * @param {string} id
   */
  async nextMatch(id) {
    const api = new Api((request) => this.#parts.connection.call(request, Infinity));
    let view = await api.getGame(id);
    while (view.series && !view.series.is_over && !view.series.next_id)
      view = await api.getGame(id, { after: view.version, wait: 20 });
    return view.series?.next_id ?? null;
  }

  /**
   * Makes a move exactly once, and only at the version of `view`. It is tried until it is answered, in a later run of the
   * app if need be. `follow` brings the outcome.
   * @param {{ id: string, version: number }} view
   * @param {Move} move
   */
  move({ id, version }, move) {
    return this.#parts.moves.make({ player: this.player.value?.id ?? "", game: id, version, move });
  }

  /** The server's time, in milliseconds, to about a second. Count down to a `deadline` from this. */
  now() {
    return this.#parts.connection.transport.now();
  }

  /** For when the app goes into the background: closes its streams, so that push takes over. Moves are still sent. */
  pause() {
    this.#parts.connection.setPaused(true);
  }

  /** Connects again at once, and catches up. Call it too when the device has changed networks. */
  resume() {
    this.#parts.connection.setPaused(false);
    if (this.player.value) this.#parts.live.start();
  }

  /** Stops everything. Unsent moves stay in the store. */
  close() {
    this.#parts.connection.close();
  }

  /** @param {(stored: Credentials | null) => Credentials | null} change */
  async #become(change) {
    const before = this.player.value;
    const player = await this.#account.update(change);
    if (player?.id !== before?.id) this.#parts.live.stop(signedOut());
    if (!player) return null;
    this.#parts.live.start();
    await this.#parts.moves.sendLeftOvers(player.id);
    return player;
  }

  /**
   * The key is stored first, so that an app that is killed halfway gets the same player.
   * @param {string} name
   * @returns {Promise<Player>}
   */
  async #signUp(name) {
    const { shelf, connection } = this.#parts;
    const { key } = await shelf.update(SIGN_UP, (last) => (last?.name === name ? last : { name, key: randomHex() }));
    try {
      /** @type {Credentials} */
      const credentials = await connection.call({
        method: "POST",
        path: "/v1/players",
        body: { name },
        isPublic: true,
        key,
      });
      await this.#become(() => credentials);
      await shelf.write(SIGN_UP, null);
      return credentials.player;
    } catch (error) {
      if (!hasCode(error, "idempotency_key_reused")) throw error;
      await shelf.write(SIGN_UP, null);
      return this.#signUp(name);
    }
  }

  /** @param {Promise<void>} request */
  async #leave(request) {
    // If the first answer was lost, the repeat finds the sign-in gone.
    await request.catch((error) => hasCode(error, "unauthenticated") || Promise.reject(error));
    await this.#become(() => null);
  }
}

/**
 * The operator's routes, for a tool of your own. Never put this token in an app.
 * @param {string | URL} url
 * @param {string} adminToken
 */
export function operatorApi(url, adminToken) {
  const connection = new Connection(new Http(url, {}), { token: async () => adminToken, renew: async () => {} });
  return new OperatorApi((request) => connection.call(request));
}
