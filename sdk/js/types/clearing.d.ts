/** @import { Account, SignIn } from "./account.js" */
/** @import { Tokens } from "./connection.js" */
/** @import { Network } from "./network.js" */
/** @import { Shelf } from "./shelf.js" */
export class Clearing {
    /**
     * @param {Network} network
     * @param {Shelf} shelf
     * @param {Account} account
     * @param {(id: string) => Promise<void>} onAccepted The server has taken that sign-in's tokens as its own.
     */
    constructor(network: Network, shelf: Shelf, account: Account, onAccepted: (id: string) => Promise<void>);
    network: Network;
    shelf: Shelf;
    account: Account;
    onAccepted: (id: string) => Promise<void>;
    /**
     * One that fails stays in the store, for the app's next run.
     * @param {SignIn[]} ended
     */
    start(ended: SignIn[]): void;
    settled(): Promise<void[]>;
    #private;
}
import type { Network } from "./network.js";
import type { Shelf } from "./shelf.js";
import type { Account } from "./account.js";
import type { SignIn } from "./account.js";
