/**
 * @param {Shelf} shelf
 * @param {string} id The sign-in whose keys are removed.
 */
export function removeStored(shelf: Shelf, id: string): Promise<void>;
export class Session {
    /**
     * @param {string} id
     * @param {{ network: Network, account: Account, shelf: Shelf, home: Home }} shared
     */
    constructor(id: string, { network, account, shelf, home }: {
        network: Network;
        account: Account;
        shelf: Shelf;
        home: Home;
    });
    id: string;
    connection: Connection;
    api: Api;
    /** Like `api`, but retries without a time limit. */
    patientApi: Api;
    shelf: Shelf;
    moves: Moves;
    live: Live;
    /** @type {Promise<unknown>} Completes once the store has been read. */
    started: Promise<unknown>;
    /**
     * @param {boolean} isSignUp
     * @param {() => Promise<void>} onKnownToServer Called once the server has answered as this player.
     */
    start(isSignUp: boolean, onKnownToServer: () => Promise<void>): void;
    end(): void;
    /** @param {PlayerChange} change */
    changeProfile(change: PlayerChange): Promise<Player>;
    #private;
}
import type { Shelf } from "./shelf.js";
import { Connection } from "./connection.js";
import { Api } from "./api.js";
import { Moves } from "./moves.js";
import { Live } from "./live.js";
import type { PlayerChange } from "../types/models.js";
import type { Player } from "../types/models.js";
import type { Network } from "./network.js";
import type { Account } from "./account.js";
import type { Home } from "./home.js";
