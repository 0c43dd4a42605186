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
     * One that fails stays in the store, for the app's next run.
     * @param {number} endings How many the account has counted.
     */
    start(endings: number): void;
    settled(): Promise<void[]>;
    #private;
}
import type { Network } from "./network.js";
import type { Shelf } from "./shelf.js";
