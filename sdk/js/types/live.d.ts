/** @import { Update, UpdatePage } from "../types/models.js" */
/** @import { Connection, Source } from "./connection.js" */
/** @import { Home } from "./home.js" */
/** @import { Shelf } from "./shelf.js" */
/** The store's key for the stream's cursor, and for the games and challenges as they stood at that cursor. */
export const HOME: ".home";
export class Live {
    /**
     * @param {Connection} connection
     * @param {Shelf} shelf
     * @param {Home} home
     */
    constructor(connection: Connection, shelf: Shelf, home: Home);
    /** @type {Feed<Update | Error>} Each update, and whatever ends the stream for good. */
    news: Feed<Update | Error>;
    /** @type {Feed<void>} Fires when the player's own profile may have changed. */
    profileInDoubt: Feed<void>;
    connection: Connection;
    shelf: Shelf;
    home: Home;
    /** @param {boolean} isSignUp */
    restore(isSignUp: boolean): Promise<void>;
    /** Starts the stream, unless it is already running. */
    start(): void;
    /** @param {Error} why The error that each `follow` in progress throws. */
    stop(why: Error): void;
    #private;
}
import { Feed } from "./feeds.js";
import type { Update } from "../types/models.js";
import type { Connection } from "./connection.js";
import type { Shelf } from "./shelf.js";
import type { Home } from "./home.js";
