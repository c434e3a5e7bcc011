// Ways to play tables. Each has one order in flight at most, and each function gives the number of orders played.
const { setTimeout: sleep } = require("node:timers/promises");

/** Once both seats have the order's update, calls `done` with the milliseconds until the opponent had it. */
function give({ actor, opponent, frame }, done) {
  const start = performance.now();
  let waiting = 2;
  let latency;

  actor.onUpdate = () => --waiting === 0 && done(latency);
  opponent.onUpdate = () => {
    latency = performance.now() - start;
    if (--waiting === 0) done(latency);
  };
  actor.ws.send(frame);
}

/** As fast as the server answers, for as long as `goesOn(table's index, orders that it has played)` and its script. */
async function flatOut(tables, goesOn = () => true) {
  let total = 0;
  const play = (table, index) =>
    new Promise((resolve) => {
      let played = 0;
      const step = () => {
        const order = goesOn(index, played) && table.next();
        if (!order) return resolve();

        played += 1;
        total += 1;
        give(order, step);
      };
      step();
    });

  await Promise.all(tables.map(play));
  return total;
}

function flatOutFor(tables, milliseconds) {
  const end = performance.now() + milliseconds;
  return flatOut(tables, () => performance.now() < end);
}

/** So many orders a second, each at a table picked at random. */
async function paced(tables, perSecond, milliseconds, latencies) {
  const idle = [...tables];
  const start = performance.now();
  let sent = 0;

  while (performance.now() - start < milliseconds) {
    for (; sent < ((performance.now() - start) * perSecond) / 1000 && idle.length > 0; sent += 1) {
      const [table] = idle.splice(Math.floor(Math.random() * idle.length), 1);
      const order = table.next();
      if (!order) throw new Error("A table has run out of orders. Prepare more games for each.");

      give(order, (latency) => {
        latencies.push(latency);
        idle.push(table);
      });
    }
    await sleep(1);
  }

  while (idle.length < tables.length) await sleep(1);
  return sent;
}

/** What the server used for each order of a load. */
async function metered(server, load) {
  const read = () => [performance.now(), server.cpuUs(), server.bytesSent()];
  const before = read();
  const orders = await load();
  const [milliseconds, cpuUs, bytes] = read().map((value, index) => value - before[index]);
  return { perSecond: (1000 * orders) / milliseconds, cpuUs: cpuUs / orders, bytesASeat: bytes / orders / 2 };
}

module.exports = { flatOut, flatOutFor, paced, metered };
