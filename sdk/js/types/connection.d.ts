/** @import { ErrorCode } from "../types/models.js" */
/** @import { Message, Request } from "./http.js" */
/** @import { Network } from "./network.js" */
/**
 * @typedef {object} Tokens
 * @property {() => Promise<string | undefined>} token
 * @property {(refused: string, refusal: Refused, stop: Stop) => Promise<void>} renew
 */
/**
 * The same messages, as a stream or by polling. Both resume from the last message that the reader has taken.
 * @typedef {object} Source
 * @property {() => Request} stream
 * @property {(send: (request: Request) => Promise<any>, wait: number) => Promise<Message[]>} poll
 */
/** @type {Tokens} */
export const NO_TOKENS: Tokens;
export class Connection {
    /**
     * @param {Network} network
     * @param {Tokens} tokens
     * @param {Stop} [signedOut] Ends all that is under way.
     */
    constructor(network: Network, tokens: Tokens, signedOut?: Stop);
    closed: Stop;
    throwIfSignedOut(): void;
    /**
     * @param {Request} request
     * @param {number} patience For how long to go on trying.
     * @returns {Promise<any>}
     */
    call(request: Request, patience?: number, stop?: Stop): Promise<any>;
    /**
     * Yields the messages of `source`, reconnecting after every drop, until it is over or `stop` fires.
     * @param {Source} source
     * @param {Stop} stop
     * @returns {AsyncGenerator<Message>}
     */
    stream(source: Source, stop: Stop): AsyncGenerator<Message>;
    #private;
}
export type Tokens = {
    token: () => Promise<string | undefined>;
    renew: (refused: string, refusal: Refused, stop: Stop) => Promise<void>;
};
/**
 * The same messages, as a stream or by polling. Both resume from the last message that the reader has taken.
 */
export type Source = {
    stream: () => Request;
    poll: (send: (request: Request) => Promise<any>, wait: number) => Promise<Message[]>;
};
import { Stop } from "./stop.js";
import type { Request } from "./http.js";
import type { Message } from "./http.js";
import type { Network } from "./network.js";
import { Refused } from "./errors.js";
