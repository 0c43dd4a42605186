/** @implements {Transport} */
export class Http implements Transport {
    /**
     * @param {string | URL} url
     * @param {HttpOptions} options
     */
    constructor(url: string | URL, { language, appVersion, timeout, fetch, serverName }: HttpOptions);
    /** @type {() => string | null | undefined} For `Accept-Language`, since a public route is sent no token. */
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
     * The route takes no token.
     */
    isPublic?: boolean | undefined;
    /**
     * The request is sent without a token while nobody is signed in.
     */
    isTokenOptional?: boolean | undefined;
    token?: string | undefined;
    /**
     * The idempotency key. A `POST` is given one, unless this is null.
     */
    key?: string | null | undefined;
    /**
     * For `If-Match`: the game is changed only if it is still at this version.
     */
    version?: number | undefined;
    /**
     * For `Last-Event-ID`: where a stream resumes.
     */
    lastId?: string | undefined;
};
/**
 * A stream's message. Each connection begins with a message named `open`. It ends with `dropped`, or with `over` if no
 * more will come.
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
     * The prefix of its keys in the store.
     */
    prefix: string;
    /**
     * False if streams are known not to work, so that polling is needed.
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
