export function isOver({ status }: {
    status: string;
}): boolean;
export class Live {
    /** @param {Connection} connection */
    constructor(connection: Connection);
    games: Watched<ReadonlyMap<string, GameView>>;
    challenges: Watched<ReadonlyMap<string, Challenge>>;
    connected: Watched<ReadonlySet<string>>;
    /** @type {Feed<Update>} */
    updates: Feed<Update>;
    /** @type {Feed<Error>} What ends the stream for good, such as a suspension. */
    failures: Feed<Error>;
    /** @type {Feed<Update | Error>} Both of those, in order. */
    news: Feed<Update | Error>;
    connection: Connection;
    /** Does nothing if it is running. */
    start(): void;
    /** @param {Error} why Is thrown at whoever follows a game. */
    stop(why: Error): void;
    #private;
}
import type { GameView } from "../types/models.js";
import { Watched } from "./feeds.js";
import type { Challenge } from "../types/models.js";
import { Feed } from "./feeds.js";
import type { Update } from "../types/models.js";
import type { Connection } from "./connection.js";
