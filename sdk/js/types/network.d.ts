export class Network {
    /** @param {import("./http.js").Transport} transport */
    constructor(transport: import("./http.js").Transport, patience?: number);
    isOnline: Watched<boolean>;
    closed: Stop;
    isPaused: boolean;
    /** False in a tab that must leave the browser's few connections to the others. */
    mayHoldConnections: boolean;
    /** Fires when `isPaused` or `mayHoldConnections` is set, which drops the streams and cuts each backoff short. */
    nextChange: Stop;
    transport: import("./http.js").Transport;
    patience: number;
    /** @param {{ isPaused: boolean } | { mayHoldConnections: boolean }} change */
    set(change: {
        isPaused: boolean;
    } | {
        mayHoldConnections: boolean;
    }): void;
}
import { Watched } from "./feeds.js";
import { Stop } from "./stop.js";
