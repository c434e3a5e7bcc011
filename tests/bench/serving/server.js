// One run of a system's server, on loopback, and what the kernel says that it has used.
const { spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const net = require("node:net");
const path = require("node:path");
const { setTimeout: sleep } = require("node:timers/promises");

const LIFETIME_SECONDS = 300;

const sum = (values) => values.reduce((total, value) => total + value, 0);

async function freePort() {
  const probe = net.createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

class Server {
  tables = [];

  async start(system, folder) {
    this.system = system;
    this.port = await freePort();
    const [program, ...flags] = system.command(this.port, LIFETIME_SECONDS, folder);

    this.startedAt = performance.now();
    this.child = spawn(program, flags, { env: { NODE_ENV: "production" }, stdio: ["ignore", "pipe", "ignore"] });
    this.exited = once(this.child, "exit");
    await new Promise((resolve, reject) => {
      this.child.stdout.on("data", (text) => system.ready.test(text) && resolve());
      this.exited.then(() => reject(new Error(`${program} did not start.`)), reject);
    });
  }

  async open(count) {
    const first = this.tables.length;
    while (this.tables.length < first + count) this.tables.push(await this.system.open(this.port, this.tables.length));
    return this.tables.slice(first);
  }

  /** Lets the messages that joining causes pass. */
  settle() {
    return sleep(300);
  }

  proc(file) {
    return fs.readFileSync(`/proc/${this.child.pid}/${file}`, "latin1");
  }

  residentKb() {
    return Number(/VmRSS:\s*(\d+)/.exec(this.proc("status"))[1]);
  }

  /** User and system time of all its threads. */
  cpuUs() {
    const threads = fs.readdirSync(`/proc/${this.child.pid}/task`);
    return sum(threads.map((id) => parseInt(this.proc(`task/${id}/schedstat`)))) / 1000;
  }

  get seats() {
    return this.tables.flatMap((table) => table.seats);
  }

  bytesSent() {
    return sum(this.seats.map((seat) => seat.ws._socket.bytesRead));
  }

  async stop() {
    this.child?.kill("SIGKILL");
    await this.exited;
    for (const seat of this.seats) seat.ws.terminate();
  }
}

async function withServer(system, scratch, measure) {
  const folder = fs.mkdtempSync(path.join(scratch, "data-"));
  const server = new Server();
  const stopAtExit = () => server.child?.kill("SIGKILL");
  process.on("exit", stopAtExit);

  try {
    await server.start(system, folder);
    return await measure(server);
  } finally {
    await server.stop();
    process.off("exit", stopAtExit);
    fs.rmSync(folder, { recursive: true });
  }
}

module.exports = { withServer };
