// The WebAssembly half of offline.py: it is given the calls as JSON, and prints their time and what they saved.

import { text } from "node:stream/consumers";
import { Engine } from "../sdk/js/src/engine.js";

const [engine, calls] = [new Engine(), JSON.parse(await text(process.stdin))];
// The first call loads the engine.
await engine.call(calls[0]);
const saves = [];
const started = performance.now();
for (const call of calls) saves.push((await engine.call(call)).saved);
console.log(JSON.stringify({ milliseconds: performance.now() - started, saves }));
