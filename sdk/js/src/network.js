// What all of one `Talon`'s requests share, whoever is signed in.

import { Watched } from "./feeds.js";
import { Stop } from "./stop.js";

export class Network {
  isOnline = new Watched(true);
  closed = new Stop();
  isPaused = false;
  /** False in a tab that must leave the browser's few connections to the others. */
  mayHoldConnections = true;
  /** Fires when `isPaused` or `mayHoldConnections` is set, which drops the streams and cuts each backoff short. */
  nextChange = new Stop(this.closed);

  /** @param {import("./http.js").Transport} transport */
  constructor(transport, patience = 15_000) {
    this.transport = transport;
    this.patience = patience;
  }

  /** @param {{ isPaused: boolean } | { mayHoldConnections: boolean }} change */
  set(change) {
    const ended = this.nextChange;
    Object.assign(this, change, { nextChange: new Stop(this.closed) });
    ended.fire();
  }
}
