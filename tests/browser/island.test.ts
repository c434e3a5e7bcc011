import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { expect, test } from "vitest";

import { expectAccessible } from "./support/axe";
import { DESKTOP, PHONE, TABLET } from "./support/browser";
import { type HouseRules, startGameWithRules } from "./support/house-games";
import { startServer } from "./support/server";
import { Table } from "./support/table";

const STRONG_BOXES = ["r1", "r2", "r3"].flatMap((row) => [1, 2, 3, 4].map((column) => `chart.${row}c${column}`));

function inStrongBoxes(harm: string, count: number): HouseRules {
  return Object.fromEntries(STRONG_BOXES.map((box) => [`${box}.${harm}`, count]));
}

// Whatever the dice, a strong shot does the same harm, and the side with more cards wins a melee and lives to retreat.
const CERTAIN = {
  ...inStrongBoxes("killed", 2),
  ...inStrongBoxes("rally", 2),
  ...inStrongBoxes("figures", 1),
  "melee.highest-card": 1,
  "melee.copies": 8,
  "melee.basic-cards": 0,
  "board.tokens": 1,
  "board.row-1": 200,
  "loser.killed": 0,
  "loser.rally": 0,
};

/** Brown is on a phone. */
async function invade(greyOn: BrowserContextOptions): Promise<{ grey: Page; brown: Page }> {
  const { bob, cleo } = await startGameWithRules(await startServer(), "invasion", CERTAIN, {
    bobOn: { ...greyOn, reducedMotion: "reduce" },
    cleoOn: { ...PHONE, reducedMotion: "reduce" },
  });
  return { grey: bob, brown: cleo };
}

function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole("button", { name });
}

/** What is drawn on the table takes no events itself, so this points at where it lies. */
async function pointAt(page: Page, drawn: Locator, by: "mouse" | "finger" = "mouse"): Promise<void> {
  await drawn.waitFor();

  // A panel that has just changed its size moves the table in the next frame.
  await page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
  const box = await drawn.boundingBox();
  if (!box) throw new Error("It is not on the screen.");

  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await (by === "mouse" ? page.mouse.click(x, y) : page.touchscreen.tap(x, y));
}

function litArea(page: Page, name: string): Locator {
  return page.locator(`.area-lit[data-area="${name}"]`);
}

async function playCard(page: Page, name: string): Promise<void> {
  await button(page, new RegExp(`^${name} Move`)).click();
  await button(page, `Play ${name}`).click();
}

/** The next click would take the place of an order that is still on its way, so this waits for it. */
function moveTo(page: Page, area: string): Promise<void> {
  return new Table(page).order(new RegExp(`^${area}`));
}

/** The card allows more, so the page asks first. */
async function stopEarly(page: Page, done: string): Promise<void> {
  await button(page, done).click();
  await page.getByText(/^The card lets you/).waitFor();
  await button(page, done).click();
}

/** Every card is a 1, so the hand is one stack. */
async function playMeleeCard(page: Page, action: "Strike" | "Parry"): Promise<void> {
  await page.getByText(action === "Parry" ? "1 or more parries" : "Strike with which card?").waitFor();
  await page.locator(".near-hand").getByRole("button").click();
  await button(page, `${action} with the 1`).click();
}

test("a desktop and a phone play from the landing to a retreat into the sea", async () => {
  const { grey, brown } = await invade(DESKTOP);

  await playCard(grey, "Regroup");
  await pointAt(grey, litArea(grey, "West Beach"));
  await grey.getByRole("img", { name: "Grey 1, Grey: at West Beach, 6 men" }).waitFor();
  await button(grey, "Done moving").click();

  // A first tap shows the move, and a second makes it.
  await playCard(brown, "Regroup");
  await pointAt(brown, litArea(brown, "Shell Beach"), "finger");
  await brown.getByRole("heading", { name: "Brown 1 comes out at Shell Beach" }).waitFor();
  await pointAt(brown, litArea(brown, "Shell Beach"), "finger");
  await brown.getByRole("img", { name: "Brown 1, Brown: at Shell Beach" }).waitFor();
  await button(brown, "Done moving").click();
  await stopEarly(grey, "Done firing");

  await button(brown, "Grey 1 55 FP").click();
  expect(await brown.locator(".grid-chart tr[aria-current] th").textContent()).toBe("40+");
  expect(await brown.locator(".grid-chart td[aria-current]").count()).toBe(0);
  await expectAccessible(brown);
  await button(brown, /^Fire$/).click();
  for (const page of [grey, brown]) {
    expect(await page.locator(".last-chart td[aria-current]").textContent()).toBe("2/2/1");
  }

  await playCard(grey, "Assault");
  await litArea(grey, "Long Sands").waitFor();
  await pointAt(grey, grey.getByRole("img", { name: "Grey 1, Grey" }));
  await litArea(grey, "The Dunes").waitFor();
  await pointAt(grey, grey.getByRole("img", { name: "Brown 1, Brown" }));
  await grey.getByRole("img", { name: "Grey 1, Grey: at Shell Beach, 2 men, 1 casualty figure" }).waitFor();
  await stopEarly(grey, "Done moving");
  await stopEarly(brown, "Done firing");

  await button(grey, "Rally a man: A man of Grey 1").click();
  await grey.getByRole("img", { name: "3 men, 1 casualty figure" }).waitFor();
  await expectAccessible(grey);
  await pointAt(grey, grey.locator(".marker-ring"));
  await grey.getByRole("img", { name: /3 men$/ }).waitFor();
  await button(grey, "Done rallying").click();

  await button(grey, "Hide").click();
  await button(grey, "Melee at Shell Beach").click();
  await playMeleeCard(grey, "Strike");
  await playMeleeCard(brown, "Parry");
  await playMeleeCard(brown, "Strike");
  await expectAccessible(brown);

  await grey.locator(".near-hand").getByRole("button").first().waitFor();
  await grey.keyboard.press("1");
  await button(grey, "Parry with the 1").waitFor();
  await expectAccessible(grey);
  await grey.keyboard.press("Enter");

  await brown.getByText("Grey holds 0").waitFor();
  await button(brown, "Play my cards for me").click();
  await button(brown, "Play them for me").click();

  for (const page of [grey, brown]) {
    await page.getByText(/Brown wins, by 200 \+ \d+ = \d+ against 5 \+/).waitFor();
    await button(page, "Back to the map").click();
    expect(await page.getByRole("img", { name: "Grey 1, Grey" }).count()).toBe(0);
  }
  await grey.getByRole("log").getByText("Grey 1 is driven into the sea, and is destroyed").waitFor();
  await button(brown, /^Assault Move/).waitFor();
});

test("a tablet shows the whole hand, and a beaten phone chooses where to retreat", async () => {
  const { grey, brown } = await invade(TABLET);

  await button(grey, /^Regroup Move/).waitFor();
  const hand = grey.locator(".chosen-cards");
  expect(await hand.evaluate((cards) => cards.scrollWidth - cards.clientWidth)).toBe(0);

  await playCard(grey, "Regroup");
  await moveTo(grey, "West Beach");
  await button(grey, "Done moving").click();
  await playCard(brown, "Regroup");
  await moveTo(brown, "Shell Beach");
  await button(brown, "Done moving").click();
  await button(grey, "Brown 1 35 FP").click();
  await button(grey, /^Fire$/).click();
  await stopEarly(brown, "Done rallying");

  await playCard(grey, "Assault");
  await litArea(grey, "Long Sands").waitFor();
  await pointAt(grey, grey.getByRole("img", { name: "Grey 1, Grey" }));
  await litArea(grey, "The Dunes").waitFor();
  await moveTo(grey, "Shell Beach");
  await stopEarly(grey, "Done moving");
  await stopEarly(grey, "Done firing");

  for (const page of [grey, brown]) {
    await button(page, "Play my cards for me").click();
    await button(page, "Play them for me").click();
  }
  await button(brown, "Back to the map").click();
  await litArea(brown, "Otter Bay").waitFor();
  await pointAt(brown, litArea(brown, "Barley Farm"), "finger");
  await button(brown, /^Retreat$/).click();
  await grey.getByRole("img", { name: "Brown 1, Brown: at Barley Farm" }).waitFor();
});
