import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";

import { expectAccessible } from "./support/axe";
import { PHONE } from "./support/browser";
import { startSoloGame } from "./support/games";
import { startServer } from "./support/server";

async function openRules(page: Page): Promise<Locator> {
  await page.getByRole("button", { name: "Rules", exact: true }).click();
  const pages = page.getByRole("region", { name: "The rules" });
  await pages.waitFor();
  return pages;
}

test("a game's rule book shows its own numbers, and whose each is", async () => {
  const bob = await startSoloGame(await startServer(), { preset: "Revised" });
  const pages = await openRules(bob);

  const differences = pages.getByRole("region", { name: "differs from the book" });
  expect(await differences.innerText()).toContain("60 (book: 80)");

  const rifle = pages.getByRole("row", { name: /^Rifle/ }).first();
  expect(await rifle.locator("mark").innerText()).toBe("60 (book: 80)");
  expect(await rifle.locator(".rule-simons").innerText()).toBe("10");
  expect(await pages.getByRole("row", { name: "Firer is kneeling" }).locator(".rule-ours").innerText()).toBe("+5");

  expect(await pages.innerText()).not.toMatch(/\]\(|\*\*|&#?\w+;/);
  await expectAccessible(bob);
});

test("the contents and the links between pages jump within the book", async () => {
  const bob = await startSoloGame(await startServer());
  const game = bob.url();
  const pages = await openRules(bob);
  await pages.getByText("This game is played by the book").waitFor();

  await pages.getByRole("link", { name: "The free table" }).first().click();
  expect(await bob.locator(":focus").innerText()).toBe("The free table");

  await bob.getByRole("navigation", { name: "Contents" }).getByRole("link", { name: "A grenade" }).click();
  expect(await bob.locator(":focus").innerText()).toBe("A grenade");
  const [heading, frame] = [await bob.locator(":focus").boundingBox(), await pages.boundingBox()];
  expect((heading?.y ?? NaN) - (frame?.y ?? NaN)).toBeCloseTo(16, -1);
  expect(bob.url()).toBe(game);

  await bob.setViewportSize(PHONE.viewport ?? { width: 0, height: 0 });
  expect(await pages.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
});
