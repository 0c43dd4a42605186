/**
 * The operator's routes, for a tool of your own. Never put this token in an app.
 * @param {string | URL} url
 * @param {string} adminToken
 */
export function operatorApi(url: string | URL, adminToken: string): OperatorApi;
/** A client of Talon for one player. Each call belongs to the sign-in under which it was made, and ends with it. */
export class Talon {
    /**
     * @param {string | URL | Transport} server Its address, or what `offline()` gives.
     * @param {Options} options
     */
    constructor(server: string | URL | Transport, options: Options);
    /** Every route of the API, with the token, an idempotency key and retries added as needed. */
    api: Api;
    /** Who is signed in. It changes too if the server ends the sign-in, or another tab signs in or out. */
    player: import("./feeds.js").Watched<Player | null>;
    /** The view of each waiting or active game, by id. */
    games: import("./feeds.js").Watched<ReadonlyMap<string, import("../types/models.js").GameView>>;
    /** Each pending challenge and rematch, by the player or to them, by id. */
    challenges: import("./feeds.js").Watched<ReadonlyMap<string, import("../types/models.js").Challenge>>;
    /** Whether `games` and `challenges` are `loading`, as they were last known (`stored`), or `live`. */
    homeStatus: import("./feeds.js").Watched<import("./home.js").HomeStatus>;
    /** The ids of the others at the player's tables who are connected. */
    connected: import("./feeds.js").Watched<ReadonlySet<string>>;
    /** The operator's announcement, whether the server is closed, and the oldest app that may play. */
    serverStatus: import("./feeds.js").Watched<import("../types/models.js").ServerStatus>;
    /** Each message of the player's stream, beginning with what this device has missed. Subscribe before `restore`. */
    updates: import("./feeds.js").Feed<import("../types/models.js").Update>;
    /** What stops that stream: a suspension, an app that is too old, or signing out. */
    failures: import("./feeds.js").Feed<Error>;
    /** False while the server does not answer. */
    isOnline: import("./feeds.js").Watched<boolean>;
    /** Resumes the stored sign-in, if any, with its games as they were last known. It needs no network. */
    restore(): Promise<Player | null>;
    /**
     * Resumes the stored sign-in, or else signs up as a guest of that name. A second call joins one that is in flight.
     * @param {string} name
     * @returns {Promise<Player>}
     */
    signIn(name: string): Promise<Player>;
    /**
     * Signs in by a provider's `id_token` or a `recovery_code`. Whoever else was signed in is signed out.
     * @param {TokenRequest} proof
     * @returns {Promise<Player>}
     */
    signInWith(proof: TokenRequest): Promise<Player>;
    /** @param {PlayerChange} change */
    changeProfile(change: PlayerChange): Promise<Player>;
    /**
     * Signs out on this device at once, and tells the server when it can be reached. A guest cannot come back without a
     * recovery code.
     */
    signOut(): Promise<void>;
    /**
     * Deletes the account. It succeeds only if the server has confirmed that the account is gone.
     * @param {{ apple_code?: string, apple_redirect_uri?: string }} [query]
     */
    deleteAccount(query?: {
        apple_code?: string;
        apple_redirect_uri?: string;
    }): Promise<void>;
    /**
     * Each view of one of the player's games, with the events that led to it: each once and in order, whatever drops and
     * restarts come between. It starts after the last version that this device was given, or `after`, and ends with the game.
     * If the player is moved to another table, or given a new one after a walkout, it goes on there: the views have its `id`.
     * @param {string} id
     * @param {{ after?: number, signal?: AbortSignal }} [options]
     */
    follow(id: string, options?: {
        after?: number;
        signal?: AbortSignal;
    }): AsyncGenerator<import("./steps.js").Step<import("../types/models.js").GameView>, void, any>;
    /**
     * Like `follow`, but as a spectator of a `watchable` game, who sees no hidden card. It starts from the beginning, or
     * `after`.
     * @param {string} id
     * @param {{ after?: number, signal?: AbortSignal }} [options]
     */
    watch(id: string, options?: {
        after?: number;
        signal?: AbortSignal;
    }): AsyncGenerator<import("./steps.js").Step<import("../types/models.js").WatchView>, void, any>;
    /**
     * The id of the match that follows a finished one in its series, once that has started. Null if none does.
     * @param {string} id
     */
    nextMatch(id: string): Promise<string | null>;
    /**
     * Makes a move exactly once, and only at the version of `view`. It is tried until it is answered, in a later run of the
     * app if need be. `follow` brings the outcome.
     * @param {{ id: string, version: number }} view
     * @param {Move} move
     */
    move({ id, version }: {
        id: string;
        version: number;
    }, move: Move): Promise<void>;
    /** The server's time, in milliseconds, to about a second. Count down to a `deadline` from this. */
    now(): number;
    /** For when the app goes into the background: closes its streams, so that push takes over. Moves are still sent. */
    pause(): void;
    /** Connects again at once, and catches up. Call it too when the device has changed networks. */
    resume(): void;
    /** Stops everything. Unsent moves stay in the store. */
    close(): void;
    #private;
}
export type OwnOptions = {
    store: import("./shelf.js").Store;
    /**
     * Milliseconds for which a call is tried again; 15,000. A move is never given up on.
     */
    patience?: number | undefined;
};
export type Options = OwnOptions & HttpOptions;
import { OperatorApi } from "./api.js";
import { Api } from "./api.js";
import type { Player } from "../types/models.js";
import type { TokenRequest } from "../types/models.js";
import type { PlayerChange } from "../types/models.js";
import type { Move } from "../types/models.js";
import type { Transport } from "./http.js";
import type { HttpOptions } from "./http.js";
