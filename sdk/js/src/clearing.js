// Clears away the sign-ins that have ended: on the device at once, and on the server when it can be reached.

import { Connection } from "./connection.js";
import { Refused } from "./errors.js";
import { removeStored } from "./session.js";

/** @import { Account, SignIn } from "./account.js" */
/** @import { Tokens } from "./connection.js" */
/** @import { Network } from "./network.js" */
/** @import { Shelf } from "./shelf.js" */

export class Clearing {
  /** @type {Map<string, Promise<void>>} By the sign-in's id. */
  #underWay = new Map();

  /**
   * @param {Network} network
   * @param {Shelf} shelf
   * @param {Account} account
   * @param {(id: string) => Promise<void>} onAccepted The server has taken that sign-in's tokens as its own.
   */
  constructor(network, shelf, account, onAccepted) {
    this.network = network;
    this.shelf = shelf;
    this.account = account;
    this.onAccepted = onAccepted;
  }

  /**
   * One that fails stays in the store, for the app's next run.
   * @param {SignIn[]} ended
   */
  start(ended) {
    for (const { sign_in: id = "", ...tokens } of ended)
      if (!this.#underWay.has(id))
        this.#underWay.set(
          id,
          this.#clear(id, tokens).catch(() => {}),
        );
  }

  settled() {
    return Promise.all(this.#underWay.values());
  }

  /**
   * @param {string} id
   * @param {SignIn} tokens
   */
  async #clear(id, tokens) {
    await removeStored(this.shelf, id);
    if (tokens.access_token && (await this.#logOut(tokens))) await this.onAccepted(id);
    await this.account.update((stored) => ({ ...stored, ended: stored.ended?.filter((it) => it.sign_in !== id) }));
  }

  /**
   * False if the server has no such sign-in.
   * @param {SignIn} tokens
   */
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
      return true;
    } catch (error) {
      if (error instanceof Refused && error.status === 401) return false;
      throw error;
    }
  }
}
