// The engine's WebAssembly, on a thread of its own: a Web Worker, or a worker thread in Node.js.
//
// Bundlers differ in which files they carry along, but all of them follow an import. So `sdk/build.sh` makes modules of
// the worker's source and of the WebAssembly.

import { InTurn } from "./shelf.js";

/** @typedef {{ answer?: string, failure?: string }} Reply */
/** @typedef {{ ask: (message: unknown) => Promise<Reply>, stop: () => void }} Thread */

/** @returns {Promise<Thread>} */
async function startThread() {
  const source = atob((await import("../built/worker.js")).default);
  if (globalThis.Worker) {
    const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    const worker = new Worker(url);
    const ask = (/** @type {unknown} */ message) =>
      new Promise((resolve) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = ({ message }) => resolve({ failure: message ?? "its worker did not load" });
        worker.postMessage(message);
      });
    const stop = () => {
      worker.terminate();
      URL.revokeObjectURL(url);
    };
    return { ask, stop };
  }
  const threads = await import(/* webpackIgnore: true */ "node:worker_threads");
  const worker = new threads.Worker(source, { eval: true, execArgv: [] });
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

  /** @param {string | URL} [wasm] Where you serve `talon.wasm`, in place of the copy that is bundled. */
  constructor(wasm) {
    this.#wasm = wasm && new URL(wasm, globalThis.location?.href).href;
  }

  /**
   * One call of the engine's JSON interface, which `sdk/offline` describes. Apps do not need to call this.
   * @param {unknown} request
   * @returns {Promise<any>}
   */
  call(request) {
    return this.#turns.run(async () => {
      const { answer, failure } = await this.#ask(JSON.stringify(request)).catch((error) => ({
        answer: undefined,
        failure: String(error),
      }));
      if (answer) return JSON.parse(answer);
      // A panic may corrupt WebAssembly's memory. The engine is stateless, so the next call starts a new one.
      this.close();
      return { problem: { status: 500, code: "internal_error", detail: `The engine failed: ${failure}.`, params: {} } };
    });
  }

  /**
   * A new thread is sent the WebAssembly along with its first request.
   * @param {string} request
   */
  async #ask(request) {
    if (this.#thread) return this.#thread.ask({ request });
    const wasm = this.#wasm ? { url: this.#wasm } : { base64: (await import("../built/wasm.js")).default };
    this.#thread = await startThread();
    return this.#thread.ask({ wasm, request });
  }

  /** Frees its thread and its memory, until the next call. */
  close() {
    this.#thread?.stop();
    this.#thread = undefined;
  }
}
