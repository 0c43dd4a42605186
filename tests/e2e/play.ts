// Plays a match of each game through the client that openapi-typescript generates.

import assert from "node:assert/strict";
import createClient from "openapi-fetch";
import type { paths } from "talon-api";

const baseUrl = process.argv[2];

function ok<T>(answer: { data?: T; error?: unknown }): T {
  assert(answer.data, JSON.stringify(answer.error));
  return answer.data;
}

const { access_token } = ok(await createClient<paths>({ baseUrl }).POST("/v1/players", { body: { name: "Tess" } }));
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${access_token}` } });

for (const body of [
  { game: "snapszer", preset: "friendly", options: { match_points: 5 } },
  { game: "chinchon", preset: "conga", options: { out_at: 50 } },
] as const) {
  let view = ok(await api.POST("/v1/games", { body: { ...body, bots: ["regular"] } }));
  const path = { id: view.id };
  while (view.status === "active") {
    view = view.legal_moves.length
      ? ok(await api.POST("/v1/games/{id}/moves", { params: { path }, body: view.legal_moves[0] }))
      : ok(await api.GET("/v1/games/{id}", { params: { path, query: { after: view.version, wait: 30 } } }));
  }
  const { events } = ok(
    await api.GET("/v1/games/{id}/events", { params: { path, query: { after: view.version - 1 } } }),
  );
  const last = events.at(-1);
  assert(last?.type === "game_finished");
  assert.deepEqual([last.winner, last.scores], [view.winner, view.state?.scores]);
  const deals = view.game === "chinchon" ? view.state?.round : view.state?.deal;
  console.log(`TypeScript client: ${view.game} ended ${last.scores.join(" to ")} after ${deals} deals`);
}
