import { Account } from "./account.js";
import { Api, OperatorApi } from "./api.js";
import { Clearing } from "./clearing.js";
import { Connection, NO_TOKENS } from "./connection.js";
import { Home } from "./home.js";
import { Http } from "./http.js";
import { Network } from "./network.js";
import { Session } from "./session.js";
import { Shelf } from "./shelf.js";
import { Follower, watch } from "./steps.js";
import { Stop } from "./stop.js";
import { onWindow, watchFront } from "./tabs.js";
import { copyOldSignIn, OLD_PREFIX, OLD_SIGN_IN, removeOldSignIn } from "./upgrade.js";

/** @import { Move, Player, PlayerChange, TokenRequest } from "../types/models.js" */
/** @import { HttpOptions, Transport } from "./http.js" */

/**
 * @typedef {object} OwnOptions
 * @property {import("./shelf.js").Store} store
 * @property {number} [patience] Milliseconds for which a call is tried again; 15,000. A move is never given up on.
 * @typedef {OwnOptions & HttpOptions} Options
 */

/**
 * How long `signOut` waits for the server: long enough for a script that then exits, and too short for a player to
 * mind.
 */
const SIGN_OUT_WAIT = 1000;

/** A client of Talon for one player. Each call belongs to the sign-in under which it was made, and ends with it. */
export class Talon {
  #network;
  #account;
  #clearing;
  /** The current session. While nobody is signed in, it is an ended one, which refuses every call. */
  #session;

  /**
   * @param {string | URL | Transport} server Its address, or what `offline()` gives.
   * @param {Options} options
   */
  constructor(server, options) {
    const isOnline = typeof server === "string" || server instanceof URL;
    const network = (this.#network = new Network(isOnline ? new Http(server, options) : server, options.patience));
    const [shelf, home] = [new Shelf(options.store, network.transport.prefix), new Home()];
    const old = isOnline && new Shelf(options.store, OLD_PREFIX);
    const forgetOldSignIn = async () => void (old && (await removeOldSignIn(old)));
    /** @type {Account} */
    const account = new Account(network, shelf, {
      prepare: async () => void (old && (await copyOldSignIn(old, shelf))),
      onEndings: (endings) => this.#clearing.start(endings),
      onSignIn: (id, { is_sign_up = false }) => {
        this.#session.end();
        if (id === undefined) return;
        this.#session = new Session(id, { network, account, shelf, home });
        this.#session.start(is_sign_up, async () => void (id === OLD_SIGN_IN && (await forgetOldSignIn())));
      },
    });
    this.#account = account;
    this.#clearing = new Clearing(network, shelf, forgetOldSignIn);
    this.#session = new Session("nobody", { network, account, shelf, home });
    this.#session.end();

    onWindow("storage", ({ key }) => (key === null || key === shelf.prefix) && this.#readStoreAgain(), network.closed);
    if (isOnline) watchFront(network.closed).subscribe((isInFront) => network.set({ mayHoldConnections: isInFront }));

    if (network.transport instanceof Http) network.transport.playersLanguage = () => account.player.value?.language;

    const anyone = new Connection(network, NO_TOKENS);
    /** Every route of the API, with the token, an idempotency key and retries added as needed. */
    this.api = new Api((request) => {
      const isAnyones = request.isPublic || (request.isTokenOptional && !account.player.value);
      return (isAnyones ? anyone : this.#session.connection).call(request);
    });
    /** Who is signed in. It changes too if the server ends the sign-in, or another tab signs in or out. */
    this.player = account.player;
    /** The view of each waiting or active game, by id. */
    this.games = home.games;
    /** Each pending challenge and rematch, by the player or to them, by id. */
    this.challenges = home.challenges;
    /** Whether `games` and `challenges` are `loading`, as they were last known (`stored`), or `live`. */
    this.homeStatus = home.status;
    /** The ids of the others at the player's tables who are connected. */
    this.connected = home.connected;
    /** The operator's announcement, whether the server is closed, and the oldest app that may play. */
    this.serverStatus = home.server;
    /** Each message of the player's stream, beginning with what this device has missed. Subscribe before `restore`. */
    this.updates = home.updates;
    /** What stops that stream: a suspension, an app that is too old, or signing out. */
    this.failures = home.failures;
    /** False while the server does not answer. */
    this.isOnline = network.isOnline;
  }

  /** Resumes the stored sign-in, if any, with its games as they were last known. It needs no network. */
  async restore() {
    await this.#account.update();
    await this.#start();
    return this.player.value;
  }

  /**
   * Resumes the stored sign-in, or else signs up as a guest of that name. A second call joins one that is in flight.
   * @param {string} name
   * @returns {Promise<Player>}
   */
  async signIn(name) {
    const player = await this.#account.signUpUnlessSignedIn(name);
    await this.#start();
    return player;
  }

  /**
   * Signs in by a provider's `id_token` or a `recovery_code`. Whoever else was signed in is signed out.
   * @param {TokenRequest} proof
   * @returns {Promise<Player>}
   */
  async signInWith(proof) {
    const player = await this.#account.signInWith(proof);
    await this.#start();
    return player;
  }

  /** @param {PlayerChange} change */
  changeProfile(change) {
    return this.#session.changeProfile(change);
  }

  /**
   * Signs out on this device at once, and tells the server when it can be reached. A guest cannot come back without a
   * recovery code.
   */
  async signOut() {
    await this.#account.signOut();
    const over = new Stop(this.#network.closed);
    await Promise.race([this.#clearing.settled(), over.wait(SIGN_OUT_WAIT)]);
    over.fire();
  }

  /**
   * Deletes the account. It succeeds only if the server has confirmed that the account is gone.
   * @param {{ apple_code?: string, apple_redirect_uri?: string }} [query]
   */
  async deleteAccount(query) {
    const { id, api, connection } = this.#session;
    connection.throwIfSignedOut();
    // If the first answer was lost, the retry gets a 401 that says the account is deleted. That counts as success.
    await api.deleteMe(query).catch((error) => this.#account.lastRead?.deleted === id || Promise.reject(error));
    await this.#account.drop(id, { isDeleted: true });
  }

  /**
   * Each view of one of the player's games, with the events that led to it: each once and in order, whatever drops and
   * restarts come between. It starts after the last version that this device was given, or `after`, and ends with the game.
   * If the player is moved to another table, or given a new one after a walkout, it goes on there: the views have its `id`.
   * @param {string} id
   * @param {{ after?: number, signal?: AbortSignal }} [options]
   */
  follow(id, options = {}) {
    return new Follower(this.#session, id).steps(options);
  }

  /**
   * Like `follow`, but as a spectator of a `watchable` game, who sees no hidden card. It starts from the beginning, or
   * `after`.
   * @param {string} id
   * @param {{ after?: number, signal?: AbortSignal }} [options]
   */
  watch(id, options = {}) {
    return watch(this.#session.connection, id, options);
  }

  /**
   * The id of the match that follows a finished one in its series, once that has started. Null if none does.
   * @param {string} id
   */
  async nextMatch(id) {
    const api = this.#session.patientApi;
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
    return this.#session.moves.make({ game: id, version, move });
  }

  /** The server's time, in milliseconds, to about a second. Count down to a `deadline` from this. */
  now() {
    return this.#network.transport.now();
  }

  /** For when the app goes into the background: closes its streams, so that push takes over. Moves are still sent. */
  pause() {
    this.#network.set({ isPaused: true });
  }

  /** Connects again at once, and catches up. Call it too when the device has changed networks. */
  resume() {
    this.#network.set({ isPaused: false });
    this.#readStoreAgain();
    this.#start().catch(() => {});
  }

  /** Stops everything. Unsent moves stay in the store. */
  close() {
    this.#network.closed.fire();
  }

  /** Waits for the session to load, and restarts its stream if that has stopped, as it does after a suspension. */
  async #start() {
    const session = this.#session;
    await session.started;
    session.live.start();
  }

  /**
   * Rereads the account, since another tab may have signed in or out. A failure of the store is left for the next call
   * to report.
   */
  #readStoreAgain() {
    if (this.#account.lastRead) this.#account.update().catch(() => {});
  }
}

/**
 * The operator's routes, for a tool of your own. Never put this token in an app.
 * @param {string | URL} url
 * @param {string} adminToken
 */
export function operatorApi(url, adminToken) {
  const connection = new Connection(new Network(new Http(url, {})), { ...NO_TOKENS, token: async () => adminToken });
  return new OperatorApi((request) => connection.call(request));
}
