// One of the two apps of sdk/tests/proof.js.

import { appendFileSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { Talon } from "talon-sdk";

const [url, folder, request] = process.argv.slice(2);
/** @satisfies {import("talon-sdk").Store} */
const store = {
  getItem: (key) => (existsSync(`${folder}/${key}`) ? readFileSync(`${folder}/${key}`, "utf8") : null),
  setItem(key, value) {
    writeFileSync(`${folder}/next`, value);
    renameSync(`${folder}/next`, `${folder}/${key}`);
  },
  removeItem: (key) => rmSync(`${folder}/${key}`, { force: true }),
};
const log = (/** @type {object} */ line) => appendFileSync(`${folder}/log`, `${JSON.stringify(line)}\n`);

const talon = new Talon(url, { store, timeout: 1000, patience: 120_000 });
await talon.signIn("Anna");
const game = store.getItem("game") ?? (await talon.api.quickMatch(JSON.parse(request))).id;
store.setItem("game", game);
for await (const { events, view } of talon.follow(game)) {
  for (const event of events) log({ id: view.id, event });
  if (view.status === "finished") log({ id: view.id, seat: view.seat, skew: talon.now() - Date.now() });
  const move = view.legal_moves[Math.floor(Math.random() * view.legal_moves.length)];
  if (!move) continue;
  log({ move });
  await talon.move(view, move);
}
talon.close();
