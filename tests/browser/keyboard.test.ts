import type { Locator } from "playwright-core";
import { expect, test } from "vitest";

import { expectAccessible } from "./support/axe";
import { startSoloGame } from "./support/games";
import { startServer } from "./support/server";
import { Battle, Table } from "./support/table";

const MOST_TABS = 80;

/** A table at which every button is reached by Tab and pressed by Enter. */
class KeyboardTable extends Table {
  override async press(control: Locator): Promise<void> {
    await control.waitFor();
    for (let tabs = 0; !(await control.evaluate((element) => element === document.activeElement)); tabs++) {
      expect(tabs, "presses of Tab").toBeLessThan(MOST_TABS);
      await this.keys("Tab");
    }
    await this.keys("Enter");
  }

  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }
}

async function layOut(): Promise<KeyboardTable> {
  const { page } = await Table.still(await startSoloGame(await startServer()));
  return new KeyboardTable(page);
}

test("the keyboard alone moves, undoes, aims, sets the rounds and fires, and each step is spoken", async () => {
  const table = await layOut();
  const spoken = table.orders.locator("[aria-live]");
  const mouse = new Battle(new Table(table.page));
  await new Battle(table).start();
  await mouse.faceOff();
  await mouse.untilTeamActs("Blue", 2);

  await table.select("Mohl");
  expect(await spoken.innerText()).toMatch(/^Mohl is selected: standing/);
  await table.keys("ArrowDown", "ArrowDown", "ArrowLeft");
  await spoken.getByText("Mohl moves 2.3 in").waitFor();
  await table.give(() => table.keys("Enter"));
  expect(await table.positionOf("Mohl")).toEqual([9.5, 37.5]);
  await table.give(() => table.keys("Control+z"));
  expect(await table.positionOf("Mohl")).toEqual([10.5, 35.5]);

  await spoken.getByText("Mohl is selected").waitFor();
  await table.press(table.button("Team pose"));
  await table.orders.getByText("Which pose").waitFor();
  await table.give(() => table.keys("Enter"));
  await table.piece("Dunn").and(table.page.getByLabel("kneeling")).waitFor();
  await table.give(() => table.keys("Control+z"));

  await spoken.getByText("Mohl is selected").waitFor();
  await table.button(/^Lutz \d+%/).waitFor();
  await table.keys("t");
  await spoken.getByText(/Mohl aims at Lutz.*Chance to hit \d+%/).waitFor();
  await table.keys("Escape");
  await spoken.getByText("Mohl is selected").waitFor();
  await table.keys("t");
  await spoken.getByText("aims at Lutz").waitFor();
  await table.keys("t", "+", "+", "+", "-");
  await table.give(() => table.keys("Enter"));

  await table.log.getByText(/Mohl (hits|misses) Novak/).waitFor();
  await table.page.locator(".tray").getByText("47/50").waitFor();
});

test("the ruler works by keys, and letter keys can be turned off", async () => {
  const table = await layOut();
  await table.select("Fleet");
  await table.keys("r", "ArrowRight", "ArrowRight", "ArrowRight", ...Array<string>(4).fill("ArrowUp"));
  await table.tag("5.0 in").waitFor();
  await table.keys("Escape", "?");

  await table.page.getByRole("dialog", { name: "Keyboard" }).waitFor();
  await expectAccessible(table.page);
  await table.page.getByRole("checkbox").press("Space");
  await table.keys("Escape");
  await table.page.getByRole("dialog").waitFor({ state: "detached" });

  await table.keys("r", "]", "ArrowLeft");
  await table.orders.getByRole("heading", { name: "Fleet sets up" }).waitFor();
});
