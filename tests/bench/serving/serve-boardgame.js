// boardgame.io, in memory and with its quickest settings. Usage: node serve-boardgame.js PORT LIFETIME_SECONDS
const { Server } = require("boardgame.io/server");
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const game = require("./stand-in");

const [port, lifetime] = process.argv.slice(2);

const standin = {
  name: "standin",
  disableUndo: true,
  setup: ({ random }) => ({ seq: 0, men: game.men(), decks: [0, 1].map((seat) => random.Shuffle(game.deck(seat))) }),
  playerView: ({ G, playerID }) => ({
    ...G,
    decks: G.decks.map((deck, seat) => (`${seat}` === playerID ? deck : null)),
  }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    act({ G, playerID, random, log }, order) {
      const entry = game.apply(G, Number(playerID), order, () => random.Die(100));
      if (entry === null) return INVALID_MOVE;

      // The framework's own log, so that the state does not grow.
      log.setMetadata(entry);
    },
  },
};

setTimeout(() => process.exit(), lifetime * 1000);

// `run` has no host option and would bind every interface, but it hands `port` to `listen` as it is.
Server({ games: [standin], origins: [] })
  .run({ port: { host: "127.0.0.1", port: Number(port) } })
  .then(() => console.log("ready"));
