// Loads a peer as `talon bench --json` loads Talon, and prints the same lines.
// A load's arguments are: URL TABLES SECONDS [RATE]

const { setTimeout: sleep } = require("node:timers/promises");

const url = process.argv[2];
const [tables, seconds, rate] = process.argv.slice(3).map(Number);
/** Time for the peer's code to be compiled. */
const WARM_UP_MS = 3000;

/** @type {number[][]} From sending a move to the mover's update, and to the opponent's. */
let samples = [];

/**
 * Makes a move when it is due. `send` gives when the mover heard of it, and when the opponent did.
 * @typedef {(send: () => Promise<number[]>) => Promise<void>} TimedMove
 * @returns {TimedMove}
 */
function pacedMoves() {
  let due = performance.now();
  return async (send) => {
    if (rate) await sleep(Math.max(0, (due += (Math.random() * 2000 * tables) / rate) - performance.now()));
    const sent = performance.now();
    const heard = await send();
    samples.push(heard.map((at) => at - sent));
  };
}

/** @param {(move: TimedMove) => Promise<void>} playOneTable It plays match after match. */
async function measure(playOneTable) {
  Array.from({ length: tables }, () => playOneTable(pacedMoves()));
  await sleep(WARM_UP_MS);
  console.log(JSON.stringify({ measuring: true }));
  samples = [];
  const started = performance.now();
  await sleep(seconds * 1000);
  /** @param {number} which @param {number} share */
  const at = (which, share) =>
    Float64Array.from(samples, (sample) => sample[which]).sort()[Math.floor(samples.length * share)];
  const elapsed = (performance.now() - started) / 1000;
  const latencies = {
    move_p50_ms: at(0, 0.5),
    move_p99_ms: at(0, 0.99),
    event_p50_ms: at(1, 0.5),
    event_p99_ms: at(1, 0.99),
  };
  console.log(JSON.stringify({ moves: samples.length, seconds: elapsed, ...latencies }));
  process.exit(0);
}

module.exports = { measure, url };
