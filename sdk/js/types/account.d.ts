export function endedKey(number: number): string;
export function idIn({ player, sign_in }: Stored): string | undefined;
export class Account {
    /**
     * @param {Network} network
     * @param {Shelf} shelf
     * @param {object} listener
     * @param {() => Promise<void>} listener.prepare Awaited before the store is first read.
     * @param {(id: string | undefined, stored: Stored) => void} listener.onSignIn
     * @param {(endings: number) => void} listener.onEndings
     */
    constructor(network: Network, shelf: Shelf, listener: {
        prepare: () => Promise<void>;
        onSignIn: (id: string | undefined, stored: Stored) => void;
        onEndings: (endings: number) => void;
    });
    player: Watched<Player | null>;
    /** @type {Stored | undefined} As it was last read. */
    lastRead: Stored | undefined;
    /**
     * Changes what is stored, and publishes whoever is then signed in. A tab may read a value that another has just
     * replaced, and writing it back would undo that. So if `change` has nothing to change it must return its argument,
     * which skips the write.
     * @param {(stored: Stored) => Stored} change
     */
    update(change?: (stored: Stored) => Stored): Promise<Stored>;
    /**
     * Like `update`, but changes nothing if the sign-in `id` has ended.
     * @param {string} id
     * @param {(stored: Stored) => Stored} change
     */
    updateOwn(id: string, change: (stored: Stored) => Stored): Promise<Stored>;
    /**
     * The idempotency key is stored first, so that an app that is killed halfway gets the same player on its retry.
     * Anyone with the key could get that player too, so none is sent without secure randomness. A lost answer then only
     * leaves an unused guest behind.
     * @param {string} name
     */
    signUpUnlessSignedIn(name: string): Promise<Player>;
    /** @param {TokenRequest} proof */
    signInWith(proof: TokenRequest): Promise<Player>;
    /**
     * Ends the current sign-in, and any that is in flight. If the store has not been read yet, it ends the stored one.
     */
    signOut(): Promise<Stored>;
    /**
     * Forgets a sign-in that the server has already ended, so no log-out request is sent.
     * @param {string} id
     * @param {{ isDeleted?: boolean, refreshToken?: string }} cause A `refreshToken` must still be the stored one.
     */
    drop(id: string, { isDeleted, refreshToken }: {
        isDeleted?: boolean;
        refreshToken?: string;
    }): Promise<Stored>;
    /**
     * The tokens of the sign-in `id`, and never a later sign-in's. All calls that fail with the same token share one
     * refresh.
     * @param {string} id
     * @returns {Tokens}
     */
    tokensOf(id: string): Tokens;
    #private;
}
/**
 * A sign-in's id is made on this device.
 */
export type SignIn = {
    sign_in?: string;
    access_token?: string;
    refresh_token?: string;
};
/**
 * The account is one value in the store, so that killing the app cannot leave it half written.
 */
export type Rest = {
    /**
     * Absent, like the tokens, while nobody is signed in.
     */
    player?: Player | undefined;
    /**
     * The player was made by this sign-in, so all their news is for this device.
     */
    is_sign_up?: boolean | undefined;
    /**
     * How many sign-ins have ended. Each is under its `endedKey` until it is cleared away.
     */
    endings?: number | undefined;
    /**
     * The sign-ins that a change ends. `update` moves each to its `endedKey`.
     */
    ending?: SignIn[] | undefined;
    /**
     * A sign-up that the server has not answered yet.
     */
    sign_up?: {
        name: string;
        key: string;
    } | undefined;
    /**
     * The last sign-in whose account is known to be deleted.
     */
    deleted?: string | undefined;
};
/**
 * The account is one value in the store, so that killing the app cannot leave it half written.
 */
export type Stored = SignIn & Rest;
import type { Player } from "../types/models.js";
import { Watched } from "./feeds.js";
import type { TokenRequest } from "../types/models.js";
import type { Tokens } from "./connection.js";
import type { Network } from "./network.js";
import type { Shelf } from "./shelf.js";
