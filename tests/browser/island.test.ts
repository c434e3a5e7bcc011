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

/** An order's update comes before its answer, and until the answer the page takes no other order. */
async function whenReadyFor(page: Page, next: Locator): Promise<void> {
  await next.waitFor();
  await page.locator("[data-sending=true]").waitFor({ state: "detached" });
}

async function press(page: Page, name: string | RegExp): Promise<void> {
  await whenReadyFor(page, button(page, name));
  await button(page, name).click();
}

/** What is drawn on the table takes no events itself, so this points at where it lies. */
async function pointAt(page: Page, drawn: Locator, by: "mouse" | "finger" = "mouse"): Promise<void> {
  await whenReadyFor(page, drawn);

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
  await press(page, new RegExp(`^${name} Move`));
  await press(page, `Play ${name}`);
}

/** The next click would take the place of an order that is still on its way, so this waits for it. */
function moveTo(page: Page, area: string): Promise<void> {
  return new Table(page).order(new RegExp(`^${area}`));
}

/** The card allows more, so the page asks first. */
async function stopEarly(page: Page, done: string): Promise<void> {
  await press(page, done);
  await page.getByText(/^The card lets you/).waitFor();
  await press(page, done);
}

/** Every card is a 1, so the hand is one stack. */
async function playMeleeCard(page: Page, action: "Strike" | "Parry"): Promise<void> {
  await whenReadyFor(page, page.getByText(action === "Parry" ? "1 or more parries" : "Strike with which card?"));
  await page.locator(".near-hand").getByRole("button").click();
  await press(page, `${action} with the 1`);
}

test("a desktop and a phone play from the landing to a retreat into the sea", async () => {
  const { grey, brown } = await invade(DESKTOP);

  await playCard(grey, "Regroup");
  await pointAt(grey, litArea(grey, "West Beach"));
  await grey.getByRole("img", { name: "Grey 1, Grey: at West Beach, 6 men" }).waitFor();
  await press(grey, "Done moving");

  // A first tap shows the move, and a second makes it.
  await playCard(brown, "Regroup");
  await pointAt(brown, litArea(brown, "Shell Beach"), "finger");
  await brown.getByRole("heading", { name: "Brown 1 comes out at Shell Beach" }).waitFor();
  await pointAt(brown, litArea(brown, "Shell Beach"), "finger");
  await brown.getByRole("img", { name: "Brown 1, Brown: at Shell Beach" }).waitFor();
  await press(brown, "Done moving");
  await stopEarly(grey, "Done firing");

  await press(brown, "Grey 1 55 FP");
  expect(await brown.locator(".grid-chart tr[aria-current] th").textContent()).toBe("40+");
  expect(await brown.locator(".grid-chart td[aria-current]").count()).toBe(0);
  await expectAccessible(brown);
  await press(brown, /^Fire$/);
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

  await press(grey, "Rally a man: A man of Grey 1");
  await grey.getByRole("img", { name: "3 men, 1 casualty figure" }).waitFor();
  await expectAccessible(grey);
  await pointAt(grey, grey.locator(".marker-ring"));
  await grey.getByRole("img", { name: /3 men$/ }).waitFor();
  await press(grey, "Done rallying");

  await press(grey, "Hide");
  await press(grey, "Melee at Shell Beach");
  await playMeleeCard(grey, "Strike");
  await playMeleeCard(brown, "Parry");
  await playMeleeCard(brown, "Strike");
  await expectAccessible(brown);

  await whenReadyFor(grey, grey.locator(".near-hand").getByRole("button").first());
  await grey.keyboard.press("1");
  await button(grey, "Parry with the 1").waitFor();
  await expectAccessible(grey);
  await grey.keyboard.press("Enter");

  await brown.getByText("Grey holds 0").waitFor();
  await press(brown, "Play my cards for me");
  await press(brown, "Play them for me");

  for (const page of [grey, brown]) {
    await page.getByText(/Brown wins, by 200 \+ \d+ = \d+ against 5 \+/).waitFor();
    await press(page, "Back to the map");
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
  await press(grey, "Done moving");
  await playCard(brown, "Regroup");
  await moveTo(brown, "Shell Beach");
  await press(brown, "Done moving");
  await press(grey, "Brown 1 35 FP");
  await press(grey, /^Fire$/);
  await stopEarly(brown, "Done rallying");

  await playCard(grey, "Assault");
  await litArea(grey, "Long Sands").waitFor();
  await pointAt(grey, grey.getByRole("img", { name: "Grey 1, Grey" }));
  await litArea(grey, "The Dunes").waitFor();
  await moveTo(grey, "Shell Beach");
  await stopEarly(grey, "Done moving");
  await stopEarly(grey, "Done firing");

  await press(grey, "Play my cards for me");
  await press(grey, "Play them for me");
  await brown.getByText("1 or more parries").waitFor();
  await press(brown, "Play my cards for me");
  await press(brown, "Play them for me");
  await press(brown, "Back to the map");
  await litArea(brown, "Otter Bay").waitFor();
  await pointAt(brown, litArea(brown, "Barley Farm"), "finger");
  await press(brown, /^Retreat$/);
  await grey.getByRole("img", { name: "Brown 1, Brown: at Barley Farm" }).waitFor();
});
