export class Home {
    server: Watched<ServerStatus>;
    status: Watched<HomeStatus>;
    games: Watched<ReadonlyMap<string, GameView>>;
    challenges: Watched<ReadonlyMap<string, Challenge>>;
    connected: Watched<ReadonlySet<string>>;
    /** @type {Feed<Update>} */
    updates: Feed<Update>;
    /** @type {Feed<Error>} What ends the stream for good, such as a suspension. */
    failures: Feed<Error>;
    /** The games and challenges, to be cached for the app's next start. */
    snapshot(): {
        games: GameView[];
        challenges: Challenge[];
    };
    /** @param {{ games: GameView[], challenges: Challenge[] }} snapshot */
    restore({ games, challenges }: {
        games: GameView[];
        challenges: Challenge[];
    }): void;
    clear(): void;
    goStale(): void;
    /**
     * Merges `view_changes` into the last view. After an ordinary move, the stream sends only what has changed.
     * @param {Update} update
     * @returns {Update}
     */
    withWholeView(update: Update): Update;
    /**
     * Whether the update says nothing new, as is true of most of a poll's answer.
     * @param {Update} update
     */
    knows(update: Update): boolean;
    /**
     * @param {Update} update
     * @param {Update[]} opening The updates that this connection sent before `ready`.
     */
    take(update: Update, opening: Update[]): void | null;
    #private;
}
export type HomeStatus = "loading" | "stored" | "live";
import type { ServerStatus } from "../types/models.js";
import { Watched } from "./feeds.js";
import type { GameView } from "../types/models.js";
import type { Challenge } from "../types/models.js";
import { Feed } from "./feeds.js";
import type { Update } from "../types/models.js";
