export class Clearing {
    /**
     * @param {Network} network
     * @param {Shelf} shelf
     * @param {() => Promise<void>} forgetOldSignIn
     */
    constructor(network: Network, shelf: Shelf, forgetOldSignIn: () => Promise<void>);
    network: Network;
    shelf: Shelf;
    forgetOldSignIn: () => Promise<void>;
    /**
     * Starts cleaning up after each newly ended sign-in. If that fails, it stays in the store for the app's next run.
     * @param {number} endings How many sign-ins have ended in all.
     */
    start(endings: number): void;
    settled(): Promise<void[]>;
    #private;
}
import type { Network } from "./network.js";
import type { Shelf } from "./shelf.js";
