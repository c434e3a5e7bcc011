// What Sandtable is measured beside. A system has:
//   command(port, lifetime, folder)  the arguments of a server that prints a line that matches `ready`
//   open(port, index)                a table: its `seats`, and `next()`, which gives an order's two seats and its frame
const path = require("node:path");
const { pack } = require("@colyseus/msgpackr");

const { connect, post } = require("./sockets");
const standIn = require("./stand-in");

const ready = /ready/;
const inNode = (script) => (port, lifetime) => [process.execPath, path.join(__dirname, script), port, lifetime];

function standInTable(seats, encode) {
  let sent = 0;
  return {
    seats,
    next() {
      const side = sent % 2;
      const frame = encode(seats[side], standIn.order(side, sent), sent);
      sent += 1;
      return { actor: seats[side], opponent: seats[1 - side], frame };
    },
  };
}

const relay = (program) => ({
  ready,
  command: (port, lifetime) => [program, port, lifetime],
  async open(port, index) {
    const join = () =>
      connect(
        port,
        `/game${index}`,
        (data, seat) => seat.onUpdate(),
        (seat, joined) => joined(),
      );
    return standInTable([await join(), await join()], (seat, order) => Buffer.from(JSON.stringify(order).padEnd(64)));
  },
});

const socketEvent = (...parts) => `42/standin,${JSON.stringify(parts)}`;

async function joinBoardgame(port, matchID, playerID) {
  const { playerCredentials } = await post(port, `/games/standin/${matchID}/join`, { playerID, playerName: playerID });
  const seat = await connect(port, "/socket.io/?EIO=4&transport=websocket", (data, seat, joined) => {
    const head = data.toString("latin1", 0, 20);
    if (head.includes('["update"')) seat.onUpdate();
    else if (head === "2") seat.ws.send("3");
    else if (head[0] === "0") seat.ws.send("40/standin,");
    else if (head.startsWith("40")) seat.ws.send(socketEvent("sync", matchID, playerID, playerCredentials, 2));
    else if (head.includes('["sync"')) joined();
  });
  return Object.assign(seat, { playerID, credentials: playerCredentials });
}

const boardgame = {
  ready,
  command: inNode("serve-boardgame.js"),
  async open(port) {
    const { matchID } = await post(port, "/games/standin/create", { numPlayers: 2 });
    const seats = [await joinBoardgame(port, matchID, "0"), await joinBoardgame(port, matchID, "1")];

    return standInTable(seats, ({ playerID, credentials }, order, number) => {
      const move = { type: "MAKE_MOVE", payload: { type: "act", args: [order], playerID, credentials } };
      return socketEvent("update", move, number, matchID, playerID);
    });
  },
};

const [JOIN_ROOM, ROOM_DATA, ROOM_STATE, ROOM_STATE_PATCH] = [10, 13, 14, 15];
const ACT = Buffer.concat([Buffer.of(ROOM_DATA), pack("act")]);

function joinColyseus(port, { room, sessionId }) {
  return connect(port, `/${room.processId}/${room.roomId}?sessionId=${sessionId}`, (data, seat, joined) => {
    if (data[0] === ROOM_STATE_PATCH) seat.onUpdate();
    else if (data[0] === JOIN_ROOM) seat.ws.send(Buffer.of(JOIN_ROOM));
    else if (data[0] === ROOM_STATE) joined();
  });
}

const colyseus = {
  ready,
  command: inNode("serve-colyseus.js"),
  async open(port) {
    const created = await post(port, "/matchmake/create/standin");
    const first = await joinColyseus(port, created);
    const second = await joinColyseus(port, await post(port, `/matchmake/joinById/${created.room.roomId}`));
    return standInTable([first, second], (seat, order) => Buffer.concat([ACT, pack(order)]));
  },
};

module.exports = { relay, boardgame, colyseus };
