// One member plays both sides, with a mouse.
import { expect, test } from "vitest";

import { expectAccessible } from "./support/axe";
import { type GameChoices, startSoloGame } from "./support/games";
import { startServer } from "./support/server";
import { Battle, Table } from "./support/table";

/** The camera goes to the first man's reach when that comes, so this waits for it. */
async function layOut(choices: Pick<GameChoices, "preset"> = {}): Promise<Table> {
  const table = await Table.still(await startSoloGame(await startServer(), choices));
  await table.page.locator(".reach").waitFor();
  return table;
}

/** With Fleet, of Blue's Team 2, selected. */
async function startBattle(): Promise<Table> {
  const table = await layOut();
  const battle = new Battle(table);
  await battle.start();
  await battle.untilTeamActs("Blue", 2);
  await table.select("Fleet");
  return table;
}

test("a man is set up by a click or a drag, and only in his zone", async () => {
  const table = await layOut();
  const { page } = table;
  expect(await page.locator(".zone").count()).toBe(2);
  await expectAccessible(page);

  await table.point("Pike");
  await table.orders.getByRole("heading", { name: "Pike" }).waitFor();
  await table.point([30, 20]);
  await table.orders.getByRole("alert").getByText("That is outside your set-up zone.").waitFor();
  await table.give(() => table.point([69, 19]));
  expect(await table.positionOf("Pike")).toEqual([69, 19]);

  await table.give(async () => {
    await table.hover("Dunn");
    await page.mouse.down();
    await table.hover([3, 26]);
    await table.orders.getByRole("heading", { name: "Dunn" }).waitFor();
    await page.locator(".reach").waitFor();
    await table.hover([2, 25.5]);
    await page.locator(".ghost").waitFor();
    await page.mouse.up();
  });
  expect(await table.positionOf("Dunn")).toEqual([2, 25.5]);
});

test("a move shows its ghost and inches, takes one click, and can be undone", async () => {
  const table = await startBattle();
  await table.hover([10.9, 26.5]);
  await table.tag(/^(3\.9|4) in · 1 action/).waitFor();
  expect(await table.page.locator(".ghost").count()).toBe(1);

  await table.give(() => table.point([11, 26.5]));
  expect(await table.positionOf("Fleet")).toEqual([11, 26.5]);

  await table.give(() => table.page.getByRole("button", { name: "Undo" }).click());
  expect(await table.positionOf("Fleet")).toEqual([7, 26.5]);
  expect(await table.log.locator("s").filter({ hasText: "Fleet moves" }).count()).toBe(1);
});

test("a double click gives one order", async () => {
  const table = await startBattle();
  const { mouse } = table.page;

  // The second click comes after the first order is through, when another button or man has taken its place.
  const kneel = await table.button("Kneel").boundingBox();
  await table.order("Kneel");
  await mouse.move((kneel?.x ?? 0) + 20, (kneel?.y ?? 0) + 20);
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });

  await table.select("Mohl");

  // The first click was on something that has since left the table, such as an arrow at its edge.
  await table.hover([10.5, 34.5]);
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });

  const { x, y } = await table.pixelOf([10.5, 35.5]);
  await table.give(() => mouse.dblclick(x, y));

  await table.say("Done");
  await table.chat.getByText("Done").waitFor();
  expect(await table.log.locator(".entry-pose, .entry-move").count()).toBe(2);
  expect(await table.positionOf("Mohl")).toEqual([10.5, 35.5]);
});

test("a team moves in formation, and changes pose, as one order each", async () => {
  const table = await startBattle();
  await table.button("Move team").click();
  await table.orders.getByText("Move where?").waitFor();
  await table.hover([10.5, 26.5]);
  await expect.poll(() => table.page.locator(".ghost").count()).toBe(3);
  await table.give(() => table.point([10.5, 26.5]));
  expect([await table.positionOf("Mohl"), await table.positionOf("Dunn")]).toEqual([
    [10.5, 29.5],
    [8, 28],
  ]);

  await table.button("Team pose").click();
  await table.orders.getByText("Which pose").waitFor();
  await table.order("Go prone");
  expect(await table.page.getByRole("img", { name: /Blue: prone/ }).count()).toBe(3);
  expect(await table.button("End Team 2's go").getAttribute("class")).toContain("go");
});

test("an enemy who cannot be shot says why, and any man's data sheet can be read", async () => {
  const table = await startBattle();
  await table.point("Kemp");
  expect(await table.orders.getByRole("alert").innerText()).toMatch(/Fleet cannot see Kemp/);

  const { x, y } = await table.pixelOf("Novak");
  await table.page.mouse.click(x, y, { button: "right" });
  expect(await table.page.locator(".inspector").innerText()).toMatch(/Novak.*CE\s+100.*LMG\s+50\/50/s);

  await table.chooseFromMenu("All data sheets");
  await expect.poll(() => table.page.getByRole("dialog").locator(".data-sheet").count()).toBe(18);
  await expectAccessible(table.page);
});

test("the ruler measures and the sight tool shows what a man sees, and neither gives an order", async () => {
  const table = await startBattle();
  const { page } = table;

  await page.getByRole("button", { name: "Ruler" }).click();
  await table.point("Fleet");
  await table.point("Lutz");
  await table.tag("59.2 in").waitFor();

  await page.getByRole("button", { name: "Sight" }).click();
  await table.orders.locator("b", { hasText: "Fleet sees none of the enemy." }).waitFor();
  await table.point("Novak");
  await table.orders.locator("b", { hasText: "Novak sees none of the enemy." }).waitFor();
  expect(await page.locator(".sight .unseen").count()).toBe(1);
  await expectAccessible(page);

  await table.point([10, 26.5]);
  await table.button("Back to the game").click();
  await table.order("Kneel");
  expect(await table.positionOf("Fleet")).toEqual([7, 26.5]);
});

test("the table zooms, pans and fits, while labels keep their size", async () => {
  const table = await layOut();
  const { mouse } = table.page;
  const whole = await table.framing();
  const label = await table.tag("Khril Manor · 4 VP").boundingBox();

  await table.hover([50, 18]);
  await mouse.wheel(0, -400);
  await expect.poll(async () => (await table.framing()).inch).toBeCloseTo(2 * whole.inch, 0);
  expect((await table.tag("Khril Manor · 4 VP").boundingBox())?.width).toBe(label?.width);

  const before = await table.pixelOf([50, 18]);
  await mouse.down();
  await mouse.move(before.x - 120, before.y + 60, { steps: 3 });
  await mouse.up();
  await expect.poll(async () => (await table.pixelOf([50, 18])).x).toBeCloseTo(before.x - 120, -1);

  await table.page.getByRole("button", { name: "Whole table" }).click();
  await expect.poll(async () => (await table.framing()).inch).toBeCloseTo(whole.inch, 1);
});

test("markup in the chat stays text, and a line that is too long is refused and kept", async () => {
  const table = await layOut();
  const markup = `<img src=x onerror="alert(1)"> <b>bold</b> &amp;`;
  await table.say(markup);
  await expect.poll(() => table.chat.innerText()).toBe(`Bob ${markup}`);

  await table.say("x".repeat(501));
  await table.page.getByRole("alert").getByText("500").waitFor();
  expect(await table.page.getByRole("textbox", { name: "Message" }).inputValue()).toHaveLength(501);
});

test("the menu tells what differs from the book, and concedes", async () => {
  const table = await layOut({ preset: /revised|second thoughts/i });
  const dialog = table.page.getByRole("dialog");

  await table.chooseFromMenu("Briefing");
  await dialog
    .getByRole("listitem")
    .filter({ hasText: /rifle.* 60 \(book: 80\)/i })
    .waitFor();
  await expectAccessible(table.page);
  await dialog.getByRole("button", { name: "Close" }).click();

  await table.chooseFromMenu("Red: Concede");
  await table.order("Concede");
  await dialog.getByRole("heading", { name: "Blue wins" }).waitFor();
});
