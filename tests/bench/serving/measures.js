// What is measured of one server. docs/speed.md describes each.
const { flatOut, flatOutFor, paced, metered } = require("./load");

const TABLES = 200;
const PACED_PER_SECOND = 500;

const quantile = (values, share) => [...values].sort((a, b) => a - b)[Math.floor(values.length * share)];

async function speed(server) {
  const tables = await server.open(TABLES);
  await server.settle();

  // Scripted games are spread over all the stages of a battle. The rest of the warming is for Node's compiler.
  await flatOut(tables, (index, played) => played < ((tables[index].ordersInGame ?? 0) * index) / TABLES);
  await flatOutFor(tables, 3000);

  const busy = await metered(server, () => flatOutFor(tables, 4000));
  await server.settle();
  const latencies = [];
  const steady = await metered(server, () => paced(tables, PACED_PER_SECOND, 6000, latencies));

  return {
    cpu_us_per_order: busy.cpuUs,
    orders_per_second: busy.perSecond,
    bytes_per_seat: busy.bytesASeat,
    paced_cpu_us_per_order: steady.cpuUs,
    p50_ms: quantile(latencies, 0.5),
    p99_ms: quantile(latencies, 0.99),
  };
}

/** The growth for each player, once every game has played the start of its script. */
async function memory(server, games) {
  await server.open(1);
  const before = server.residentKb();
  const tables = await server.open(games - 1);
  await server.settle();

  for (let first = 0; first < tables.length; first += TABLES) {
    await flatOut(tables.slice(first, first + TABLES));
  }
  await server.settle();
  return (server.residentKb() - before) / (2 * tables.length);
}

/** From starting the program to a table's first views, and then the cost of playing those tables to the end. */
async function afterHistory(server, games) {
  await server.open(1);
  const startMs = performance.now() - server.startedAt;

  await server.open(games - 1);
  await server.settle();
  const { cpuUs } = await metered(server, () => flatOut(server.tables));
  return { start_ms: startMs, cpu_us_per_order: cpuUs };
}

module.exports = { TABLES, quantile, speed, memory, afterHistory };
