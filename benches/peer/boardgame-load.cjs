// Loads boardgame.io through its own socket protocol. measure.cjs has the arguments.

const { io } = require("socket.io-client");
const { measure, url } = require("./measure.cjs");

/** @param {string} path @param {object} body @returns {Promise<any>} */
async function post(path, body) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  return (await fetch(`${url}/games/higher${path}`, request)).json();
}

/** @param {import("socket.io-client").Socket} socket @param {string} event @returns {Promise<{ data: any, at: number }>} */
const next = (socket, event) =>
  new Promise((resolve) => socket.once(event, (_, data) => resolve({ data, at: performance.now() })));

measure(async (move) => {
  const sockets = [0, 1].map(() => io(`${url}/higher`, { transports: ["websocket"], forceNew: true }));
  for (;;) {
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
      const playerID = states[0].ctx.currentPlayer;
      const seat = Number(playerID);
      const payload = { type: "play", args: [states[seat].G.hand[0]], playerID, credentials: credentials[seat] };
      await move(async () => {
        sockets[seat].emit("update", { type: "MAKE_MOVE", payload }, states[seat]._stateID, matchID, playerID);
        const updates = await Promise.all(sockets.map((socket) => next(socket, "update")));
        updates.forEach((update, viewer) => (states[viewer] = update.data));
        return [updates[seat].at, updates[1 - seat].at];
      });
    }
  }
});
