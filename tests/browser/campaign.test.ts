import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { expect, test } from "vitest";

import { expectAccessible } from "./support/axe";
import { DESKTOP, TABLET } from "./support/browser";
import { type Sitting, startSeatedGame } from "./support/seated-games";
import { startServer } from "./support/server";
import { Table } from "./support/table";

const MAP_INCHES = 72;
const BATTLE = "The battle of Khril";

function still(device: BrowserContextOptions): BrowserContextOptions {
  return { ...device, reducedMotion: "reduce" };
}

const PLAYERS = {
  Bob: { side: 0, device: still(DESKTOP) },
  Cleo: { side: 1, device: still(TABLET) },
} satisfies Record<string, Sitting>;

function mapOn(page: Page): Table {
  return new Table(page, "mouse", MAP_INCHES);
}

function region({ page }: Table, name: string): Locator {
  return page.getByRole("img", { name: new RegExp(`^${name}: worth`) });
}

function forceCard({ page }: Table, name: string): Locator {
  return page.locator(".force-card").filter({ hasText: name });
}

function form({ page }: Table): Locator {
  return page.getByRole("dialog", { name: BATTLE });
}

function inForm(map: Table, name: string | RegExp): Locator {
  return form(map).getByRole("button", { name, exact: true });
}

async function march(map: Table, force: string, to: string): Promise<void> {
  await forceCard(map, force).click();
  await map.orders.getByRole("heading", { name: force }).waitFor();
  await map.order(new RegExp(`^${to}`));
}

async function sendOrders(map: Table): Promise<void> {
  await map.button("Send the orders").click();
  await map.order("Send");
}

/** Blue takes Khril in the first turn, and Red attacks it in the second. */
async function meetInKhril(blue: Table, red: Table): Promise<void> {
  await march(red, "Jaegers", "Four Ways");
  await sendOrders(red);
  await sendOrders(blue);

  await red.page.getByText("Turn 2 of 8").first().waitFor();
  await march(red, "Jaegers", "Khril");
  await sendOrders(red);
  await sendOrders(blue);
}

async function giveBattle(map: Table, way: RegExp): Promise<void> {
  await map.button("Give battle").click();
  await inForm(map, way).click();
  await form(map).getByRole("button", { name: way, pressed: true }).waitFor();
  await map.give(() => inForm(map, "Give battle").click());
}

async function reportBlueWin(blue: Table, red: Table): Promise<void> {
  await blue.button("Report the result").click();
  await inForm(blue, "Blue").click();

  // To change the first figure must not lose the second.
  await form(blue).getByRole("group", { name: "did Red lose" }).getByRole("button", { name: "60" }).click();
  await form(blue).getByRole("group", { name: "did Blue lose" }).getByRole("button", { name: "20" }).click();
  await form(blue).getByText("Rangers would go from strength 100 to 90.").waitFor();
  await expectAccessible(blue.page);
  await inForm(blue, "Report").click();

  await red.orders.getByText(/Reported: Blue wins.*20%.*60%/).waitFor();
}

test("a turn goes from orders on the map to a battle, and back to the campaign", async () => {
  const { Bob, Cleo } = await startSeatedGame(await startServer(), "long-front", PLAYERS);
  const [blue, red] = [mapOn(Bob), mapOn(Cleo)];

  // A click on a friend in a lit region selects it, and a click on the ground orders the march.
  await Bob.locator('.area-lit[data-area="Birchwood"]').waitFor();
  await blue.point("Rangers");
  await Bob.locator('.area-lit[data-area="Khril"]').waitFor();
  await blue.give(() => blue.point([30, 22]));
  await forceCard(blue, "Rangers").getByText("March to Khril").waitFor();
  await blue.orders.getByRole("heading", { name: "Guards" }).waitFor();
  await expectAccessible(Bob);

  expect(await Bob.locator(".marches .march-arrow").count()).toBe(1);
  expect(await Cleo.locator(".march-arrow").count()).toBe(0);
  expect(await red.piece("Rangers").count()).toBe(0);
  await expect.poll(() => Cleo.locator(".regions-unseen").getAttribute("d")).toBeTruthy();

  await meetInKhril(blue, red);
  expect(await region(red, "Khril").getAttribute("aria-label")).toBe("Khril: worth 3, Fire teams, owned by Blue");
  await giveBattle(red, /^Online/);
  await giveBattle(blue, /^Online/);

  for (const { page } of [blue, red]) {
    await page.getByRole("link", { name: "Go to the battle" }).click();
    await page.getByRole("heading", { level: 1, name: BATTLE }).waitFor();
  }
  await red.chooseFromMenu(/concede/i);
  await red.orders.locator(".confirm button").click();

  for (const { page } of [blue, red]) {
    await page.getByRole("dialog", { name: "Blue wins" }).getByRole("link", { name: "Back to the campaign" }).click();
  }
  await red.button("Four Ways").click();
  await red.order("Retreat");

  await Bob.getByText("Turn 3 of 8").first().waitFor();
  expect(await blue.piece("Jaegers").getAttribute("aria-label")).toBe("Jaegers, Red: in Four Ways");
  await Bob.getByRole("button", { name: "Diary" }).click();
  expect(await Bob.getByRole("article", { name: BATTLE }).innerText()).toMatch(/Blue wins/);
});

test("a battle on a player's table is printed, reported and confirmed", async () => {
  const { Bob, Cleo } = await startSeatedGame(await startServer(), "long-front", PLAYERS);
  const [blue, red] = [mapOn(Bob), mapOn(Cleo)];

  await march(blue, "Rangers", "Khril");
  await meetInKhril(blue, red);
  await giveBattle(blue, /^On Blue's table/);
  await giveBattle(red, /^On Blue's table/);

  const [sheet] = await Promise.all([Bob.waitForEvent("popup"), blue.button("Print the sheet").click()]);
  await sheet.getByRole("heading", { name: BATTLE }).waitFor();
  expect(await sheet.evaluate(() => document.adoptedStyleSheets[0]?.cssRules.length)).toBeGreaterThan(0);
  await sheet.close();

  await reportBlueWin(blue, red);
  await red.button("Confirm the result").click();
  await form(red).getByText("Jaegers would go from strength 100 to 55.").waitFor();
  await inForm(red, "Confirm").click();
  await forceCard(red, "Jaegers").getByText("55").waitFor();

  // Of nine men, 60% is five.
  await Cleo.getByRole("button", { name: "The men" }).click();
  const roll = Cleo.getByRole("table", { name: "Jaegers" });
  await expect.poll(() => roll.getByRole("cell", { name: "Khril, turn 2" }).count()).toBe(5);

  await Bob.getByRole("button", { name: "Diary" }).click();
  const [diary] = await Promise.all([
    Bob.waitForEvent("download"),
    Bob.getByRole("button", { name: "Download the whole diary" }).click(),
  ]);
  expect(diary.suggestedFilename()).toMatch(/\.html$/);
});

test("a disputed result goes to the umpire, who need not step in for a player to rule on it", async () => {
  const seats = { ...PLAYERS, Uma: { umpire: true, device: still(TABLET) } };
  const { Bob, Cleo, Uma } = await startSeatedGame(await startServer(), "long-front", seats);
  const [blue, red, umpire] = [mapOn(Bob), mapOn(Cleo), mapOn(Uma)];

  await march(blue, "Rangers", "Khril");
  await meetInKhril(blue, red);
  await giveBattle(blue, /^On Blue's table/);
  await giveBattle(red, /^As Blue likes/);
  await reportBlueWin(blue, red);

  await red.button("Dispute it").click();
  await form(red).getByText("The umpire will rule on it.").waitFor();
  await inForm(red, "Dispute").click();

  await umpire.button("Rule on the result").click();
  await form(umpire).getByRole("group", { name: "did Red lose" }).getByRole("button", { name: "40" }).click();
  await inForm(umpire, "Rule so").click();
  await forceCard(red, "Jaegers").getByText("70").waitFor();
});
