// The club as it is run on the internet: behind Caddy, and with an operator.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import https from "node:https";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";

import { DESKTOP, openDevice } from "./support/browser";
import { freePort, startCaddy } from "./support/caddy";
import { createGame, invitationLink, joinGame, startSoloGame } from "./support/games";
import { BIN_DIR, type Server, startServer } from "./support/server";
import { Battle, Table } from "./support/table";

const IDLE_SECONDS = 6;

async function run(server: Server, program: string, words: readonly string[]): Promise<string> {
  const env = { SANDTABLE_DATA: server.dataDir, XDG_STATE_HOME: server.dataDir };
  const { stdout, stderr } = await promisify(execFile)(path.join(BIN_DIR, program), words, { env });
  return stdout + stderr;
}

async function startBehindCaddy(
  shipped: string,
  subPath: string,
  flags: readonly string[] = [],
): Promise<{ server: Server; address: string; certificate: string }> {
  const port = await freePort();
  const address = `https://127.0.0.1:${port}${subPath}`;
  const server = await startServer(["--url", address, ...flags]);
  return { server, address, certificate: await startCaddy(shipped, port, server.port) };
}

function statusOf(address: string, certificate: string): Promise<number | undefined> {
  return new Promise((resolve, reject) => {
    const options = { ca: readFileSync(certificate), agent: false };
    https.get(address, options, (response) => resolve(response.resume().statusCode)).on("error", reject);
  });
}

async function startReceiver(): Promise<{ hook: string; bodies: string[] }> {
  const bodies: string[] = [];
  const receiver = createServer((request, response) => {
    void text(request).then((body) => response.end(() => bodies.push(body)));
  });
  onTestFinished(() => void receiver.close());

  await once(receiver.listen(0, "127.0.0.1"), "listening");
  return { hook: `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/`, bodies };
}

async function askForNotices(page: Page, hook: string): Promise<void> {
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Tell me when it is my move" }).click();

  const dialog = page.getByRole("dialog", { name: "Tell me when it is my move" });
  await dialog.getByLabel("In Discord").check();
  await dialog.getByRole("textbox").fill(`${hook}cleo`);
  await dialog.getByRole("button", { name: "Save and send a test" }).click();
  await dialog.getByText("the test has gone").waitFor();
  await page.keyboard.press("Escape");
}

test("under a sub-path, with TLS and on another port, everything keeps the address", async () => {
  const { hook, bodies } = await startReceiver();
  const flags = ["--webhook", hook, "--notice-delay=1", `--idle-seconds=${IDLE_SECONDS}`];
  const { server, address, certificate } = await startBehindCaddy("Caddyfile.sub-path", "/table/", flags);

  const device = { ...DESKTOP, ignoreHTTPSErrors: true };
  const [bob, cleo] = [await openDevice(device), await openDevice(device)];
  const asked = new Set<string>();
  const sockets: string[] = [];
  bob.on("request", (request) => asked.add(request.url()));
  bob.on("websocket", (socket) => sockets.push(socket.url()));

  // Someone will leave out the last stroke.
  await createGame(bob, server.clubLink.replace("/#", "#"), { name: "Bob" });
  const invitation = await invitationLink(bob);
  expect(invitation).toContain(`${address}#join=`);
  await joinGame(cleo, invitation, "Cleo");
  await askForNotices(cleo, hook);

  const [blue, red] = [await Table.still(bob), await Table.still(cleo)];
  const battle = new Battle(blue, red);
  await battle.start();
  await battle.untilPrompt("Blue", /./);
  await battle.untilPrompt("Red", /./);
  await expect.poll(() => bodies.join()).toContain(bob.url());
  expect(bob.url()).toContain(`${address}#game=`);

  // The server's pings and their answers must get through, or it would drop them both.
  const opened = sockets.length;
  await sleep(1.5 * IDLE_SECONDS * 1000);
  await red.say("Still there?");
  await blue.chat.getByText("Still there?").waitFor();
  expect(sockets).toHaveLength(opened);

  expect(new Set(sockets)).toEqual(new Set([`${address.replace("https", "wss")}ws`]));
  expect([...asked].filter((url) => /^http/.test(url) && !url.startsWith(address.slice(0, -1)))).toEqual([]);
  expect(await statusOf(`${address}healthz`, certificate)).toBe(200);
  expect(await statusOf(`${address}metrics`, certificate)).toBe(404);
});

test.each([
  ["Caddyfile", "/"],
  ["Caddyfile.sub-path", "/table/"],
])("the terminal client plays a game through %s, and keeps the address", async (shipped, subPath) => {
  const { server, address, certificate } = await startBehindCaddy(shipped, subPath);
  const client = (...words: string[]): Promise<string> =>
    run(server, "sandtable-client", [...words, "--ca-file", certificate]);

  const created = await client(
    "new",
    server.clubLink,
    "khril",
    "--rule=game.turns=1",
    "--seat=Blue",
    "--seat=Red=random",
  );
  const invitation = /\S+#join=\S+/.exec(created)?.[0] ?? "";
  expect(invitation).toContain(`${address}#join=`);

  expect(await client("play", invitation, "--name=Ann", "--random")).toContain(`${address}#me=`);
  expect(await run(server, "sandtable", ["games", "--json"])).toContain('"finished":true');
  expect(await run(server, "sandtable", ["admin", "replace-link", "Ann"])).toContain(`${address}#me=`);
});

test("a page that is left open follows a restore, and is told when its game is deleted", async () => {
  const server = await startServer();
  const page = await startSoloGame(server);
  const table = await Table.still(page);
  const backup = path.join(server.dataDir, "backup.db");

  // The restore's own update takes the number of this one, which the page has seen.
  await run(server, "sandtable", ["backup", backup]);
  await table.say("Never said");
  await table.order("Blue is ready");
  await table.log.getByText("Blue is ready").waitFor();

  await server.kill();
  await run(server, "sandtable", ["restore", backup]);
  await server.start();
  await table.log.getByText("The game is restored from a backup").waitFor();
  expect((await table.logLines()).join()).not.toContain("Blue is ready");
  expect(await table.chat.getByText("Never said").count()).toBe(0);
  await new Battle(table).start();

  await run(server, "sandtable", ["admin", "delete-game", page.url().split("#game=")[1] ?? "", "--yes"]);
  await page.getByText("This game has been deleted by whoever runs the club.").waitFor();
});

test("the home page says that the club link has been replaced, until the new one is opened", async () => {
  const server = await startServer();
  const page = await startSoloGame(server);
  const notice = page.getByText("The club link has been replaced.");

  const printed = await run(server, "sandtable", ["admin", "rotate-club-link"]);
  await page.goto(server.address);
  await notice.waitFor();
  await page.getByRole("heading", { name: "The Battle of Khril, both sides" }).waitFor();

  await page.goto("about:blank");
  await page.goto(server.clubLink);
  await notice.waitFor();

  await createGame(page, server.address + (/#club=\S+/.exec(printed)?.[0] ?? ""));
  await page.goto(server.address);
  await page.getByRole("textbox", { name: "Invitation for Red" }).waitFor();
  expect(await notice.count()).toBe(0);
});
