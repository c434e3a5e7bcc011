import type { Page } from "playwright-core";
import { expect, test } from "vitest";

import { expectAccessible } from "./support/axe";
import { DESKTOP } from "./support/browser";
import { touch } from "./support/fingers";
import { startSeatedGame } from "./support/seated-games";
import { startServer } from "./support/server";
import { Battle, Table } from "./support/table";

const MARKUP_NAME = "<b>Amy</b> & <img src=x>";
const MARKUP = '<img src=x onerror="alert(1)"> <b>left</b> &amp; right';

async function talk(table: Table, channel: string, text: string): Promise<void> {
  await openChannel(table, channel);
  await table.say(text);
  await table.chat.getByText(text).waitFor();
}

function openChannel({ page }: Table, channel: string): Promise<void> {
  return page.getByRole("group", { name: "Whom to talk to" }).getByRole("button", { name: channel }).click();
}

async function selectedBy({ page }: Table): Promise<string | undefined> {
  return (await page.locator(".piece[aria-current=true]").getAttribute("aria-label"))?.split(",")[0];
}

async function openProjector(table: Table): Promise<Page> {
  const opened = table.page.context().waitForEvent("page");
  await table.page.getByRole("button", { name: "Menu" }).click();
  await table.page.getByRole("link", { name: "projector" }).click();
  return opened;
}

test("the three chats, pings and arrows reach whom they say, and markup stays text", async () => {
  const { Ann, Amy, Bob, Uma } = await startSeatedGame(await startServer(), "khril", {
    Ann: { side: 0 },
    Amy: { side: 0, name: MARKUP_NAME },
    Bob: { side: 1 },
    Uma: { umpire: true, device: DESKTOP },
  });
  const [ann, amy, bob, uma] = [new Table(Ann), new Table(Amy), new Table(Bob), new Table(Uma)];

  await talk(amy, "Blue", MARKUP);
  await talk(bob, "Umpire", "May I dig in?");
  await openChannel(bob, "Table");
  await talk(amy, "Table", "Good evening");
  await Promise.all([ann, bob, uma].map(({ chat }) => chat.getByText("Good evening").waitFor()));

  await openChannel(ann, "Blue 1 new");
  await expect.poll(() => ann.chat.innerText()).toContain(`${MARKUP_NAME} ${MARKUP}`);
  expect(await Ann.locator("img[src=x]").count()).toBe(0);
  await expect.poll(() => Bob.locator(".unread").count()).toBe(0);

  await Uma.getByRole("combobox", { name: "Talk to one player" }).selectOption({ label: "Bob (1 new)" });
  await uma.say("You may");
  await openChannel(bob, "Umpire");
  await bob.chat.getByText("You may").waitFor();
  await expectAccessible(Uma);

  await Amy.getByRole("button", { name: "Point" }).tap();
  await Amy.touchscreen.tap(300, 300);
  await Ann.getByRole("img", { name: `A ping from ${MARKUP_NAME}` }).waitFor();
  await touch(
    Amy,
    [200, 300, 400].map((x) => [{ x, y: 400 }]),
  );
  await Promise.all([Ann, Uma].map((page) => page.getByRole("img", { name: "An arrow from" }).waitFor()));
  expect(await Bob.locator(".signal").count()).toBe(0);
  await expectAccessible(Ann);

  const projector = await openProjector(uma);
  await projector.setViewportSize({ width: 1280, height: 720 });
  await projector.getByRole("status").getByText("Waiting for").waitFor();
  await projector.locator(".projector-side").getByText(MARKUP_NAME).waitFor();
  await expectAccessible(projector);
});

test("teammates act at once, and everyone sees whom the table still waits for", async () => {
  const plan = { Ann: { side: 0 }, Amy: { side: 0 }, Bob: { side: 1 } };
  const { Ann, Amy, Bob } = await startSeatedGame(await startServer(), "the-hill", plan, { together: true });
  const [ann, amy, bob] = await Promise.all([Table.still(Ann), Table.still(Amy), Table.still(Bob)]);
  await amy.order("I am done");
  await ann.order("Blue is ready");
  await bob.order("Red is ready");
  await new Battle(ann, bob).untilPrompt("Blue", /./);
  await bob.prompt.getByText("Waiting for Ann and Amy").waitFor();

  // Amy's order, which comes while Ann is making hers, neither spoils it nor has it refused.
  await Ann.locator(".reach").waitFor();
  const [anns, amys] = await Promise.all([selectedBy(ann), selectedBy(amy)]);
  await Ann.getByRole("application").press("ArrowRight");
  await ann.orders.getByRole("heading", { name: `${anns} moves` }).waitFor();
  await amy.order("Kneel");
  await ann.log.getByText(`${amys} kneels`).waitFor();
  await ann.give(() => ann.orders.locator(".confirm button").click());
  await amy.log.getByText(`${anns} moves`).waitFor();

  await ann.order("I am done");
  await Promise.all([ann, bob].map(({ prompt }) => prompt.getByText("Waiting for Amy").waitFor()));
});

test("a waiting player tries out a move, and it is never given", async () => {
  const { Ann, Bob } = await startSeatedGame(await startServer(), "khril", { Ann: { side: 0 }, Bob: { side: 1 } });
  const [ann, bob] = await Promise.all([Table.still(Ann, "touch"), Table.still(Bob)]);
  const battle = new Battle(new Table(Ann), bob);
  await battle.start();
  await battle.untilPrompt("Red", /./);
  await ann.prompt.getByText("Waiting for Bob").waitFor();

  await Ann.getByRole("button", { name: "Whole table" }).tap();
  const start = await ann.positionOf("Mohl");
  await ann.point("Mohl");
  const choice = Ann.getByRole("group", { name: "Which one?" }).getByRole("button", { name: "Mohl" });
  await choice.or(ann.orders.getByText("Only a trial.")).waitFor();
  if (await choice.isVisible()) await choice.tap();
  await Ann.locator(".reach").waitFor();

  await ann.point([10.5, 35.5]);
  await ann.orders.getByRole("heading", { name: /Mohl moves/ }).waitFor();
  await expectAccessible(Ann);

  // His go comes between the tap that shows a move and the one that would make it.
  await battle.untilPrompt("Blue", /./);
  await ann.point([10.5, 35.5]);
  await ann.press(ann.button("End the trial and play"));
  await ann.button("Suggest a move").waitFor();
  expect(await ann.positionOf("Mohl")).toEqual(start);
});
