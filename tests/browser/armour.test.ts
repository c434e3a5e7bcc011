// Tank Country through each of its special steps. House rules make sure of whatever the dice could change.
import type { BrowserContextOptions } from "playwright-core";
import { expect, test } from "vitest";

import { expectAccessible } from "./support/axe";
import { DESKTOP, openDevice, PHONE } from "./support/browser";
import { joinGame } from "./support/games";
import { type HouseRules, invitationsWithRules } from "./support/house-games";
import { startServer } from "./support/server";
import { Table } from "./support/table";

// Only Blue's heavy tanks and guns, and Red's, reach the enemy, and they see over everything from where they start.
const AT_LONG_RANGE = {
  "heavy-tanks.range": 96,
  "anti-tank-guns.range": 96,
  "unit.height": 4,
  "terrain.building-height": 1,
  "terrain.woods-height": 1,
};

/** One member plays both sides, up to Blue's first fire. */
async function openFire(preset: string, rules: HouseRules, device: BrowserContextOptions): Promise<Table> {
  const server = await startServer();
  const [blue = "", red = ""] = invitationsWithRules(server, "tank-country", { ...AT_LONG_RANGE, ...rules }, preset);

  const page = await openDevice(device);
  await joinGame(page, blue, "Bob");
  await page.goto(red);
  await page.getByRole("button", { name: "Play both sides" }).click();
  await page.waitForURL(/#game=/);

  const table = await Table.still(page, device.hasTouch ? "touch" : "mouse");
  await table.order("Blue is ready");
  await table.order("Red is ready");
  while (!/Blue\. (Swath fire|Fire)/.test(await table.prompt.innerText())) await endStep(table);
  await table.orders.getByRole("group", { name: "Best targets" }).waitFor();
  return table;
}

async function endStep(table: Table): Promise<void> {
  await table.press(table.button(/^(End move|Cease fire)$/));
  await table.give(() => table.press(table.orders.locator(".confirm button")));
}

function conditionOf(table: Table, name: string): Promise<string | null> {
  return table.piece(name).getAttribute("aria-label");
}

test("a split is compared and chosen, fire is divided, and the damage is assessed", async () => {
  const table = await openFire("impact", { "impact.blow-up": 100 }, DESKTOP);
  const { orders, page } = table;
  const odds = orders.getByRole("list", { name: "Outcomes" });
  const taken = orders.getByRole("button", { pressed: true });

  await table.point("Mammoth");
  await expect.poll(() => taken.textContent()).toBe("100 + 80 1 to 4 hits");
  expect(await odds.textContent()).not.toContain("Miss");

  await table.press(table.button("60 + 60 + 60 0 to 6 hits"));
  await expect.poll(() => odds.textContent()).toContain("6.4% Miss");
  await expectAccessible(page);

  await page.keyboard.press("+");
  await table.tag("70 + 70 + 40").waitFor();
  await page.keyboard.press("3");
  await table.tag("50 + 50 + 40 + 40").waitFor();
  await table.give(() => page.keyboard.press("Enter"));
  expect((await table.logLines()).join().match(/Needed \d+/g)).toEqual(
    [50, 50, 40, 40].map((part) => `Needed ${part}`),
  );

  // A part of 100 cannot miss, and then its marker cannot fail to blow up a token.
  await table.press(table.button("Divide between targets"));
  await table.press(table.button("Viper 100%"));
  await table.press(orders.getByRole("group", { name: "Part 1" }).getByRole("button", { name: "Max" }));
  await orders.getByText("20 IP left").waitFor();
  await table.point("Lion");
  await orders.getByText("20 at Lion and 100 at Viper", { exact: true }).waitFor();
  await table.order("Fire");

  if ((await table.prompt.innerText()).includes("Red. Fire")) await endStep(table);
  await table.log.getByText("A token of Viper blows up").waitFor();
  expect(await conditionOf(table, "Viper")).toContain("2 tokens, IP 60");
  expect(await table.piece("Viper").locator("use").getAttribute("href")).toBe("#unit-infantry-2");
});

test("on a phone, a swath is split by touch and falls on the units in it", async () => {
  const table = await openFire("swath", { "fire.swath-radius": 7, "impact.blow-up": 0 }, PHONE);

  await table.point("Viper");
  await table.orders.getByRole("heading", { name: "Anvil fires a swath" }).waitFor();
  await table.press(table.button("60 + 60 + 60 0 to 6 hits"));
  await table.orders.getByText("IP in 3 parts").waitFor();
  await table.press(table.button("More part 1"));
  await expect.poll(() => table.orders.getByRole("textbox", { name: "Part 3" }).inputValue()).toBe("40");
  await table.order("Fire");

  await table.press(table.page.getByRole("button", { name: "Log" }));
  await table.log.getByText("It catches Mammoth, Leopard and Viper").waitFor();
  const struck = (await table.logLines()).join().matchAll(/Anvil (?:hits|misses) ([A-Z][a-z]+)/g);
  expect([...struck].map(([, name]) => name).sort()).toEqual(["Leopard", "Mammoth", "Viper"]);
});

test("a failed reaction crosses boxes off the chart on the target's sheet", async () => {
  const table = await openFire("reaction", { "reaction.fired-on": -100 }, DESKTOP);

  await table.page.keyboard.press("t");
  await table.orders.getByRole("heading", { name: "Anvil aims at Mammoth" }).waitFor();
  await table.order("Fire");
  expect(await conditionOf(table, "Mammoth")).toContain("2 tokens, 3 boxes crossed");

  await table.point("Mammoth");
  await expect.poll(() => table.orders.locator(".sum").textContent()).toMatch(/Target's chart\s*−12/);

  const { x, y } = await table.pixelOf("Mammoth");
  await table.page.mouse.click(x, y, { button: "right" });
  const chart = table.page.getByRole("img", { name: "Chart: 3 of 8 boxes crossed" });
  expect(await chart.locator(".box:not(.box-crossed)").allTextContents()).toEqual(["12", "15", "18", "21", "24"]);
  await expectAccessible(table.page);
});
