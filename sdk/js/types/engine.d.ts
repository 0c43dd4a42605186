export class Engine {
    /** @param {string | URL} [wasm] Where you serve `talon.wasm`, in place of the copy that is bundled. */
    constructor(wasm?: string | URL);
    /**
     * One call of the engine's JSON interface, which `sdk/offline` describes. Apps do not need to call this.
     * @param {unknown} request
     * @returns {Promise<any>}
     */
    call(request: unknown): Promise<any>;
    /** Frees its thread and its memory, until the next call. */
    close(): void;
    #private;
}
export type Reply = {
    answer?: string;
    failure?: string;
};
export type Thread = {
    ask: (message: unknown) => Promise<Reply>;
    stop: () => void;
};
