/** @type {(one: unknown, other: unknown) => boolean} */
export const isSame: (one: unknown, other: unknown) => boolean;
/** @template T */
export class Feed<T> {
    /**
     * @param {(value: T) => void} listener
     * @returns {() => void} Unsubscribes.
     */
    subscribe(listener: (value: T) => void): () => void;
    /**
     * Each listener is called in a microtask of its own, so that one which throws disturbs no other.
     * @param {T} value
     */
    emit(value: T): void;
    #private;
}
/**
 * A value that changes. A new listener is given the present one at once. A value is replaced, never altered.
 * @template T
 */
export class Watched<T> {
    /** @param {T} value */
    constructor(value: T);
    value: T;
    /**
     * @param {(value: T) => void} listener
     * @returns {() => void} Unsubscribes.
     */
    subscribe(listener: (value: T) => void): () => void;
    /** @param {T} value */
    set(value: T): void;
    #private;
}
/**
 * Keeps what a feed emits from now on, for a reader who takes it at their own pace. An error ends it.
 * @template T
 */
export class Mailbox<T> {
    /**
     * @param {Feed<T | Error>} feed
     * @param {import("./stop.js").Stop} stop Closes it.
     */
    constructor(feed: Feed<T | Error>, stop: import("./stop.js").Stop);
    stop: import("./stop.js").Stop;
    /** @returns {Promise<T[]>} Once there is anything. It is empty only if the mailbox is closed. */
    takeAll(): Promise<T[]>;
    #private;
}
