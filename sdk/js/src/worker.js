// The engine's thread. It is run from its source, so it can import no other file, and must be plain ASCII.
// A buffer is a length in four bytes, and then that much UTF-8.

const HEAD = 4;

/** @type {any} */
let engine;

/** @typedef {{ url?: string, base64?: string }} Wasm */

/** @param {Wasm} wasm */
async function load({ url, base64 = "" }) {
  if (!url) {
    const text = atob(base64);
    return new Uint8Array(text.length).map((_, place) => text.charCodeAt(place));
  }
  if (url.startsWith("file:")) return new Uint8Array(await (await import("node:fs/promises")).readFile(new URL(url)));
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} got ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {{ wasm: Wasm, request: string }} message */
async function reply({ wasm, request }) {
  try {
    engine ??= (await WebAssembly.instantiate(await load(wasm))).instance.exports;
    const bytes = new TextEncoder().encode(request);
    const buffer = engine.talon_buffer(bytes.length);
    new Uint8Array(engine.memory.buffer).set(bytes, buffer + HEAD);
    const result = engine.talon_call(buffer);
    const length = new DataView(engine.memory.buffer).getUint32(result, true);
    const answer = new TextDecoder().decode(new Uint8Array(engine.memory.buffer, result + HEAD, length));
    engine.talon_free(result);
    return { answer };
  } catch (error) {
    return { failure: String(error) };
  }
}

if ("WorkerGlobalScope" in globalThis) onmessage = async ({ data }) => postMessage(await reply(data));
else
  import("node:worker_threads").then(({ parentPort }) =>
    parentPort?.on("message", async (message) => parentPort.postMessage(await reply(message))),
  );
