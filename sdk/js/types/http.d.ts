/** @implements {Transport} */
export class Http implements Transport {
    /**
     * @param {string | URL} url
     * @param {{ language?: string, timeout?: number }} options
     */
    constructor(url: string | URL, { language, timeout }: {
        language?: string;
        timeout?: number;
    });
    prefix: string;
    url: string;
    language: string | undefined;
    timeout: number;
    now(): number;
    /**
     * @param {Request} request
     * @param {AbortSignal} signal
     */
    send(request: Request, signal: AbortSignal): Promise<any>;
    /**
     * Server-Sent Events. `EventSource` cannot send a token, and does not notice a silent socket.
     * @param {Request} request
     * @param {AbortSignal} signal
     * @returns {AsyncGenerator<Message>}
     */
    open(request: Request, signal: AbortSignal): AsyncGenerator<Message>;
    #private;
}
export type Request = {
    method: string;
    path: string;
    query?: Record<string, unknown> | undefined;
    body?: unknown;
    /**
     * It needs no token.
     */
    isPublic?: boolean | undefined;
    token?: string | undefined;
    /**
     * Makes a repeat harmless.
     */
    key?: string | undefined;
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
 * A stream begins with one that is named `open`.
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
    now: () => number;
    send: (request: Request, signal: AbortSignal) => Promise<any>;
    open: (request: Request, signal: AbortSignal) => AsyncIterable<Message>;
};
