export function endedKey(number: number): string;
export function idIn({ player, sign_in }: Stored): string | undefined;
export class Account {
    /**
     * @param {Network} network
     * @param {Shelf} shelf
     * @param {object} listener
     * @param {() => Promise<void>} listener.prepare Is awaited before the store is first read.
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
     * Changes what is stored, and shows whoever is then signed in. A tab may read a value that another has just replaced,
     * and writing it back would undo that. So a change that has nothing new must return what it was given.
     * @param {(stored: Stored) => Stored} change
     */
    update(change?: (stored: Stored) => Stored): Promise<Stored>;
    /**
     * The same, unless that sign-in has ended.
     * @param {string} id
     * @param {(stored: Stored) => Stored} change
     */
    updateOwn(id: string, change: (stored: Stored) => Stored): Promise<Stored>;
    /**
     * The key is stored first, so that an app that is killed halfway gets the same player. Whoever has that key gets them
     * too, so where it could be guessed there is none: a lost answer then only leaves an unused guest behind.
     * @param {string} name
     */
    signUpUnlessSignedIn(name: string): Promise<Player>;
    /** @param {TokenRequest} proof */
    signInWith(proof: TokenRequest): Promise<Player>;
    /** Ends the sign-in that is shown, and any that is on its way. Before anyone has been shown, it ends the stored one. */
    signOut(): Promise<Stored>;
    /**
     * For a sign-in that the server has ended itself, so there is nothing to tell it.
     * @param {string} id
     * @param {{ isDeleted?: boolean, refreshToken?: string }} cause With a `refreshToken`, only if that is still the stored one.
     */
    drop(id: string, { isDeleted, refreshToken }: {
        isDeleted?: boolean;
        refreshToken?: string;
    }): Promise<Stored>;
    /**
     * Only ever those of that sign-in. All the calls that one token has failed share one refresh.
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
 * All of it is one value in the store, so that it is whole wherever the app is killed.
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
     * Those that a change ends. They are never stored here.
     */
    ending?: SignIn[] | undefined;
    /**
     * One that has not been answered.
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
 * All of it is one value in the store, so that it is whole wherever the app is killed.
 */
export type Stored = SignIn & Rest;
import type { Player } from "../types/models.js";
import { Watched } from "./feeds.js";
import type { TokenRequest } from "../types/models.js";
import type { Tokens } from "./connection.js";
import type { Network } from "./network.js";
import type { Shelf } from "./shelf.js";
