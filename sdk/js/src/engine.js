// The engine's WebAssembly, on a thread of its own: a Web Worker, or a worker thread in Node.js.

import { InTurn } from "./shelf.js";

/** @typedef {{ answer?: string, failure?: string }} Reply */
/** @typedef {{ ask: (message: unknown) => Promise<Reply>, stop: () => void }} Thread */

/** @returns {Promise<Thread>} */
async function startThread() {
  if (globalThis.Worker) {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    const ask = (/** @type {unknown} */ message) =>
      new Promise((resolve) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = ({ message }) => resolve({ failure: message ?? "its worker did not load" });
        worker.postMessage(message);
      });
    return { ask, stop: () => worker.terminate() };
  }
  const threads = await import("node:worker_threads");
  const worker = new threads.Worker(new URL("./worker.js", import.meta.url), { execArgv: [] });
  // An idle engine does not keep the process alive.
  worker.unref();
  const ask = (/** @type {unknown} */ message) =>
    new Promise((resolve) => {
      worker.once("message", resolve).ref();
      worker.postMessage(message);
    }).finally(() => worker.unref());
  return { ask, stop: () => void worker.terminate() };
}

export class Engine {
  /** @type {Thread | undefined} */
  #thread;
  #turns = new InTurn();
  #wasm;

  /** @param {string | URL} wasm Where `talon.wasm` is, if it is not in this package. */
  constructor(wasm = new URL("../talon.wasm", import.meta.url)) {
    this.#wasm = new URL(wasm, globalThis.location?.href).href;
  }

  /**
   * One call of the engine's JSON front, which `sdk/offline` describes. An app has no need of it.
   * @param {unknown} request
   * @returns {Promise<any>}
   */
  call(request) {
    return this.#turns.run(async () => {
      this.#thread ??= await startThread();
      const { answer, failure } = await this.#thread.ask({ wasm: this.#wasm, request: JSON.stringify(request) });
      if (answer) return JSON.parse(answer);
      // A panic leaves WebAssembly's memory in doubt. The engine keeps nothing, so the next call simply starts another.
      this.close();
      return { problem: { status: 500, code: "internal_error", detail: `The engine failed: ${failure}.`, params: {} } };
    });
  }

  /** Frees its thread and its memory, until the next call. */
  close() {
    this.#thread?.stop();
    this.#thread = undefined;
  }
}
