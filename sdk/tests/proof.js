// Each SDK plays both games against the other, through a bad network, while the server and the apps are killed.
//   proof.js PATH_TO_TALON FOLDER DART_SNAPSHOT
//
// A player is started with a URL, a folder and a quick match to ask for. It writes to `log` in that folder each event
// that it is given and each move that it chooses, and at the end how far the server's clock is ahead.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Chaos, SKEW } from "./chaos.js";
import { Server } from "./server.js";

const [program, work, snapshot] = process.argv.slice(2);
const COMMANDS = [
  [process.execPath, fileURLToPath(new URL("../js/test/player.js", import.meta.url))],
  ["dart", snapshot],
];
const MATCHES = [
  { game: "snapszer", options: { snapszer: false, match_points: 14 } },
  { game: "chinchon", options: { close_max_cards: 7, close_max_points: 100, out_at: 500 } },
];
const NEW_SECRET = "another secret, of thirty-two bytes or more";

/** @type {Set<import("node:child_process").ChildProcess>} */
const apps = new Set();

/**
 * Plays one match, starting the app again each time that it is killed.
 * @param {Server} server @param {string[]} command @param {object} match
 * @param {Record<number, () => Promise<unknown>>} disasters Each comes after that move is made, before its answer.
 */
async function play(server, [name, ...script], match, disasters) {
  const [folder, chaos] = [mkdtempSync(`${work}/app-`), new Chaos(() => server.url)];
  const request = JSON.stringify({ ...match, turn_seconds: 86_400 });
  const start = (/** @type {string} */ url) => spawn(name, [...script, url, folder, request], { stdio: "inherit" });
  const url = await chaos.start();
  let [app, moves, coldStarts] = [start(url), 0, 0];
  chaos.onMove = (forward) => {
    const [number, kill] = [++moves, async () => app.kill("SIGKILL")];
    // The first of these is then only in the app's store. The second is made, and the app never learns of it.
    if (number === 2) return kill();
    if (number === 4) return forward().finally(kill);
    return disasters[number] && forward().finally(disasters[number]);
  };
  for (; ; app = start(url), coldStarts++) {
    apps.add(app);
    const [status, signal] = await once(app, "exit");
    if (signal === "SIGKILL" && coldStarts < 2) continue;
    assert.deepEqual([status, coldStarts, chaos.impatient], [0, 2, []], name);
    chaos.server.close().closeAllConnections();
    return { folder, done: chaos.done };
  }
}

/** @param {Server} server @param {string} folder */
async function check(server, folder) {
  const read = (/** @type {string} */ file) => readFileSync(`${folder}/${file}`, "utf8");
  const log = read("log")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const stored = (/** @type {RegExp} */ key) => read(readdirSync(folder).find((file) => key.test(file)) ?? "");
  const [token, { id, seat, skew }] = [JSON.parse(stored(/_3A\d+$/)).access_token, log.at(-1)];
  const { moves, places } = await server.ask(token, `/games/${id}/record`);
  const chosen = log.flatMap((line) => line.move ?? []);
  const events = log.flatMap((line) => (line.event && line.id === id ? line.event : []));
  assert.deepEqual(
    chosen,
    moves.flatMap((/** @type {any} */ step) => (step.seat === seat ? step.move : [])),
  );
  assert.deepEqual(events, await server.events(token, id));
  assert(places && Math.abs(skew - SKEW) < 60_000 && stored(/\.moves$/) === "[]");
  return `${chosen.length} moves and ${events.length} events`;
}

/** @param {Server} server @param {{ game: string }} match */
async function prove(server, match) {
  await server.start();
  let [restarts, latest] = [0, Promise.resolve()];
  // Each app sets one off. The first only kills the server, and the second changes its secret too.
  const restart = () =>
    (latest = latest.then(async () => {
      await server.kill();
      await server.start(...(restarts++ < 1 ? [] : ["--jwt-secret", NEW_SECRET]));
    }));
  const results = await Promise.all(COMMANDS.map((command) => play(server, command, match, { 6: restart })));
  assert.equal(restarts, 2);
  for (const [place, { folder }] of results.entries())
    console.log(`${["JavaScript", "Dart"][place]}, ${match.game}: ${await check(server, folder)}, each exactly once`);
  return results.map(({ done }) => done);
}

const servers = MATCHES.map(() => new Server(program, mkdtempSync(`${work}/server-`)));
const stopAll = () =>
  Promise.all([...[...apps].map((app) => app.kill("SIGTERM")), ...servers.map((server) => server.kill())]);
const limit = setTimeout(stopAll, 300_000);
try {
  const done = await Promise.all(MATCHES.map((match, place) => prove(servers[place], match)));
  for (const sdk of COMMANDS.keys()) {
    const met = new Set(done.flatMap((each) => Object.keys(each[sdk])));
    assert.equal(met.size, 11, `only met: ${[...met]}`);
  }
} finally {
  clearTimeout(limit);
  await stopAll();
}
