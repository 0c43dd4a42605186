// Cleans up after ended sign-ins: removes their stored data at once, and revokes their tokens when the server can be
// reached. Every tab does so. It only removes keys, so it cannot undo what another tab has just stored.

import { endedKey } from "./account.js";
import { Connection } from "./connection.js";
import { Refused } from "./errors.js";
import { removeStored } from "./session.js";
import { OLD_SIGN_IN } from "./upgrade.js";

/** @import { SignIn } from "./account.js" */
/** @import { Tokens } from "./connection.js" */
/** @import { Network } from "./network.js" */
/** @import { Shelf } from "./shelf.js" */

/**
 * How many of the latest ended sign-ins are checked. Few can be waiting, since signing in again needs the server to be
 * reachable.
 */
const LATEST = 8;

export class Clearing {
  /** @type {Map<number, Promise<void>>} By the ending's number. */
  #underWay = new Map();
  #endings = 0;

  /**
   * @param {Network} network
   * @param {Shelf} shelf
   * @param {() => Promise<void>} forgetOldSignIn
   */
  constructor(network, shelf, forgetOldSignIn) {
    this.network = network;
    this.shelf = shelf;
    this.forgetOldSignIn = forgetOldSignIn;
  }

  /**
   * Starts cleaning up after each newly ended sign-in. If that fails, it stays in the store for the app's next run.
   * @param {number} endings How many sign-ins have ended in all.
   */
  start(endings) {
    for (let number = Math.max(this.#endings, endings - LATEST); number < endings; number++)
      this.#underWay.set(
        number,
        this.#clear(endedKey(number)).catch(() => {}),
      );
    this.#endings = endings;
  }

  settled() {
    return Promise.all(this.#underWay.values());
  }

  /** @param {string} key */
  async #clear(key) {
    /** @type {SignIn | null} There is no id if only the tokens were replaced, and no tokens if the server ended it. */
    const ended = await this.shelf.read(key);
    if (!ended) return;
    if (ended.sign_in === OLD_SIGN_IN && ended.access_token) await this.forgetOldSignIn();
    if (ended.sign_in !== undefined) await removeStored(this.shelf, ended.sign_in);
    if (ended.access_token) await this.#logOut(ended);
    await this.shelf.write(key, null);
  }

  /** @param {SignIn} tokens */
  async #logOut({ access_token, refresh_token }) {
    /** @type {Tokens} */
    const tokens = {
      token: async () => access_token,
      renew: async (_token, _refusal, stop) => {
        const request = { method: "POST", path: "/v1/tokens", body: { refresh_token } };
        ({ access_token } = await this.network.transport.send(request, stop));
      },
    };
    try {
      await new Connection(this.network, tokens).call({ method: "DELETE", path: "/v1/tokens" }, Infinity);
    } catch (error) {
      if (!(error instanceof Refused && error.status === 401)) throw error;
    }
  }
}
