import type { Locator } from "playwright-core";
import { expect, test } from "vitest";

import { expectAccessible } from "./support/axe";
import { PHONE, TABLET } from "./support/browser";
import { touch } from "./support/fingers";
import { startGame, startSoloGame } from "./support/games";
import { startServer } from "./support/server";
import { Battle, type Pixel, Table } from "./support/table";

async function isInView(table: Table, name: string): Promise<boolean> {
  const { x, y } = await table.pixelOf(name);
  return table.page.evaluate((at) => !!document.elementFromPoint(at.x, at.y)?.matches(".board-surface"), { x, y });
}

test("on a phone, a tap previews and a second confirms, and a shot keeps both men in view", async () => {
  const page = await startSoloGame(await startServer(), { device: PHONE });
  const table = await Table.still(page, "touch");
  const battle = new Battle(new Table(page));
  await battle.start();
  await battle.faceOff();
  await battle.untilTeamActs("Blue", 2);

  await table.select("Fleet");
  await page.getByRole("button", { name: "Team", exact: true }).tap();
  await page.getByRole("button", { name: "Dunn" }).tap();
  await page.locator(".reach").waitFor();
  await expect.poll(() => isInView(table, "Dunn")).toBe(true);
  const start = await table.positionOf("Dunn");
  await table.point([6.5, 38]);
  await table.orders.getByRole("heading", { name: /Dunn moves/ }).waitFor();
  expect(await table.positionOf("Dunn")).toEqual(start);
  await table.give(() => table.point([6.5, 38]));
  expect(await table.positionOf("Dunn")).toEqual([6.5, 38]);

  await table.select("Mohl");
  await table.press(table.button(/^Novak \d+%/));
  await table.orders.getByRole("heading", { name: "Mohl aims at Novak" }).waitFor();
  await expect.poll(() => Promise.all(["Mohl", "Novak"].map((name) => isInView(table, name)))).toEqual([true, true]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await expectAccessible(page);

  await table.button("Max").tap();
  await table.order("Fire");
  await page.locator(".callout").getByText("Novak").first().waitFor();
  await page.getByRole("button", { name: "Log" }).tap();
  await table.log.getByText("Mohl hits Novak").waitFor();
  await expectAccessible(page);
});

test("on a tablet, fingers pan and pinch, hold for a data sheet, and choose among close men", async () => {
  const page = await startSoloGame(await startServer(), { device: TABLET });
  const table = await Table.still(page, "touch");
  await page.locator(".reach").waitFor();
  await table.settle();

  await touch(page, [[await table.pixelOf("Mohl")]], () => page.locator(".inspector").getByText("Mohl").waitFor());
  await page.locator(".inspector").getByRole("button", { name: "Close" }).tap();

  const before = await table.framing();
  await touch(
    page,
    [500, 450, 400].map((x) => [{ x, y: 300 }]),
  );
  await expect.poll(async () => (await table.framing()).corner.x).toBeCloseTo(before.corner.x - 100, -1);

  const spread = (half: number): Pixel[] => [-half, half].map((offset) => ({ x: 400 + offset, y: 300 }));
  await touch(page, [40, 60, 80].map(spread));
  await expect.poll(async () => (await table.framing()).inch).toBeCloseTo(2 * before.inch, 0);

  await page.getByRole("button", { name: "Whole table" }).tap();
  await expect.poll(async () => (await table.framing()).inch).toBeLessThan(before.inch);
  await table.point([66.25, 21.75]);
  const choices = page.getByRole("group", { name: "Which one?" });
  await choices.getByRole("button", { name: "Pike" }).waitFor();
  await choices.getByRole("button", { name: "Roth" }).tap();
  await table.orders.getByRole("heading", { name: "Roth" }).waitFor();
});

test("on a tablet, an arrow at the edge leads to a side that is off the screen, and another leads back", async () => {
  const { bob } = await startGame(await startServer(), { device: TABLET });
  const table = await Table.still(bob, "touch");
  const arrowTo = (side: string): Locator => bob.getByRole("button", { name: `Show ${side}’s pieces` });
  await bob.locator(".reach").waitFor();

  await arrowTo("Red").waitFor();
  expect(await arrowTo("Blue").count()).toBe(0);
  expect(await isInView(table, "Novak")).toBe(false);
  await expectAccessible(bob);

  await arrowTo("Red").tap();
  await expect.poll(() => isInView(table, "Novak")).toBe(true);
  await arrowTo("Blue").tap();
  await expect.poll(() => isInView(table, "Fleet")).toBe(true);

  await bob.getByRole("button", { name: "Whole table" }).tap();
  await arrowTo("Red").waitFor({ state: "detached" });
});
