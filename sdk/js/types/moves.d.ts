/** @import { Move } from "../types/models.js" */
/** @import { Connection } from "./connection.js" */
/** @import { Shelf } from "./shelf.js" */
/** @typedef {{ key: string, game: string, version: number, move: Move }} Unsent */
export const UNSENT: ".moves";
export class Moves {
    /**
     * @param {Connection} connection
     * @param {Shelf} shelf
     */
    constructor(connection: Connection, shelf: Shelf);
    connection: Connection;
    shelf: Shelf;
    /** @param {Omit<Unsent, "key">} choice */
    make(choice: Omit<Unsent, "key">): Promise<void>;
    /** Sends what an earlier run of the app left unsent. If the game has gone on meanwhile, its view shows that. */
    sendLeftOvers(): Promise<void>;
    /** @param {string} game */
    settled(game: string): Promise<void>;
    #private;
}
export type Unsent = {
    key: string;
    game: string;
    version: number;
    move: Move;
};
import type { Connection } from "./connection.js";
import type { Shelf } from "./shelf.js";
import type { Move } from "../types/models.js";
