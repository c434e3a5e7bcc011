// Every system is driven over bare `ws`, so that the load costs about the same for each.
const WebSocket = require("ws");

/** Resolves with the seat once `listen(data, seat, joined)` calls `joined`, or at once if `opened` does. */
function connect(port, path, listen, opened = () => {}) {
  const ws = new WebSocket(`ws://127.0.0.1:${port}${path}`, { perMessageDeflate: false, skipUTF8Validation: true });
  const seat = { ws, onUpdate() {} };

  return new Promise((resolve, reject) => {
    const joined = () => resolve(seat);
    ws.on("error", reject);
    ws.on("close", (code) => reject(new Error(`The socket closed with ${code}.`)));
    ws.on("open", () => opened(seat, joined));
    ws.on("message", (data) => listen(data, seat, joined));
  });
}

async function post(port, path, body = {}) {
  const headers = { "content-type": "application/json" };
  const reply = await fetch(`http://127.0.0.1:${port}${path}`, { method: "POST", headers, body: JSON.stringify(body) });
  return reply.json();
}

module.exports = { connect, post };
