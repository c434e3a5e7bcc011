import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

import { expect, onTestFinished, test } from "vitest";

import { expectUsable } from "./support/axe";
import { openDevice, PHONE } from "./support/browser";
import { createGame } from "./support/games";
import { startServer } from "./support/server";

/** A webhook receiver that knows only the path /ann. */
async function startReceiver(): Promise<{ address: string; bodies: string[] }> {
  const bodies: string[] = [];
  const receiver = createServer((request, response) => {
    void text(request).then((body) => {
      if (request.url === "/ann") bodies.push(body);
      response.writeHead(request.url === "/ann" ? 200 : 403).end();
    });
  });
  onTestFinished(() => void receiver.close());

  await once(receiver.listen(0, "127.0.0.1"), "listening");
  return { address: `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/`, bodies };
}

test("a member picks his channel, mends its address, and gets his test", async () => {
  const { address, bodies } = await startReceiver();
  const server = await startServer(["--webhook", address]);
  const page = await openDevice(PHONE);
  await createGame(page, server.clubLink, { name: "Ann", side: "both" });

  const dialog = page.getByRole("dialog", { name: "Tell me when it is my move" });
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Tell me when it is my move" }).click();
  await dialog.getByLabel("with the ntfy app").check();
  expect(await dialog.getByLabel("By e-mail").count()).toBe(0);

  const tryOut = async (typed: string): Promise<void> => {
    await dialog.getByLabel("The topic's address").fill(typed);
    await dialog.getByRole("button", { name: "Save and send a test" }).click();
  };
  await tryOut("ann");
  await dialog.getByRole("alert").getByText(`begin with ${address}`).waitFor();
  await tryOut(`${address}anne`);
  await dialog.getByRole("alert").getByText("error 403").waitFor();
  await expectUsable(page);

  await tryOut(`${address}ann`);
  await dialog.getByText("the test has gone").waitFor();
  expect(bodies).toEqual([expect.stringContaining("This is your test, Ann.")]);

  await page.goto(server.address);
  await page.locator(".home-member").click();
  await page.getByRole("button", { name: "Tell me when it is my move" }).click();
  expect(await dialog.getByLabel("The topic's address").inputValue()).toBe(`${address}ann`);
});
