import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";

import { onTestFinished } from "vitest";

/** Where the two programs are. */
export const BIN_DIR = path.resolve(process.env.SANDTABLE_BIN_DIR ?? "build/bin");

function clockAhead(days: number): NodeJS.ProcessEnv {
  // The loader expands $LIB itself.
  const faked = {
    LD_PRELOAD: "/usr/$LIB/faketime/libfaketimeMT.so.1",
    FAKETIME: `+${days}d`,
    DONT_FAKE_MONOTONIC: "1",
  };
  return days > 0 ? { ...process.env, ...faked } : process.env;
}

/** The real server, on a port and in a folder of its own. */
export class Server {
  readonly dataDir = mkdtempSync(path.join(tmpdir(), "sandtable-test-"));
  clubLink = "";
  port = 0;
  /** How far its clock is put forward, from its next start. */
  daysAhead = 0;
  private child?: ChildProcess;

  constructor(private readonly moreFlags: readonly string[] = []) {}

  /** The page's address, without a fragment. */
  get address(): string {
    return this.clubLink.split("#")[0] ?? "";
  }

  /** After a kill, it starts again on the same port and with the same games. */
  async start(): Promise<void> {
    const flags = ["--listen", `127.0.0.1:${this.port}`, "--data", this.dataDir, ...this.moreFlags];
    const child = spawn(path.join(BIN_DIR, "sandtable"), ["serve", ...flags], { env: clockAhead(this.daysAhead) });
    this.child = child;

    // The port comes from the log, since the link may hold a public address instead.
    let log = "";
    const listening = new Promise<number>((resolve) => {
      createInterface(child.stderr).on("line", (line) => {
        log += `${line}\n`;
        const port = /Listening on 127\.0\.0\.1:(\d+)/.exec(line)?.[1];
        if (port) resolve(Number(port));
      });
    });

    this.clubLink = await new Promise((resolve, reject) => {
      child.on("error", reject);
      child.on("close", () => reject(new Error(`The server stopped before it printed the club link:\n${log}`)));
      createInterface(child.stdout).on("line", (line) => {
        const link = /http\S+#club=\S+/.exec(line);
        if (link) resolve(link[0]);
      });
    });
    this.port = await listening;
  }

  /** As `kill -9` does. */
  async kill(): Promise<void> {
    const child = this.child;
    if (child?.exitCode === null && child.signalCode === null && child.kill("SIGKILL")) await once(child, "exit");
  }

  async restart(): Promise<void> {
    await this.kill();
    await this.start();
  }

  /** Stops it and deletes everything that it stored. */
  async wipe(): Promise<void> {
    await this.kill();
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}

/** It lasts until the end of the test that starts it. */
export async function startServer(flags: readonly string[] = []): Promise<Server> {
  const server = new Server(flags);
  onTestFinished(() => server.wipe());
  await server.start();
  return server;
}
