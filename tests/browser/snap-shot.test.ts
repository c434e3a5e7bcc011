import { expect, test } from "vitest";

import { expectAccessible } from "./support/axe";
import { PHONE } from "./support/browser";
import { type HouseRules, startGameWithRules } from "./support/house-games";
import { startServer } from "./support/server";
import { Battle, Table } from "./support/table";

// Cobb sees Moser from where he starts, and is sure to hit him. Each man has one card a turn.
const CERTAIN = { "terrain.woods-depth": 20, "rifle.chance": 300, "deck.recruit": 1, "deck.veteran": 1 };

async function meetAtCrossroads(rules: HouseRules): Promise<{ battle: Battle; blue: Table; red: Table }> {
  const server = await startServer();
  const { bob, cleo } = await startGameWithRules(server, "crossroads", { ...CERTAIN, ...rules }, { cleoOn: PHONE });
  const blue = await Table.still(bob, "mouse", 48);
  const red = await Table.still(cleo, "touch", 48);
  const battle = new Battle(blue, new Table(cleo));

  await battle.start();
  return { battle, blue, red };
}

/** The man whose card it is, once he can be given orders. */
async function manDrawn(table: Table): Promise<string> {
  await table.page.locator(".reach").waitFor();
  return /(\w+)'s card/.exec(await table.prompt.innerText())?.[1] ?? "";
}

async function expectStance(table: Table, name: string, stance: RegExp): Promise<void> {
  await expect.poll(() => table.piece(name).getAttribute("aria-label")).toMatch(stance);
}

test("a move ends in any pose and facing, by mouse and by keyboard", async () => {
  const { battle, blue } = await meetAtCrossroads({});

  await battle.untilPrompt("Blue", /'s card/);
  const byMouse = await manDrawn(blue);
  await blue.give(() => blue.point([6.5, 8.5]));
  await blue.order("Kneel");
  await blue.press(blue.button("Turn"));
  await blue.button("North").waitFor();
  await expectAccessible(blue.page);
  await blue.give(() => blue.point([6.5, 16]));
  await expectStance(blue, byMouse, /kneeling.*facing south$/);
  await blue.endGo();

  await battle.untilPrompt("Blue", /'s card/);
  const byKeys = await manDrawn(blue);
  await blue.page.keyboard.press("ArrowDown");
  await blue.button("Prone").waitFor();
  await blue.page.keyboard.press("3");
  const facing = blue.orders.getByRole("group", { name: "Facing" }).locator("output");
  await blue.orders.getByRole("button", { name: "Prone", pressed: true }).waitFor();
  for (let turns = 0; turns < 8 && (await facing.innerText()) !== "north"; turns++) {
    const before = await blue.orders.locator(".turner .facing-arrow").getAttribute("style");
    await blue.page.keyboard.press("-");
    await expect.poll(() => blue.orders.locator(".turner .facing-arrow").getAttribute("style")).not.toBe(before);
  }
  await blue.give(() => blue.page.keyboard.press("Enter"));
  await expectStance(blue, byKeys, /prone.*facing north$/);
});

test("on a phone, the pose is chosen with the route, and the facing on a compass", async () => {
  const { battle, blue, red } = await meetAtCrossroads({});

  await battle.untilPrompt("Red", /'s card/);
  const byTouch = await manDrawn(red);
  await red.point([39.5, 27.5]);
  await red.press(red.button("Kneeling"));
  await red.orders.getByRole("button", { name: "Kneeling", pressed: true }).waitFor();
  await expectAccessible(red.page);
  await red.order("Move");
  await red.press(red.button("Turn"));
  await red.order("South-east");
  await expectStance(blue, byTouch, /kneeling.*facing south-east$/);
});

test("a shot is previewed on the nomograph, and the roll is marked on it afterwards", async () => {
  const { battle, blue } = await meetAtCrossroads({ "kill.test": false });

  await battle.untilPrompt("Blue", /Cobb's card/);
  await blue.press(blue.button(/^Moser \d+%/));
  await blue.orders.getByRole("img", { name: /^Nomograph: 3 rounds at 41 in/ }).waitFor();
  await blue.press(blue.button("Fewer rounds"));
  await blue.orders.getByRole("img", { name: /^Nomograph: 2 rounds at 41 in.*100 read 49/ }).waitFor();
  await expectAccessible(blue.page);
  await blue.order("Fire");

  const marked = await blue.log.getByRole("img", { name: /^Nomograph/ }).getAttribute("aria-label");
  const [, dice = NaN, value = NaN] = /Dice of (\d+) read (\d+)/.exec(marked ?? "")?.map(Number) ?? [];
  expect(value).toBe(Math.max(1, Math.round((dice * 3 * (120 - 41)) / (4 * 120))));
  expect(await blue.log.locator(".trace-reading").textContent()).toBe(String(value));
  await blue.log.getByText(`Moser loses ${value + 1} CE`).waitFor();
});

test("the kill test takes a man and his cards out of the game, which plays to its end", async () => {
  const { battle, blue, red } = await meetAtCrossroads({ "kill.die": 2, "game.turns": 1 });

  await battle.untilPrompt("Blue", /Cobb's card/);
  await blue.press(blue.button(/^Moser \d+%/));
  await blue.order("Fire");
  await blue.log.getByText("Moser is killed outright").waitFor();
  await red.piece("Moser").waitFor({ state: "detached" });

  await battle.playOut();
  const log = (await blue.logLines()).join("\n");
  expect(log.slice(log.indexOf("killed outright"))).not.toContain("card: Moser");
  await red.page.getByRole("dialog").getByText("Blue wins").waitFor();
});
