// Loads the peer through its own socket protocol, as `talon bench --json` loads Talon, and prints the same lines.
// Usage: node load.cjs URL TABLES SECONDS [RATE]

const { setTimeout: sleep } = require("node:timers/promises");
const { io } = require("socket.io-client");

const url = process.argv[2];
const [tables, seconds, rate] = process.argv.slice(3).map(Number);
/** Time for the peer's code to be compiled. */
const WARM_UP_MS = 4000;

/** @type {number[][]} From sending a move to the mover's update, and to the opponent's. */
let samples = [];

/** @param {string} path @param {object} body @returns {Promise<any>} */
async function post(path, body) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  return (await fetch(`${url}/games/higher${path}`, request)).json();
}

/** @param {import("socket.io-client").Socket} socket @param {string} event @returns {Promise<{ data: any, at: number }>} */
const next = (socket, event) =>
  new Promise((resolve) => socket.once(event, (_, data) => resolve({ data, at: performance.now() })));

async function playOn() {
  const sockets = [0, 1].map(() => io(`${url}/higher`, { transports: ["websocket"], forceNew: true }));
  for (let due = performance.now(); ;) {
    const { matchID } = await post("/create", { numPlayers: 2 });
    /** @type {[string[], any[]]} */
    const [credentials, states] = [[], []];
    for (const [seat, socket] of sockets.entries()) {
      credentials[seat] = (
        await post(`/${matchID}/join`, { playerID: String(seat), playerName: "Load" })
      ).playerCredentials;
      socket.emit("sync", matchID, String(seat), credentials[seat], 2);
      states[seat] = (await next(socket, "sync")).data.state;
    }
    while (!states[0].ctx.gameover) {
      if (rate) await sleep(Math.max(0, (due += (Math.random() * 2000 * tables) / rate) - performance.now()));
      const playerID = states[0].ctx.currentPlayer;
      const [seat, sent] = [Number(playerID), performance.now()];
      const payload = { type: "play", args: [states[seat].G.hand[0]], playerID, credentials: credentials[seat] };
      sockets[seat].emit("update", { type: "MAKE_MOVE", payload }, states[seat]._stateID, matchID, playerID);
      const updates = await Promise.all(sockets.map((socket) => next(socket, "update")));
      updates.forEach((update, viewer) => (states[viewer] = update.data));
      samples.push([updates[seat].at - sent, updates[1 - seat].at - sent]);
    }
  }
}

async function main() {
  Array.from({ length: tables }, playOn);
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

main();
