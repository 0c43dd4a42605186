import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { memoryStore } from "talon-sdk";
import { Engine, offline } from "talon-sdk/offline";
import { eventually, play } from "./support.js";

const engine = new Engine();
/** Which game and players these are, when things happened, and the wrapping of a page or a problem. */
const IGNORED = ["id", "player_id", "at", "created_at", "updated_at", "has_more", "next_after", "title"];

/** @param {unknown} answer */
const gist = (answer) =>
  JSON.parse(JSON.stringify(answer), (name, value) =>
    IGNORED.includes(name) || value === "about:blank" || (name === "pointer" && !value) ? undefined : value,
  );

test("with the same decks and moves, each view, event and refusal is the server's", async () => {
  const transcripts = JSON.parse(readFileSync(process.env.TALON_TRANSCRIPTS ?? "", "utf8"));
  assert.equal(transcripts.length, 124);
  for (const { name, create, calls } of transcripts) {
    let { saved } = await engine.call({ ...create, now: 0 });
    for (const [request, expected] of calls) {
      const answer = await engine.call({ ...request, saved, now: 0 });
      assert.deepEqual(gist(answer.body ?? answer.problem), gist(expected), name);
      saved = answer.saved ?? saved;
    }
  }
});

test("a match against a master is saved, resumed, hinted and reviewed, and the thread stays free", async () => {
  const store = memoryStore();
  const before = offline({ store, engine });
  await before.signIn("Anna");
  const { id } = await before.api.createGame({ game: "snapszer", bots: ["master"], options: { snapszer: false } });
  const steps = await play(before, id, 3);
  before.close();

  const talon = offline({ store, engine });
  await talon.restore();
  await eventually(() => talon.games.value.get(id)?.seats[0].name === "Anna");
  assert.equal((await talon.api.getHint(id)).chances.length, steps.at(-1)?.view.legal_moves.length);
  steps.push(...(await play(talon, id)));
  assert.deepEqual(
    steps.flatMap(({ events }) => events),
    (await talon.api.listEvents(id)).events,
  );

  assert.deepEqual(await talon.api.getGame(id, { at: steps[1].view.version }), steps[1].view);

  let ticks = 0;
  const ticking = setInterval(() => ticks++);
  assert((await talon.api.getReview(id)).decisions.length > 3);
  clearInterval(ticking);
  assert(ticks > 0 && (await talon.api.getScores(id)).lines.length > 1);
  talon.close();
});

test("only the latest matches that are over are kept, and what needs a server says so", async () => {
  const talon = offline({ store: memoryStore(), engine, language: "es" });
  await talon.signIn("Anna");
  await assert.rejects(talon.api.listFriends(), { code: "needs_server", message: /servidor/ });
  const ids = [];
  while (ids.length < 23)
    ids.push((await talon.api.createGame({ game: "chinchon", bots: ["novice"], first_dealer: 1 })).id);
  for (const id of ids.slice(1)) await talon.api.resign(id);
  talon.resume();
  const statusOf = (/** @type {string} */ id) =>
    talon.api.getGame(id).then(
      ({ status }) => status,
      ({ code }) => code,
    );
  const expected = ["active", "not_found", "not_found", "finished"].join();
  const first = ids.slice(0, 4);
  await eventually(async () => (await Promise.all(first.map(statusOf))).join() === expected);
  talon.close();
});

test("bad input and a panic come back as errors, and the engine goes on", async () => {
  assert.equal((await engine.call("nonsense")).problem.code, "malformed_request");
  const [saved] = readFileSync(new URL("../../offline/src/saved-matches.txt", import.meta.url), "utf8").split("\n");
  const hint = (/** @type {string} */ saved) => engine.call({ action: "hint", saved, now: 0 });
  let problem;
  for (let place = 0; !problem?.detail.includes("unreachable"); place++) {
    const bytes = Buffer.from(saved, "hex");
    assert(place < bytes.length, "no damage makes it panic");
    bytes[place] ^= 0x44;
    ({ problem } = await hint(bytes.toString("hex")));
  }
  assert.deepEqual([problem.code, (await hint(saved)).problem], ["internal_error", undefined]);
});
