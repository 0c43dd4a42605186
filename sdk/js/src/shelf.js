// What the SDK keeps from one start of the app to the next.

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
export function memoryStore() {
  /** @type {Map<string, string>} */
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

/** Runs tasks one at a time, in the order that they come. */
export class InTurn {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /**
   * @template T
   * @param {() => Promise<T>} task
   */
  run(task) {
    const result = this.#last.then(task);
    this.#last = result.catch(() => {});
    return result;
  }
}

/** @type {WeakMap<Store, InTurn>} One queue for each store, so that its shelves do not undo each other's changes. */
const queues = new WeakMap();

/** JSON values in a store. Nothing is cached, since another tab may share the store. */
export class Shelf {
  #store;
  #turns;
  #mayWrite;

  /**
   * @param {Store} store
   * @param {string} prefix The start of each key.
   * @param {() => Promise<boolean>} mayWrite Called just before each write, which is skipped if it gives false.
   */
  constructor(store, prefix, mayWrite = async () => true) {
    this.#store = store;
    this.prefix = prefix;
    this.#mayWrite = mayWrite;
    this.#turns = queues.get(store) ?? new InTurn();
    queues.set(store, this.#turns);
  }

  /**
   * A nested shelf with a longer prefix. Its writes are skipped unless `check` accepts the value that is stored under
   * this shelf's own prefix.
   * @param {string} suffix Appended to this shelf's prefix.
   * @param {(value: any) => boolean} check
   */
  part(suffix, check) {
    return new Shelf(this.#store, this.prefix + suffix, async () => check(await this.#get(this.prefix)));
  }

  /** @param {string} key */
  async #get(key) {
    return JSON.parse((await this.#store.getItem(key)) ?? "null");
  }

  /**
   * @param {string} name
   * @returns {Promise<any>} Null if there is none.
   */
  read(name) {
    return this.update(name, (value) => value);
  }

  /** @param {string} key @param {unknown} value */
  #set(key, value) {
    return value === null ? this.#store.removeItem(key) : this.#store.setItem(key, JSON.stringify(value));
  }

  /**
   * Writes without parsing the old value, so it can replace one that is damaged.
   * @param {string} name
   * @param {unknown} value Null removes it.
   */
  write(name, value) {
    return this.#turns.run(async () => {
      const key = this.prefix + name;
      if (value === null && (await this.#store.getItem(key)) === null) return;
      if (await this.#mayWrite()) await this.#set(key, value);
    });
  }

  /**
   * @template T
   * @param {string} name
   * @param {(value: any, first: Map<string, unknown>) => T} change Entries that it adds to `first` are written first.
   * @returns {Promise<T>}
   */
  update(name, change) {
    return this.#turns.run(async () => {
      const key = this.prefix + name;
      const old = await this.#get(key);
      const first = new Map();
      const value = change(old, first);
      if (value === old || !(await this.#mayWrite())) return value;
      for (const [other, its] of first) await this.#set(this.prefix + other, its);
      await this.#set(key, value);
      return value;
    });
  }
}
