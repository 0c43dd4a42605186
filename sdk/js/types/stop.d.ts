export class Stop {
    /** @param {(Stop | undefined)[]} causes It also fires when any of these does. */
    constructor(...causes: (Stop | undefined)[]);
    hasFired: boolean;
    /** @param {AbortSignal} signal */
    fireOnAbort(signal: AbortSignal): void;
    fire(): void;
    /**
     * @param {() => void} listener
     * @returns {() => void} Stops listening.
     */
    onFire(listener: () => void): () => void;
    /**
     * Waits until it fires, or for that many milliseconds.
     * @param {number} [time]
     * @returns {Promise<void>}
     */
    wait(time?: number): Promise<void>;
    #private;
}
