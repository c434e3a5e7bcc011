// Looking back over a game and taking it away, under a sub-path and on plain HTTP.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";

import type { Page } from "playwright-core";
import { expect, test } from "vitest";

import { expectAccessible } from "./support/axe";
import { onLan, openDevice } from "./support/browser";
import { createGame, invitationLink, joinGame } from "./support/games";
import { BIN_DIR, startServer } from "./support/server";
import { Table } from "./support/table";

const MARKUP = "<img src=x>Cleo";

function underSubPath(link: string): string {
  return onLan(link).replace("/#", "/club/table/#");
}

async function choose(page: Page, item: string | RegExp): Promise<void> {
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("dialog").getByRole("button", { name: item }).click();
}

async function download(page: Page, button: string): Promise<Buffer> {
  const [saved, request] = await Promise.all([
    page.waitForEvent("download"),
    page.waitForRequest(/\/file$/),
    page.getByRole("button", { name: button }).click(),
  ]);

  expect(new URL(request.url()).pathname).toBe("/club/table/file");
  return readFileSync(await saved.path());
}

async function expectStep(page: Page, step: number): Promise<void> {
  await page.locator(`.replay-bar[data-shown="${step}"]`).waitFor();
}

test("a game is scrubbed through, reported, exported and imported", async () => {
  const [server, elsewhere] = await Promise.all([startServer(), startServer()]);
  const [bob, cleo] = await Promise.all([openDevice(), openDevice()]);
  await createGame(bob, underSubPath(server.clubLink), { name: "Bob" });
  await joinGame(cleo, await invitationLink(bob), MARKUP);

  const [blue, red] = await Promise.all([Table.still(bob), Table.still(cleo)]);
  await blue.order("Blue is ready");
  await red.order("Red is ready");
  await blue.log.getByText("Turn 1 of").waitFor();

  // While it is in play, he has one view and his export is of that.
  await choose(bob, /^Replay/);
  const scrubber = bob.getByRole("slider", { name: "Moment of the game" });
  const moment = bob.getByRole("region", { name: "This moment" });
  await scrubber.fill("2");
  await expectStep(bob, 2);
  await moment.getByText("Blue is ready").waitFor();
  expect(await bob.getByRole("button", { name: "Everything" }).count()).toBe(0);
  await expectAccessible(bob);

  await bob.getByRole("button", { name: "Step forward" }).click();
  await moment.getByText("Red is ready").waitFor();
  await bob.getByRole("button", { name: "Back to the game" }).click();

  await choose(bob, "Luck, battle report and export");
  await bob.getByRole("region", { name: "Luck" }).getByText("Red’s luck").waitFor();
  expect(JSON.parse((await download(bob, "Export the game")).toString())).toHaveProperty("own_view.side", 0);
  await bob.keyboard.press("Escape");

  await choose(cleo, "Concede");
  await red.press(red.orders.locator(".confirm button"));
  await bob.getByText("The dice check out.").waitFor();
  const report = await download(bob, "Battle report");
  const exported = await download(bob, "Export the game");

  const verified = execFileSync(path.join(BIN_DIR, "sandtable"), ["verify", "-"], { input: exported });
  expect(verified.toString()).toContain("The dice check out");

  const reader = await bob.context().newPage();
  await reader.setContent(report.toString());
  expect(await reader.locator("header").innerText()).toContain(`played by ${MARKUP}`);
  expect(await reader.locator("img, script").count()).toBe(0);
  await expectAccessible(reader);

  // At another club it is replayed from the start, with everything shown.
  await cleo.goto(underSubPath(elsewhere.clubLink));
  await cleo.locator(".import-game input").setInputFiles({ name: "k.json", mimeType: "text/plain", buffer: exported });
  await cleo.getByText("The dice check out.").waitFor();
  await cleo.getByRole("button", { name: "Replay" }).click();
  await expectStep(cleo, 1);
  await cleo.getByRole("button", { name: "Everything", pressed: true }).waitFor();

  await cleo.getByRole("slider").press("End");
  await cleo.getByRole("region", { name: "This moment" }).getByText("Red concedes.").waitFor();
});
