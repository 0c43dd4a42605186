// A cancellation signal that can be chained. Chaining `AbortSignal`s needs `AbortSignal.any`, which Safari has only
// from 17.4.

export class Stop {
  hasFired = false;
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /** @param {(Stop | undefined)[]} causes It also fires when any of these does. */
  constructor(...causes) {
    for (const cause of causes) if (cause) this.onFire(cause.onFire(() => this.fire()));
  }

  /** @param {AbortSignal} signal */
  fireOnAbort(signal) {
    const fire = () => this.fire();
    signal.addEventListener("abort", fire);
    this.onFire(() => signal.removeEventListener("abort", fire));
    if (signal.aborted) fire();
  }

  fire() {
    this.hasFired = true;
    for (const listener of this.#listeners) {
      this.#listeners.delete(listener);
      listener();
    }
  }

  /**
   * @param {() => void} listener
   * @returns {() => void} Stops listening.
   */
  onFire(listener) {
    if (this.hasFired) listener();
    else this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /**
   * Waits until it fires, or for that many milliseconds.
   * @param {number} [time]
   * @returns {Promise<void>}
   */
  wait(time) {
    const over = new Stop(this);
    if (time !== undefined) {
      const timer = setTimeout(() => over.fire(), time);
      over.onFire(() => clearTimeout(timer));
    }
    return new Promise((resolve) => over.onFire(resolve));
  }
}
