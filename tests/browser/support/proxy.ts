import { once } from "node:events";
import net from "node:net";

import { onTestFinished } from "vitest";

import type { Server } from "./server";

interface Pair {
  client: net.Socket;
  server: net.Socket;
}

/** A network between one client and the server, which can fail in the ways that real ones do. */
export class Proxy {
  private readonly listener = net.createServer((client) => this.accept(client));
  private readonly pairs = new Set<Pair>();
  private down = false;

  constructor(private readonly target: Server) {}

  async listen(): Promise<void> {
    await once(this.listener.listen(0, "127.0.0.1"), "listening");
  }

  /** The same link, by way of this proxy. */
  via(link: string): string {
    const url = new URL(link);
    url.port = String((this.listener.address() as net.AddressInfo).port);
    return url.href;
  }

  /** Breaks every connection, and refuses new ones until `restore`. */
  cut(): void {
    this.down = true;
    for (const { client, server } of this.pairs) {
      client.destroy();
      server.destroy();
    }
    this.pairs.clear();
  }

  restore(): void {
    this.down = false;
  }

  /** The present connections carry nothing more, and neither end is told. New ones work. */
  hang(): void {
    for (const { client, server } of this.pairs) {
      client.unpipe(server).resume();
      server.unpipe(client).resume();
    }
  }

  /** On the present connections, requests still reach the server but its replies are lost. */
  loseReplies(): void {
    for (const { client, server } of this.pairs) server.unpipe(client).resume();
  }

  close(): void {
    this.cut();
    this.listener.close();
  }

  private accept(client: net.Socket): void {
    if (this.down) {
      client.destroy();
      return;
    }

    const server = net.connect(this.target.port, "127.0.0.1");
    this.pairs.add({ client, server });
    client.on("error", () => server.destroy()).setNoDelay();
    server.on("error", () => client.destroy()).setNoDelay();
    client.pipe(server).pipe(client);
  }
}

/** It lasts until the end of the test that starts it. */
export async function startProxy(server: Server): Promise<Proxy> {
  const proxy = new Proxy(server);
  onTestFinished(() => proxy.close());
  await proxy.listen();
  return proxy;
}
