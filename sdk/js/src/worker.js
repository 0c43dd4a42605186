// The engine's thread. A buffer is a length in four bytes, and then that much UTF-8.

const HEAD = 4;

/** @type {any} */
let engine;

/** @param {string} url */
async function load(url) {
  if (url.startsWith("file:")) return new Uint8Array(await (await import("node:fs/promises")).readFile(new URL(url)));
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} got ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {{ wasm: string, request: string }} message */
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
