// Who is signed in. The store decides that, since several tabs may share it.

import { Connection, NO_TOKENS } from "./connection.js";
import { hasCode, Refused, signedOut } from "./errors.js";
import { isSame, Watched } from "./feeds.js";
import { hasSecureRandom, randomHex } from "./random.js";
import { Stop } from "./stop.js";
import { OLD_SIGN_IN } from "./upgrade.js";

/** @import { Credentials, Player, TokenRequest } from "../types/models.js" */
/** @import { Tokens } from "./connection.js" */
/** @import { Network } from "./network.js" */
/** @import { Shelf } from "./shelf.js" */

/**
 * A sign-in's id is made on this device.
 * @typedef {{ sign_in?: string, access_token?: string, refresh_token?: string }} SignIn
 */

/**
 * The account is one value in the store, so that killing the app cannot leave it half written.
 * @typedef {object} Rest
 * @property {Player} [player] Absent, like the tokens, while nobody is signed in.
 * @property {boolean} [is_sign_up] The player was made by this sign-in, so all their news is for this device.
 * @property {number} [endings] How many sign-ins have ended. Each is under its `endedKey` until it is cleared away.
 * @property {SignIn[]} [ending] The sign-ins that a change ends. `update` moves each to its `endedKey`.
 * @property {{ name: string, key: string }} [sign_up] A sign-up that the server has not answered yet.
 * @property {string} [deleted] The last sign-in whose account is known to be deleted.
 * @typedef {SignIn & Rest} Stored
 */

/** The account's key is the shelf's prefix itself, with no suffix. */
const ACCOUNT = "";

/**
 * The key of an ended sign-in that awaits clean-up. It is written before `endings` counts it, so it is ignored if the
 * app is killed in between.
 * @param {number} number
 */
export const endedKey = (number) => `.ended.${number}`;

/** @param {Stored} stored */
export const idIn = ({ player, sign_in = OLD_SIGN_IN }) => (player ? sign_in : undefined);

/**
 * @param {Stored} stored
 * @returns {Stored} With nobody signed in.
 */
function withoutPlayer({ player, sign_in = OLD_SIGN_IN, access_token, refresh_token, endings, ending = [] }) {
  return { endings, ending: player ? [...ending, { sign_in, access_token, refresh_token }] : ending };
}

export class Account {
  player = new Watched(/** @type {Player | null} */ (null));
  /** @type {Stored | undefined} As it was last read. */
  lastRead;
  /** @type {string | undefined} */
  #shown;
  /** @type {Set<string>} The ids of the sign-ins that have ended in this tab, whatever the store may still say. */
  #over = new Set();
  /**
   * @type {{ id: string, cancelled: Stop, player: Promise<Player> } | undefined} The sign-in that is in flight, if any.
   */
  #attempt;
  #network;
  #shelf;
  #listener;
  /** @type {Promise<void> | undefined} */
  #prepared;

  /**
   * @param {Network} network
   * @param {Shelf} shelf
   * @param {object} listener
   * @param {() => Promise<void>} listener.prepare Awaited before the store is first read.
   * @param {(id: string | undefined, stored: Stored) => void} listener.onSignIn
   * @param {(endings: number) => void} listener.onEndings
   */
  constructor(network, shelf, listener) {
    this.#network = network;
    this.#shelf = shelf;
    this.#listener = listener;
  }

  /**
   * Changes what is stored, and publishes whoever is then signed in. A tab may read a value that another has just
   * replaced, and writing it back would undo that. So if `change` has nothing to change it must return its argument,
   * which skips the write.
   * @param {(stored: Stored) => Stored} change
   */
  async update(change = (stored) => stored) {
    await (this.#prepared ??= this.#listener.prepare().catch((error) => {
      this.#prepared = undefined;
      throw error;
    }));
    /** @type {Stored | null} */
    const value = await this.#shelf.update(ACCOUNT, (old, first) => {
      const before = old ?? {};
      const changed = change(before);
      const next = this.#isOver(changed) ? withoutPlayer(changed) : changed;
      if (next === before) return old;
      const { ending = [], endings = 0, ...rest } = next;
      for (const [place, signIn] of ending.entries()) first.set(endedKey(endings + place), signIn);
      return { ...rest, endings: endings + ending.length };
    });
    const stored = value ?? {};
    this.lastRead = stored;
    this.#show(this.#isOver(stored) ? {} : stored);
    this.#listener.onEndings(stored.endings ?? 0);
    return stored;
  }

  /**
   * Like `update`, but changes nothing if the sign-in `id` has ended.
   * @param {string} id
   * @param {(stored: Stored) => Stored} change
   */
  updateOwn(id, change) {
    return this.update((stored) => (idIn(stored) === id ? change(stored) : stored));
  }

  /**
   * The idempotency key is stored first, so that an app that is killed halfway gets the same player on its retry.
   * Anyone with the key could get that player too, so none is sent without secure randomness. A lost answer then only
   * leaves an unused guest behind.
   * @param {string} name
   */
  signUpUnlessSignedIn(name) {
    // A second call, such as a double tap, joins the attempt in flight, even if it gives another name.
    if (this.#attempt) return this.#attempt.player;
    return this.#signIn(async (id, connection) => {
      for (;;) {
        const { player, sign_up } = await this.update((stored) =>
          stored.player || stored.sign_up?.name === name ? stored : { ...stored, sign_up: { name, key: randomHex() } },
        );
        if (player) return;
        const key = hasSecureRandom() ? sign_up?.key : null;
        try {
          const credentials = await connection.call({ method: "POST", path: "/v1/players", body: { name }, key });
          // If another tab has signed in meanwhile, keep its player: a guest who is replaced cannot come back.
          await this.update((stored) =>
            stored.player ? stored : { ...signedIn(stored, id, credentials), is_sign_up: true },
          );
          return;
        } catch (error) {
          if (!hasCode(error, "idempotency_key_reused")) throw error;
          await this.update((stored) => ({ ...stored, sign_up: undefined }));
        }
      }
    });
  }

  /** @param {TokenRequest} proof */
  signInWith(proof) {
    return this.#signIn(async (id, connection) => {
      /** @type {Credentials} */
      const credentials = await connection.call({ method: "POST", path: "/v1/tokens", body: proof });
      const isAgain = (/** @type {Stored} */ stored) => stored.player?.id === credentials.player.id;
      await this.update((stored) =>
        isAgain(stored) ? withNewTokens(stored, credentials) : signedIn(stored, id, credentials),
      );
    });
  }

  /**
   * Ends the current sign-in, and any that is in flight. If the store has not been read yet, it ends the stored one.
   */
  signOut() {
    const hasRead = Boolean(this.lastRead);
    this.#cancelAttempt();
    this.#show({});
    return this.update((stored) => (hasRead ? stored : withoutPlayer(stored)));
  }

  /**
   * Forgets a sign-in that the server has already ended, so no log-out request is sent.
   * @param {string} id
   * @param {{ isDeleted?: boolean, refreshToken?: string }} cause A `refreshToken` must still be the stored one.
   */
  drop(id, { isDeleted, refreshToken }) {
    return this.updateOwn(id, (stored) => {
      if (refreshToken !== undefined && refreshToken !== stored.refresh_token) return stored;
      const { player, endings } = stored;
      return { ...withoutPlayer({ player, sign_in: id, endings }), deleted: isDeleted ? id : undefined };
    });
  }

  /**
   * The tokens of the sign-in `id`, and never a later sign-in's. All calls that fail with the same token share one
   * refresh.
   * @param {string} id
   * @returns {Tokens}
   */
  tokensOf(id) {
    /** @type {Promise<void> | undefined} */
    let renewal;
    return {
      token: async () => (await this.#readOwn(id)).access_token,
      renew: (...refused) => (renewal ??= this.#refresh(id, ...refused).finally(() => (renewal = undefined))),
    };
  }

  /** @param {string} id */
  async #readOwn(id) {
    const stored = await this.update();
    if (idIn(stored) !== id) throw signedOut();
    return stored;
  }

  /**
   * @param {string} id
   * @param {string} refused
   * @param {Refused} refusal
   * @param {Stop} stop
   */
  async #refresh(id, refused, refusal, stop) {
    if (refusal.params.reason === "deleted") await this.drop(id, { isDeleted: true });
    const { access_token, refresh_token } = await this.#readOwn(id);
    if (access_token !== refused) return;
    try {
      const request = { method: "POST", path: "/v1/tokens", body: { refresh_token } };
      const credentials = await this.#network.transport.send(request, stop);
      await this.updateOwn(id, (stored) => (stored.access_token === refused ? { ...stored, ...credentials } : stored));
    } catch (error) {
      if (!(error instanceof Refused && error.status === 401)) throw error;
      await this.drop(id, { refreshToken: refresh_token });
    }
  }

  /**
   * Runs one attempt to sign in. A later attempt, or signing out, cancels it.
   * @param {(id: string, connection: Connection) => Promise<void>} signIn
   */
  #signIn(signIn) {
    this.#cancelAttempt();
    const [id, cancelled] = [randomHex(8), new Stop()];
    const player = signIn(id, new Connection(this.#network, NO_TOKENS, cancelled))
      .then(() => (cancelled.hasFired ? null : this.player.value) ?? Promise.reject(signedOut()))
      .finally(() => {
        if (!cancelled.hasFired) this.#attempt = undefined;
        cancelled.fire();
      });
    this.#attempt = { id, cancelled, player };
    return player;
  }

  #cancelAttempt() {
    if (!this.#attempt) return;
    this.#over.add(this.#attempt.id);
    this.#attempt.cancelled.fire();
    this.#attempt = undefined;
  }

  /** @param {Stored} stored */
  #isOver(stored) {
    const id = idIn(stored);
    return id !== undefined && this.#over.has(id);
  }

  /** @param {Stored} stored */
  #show(stored) {
    const [before, player] = [this.#shown, stored.player ?? null];
    this.#shown = idIn(stored);
    if (!isSame(player, this.player.value)) this.player.set(player);
    if (this.#shown === before) return;
    if (before !== undefined) this.#over.add(before);
    this.#listener.onSignIn(this.#shown, stored);
  }
}

/**
 * @param {Stored} stored
 * @param {string} id
 * @param {Credentials} credentials
 * @returns {Stored}
 */
const signedIn = (stored, id, credentials) => ({ ...withoutPlayer(stored), ...credentials, sign_in: id });

/**
 * Keeps the sign-in but replaces its tokens, and queues the old ones to be revoked.
 * @param {Stored} stored
 * @param {Credentials} credentials
 * @returns {Stored}
 */
function withNewTokens(stored, credentials) {
  const { access_token, refresh_token } = stored;
  const ending = refresh_token === credentials.refresh_token ? [] : [{ access_token, refresh_token }];
  return { ...stored, ...credentials, ending };
}
