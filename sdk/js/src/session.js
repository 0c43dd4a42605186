// All that belongs to one sign-in: its requests, its stream and its part of the store. It all ends together.

import { idIn } from "./account.js";
import { Api } from "./api.js";
import { Connection } from "./connection.js";
import { signedOut } from "./errors.js";
import { isSame } from "./feeds.js";
import { HOME, Live } from "./live.js";
import { Moves, UNSENT } from "./moves.js";
import { BOOKMARKS } from "./steps.js";
import { Stop } from "./stop.js";
import { OLD_SIGN_IN } from "./upgrade.js";

/** @import { Player, PlayerChange } from "../types/models.js" */
/** @import { Account } from "./account.js" */
/** @import { Home } from "./home.js" */
/** @import { Network } from "./network.js" */
/** @import { Shelf } from "./shelf.js" */

/** @param {string} id */
const suffixOf = (id) => (id === OLD_SIGN_IN ? "" : `.${id}`);

/**
 * @param {Shelf} shelf
 * @param {string} id The sign-in whose keys are removed.
 */
export async function removeStored(shelf, id) {
  for (const name of [UNSENT, BOOKMARKS, HOME]) await shelf.write(suffixOf(id) + name, null);
}

export class Session {
  #ended = new Stop();
  #account;
  #home;
  /** Counts the profile's reads, so that only the latest one's answer is stored. */
  #profileReads = 0;

  /**
   * @param {string} id
   * @param {{ network: Network, account: Account, shelf: Shelf, home: Home }} shared
   */
  constructor(id, { network, account, shelf, home }) {
    this.id = id;
    this.#account = account;
    this.#home = home;
    this.connection = new Connection(network, account.tokensOf(id), this.#ended);
    this.api = new Api((request) => this.connection.call(request));
    /** Like `api`, but retries without a time limit. */
    this.patientApi = new Api((request) => this.connection.call(request, Infinity));
    // Write only while this sign-in is the stored one. Another tab may already have ended it and removed its keys.
    this.shelf = shelf.part(suffixOf(id), (stored) => idIn(stored ?? {}) === id);
    this.moves = new Moves(this.connection, this.shelf);
    this.live = new Live(this.connection, this.shelf, home);
    /** @type {Promise<unknown>} Completes once the store has been read. */
    this.started = Promise.resolve();
  }

  /**
   * @param {boolean} isSignUp
   * @param {() => Promise<void>} onKnownToServer Called once the server has answered as this player.
   */
  start(isSignUp, onKnownToServer) {
    this.live.profileInDoubt.subscribe(() =>
      this.#readProfile()
        .then(onKnownToServer)
        .catch(() => {}),
    );
    this.started = Promise.all([this.live.restore(isSignUp), this.moves.sendLeftOvers()]);
    // A failure goes to whoever awaits `started`, and must not be reported as unhandled.
    this.started.catch(() => {});
  }

  end() {
    this.#ended.fire();
    this.#home.clear();
    this.live.stop(signedOut());
  }

  /** @param {PlayerChange} change */
  async changeProfile(change) {
    const player = await this.api.renameMe(change);
    // Another device may have changed it again since.
    this.#readProfile().catch(() => {});
    await this.#store(player);
    return player;
  }

  async #readProfile() {
    const read = ++this.#profileReads;
    const player = await this.patientApi.getMe();
    if (read === this.#profileReads) await this.#store(player);
  }

  /** @param {Player} player */
  #store(player) {
    return this.#account.updateOwn(this.id, (stored) =>
      isSame(player, stored.player ?? null) ? stored : { ...stored, player },
    );
  }
}
