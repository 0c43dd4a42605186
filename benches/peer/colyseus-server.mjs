// Colyseus at its leanest, refereeing the same game as boardgame.io does: plain messages, no schema, and one room for
// all of a table's matches. Given a PostgreSQL, it stores each move with one prepared upsert before announcing it.
// Usage: node colyseus-server.mjs PORT [POSTGRES_URL]

import { createRequire } from "node:module";
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

const { Pool } = createRequire(import.meta.url)("pg");
const [port, connectionString] = process.argv.slice(2);
const database = connectionString && new Pool({ connectionString });
const UPSERT = "INSERT INTO rooms VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET state = excluded.state";

function deal() {
  const deck = Array.from({ length: 60 }, (_, card) => [Math.random(), card])
    .sort(([one], [other]) => one - other)
    .map(([, card]) => card);
  return { hands: [deck.splice(0, 5), deck.splice(0, 5)], deck, top: 60, scores: [0, 0], turn: 0 };
}

class Higher extends Room {
  maxClients = 2;
  patchRate = null;
  table = deal();

  onCreate() {
    this.onMessage("play", (client, card) => this.play(this.clients.indexOf(client), card));
  }

  onJoin() {
    if (this.clients.length === this.maxClients) this.sendViews();
  }

  /** Plays a card, scores if it tops the last one, and draws. @param {number} seat @param {number} card */
  async play(seat, card) {
    const { hands, deck, scores, top, turn } = this.table;
    const place = hands[seat].indexOf(card);
    if (seat !== turn || place < 0) return;
    hands[seat].splice(place, 1, ...deck.splice(-1));
    scores[seat] += Number(card > top);
    this.table = hands[1].length === 0 ? deal() : { hands, deck, scores, top: card, turn: 1 - seat };
    if (database)
      await database.query({ name: "move", text: UPSERT, values: [this.roomId, JSON.stringify(this.table)] });
    this.sendViews();
  }

  sendViews() {
    const { hands, deck, scores, top, turn } = this.table;
    this.clients.forEach((client, seat) =>
      client.send("view", { hand: hands[seat], deck: deck.length, top, scores, turn }),
    );
  }
}

if (database) await database.query("CREATE TABLE IF NOT EXISTS rooms (id text PRIMARY KEY, state text)");
const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("higher", Higher);
await server.listen(Number(port), "127.0.0.1");
