// boardgame.io with its in-memory store, refereeing a small two-player game with hidden hands.
// Usage: node boardgame-server.cjs PORT

const { INVALID_MOVE } = require("boardgame.io/core");
const { Origins, Server } = require("boardgame.io/server");

/** @typedef {{ deck: number[], hands: number[][], pile: number[], scores: number[] }} Table */

/** Sixty moves, about as many as a match of Snapszer. @type {import("boardgame.io").Game<Table>} */
const higher = {
  name: "higher",
  minPlayers: 2,
  maxPlayers: 2,
  disableUndo: true,
  setup({ random }) {
    const deck = random.Shuffle([...Array(60).keys()]);
    return { hands: [deck.splice(0, 5), deck.splice(0, 5)], deck, pile: [], scores: [0, 0] };
  },
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    play: {
      client: false,
      /** Plays a card, scores if it tops the last one, and draws. @type {import("boardgame.io").MoveFn<Table>} */
      move({ G, playerID }, card) {
        const seat = Number(playerID);
        const place = G.hands[seat].indexOf(card);
        if (place < 0) return INVALID_MOVE;
        G.hands[seat].splice(place, 1, ...G.deck.splice(-1));
        G.scores[seat] += Number(card > (G.pile[0] ?? card));
        G.pile = [card];
      },
    },
  },
  endIf: ({ G }) => (G.hands[1].length === 0 ? { scores: [...G.scores] } : undefined),
  playerView: ({ G, playerID }) => ({
    hand: G.hands[Number(playerID)],
    deck: G.deck.length,
    pile: G.pile,
    scores: G.scores,
  }),
};

const server = Server({ games: [higher], origins: [Origins.LOCALHOST] });
// `run` would listen on every interface.
const listen = server.app.listen.bind(server.app);
Object.assign(server.app, {
  listen: (/** @type {number} */ port, /** @type {() => void} */ ready) => listen(port, "127.0.0.1", ready),
});
server.run(Number(process.argv[2]));
