import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";

import { expectAccessible } from "./support/axe";
import { PHONE } from "./support/browser";
import { startSeatedGame } from "./support/seated-games";
import { startServer } from "./support/server";
import { Table } from "./support/table";

const COMPUTER = { side: 1, bot: "scripted" };

function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole("button", { name, exact: true });
}

/** Skips the computer's orders until it is the player's go. */
async function skipToOwnGo({ page, prompt }: Table): Promise<void> {
  await expect
    .poll(async () => {
      await page.evaluate(() => document.querySelector<HTMLElement>(".pace .go")?.click());
      return prompt.getAttribute("data-state");
    })
    .toBe("Your go");
}

/** From now on, counts the notes that the page plays and keeps each title that its tab has. */
async function recordCalls(page: Page): Promise<() => Promise<{ notes: number; titles: string[] }>> {
  const record = await page.evaluateHandle(() => {
    const calls = { notes: 0, titles: [] as string[] };
    OscillatorNode.prototype.start = () => void (calls.notes += 1);
    OscillatorNode.prototype.stop = () => undefined;
    new MutationObserver(() => calls.titles.push(document.title)).observe(document.head, {
      childList: true,
      subtree: true,
    });
    return calls;
  });
  return () => record.jsonValue();
}

test("a first game against the computer teaches itself, suggests a move, and calls the player back", async () => {
  const { Ann: page } = await startSeatedGame(await startServer(), "khril", { Ann: { side: 0 }, computer: COMPUTER });
  const table = await Table.still(page, "touch");
  const hint = page.getByRole("complementary", { name: "Hint" });

  await hint.getByText("Press “Blue is ready” to begin").waitFor();
  await table.order("Blue is ready");
  await skipToOwnGo(table);
  await hint.getByText(/is selected\. Tap the outlined ground to move/).waitFor();
  await expect.poll(() => page.title()).toBe("Your go · The Battle of Khril");
  await expectAccessible(page);

  const update = await table.orders.getAttribute("data-update");
  await table.press(table.button("Suggest a move"));
  await table.orders.getByText("A suggestion.").waitFor();
  expect(await table.orders.getAttribute("data-update")).toBe(update);
  await table.give(() => table.press(table.orders.locator(".confirm button")));
  await skipToOwnGo(table);
  expect(await hint.getByText("is selected").count()).toBe(0);

  // Not every go is followed by one of the computer's, so he passes until one is.
  const calls = await recordCalls(page);
  do {
    await new Table(page).endGo();
    await skipToOwnGo(table);
  } while (!(await calls()).titles.includes("The Battle of Khril"));
  await expect.poll(async () => (await calls()).notes).toBeGreaterThan(0);
  await expect.poll(() => page.title()).toMatch(/^Your go/);

  await table.press(button(page, "No more hints"));
  await page.reload();
  await table.button("Suggest a move").waitFor();
  expect(await hint.count()).toBe(0);
});

test("on the island and on a phone, suggestions alone carry a player through his goes", async () => {
  const { Ann: page } = await startSeatedGame(await startServer(), "invasion", {
    Ann: { side: 0, device: PHONE },
    computer: COMPUTER,
  });
  await page.emulateMedia({ reducedMotion: "reduce" });
  const table = new Table(page);

  for (let orders = 0; orders < 3; orders++) {
    await skipToOwnGo(table);
    await table.button("Suggest a move").click();
    await table.orders.getByText("A suggestion.").waitFor();
    if (orders === 0) await expectAccessible(page);
    await table.give(() => table.orders.locator(".confirm button").click());
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("a player gives his seat to the computer, which plays for him, and takes it back", async () => {
  const { Ann, Bob } = await startSeatedGame(await startServer(), "khril", { Ann: { side: 0 }, Bob: { side: 1 } });
  const [ann, bob] = await Promise.all([Table.still(Ann), Table.still(Bob)]);

  await ann.chooseFromMenu("Who plays what");
  await button(Ann, "Pass it on").tap();
  await expectAccessible(Ann);
  await Ann.getByRole("group", { name: "Pass it to" }).getByRole("button", { name: "Computer: Regular" }).tap();
  await bob.log.getByText("Blue is ready").waitFor();
  await Bob.locator(".players", { hasText: "Computer" }).waitFor();

  await Ann.keyboard.press("Escape");
  await Ann.getByText(/has passed to the computer/).waitFor();
  await expect.poll(() => ann.prompt.getAttribute("data-state")).toBe("Watching");
  await button(Ann, "Take my seat back").tap();
  await Bob.locator(".players", { hasText: "Ann" }).waitFor();
  await Ann.locator(".players", { hasText: "Ann (you)" }).waitFor();
});
