// Ways to pass values on as they come.

/** @type {(one: unknown, other: unknown) => boolean} */
export const isSame = (one, other) => one === other || JSON.stringify(one) === JSON.stringify(other);

/** @template T */
export class Feed {
  /** @type {Set<(value: T) => void>} */
  #listeners = new Set();

  /**
   * @param {(value: T) => void} listener
   * @returns {() => void} Unsubscribes.
   */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /**
   * Each listener is called in a microtask of its own, so that one which throws disturbs no other.
   * @param {T} value
   */
  emit(value) {
    for (const listener of this.#listeners) queueMicrotask(() => this.#listeners.has(listener) && listener(value));
  }
}

/**
 * A value that changes. A new listener is given the present one at once. A value is replaced, never altered.
 * @template T
 */
export class Watched {
  /** @type {Feed<T>} */
  #changes = new Feed();

  /** @param {T} value */
  constructor(value) {
    this.value = value;
  }

  /**
   * @param {(value: T) => void} listener
   * @returns {() => void} Unsubscribes.
   */
  subscribe(listener) {
    listener(this.value);
    return this.#changes.subscribe(listener);
  }

  /** @param {T} value */
  set(value) {
    if (value !== this.value) this.#changes.emit((this.value = value));
  }
}

/**
 * Keeps what a feed emits from now on, for a reader who takes it at their own pace. An error ends it.
 * @template T
 */
export class Mailbox {
  /** @type {(T | Error)[]} */
  #waiting = [];
  #wake = () => {};

  /**
   * @param {Feed<T | Error>} feed
   * @param {import("./stop.js").Stop} stop Closes it.
   */
  constructor(feed, stop) {
    const unsubscribe = feed.subscribe((item) => {
      this.#waiting.push(item);
      this.#wake();
    });
    this.stop = stop;
    stop.onFire(unsubscribe);
    stop.onFire(() => this.#wake());
  }

  /** @returns {Promise<T[]>} Once there is anything. It is empty only if the mailbox is closed. */
  async takeAll() {
    if (this.#waiting.length === 0 && !this.stop.hasFired)
      await new Promise((resolve) => (this.#wake = () => resolve(null)));
    const all = this.#waiting.splice(0);
    const error = all.find((item) => item instanceof Error);
    if (error) throw error;
    return this.stop.hasFired ? [] : /** @type {T[]} */ (all);
  }
}
