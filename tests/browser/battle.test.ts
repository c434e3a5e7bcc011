import { expect, test } from "vitest";

import { expectAccessible } from "./support/axe";
import { openDevice } from "./support/browser";
import { createGame, joinGame, onlookersLink, startGame, startSoloGame } from "./support/games";
import { startServer } from "./support/server";
import { Battle, Table } from "./support/table";

async function throwGrenade(table: Table): Promise<void> {
  await table.select("Dunn");
  await table.button("Grenade").click();
  await table.orders.getByText("Throw it where?").waitFor();
  await table.point([21.8, 38.8]);

  await table.orders.getByRole("heading", { name: "Dunn throws a grenade" }).waitFor();
  expect(await table.page.locator(".preview-marks .line-landing").count()).toBe(3);
  expect(await table.page.locator(".preview-marks .blast").count()).toBe(3);
  expect(await table.orders.innerText()).not.toContain("your own men");
  await table.order("Throw");
}

/** Checks that the badge, the sum and the log agree. */
async function shoot(table: Table, firer: string, target: string): Promise<void> {
  await table.select(firer);
  await table
    .tag(/^\d+%$/)
    .first()
    .waitFor();
  await table.point(target);
  await table.orders.getByRole("heading", { name: `${firer} aims at ${target}` }).waitFor();

  const total = table.orders.locator(".total strong");
  const withOneRound = Number.parseInt(await total.innerText());
  await table.button("More rounds").dblclick();
  await expect.poll(() => total.innerText()).toBe(`${withOneRound + 6}%`);

  const terms = await table.orders.locator(".sum dd").allInnerTexts();
  expect(terms.reduce((sum, term) => sum + Number(term.replace("−", "-")), 0)).toBe(withOneRound + 6);
  expect(await table.page.locator(".tag-big").innerText()).toBe(`${withOneRound + 6}%`);
  await expectAccessible(table.page);
  await table.order("Fire");

  const line = table.log.getByRole("button", { name: new RegExp(`${firer} (hits|misses) ${target}`) });
  const [, outcome, needed, rolled] = /(hits|misses).*Needed (\d+), rolled (\d+)/s.exec(await line.innerText()) ?? [];
  expect(Number(needed)).toBe(withOneRound + 6);
  expect(outcome).toBe(Number(rolled) <= Number(needed) ? "hits" : "misses");
  expect(await table.page.locator(".callout").innerText()).toContain(`Needed ${needed}, rolled ${rolled}`);

  await line.click();
  await expect.poll(() => table.log.locator(".sum dd").allInnerTexts()).toEqual(terms);
}

async function spray(table: Table): Promise<void> {
  await table.select("Mohl");
  await table.button("Spray").click();
  await table.orders.getByText("Start the sweep at whom?").waitFor();
  await table.point("Lutz");
  await table.orders.getByText("End the sweep at whom?").waitFor();
  await table.point("Novak");

  await table.page.locator(".preview-marks .strip").waitFor({ state: "attached" });
  expect(await table.orders.innerText()).toMatch(/\d+ wasted/);
  await table.order("Spray");
}

test("two players move, throw, shoot and spray by clicking, and play to the result", async () => {
  const { bob, cleo } = await startGame(await startServer());
  const battle = new Battle(await Table.still(bob), await Table.still(cleo));
  const { blue, red } = battle;
  await expect.poll(() => bob.getByRole("banner").innerText()).toMatch(/Cleo\s+Red, online/);

  await battle.start();
  await battle.faceOff();
  await expect.poll(() => red.positionOf("Mohl")).toEqual([10.5, 35.5]);

  // Whatever the dice do, nobody who is still needed is shot at first.
  await battle.untilTeamActs("Blue", 2);
  await throwGrenade(blue);
  await shoot(blue, "Fleet", "Orlov");
  await spray(blue);

  await red.log.getByText(/Dunn's grenade lands/).waitFor();
  await red.log.getByText(/Fleet (hits|misses) Orlov/).waitFor();
  await red.log.getByText(/Mohl (hits|misses) Novak/).waitFor();

  await battle.playOut();
  for (const page of [bob, cleo]) {
    const result = page.getByRole("dialog", { name: /wins|A draw/ });
    await result.getByText("The dice check out.").waitFor();
    expect(await result.innerText()).toMatch(/After 8 turns.*Lost 0%: 0 of 900 CE/s);
  }
  await expectAccessible(bob);
});

test("players agree to score the game, and a seed that was not the sealed one is found out", async () => {
  const { bob, cleo } = await startGame(await startServer());
  const battle = new Battle(await Table.still(bob), await Table.still(cleo));
  await battle.start();

  await battle.blue.chooseFromMenu("Offer to score the game now");
  await battle.blue.order("Offer");
  await cleo.getByText("Blue offers to score the game now.").waitFor();
  expect(await cleo.locator(".notice button").allInnerTexts()).toEqual(["Agree to score the game now", "Play on"]);
  await cleo.getByRole("button", { name: "Agree to score" }).click();
  await battle.red.order("Agree");
  await bob.getByText("The dice check out.").waitFor();

  // As if the server had shown this browser another seal at the start.
  await bob.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.endsWith("seed-hashes")) ?? "";
    localStorage.setItem(key, localStorage.getItem(key)?.replace(/[0-9a-f]{64}/, "0".repeat(64)) ?? "");
  });
  await bob.reload();
  await bob.getByText("The dice do not check out.").waitFor();
});

test("dice tumble before the log tells the roll, and a click skips ahead without giving an order", async () => {
  const page = await startSoloGame(await startServer());
  const table = await Table.still(page);
  const battle = new Battle(table);
  await battle.start();
  await battle.untilTeamActs("Blue", 2);
  await table.select("Mohl");
  await table.button("Grenade").click();
  await table.orders.getByText("Throw it where?").waitFor();
  await table.point([14, 41]);
  await table.button("Throw").waitFor();

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await table.order("Throw");
  await page.clock.runFor(700);
  await page.locator(".callout .tumbling").waitFor();
  expect(await table.log.innerText()).not.toContain("grenade lands");

  const update = await table.orders.getAttribute("data-update");
  await table.point([9.5, 28]);
  await table.log.getByText(/It bursts/).waitFor();

  // Nor does the click that clears them away reach the ground beneath.
  const { x = 0, y = 0 } = (await page.locator(".callout").boundingBox()) ?? {};
  await page.mouse.click(x + 30, y + 25);
  await page.locator(".callout").waitFor({ state: "detached" });
  await table.say("Take that");
  await table.chat.getByText("Take that").waitFor();
  expect(await table.orders.getAttribute("data-update")).toBe(update);
});

test("the table offers the open seat's invitation until it is taken, and an onlooker gets no orders", async () => {
  const server = await startServer();
  const [bob, cleo, onlooker] = await Promise.all([openDevice(), openDevice(), openDevice()]);
  await createGame(bob, server.clubLink, { name: "Bob" });
  const invitation = bob.getByRole("region", { name: "Invitations" }).getByRole("textbox", { name: "Invitation for" });

  await onlooker.goto(await onlookersLink(bob));
  const watched = await Table.still(onlooker);
  await joinGame(cleo, await invitation.inputValue(), "Cleo");
  await invitation.waitFor({ state: "detached" });
  await bob.getByRole("banner").getByTitle("Onlookers").waitFor();

  await (await Table.still(bob)).order("Blue is ready");
  await watched.log.getByText("Blue is ready").waitFor();
  await watched.point("Fleet");
  await onlooker.locator(".inspector").getByText("Fleet").waitFor();
  expect(await watched.prompt.getAttribute("data-state")).toBe("Watching");
  expect(await watched.orders.getByRole("button").count()).toBe(0);
});
