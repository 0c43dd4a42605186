/** @implements {Transport} */
export class Http implements Transport {
    /**
     * @param {string | URL} url
     * @param {HttpOptions} options
     */
    constructor(url: string | URL, { language, appVersion, timeout, fetch, serverName }: HttpOptions);
    /** @type {() => string | null | undefined} A public route has no token that would tell the server. */
    playersLanguage: () => string | null | undefined;
    url: string;
    prefix: string;
    language: string | undefined;
    appVersion: string | undefined;
    timeout: number;
    fetch: ((url: string, init: any) => Promise<any>) | undefined;
    get canStream(): boolean;
    now(): number;
    /**
     * @param {Request} request
     * @param {Stop} stop
     */
    send(request: Request, stop: Stop): Promise<any>;
    /**
     * Server-Sent Events. `EventSource` cannot send a token, and does not notice a silent socket.
     * @param {Request} request
     * @param {Stop} stop
     * @returns {AsyncGenerator<Message>}
     */
    open(request: Request, stop: Stop): AsyncGenerator<Message>;
    #private;
}
export type Request = {
    method: string;
    path: string;
    query?: Record<string, unknown> | undefined;
    body?: unknown;
    /**
     * It takes no token.
     */
    isPublic?: boolean | undefined;
    /**
     * It is sent with none while nobody is signed in.
     */
    isTokenOptional?: boolean | undefined;
    token?: string | undefined;
    /**
     * Makes a repeat harmless. A `POST` is given one, unless this is null.
     */
    key?: string | null | undefined;
    /**
     * The only one at which the game may be changed.
     */
    version?: number | undefined;
    /**
     * Where a stream had got to.
     */
    lastId?: string | undefined;
};
/**
 * Each connection of a stream begins with one that is named `open`, and ends with `dropped`, or `over` if no more will come.
 */
export type Message = {
    name: string;
    id?: string;
    data?: any;
};
/**
 * A server, or the engine in its place.
 */
export type Transport = {
    /**
     * Of its keys in the store.
     */
    prefix: string;
    /**
     * As far as is known.
     */
    canStream: boolean;
    now: () => number;
    send: (request: Request, stop: Stop) => Promise<any>;
    open: (request: Request, stop: Stop) => AsyncGenerator<Message>;
};
export type HttpOptions = {
    /**
     * For errors and the names of bots: `en`, `hu` or `es`.
     */
    language?: string | undefined;
    /**
     * Such as `1.4.0`. If the operator asks for a later one, calls are refused with `update_required`.
     */
    appVersion?: string | undefined;
    /**
     * Milliseconds for one attempt; 10,000. A stream that is silent for twice as long has dropped.
     */
    timeout?: number | undefined;
    /**
     * In place of the global one.
     */
    fetch?: ((url: string, init: any) => Promise<any>) | undefined;
    /**
     * Tells servers apart in the store; by default, the address. If a server moves, give its old one.
     */
    serverName?: string | undefined;
};
import { Stop } from "./stop.js";
