import { expect, test } from "vitest";

import { expectUsable } from "./support/axe";
import { openDevice, TABLET } from "./support/browser";
import { invitationLinks, onlookersLink } from "./support/games";
import { startServer } from "./support/server";
import { Table } from "./support/table";
import { INVITED, sitDown, startUmpiredGame } from "./support/umpire";

const REASON = "<b>a sniper</b> & co";

async function expectInEveryLog(tables: readonly Table[], text: string): Promise<void> {
  for (const table of tables) await table.log.getByText(text).first().waitFor();
}

async function expectEverywhere(tables: readonly Table[], piece: string, at: readonly number[]): Promise<void> {
  for (const table of tables) await expect.poll(() => table.positionOf(piece)).toEqual(at);
}

test("an umpire, four players and a spectator go through a handed-over seat, an edit, a rule change and a rewind", async () => {
  const server = await startServer();
  const wally = await startUmpiredGame(
    server,
    { Blue: [INVITED, INVITED], Red: [INVITED, INVITED] },
    { device: TABLET },
  );
  const links = await invitationLinks(wally.page);
  expect(links).toHaveLength(4);

  const spectator = await openDevice(TABLET);
  await spectator.goto(await onlookersLink(wally.page));
  const onlooker = await Table.still(spectator);
  const ann = await sitDown(links[0] ?? "", "Ann");
  const bob = await sitDown(links[1] ?? "", "Bob");
  const cleo = await sitDown(links[2] ?? "", "Cleo");
  const dan = await sitDown(links[3] ?? "", "Dan");
  const everyone = [wally.table, ann, bob, cleo, dan, onlooker];

  for (const table of [ann, onlooker]) expect(await table.page.getByRole("region", { name: "Umpire" }).count()).toBe(0);
  await expect.poll(() => onlooker.prompt.innerText()).toContain("Waiting for Ann");

  // Ann must leave, and Bob takes her men and the side's decisions.
  await wally.table.chooseFromMenu("Who plays what");
  await wally.dialog.getByLabel("Your reason").fill("Ann has a train to catch");
  const annsSeat = wally.dialog.getByRole("group", { name: "Seat of Blue" }).first();
  await annsSeat.getByRole("button", { name: "Pass it on" }).click();
  await annsSeat.getByRole("button", { name: "Bob" }).click();
  await ann.page.getByText("has passed to Bob").waitFor();
  await wally.finish("Close");
  await expectInEveryLog(everyone, "Ann has a train to catch");
  expect(await ann.button("Blue is ready").count()).toBe(0);
  const start = await bob.positionOf("Fleet");

  // An edit that would break the game is refused, and is then mended without typing it again.
  await wally.press("Pieces");
  await wally.table.point("Fleet");
  await wally.table.orders.getByRole("textbox", { name: "CE", exact: true }).fill("40");
  await wally.table.orders.getByRole("textbox", { name: "Name" }).fill("Mohl");
  await wally.table.orders.getByLabel("Your reason").fill(REASON);
  await wally.table.point([14, 40]);
  await wally.table.button("Apply").click();
  expect(await wally.table.orders.getByRole("alert").innerText()).toContain("Another piece is called");
  await expectUsable(wally.page);
  await wally.table.orders.getByRole("textbox", { name: "Name" }).fill("Fleet");
  await wally.table.order("Apply");
  await expectInEveryLog(everyone, "CE: 100 to 40");
  await expectInEveryLog(everyone, REASON);
  await expectEverywhere(everyone, "Fleet", [14, 40]);
  await wally.table.button("Back to the game").click();

  await wally.press("House rules");
  await wally.dialog.getByLabel("Find a rule").fill("rifle.chance");
  await wally.dialog.locator(".rule-field input").fill("60");
  await expectUsable(wally.page);
  await wally.finish("Change the rules", "The rifle is too deadly");
  await expectInEveryLog(everyone, "80 to 60");
  for (const { page } of everyone) await page.getByRole("button", { name: "1 house rule" }).waitFor();

  await wally.press("Rewind");
  await wally.page.getByRole("slider").fill("1");
  await wally.page.locator(".replay-bar[data-shown='1']").waitFor();
  await wally.page.getByRole("button", { name: "Rewind to here" }).click();
  await wally.dialog.getByText(/^Back to/).waitFor();
  await wally.finish("Rewind", "Let us start again");
  await expectInEveryLog(everyone, "Let us start again");
  await expectEverywhere(everyone, "Fleet", start);

  for (const { page } of everyone)
    await page.getByRole("button", { name: "1 house rule" }).waitFor({ state: "detached" });

  // Seats are never rewound, and play goes on.
  await bob.order("Blue is ready");
  await expectInEveryLog(everyone, "Blue is ready");
  await ann.page.getByRole("button", { name: "Take my seat back" }).click();
  await ann.page.getByText("has passed to Bob").waitFor({ state: "detached" });
});
