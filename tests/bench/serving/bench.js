// Measures Sandtable, the bare relay, Colyseus and boardgame.io in turn, on loopback. Start it with "./run bench".
// Usage: [ROUNDS=3] node bench.js [--json]
const fs = require("node:fs");
const path = require("node:path");

const { TABLES, quantile, speed, memory, afterHistory } = require("./measures");
const peers = require("./peers");
const { sandtable } = require("./sandtable");
const { withServer } = require("./server");

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const MOST_MINUTES = 40;
const WHOLE_GAME = 100_000;
const GAMES_AT_TABLE = 5;
const CROWD = { games: 5000, orders: 30 };
const HISTORY = { played: 50, stored: 500, earlier: 400 };

// Runs differ by about this much, so a cost that grows by less is flat.
const NOISE = 1.25;

const build = path.resolve(__dirname, "../../../build");
const programs = {
  sandtable: path.join(build, "bin/sandtable"),
  prepareGames: path.join(build, "release/serving/prepare_games"),
  relay: path.join(build, "release/serving/relay"),
};

// In the checkout, since the folder for temporary files may be in memory, where a sync costs nothing.
const scratch = fs.mkdtempSync(path.join(build, "serving-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));
process.on("SIGINT", () => process.exit(130));

const rounded = (value) => Number(value.toPrecision(3));

/** Takes the systems in turn, round after round, and gives each figure's median by system. */
async function medians(systems, measure) {
  const runs = {};
  for (let round = 1; round <= ROUNDS; round++) {
    for (const [name, system] of Object.entries(systems)) {
      console.error(`Round ${round} of ${ROUNDS}: ${name}`);
      for (const [figure, value] of Object.entries(await withServer(system, scratch, measure))) {
        ((runs[figure] ??= {})[name] ??= []).push(value);
      }
    }
  }

  const mapValues = (object, change) =>
    Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
  return mapValues(runs, (bySystem) => mapValues(bySystem, (values) => rounded(quantile(values, 0.5))));
}

function compareSpeed() {
  const systems = {
    sandtable: sandtable(programs, scratch, [[TABLES * GAMES_AT_TABLE, 0, WHOLE_GAME]], GAMES_AT_TABLE),
    relay: peers.relay(programs.relay),
    colyseus: peers.colyseus,
    "boardgame.io": peers.boardgame,
  };
  return medians(systems, speed);
}

async function weighCrowd() {
  console.error(`${2 * CROWD.games} players in ${CROWD.games} games`);
  const crowded = sandtable(programs, scratch, [[CROWD.games, 0, CROWD.orders]]);
  return rounded(await withServer(crowded, scratch, (server) => memory(server, CROWD.games)));
}

function compareHistory() {
  const { played, stored, earlier } = HISTORY;
  const club = (times) =>
    sandtable(programs, scratch, [
      [played, times * earlier, WHOLE_GAME],
      [times * stored - played, 0, 0],
    ]);
  return medians({ once: club(1), ten_times: club(10) }, (server) => afterHistory(server, played));
}

function targetsOf({ cpu_us_per_order: cpu, orders_per_second: rate, p99_ms: p99, kb_per_player: kb, history }) {
  const isFlat = ({ once, ten_times }) => ten_times <= NOISE * once;
  return {
    "less CPU for an order than Colyseus": cpu.sandtable < cpu.colyseus,
    "5 times the orders a second of boardgame.io": rate.sandtable >= 5 * rate["boardgame.io"],
    "a p99 no worse than that of boardgame.io": p99.sandtable <= p99["boardgame.io"],
    "30 KB a player at most": kb <= 30,
    "an order's cost is flat in the history": isFlat(history.cpu_us_per_order),
    "start-up is flat in the history": isFlat(history.start_ms),
  };
}

async function main() {
  const compared = await compareSpeed();
  const figures = { ...compared, kb_per_player: await weighCrowd(), history: await compareHistory() };

  console.log("Sandtable plays khril and syncs every commit. The others store nothing, and run a much simpler game.");
  console.table(compared);
  console.log(`With ${2 * CROWD.games} players: ${figures.kb_per_player} KB each, games included.`);
  console.log(`With ${HISTORY.stored} stored games and ${HISTORY.earlier} earlier orders in each that is played:`);
  console.table(figures.history);

  const targets = Object.entries(targetsOf(figures));
  for (const [target, isMet] of targets) console.log(`${isMet ? "Met:   " : "MISSED:"} ${target}`);

  // A program that reads the figures judges them for itself.
  if (process.argv.includes("--json")) {
    const missed = targets.filter(([, isMet]) => !isMet).map(([target]) => target);
    console.log(JSON.stringify({ ...figures, rounds: ROUNDS, missed }));
  } else if (targets.some(([, isMet]) => !isMet)) {
    process.exitCode = 1;
  }
}

setTimeout(() => {
  throw new Error(`The benchmark has taken over ${MOST_MINUTES} minutes.`);
}, MOST_MINUTES * 60_000).unref();
main();
