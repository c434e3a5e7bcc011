import { existsSync } from "node:fs";
import path from "node:path";

import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";

import { slowTheLine } from "./slow-line";

/** A name that leads to this machine, but that the browser treats as it would a stranger on plain HTTP. */
export const LAN_HOST = "club.test";

export const DESKTOP: BrowserContextOptions = { viewport: { width: 1440, height: 900 } };
export const TABLET: BrowserContextOptions = { viewport: { width: 1024, height: 768 }, hasTouch: true };
export const PHONE: BrowserContextOptions = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const PATIENCE_MS = 60_000;

// The browser itself reports each failed attempt to reconnect, and no page can stop it.
const FAILED_RECONNECTION =
  /^WebSocket connection to .* failed: (?!Error during WebSocket handshake: Unexpected response)/;

let browser: Promise<Browser> | undefined;

afterAll(async () => (await browser)?.close());

function launch(): Promise<Browser> {
  // The headless shell opens a device in a third of the time.
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const onPath = ["chromium-headless-shell", "chromium"].flatMap((name) =>
    folders.map((folder) => path.join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("There is no chromium on PATH. Install it, or name one in $CHROMIUM.");

  return chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });
}

/**
 * A device of its own, which lasts until the end of the test. Any error in the console of any of its tabs, which
 * includes a breach of the content security policy, fails the test.
 */
export async function openDevice(options: BrowserContextOptions = DESKTOP): Promise<Page> {
  const context = await (await (browser ??= launch())).newContext(options);
  context.setDefaultTimeout(PATIENCE_MS);
  await slowTheLine(context);

  const errors: string[] = [];
  context.on("weberror", (thrown) => errors.push(thrown.error().stack ?? thrown.error().message));
  context.on("console", (message) => {
    if (message.type() === "error" && !FAILED_RECONNECTION.test(message.text())) errors.push(message.text());
  });

  onTestFinished(async () => {
    await context.close();
    expect(errors, "errors in the browser's console").toEqual([]);
  });
  return context.newPage();
}

/** The same link, as someone on the club's own network would have it. */
export function onLan(link: string): string {
  const url = new URL(link);
  url.hostname = LAN_HOST;
  return url.href;
}
