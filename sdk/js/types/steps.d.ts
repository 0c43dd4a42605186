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
/** @import { Event, EventPage, GameView, WatchView } from "../types/models.js" */
/** @import { Connection, Source } from "./connection.js" */
/** @import { Session } from "./session.js" */
/**
 * @template View
 * @typedef {object} Step
 * @property {Event[]} events Animate these, in order.
 * @property {View} view Then draw this.
 */
/** The store's key for the version that each game has been shown up to, the latest game first. */
export const BOOKMARKS: ".seen";
export class Follower {
    /**
     * @param {Session} session
     * @param {string} id
     */
    constructor(session: Session, id: string);
    session: Session;
    id: string;
    stop: Stop;
    api: Api;
    /**
     * @param {{ after?: number, signal?: AbortSignal }} options
     * @returns {AsyncGenerator<Step<GameView>, void>}
     */
    steps({ after, signal }: {
        after?: number;
        signal?: AbortSignal;
    }): AsyncGenerator<Step<GameView>, void>;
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
import type { Session } from "./session.js";
import { Stop } from "./stop.js";
import { Api } from "./api.js";
import type { GameView } from "../types/models.js";
import type { Event } from "../types/models.js";
