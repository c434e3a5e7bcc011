// Sandtable as a system (see peers.js). It plays whole games of khril from scripts that prepare_games has written.
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");

const { connect } = require("./sockets");

// A Reply begins with its id, if it has one, and then the tag of its body.
const ID_TAG = 0x08;
const REFUSAL_TAG = 0x12;
const isUpdate = (data) => data[0] === 0xca && data[1] === 0x02;

function join(port, hello, watch) {
  const toSend = [hello, watch];
  const sendNext = (seat) => seat.ws.send(Buffer.from(toSend.shift(), "hex"));

  const listen = (data, seat, joined) => {
    if (isUpdate(data)) seat.onUpdate();
    if (data[0] !== ID_TAG) return;

    if (data[2] === REFUSAL_TAG) throw new Error(`Sandtable refused a request: ${data.subarray(8)}`);
    if (toSend.length > 0) sendNext(seat);
    else joined();
  };
  return connect(port, "/ws", listen, sendNext);
}

/** Its players are at all its games from the start, and play them one after another. */
async function openTable(port, scripts) {
  const seats = [];
  const orders = [];
  for (const { hellos, watch, orders: given } of scripts) {
    const pair = [await join(port, hellos[0], watch), await join(port, hellos[1], watch)];
    seats.push(...pair);
    for (const [side, hex] of given) {
      orders.push({ actor: pair[side], opponent: pair[1 - side], frame: Buffer.from(hex, "hex") });
    }
  }

  let sent = 0;
  return { seats, ordersInGame: scripts[0].orders.length, next: () => orders[sent++] };
}

/** Each group is `[games, earlier orders, most orders to play]`. Every server is given a fresh copy of the store. */
function sandtable(programs, scratch, groups, gamesAtTable = 1) {
  const original = fs.mkdtempSync(path.join(scratch, "games-"));
  const printed = execFileSync(programs.prepareGames, [original, ...groups.map((group) => group.join(":"))], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  const scripts = printed.trimEnd().split("\n");

  return {
    ready: /#club=/,
    command(port, lifetime, folder) {
      fs.cpSync(original, folder, { recursive: true });

      // Or the server's first commit would wait for the copy.
      execFileSync(
        "sync",
        fs.readdirSync(folder).map((name) => path.join(folder, name)),
      );
      return [programs.sandtable, "serve", "--listen", `127.0.0.1:${port}`, "--data", folder];
    },
    open(port, index) {
      const own = scripts.slice(index * gamesAtTable, (index + 1) * gamesAtTable);
      return openTable(
        port,
        own.map((line) => JSON.parse(line)),
      );
    },
  };
}

module.exports = { sandtable };
