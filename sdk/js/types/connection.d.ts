export class Connection {
    /**
     * @param {Transport} transport
     * @param {Tokens} tokens
     */
    constructor(transport: Transport, tokens: Tokens, patience?: number);
    isOnline: Watched<boolean>;
    closed: AbortSignal;
    transport: Transport;
    tokens: Tokens;
    patience: number;
    /** @param {boolean} isPaused */
    setPaused(isPaused: boolean): void;
    close(): void;
    /**
     * @param {Request} request
     * @param {number} patience For how long to go on trying.
     * @returns {Promise<any>}
     */
    call(request: Request, patience?: number, signal?: AbortSignal): Promise<any>;
    /**
     * Goes on through any number of drops, until it is over or `signal` aborts. Each new connection begins with `open`.
     * @param {Request} request
     * @param {AbortSignal} signal
     * @returns {AsyncGenerator<Message>}
     */
    stream(request: Request, signal: AbortSignal): AsyncGenerator<Message>;
    #private;
}
export type Tokens = {
    token: () => Promise<string | undefined>;
    renew: (refused: string, signal: AbortSignal) => Promise<void>;
};
import { Watched } from "./feeds.js";
import type { Transport } from "./http.js";
import type { Request } from "./http.js";
import type { Message } from "./http.js";
