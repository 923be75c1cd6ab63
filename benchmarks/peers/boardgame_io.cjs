// A toy game on boardgame.io, in memory. Arguments: the port, and the bytes of padding in each seat's view.
const { Server, Origins } = require("boardgame.io/server");

const [port, padding] = process.argv.slice(2).map(Number);
const table = "x".repeat(padding);

const toy = {
  name: "toy",
  disableUndo: true,
  setup: () => ({ moves: 0, secrets: [0, 0, 0, 0, 0] }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    place: ({ G, playerID }, card) => {
      G.moves += 1;
      G.secrets[playerID] = card;
    },
  },
  playerView: ({ G, playerID }) => ({ moves: G.moves, secret: G.secrets[playerID], table }),
};

const server = Server({ games: [toy], origins: [Origins.LOCALHOST] });
// Koa hands its argument on to Node's `listen`, and so this keeps it on loopback.
const listen = server.app.listen.bind(server.app);
server.app.listen = (_, ready) => listen(port, "127.0.0.1", ready);
server.run(port, () => console.log(`http://127.0.0.1:${port}/`));
