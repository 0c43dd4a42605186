/**
 * @param {Connection} connection
 * @param {string} id
 * @param {{ after?: number, signal?: AbortSignal }} options
 * @returns {AsyncGenerator<Step<WatchView>, void>}
 */
export function watch(connection: Connection, id: string, { after, signal }: {
    after?: number;
    signal?: AbortSignal;
}): AsyncGenerator<Step<WatchView>, void>;
export class Follower {
    /**
     * @param {{ connection: Connection, live: Live, moves: Moves, shelf: Shelf }} parts
     * @param {string} id
     * @param {AbortSignal} [signal]
     */
    constructor({ connection, live, moves, shelf }: {
        connection: Connection;
        live: Live;
        moves: Moves;
        shelf: Shelf;
    }, id: string, signal?: AbortSignal);
    live: Live;
    moves: Moves;
    shelf: Shelf;
    id: string;
    signal: AbortSignal;
    api: Api;
    /**
     * @param {number} [after]
     * @returns {AsyncGenerator<Step<GameView>, void>}
     */
    steps(after?: number): AsyncGenerator<Step<GameView>, void>;
    #private;
}
export type Step<View> = {
    /**
     * Animate these, in order.
     */
    events: Event[];
    /**
     * Then draw this.
     */
    view: View;
};
import type { Connection } from "./connection.js";
import type { WatchView } from "../types/models.js";
import type { Live } from "./live.js";
import type { Moves } from "./moves.js";
import type { Shelf } from "./shelf.js";
import { Api } from "./api.js";
import type { GameView } from "../types/models.js";
import type { Event } from "../types/models.js";
