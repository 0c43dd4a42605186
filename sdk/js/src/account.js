// Who is signed in, and their tokens.

import { Refused } from "./errors.js";
import { Watched } from "./feeds.js";

/** @import { Credentials, Player } from "../types/models.js" */
/** @import { Transport } from "./http.js" */
/** @import { Shelf } from "./shelf.js" */

/** They are kept under the shelf's prefix itself. */
const CREDENTIALS = "";

export class Account {
  /** @type {Watched<Player | null>} */
  player = new Watched(/** @type {Player | null} */ (null));
  /** @type {Promise<void> | undefined} */
  #renewal;

  /**
   * @param {Transport} transport
   * @param {Shelf} shelf
   */
  constructor(transport, shelf) {
    this.transport = transport;
    this.shelf = shelf;
  }

  /** @param {(stored: Credentials | null) => Credentials | null} change */
  async update(change) {
    const player = (await this.shelf.update(CREDENTIALS, change))?.player ?? null;
    if (JSON.stringify(player) !== JSON.stringify(this.player.value)) this.player.set(player);
    return player;
  }

  /** @returns {Promise<string | undefined>} */
  async token() {
    return (await this.shelf.read(CREDENTIALS))?.access_token;
  }

  /**
   * Replaces an access token that has been refused. All the calls that it has failed share one refresh.
   * @param {string} refused
   * @param {AbortSignal} signal
   */
  renew(refused, signal) {
    return (this.#renewal ??= this.#refresh(refused, signal).finally(() => (this.#renewal = undefined)));
  }

  /**
   * @param {string} refused
   * @param {AbortSignal} signal
   */
  async #refresh(refused, signal) {
    /** @type {Credentials | null} */
    const old = await this.shelf.read(CREDENTIALS);
    if (old?.access_token !== refused) return;
    const { refresh_token } = old;
    // The player may sign out, or in as another, while the refresh is on its way.
    const replace = (/** @type {Credentials | null} */ next) =>
      this.update((stored) => (stored?.refresh_token === refresh_token ? next : stored));
    try {
      await replace(await this.transport.send({ method: "POST", path: "/v1/tokens", body: { refresh_token } }, signal));
    } catch (error) {
      if (error instanceof Refused && error.status === 401) await replace(null);
      throw error;
    }
  }
}
