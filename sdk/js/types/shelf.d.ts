/**
 * Where the SDK keeps tokens, unsent moves and offline matches. `localStorage` is one, and its methods may be async.
 * @typedef {object} Store
 * @property {(key: string) => string | null | Promise<string | null>} getItem
 * @property {(key: string, value: string) => unknown} setItem
 * @property {(key: string) => unknown} removeItem
 */
/**
 * A store that forgets everything with the process, for tests.
 * @returns {Store}
 */
export function memoryStore(): Store;
/** Runs tasks one at a time, in the order that they come. */
export class InTurn {
    /**
     * @template T
     * @param {() => Promise<T>} task
     */
    run<T>(task: () => Promise<T>): Promise<T>;
    #private;
}
/** JSON values in a store. Nothing is cached, since another tab may share the store. */
export class Shelf {
    /**
     * @param {Store} store
     * @param {string} prefix The start of each key.
     * @param {() => Promise<boolean>} mayWrite Called just before each write, which is skipped if it gives false.
     */
    constructor(store: Store, prefix: string, mayWrite?: () => Promise<boolean>);
    prefix: string;
    /**
     * A nested shelf with a longer prefix. Its writes are skipped unless `check` accepts the value that is stored under
     * this shelf's own prefix.
     * @param {string} suffix Appended to this shelf's prefix.
     * @param {(value: any) => boolean} check
     */
    part(suffix: string, check: (value: any) => boolean): Shelf;
    /**
     * @param {string} name
     * @returns {Promise<any>} Null if there is none.
     */
    read(name: string): Promise<any>;
    /**
     * Writes without parsing the old value, so it can replace one that is damaged.
     * @param {string} name
     * @param {unknown} value Null removes it.
     */
    write(name: string, value: unknown): Promise<void>;
    /**
     * @template T
     * @param {string} name
     * @param {(value: any, first: Map<string, unknown>) => T} change Entries that it adds to `first` are written first.
     * @returns {Promise<T>}
     */
    update<T>(name: string, change: (value: any, first: Map<string, unknown>) => T): Promise<T>;
    #private;
}
/**
 * Where the SDK keeps tokens, unsent moves and offline matches. `localStorage` is one, and its methods may be async.
 */
export type Store = {
    getItem: (key: string) => string | null | Promise<string | null>;
    setItem: (key: string, value: string) => unknown;
    removeItem: (key: string) => unknown;
};
