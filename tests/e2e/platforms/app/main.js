// An app that plays a match online and one offline, and tells how they ended.

import { Talon } from "talon-sdk";
import { offline } from "talon-sdk/offline";

/** @param {Talon} talon */
async function play(talon) {
  await talon.signIn("Anna");
  const { id } = await talon.api.createGame({ game: "snapszer", bots: ["expert"], options: { match_points: 2 } });
  for await (const { view } of talon.follow(id))
    if (view.legal_moves.length > 0) await talon.move(view, view.legal_moves[0]);
  return (await talon.api.getGame(id)).end_reason;
}

Promise.all([new Talon(location.origin, { store: localStorage }), offline({ store: localStorage })].map(play))
  .catch((error) => `${error} ${error.stack}`)
  .then((outcome) => fetch("/outcome", { method: "POST", body: String(outcome) }));
