// Plays the transcripts on the server, and writes down each call with what the server answered, for both bindings of the
// engine to match.
//   transcripts.js URL > FILE

import { readFileSync } from "node:fs";
import { Server } from "./server.js";

const server = Object.assign(new Server("", ""), { url: process.argv[2] });

/** @param {string} short */
function spelledOut(short) {
  const [type, what] = short.split(" ");
  const field = type === "draw" ? "from" : type === "call" && !what.includes("-") ? "suit" : "card";
  return what ? { type, [field]: what } : { type };
}

/** @param {{ name: string, create: { seats?: number }, steps: { seat: number, move: string }[] }} transcript */
async function record({ name, create, steps }) {
  const people = Array.from({ length: create.seats ?? 2 }, (_, seat) => `Seat ${seat}`);
  const tokens = await Promise.all(
    people.map(async (name) => (await server.ask("", "/players", { name })).access_token),
  );
  const { id, invite_code } = await server.ask(tokens[0], "/games", create);
  for (const token of tokens.slice(1)) await server.ask(token, "/games/join", { invite_code });
  const calls = [];
  for (const { seat, move } of steps) {
    const body = spelledOut(move);
    calls.push([{ action: "moves", seat, body }, await server.ask(tokens[seat], `/games/${id}/moves`, body)]);
  }
  for (const [seat, token] of tokens.entries()) {
    calls.push([{ action: "view", seat }, await server.ask(token, `/games/${id}`)]);
    calls.push([{ action: "events", seat }, { events: await server.events(token, id) }]);
  }
  // The seed decides whatever the stacked decks do not, and only a game that is over tells it.
  for (const token of tokens) await server.ask(token, `/games/${id}/resign`, {});
  const { seed } = await server.ask(tokens[0], `/games/${id}/record`);
  return { name, create: { action: "create", body: create, people, seed }, calls };
}

const files = ["snapszer", "snapszer-3-4", "chinchon"].map(
  (game) => new URL(`../../tests/cases/${game}.jsonl`, import.meta.url),
);
const lines = files.flatMap((file) => readFileSync(file, "utf8").trim().split("\n"));
console.log(JSON.stringify(await Promise.all(lines.map((line) => record(JSON.parse(line))))));
