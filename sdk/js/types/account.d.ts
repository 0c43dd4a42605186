export class Account {
    /**
     * @param {Transport} transport
     * @param {Shelf} shelf
     */
    constructor(transport: Transport, shelf: Shelf);
    /** @type {Watched<Player | null>} */
    player: Watched<Player | null>;
    transport: Transport;
    shelf: Shelf;
    /** @param {(stored: Credentials | null) => Credentials | null} change */
    update(change: (stored: Credentials | null) => Credentials | null): Promise<Player | null>;
    /** @returns {Promise<string | undefined>} */
    token(): Promise<string | undefined>;
    /**
     * Replaces an access token that has been refused. All the calls that it has failed share one refresh.
     * @param {string} refused
     * @param {AbortSignal} signal
     */
    renew(refused: string, signal: AbortSignal): Promise<void>;
    #private;
}
import { Watched } from "./feeds.js";
import type { Player } from "../types/models.js";
import type { Transport } from "./http.js";
import type { Shelf } from "./shelf.js";
import type { Credentials } from "../types/models.js";
