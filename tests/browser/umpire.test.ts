import { expect, test } from "vitest";

import { expectUsable } from "./support/axe";
import { PHONE } from "./support/browser";
import { invitationLinks, startGame } from "./support/games";
import { startServer } from "./support/server";
import { Table } from "./support/table";
import { INVITED, sitDown, startUmpiredGame } from "./support/umpire";

const TWO_SEATS = { Blue: [INVITED], Red: [INVITED] };

test("the umpire pauses, gives a seat's orders, enters real dice and declares the result", async () => {
  const wally = await startUmpiredGame(await startServer(), TWO_SEATS);
  const ann = await sitDown((await invitationLinks(wally.page))[0] ?? "", "Ann");

  await wally.press("Pause");
  await wally.finish("Pause", "Tea");
  await expect.poll(() => ann.prompt.innerText()).toContain("paused the game: Tea");
  await wally.press("Play on");
  await ann.order("Blue is ready");

  await wally.press("Dice");
  await wally.dialog.getByLabel("Sides").fill("6");
  await wally.dialog.getByRole("button", { name: "Roll" }).click();
  await expect.poll(() => wally.dialog.getByRole("status").innerText()).toMatch(/rolls.*[1-6]/);
  await wally.dialog.getByLabel("I enter real dice").click();

  await wally.stepIn();
  await wally.table.orders.getByLabel("Your reason").fill("Red is late");
  await wally.table.button("Red is ready").click();
  await expect.poll(() => ann.prompt.innerText()).toContain("Waiting for the umpire’s dice");

  const wanted = wally.page.getByRole("group", { name: "A roll is wanted" });
  await wanted.getByLabel("What you rolled").fill("999");
  await wanted.getByRole("button", { name: "Enter" }).click();
  expect(await wanted.getByRole("alert").innerText()).toContain("a whole number from 1 to");
  await expectUsable(wally.page);

  await wanted.getByLabel("What you rolled").fill("1");
  await wanted.getByRole("button", { name: "Enter" }).click();
  await wanted.getByRole("alert").waitFor({ state: "detached" });
  await wally.press("Real dice");
  await wally.dialog.getByLabel("The server rolls them").click();
  await ann.log.getByText("Red is late").waitFor();

  await wally.press("Clock");
  await wally.finish("Set the clock");
  await ann.page.getByRole("timer").waitFor();

  await wally.press("End game");
  await wally.dialog.getByLabel("Red wins").check();
  await wally.dialog.getByRole("button", { name: "End the game" }).click();
  await expect.poll(() => ann.page.getByRole("dialog", { name: "Red wins" }).innerText()).toMatch(/real table/);
});

test("on a phone, he adds, removes and brings back a division, and looks through a side's eyes", async () => {
  const sides = { Grey: [INVITED], Brown: [INVITED] };
  const wally = await startUmpiredGame(await startServer(), sides, { scenario: /Invasion/i, device: PHONE });
  const { table } = wally;
  const pick = (label: string): Promise<string[]> => table.orders.getByLabel("A piece to edit").selectOption({ label });

  await wally.press("Pieces");
  await table.button("Add to Grey").click();
  await table.orders.getByRole("textbox", { name: "Name" }).fill("Marines");
  await table.orders.getByLabel("Area").selectOption({ label: "Shell Beach" });
  await expectUsable(wally.page);
  await table.order("Add");
  await table.piece("Marines").waitFor();

  await pick("Marines");
  await table.button("Remove").click();
  await table.order("Take it off");
  await table.piece("Marines").waitFor({ state: "detached" });

  await pick("Marines (gone)");
  await table.orders.getByLabel("Area").selectOption({ label: "Shell Beach" });
  await table.order("Bring back");
  await table.piece("Marines").waitFor();

  await wally.page.getByRole("button", { name: "Cards" }).click();
  const cards = wally.page.getByRole("region", { name: "Cards" });
  const everything = await cards.innerText();
  await wally.page.getByLabel("What you see").selectOption({ label: "See as Brown" });
  await expect.poll(() => cards.innerText()).not.toBe(everything);
});

test("with no umpire, players agree on a rewind, and replace one who has gone", async () => {
  const pages = await startGame(await startServer());
  const [bob, cleo] = [await Table.still(pages.bob), await Table.still(pages.cleo)];
  const proposal = cleo.page.getByRole("group", { name: "Proposal" });
  await bob.order("Blue is ready");

  async function proposeRewind(): Promise<void> {
    await bob.chooseFromMenu("propose a rewind");
    await bob.page.getByRole("slider").fill("1");
    await bob.page.locator(".replay-bar[data-shown='1']").waitFor();
    await bob.page.getByRole("button", { name: "Propose a rewind to here" }).click();
    await bob.page.getByRole("button", { name: "Propose it" }).click();
    await bob.page.getByText("Waiting for Cleo to agree.").waitFor();
  }

  await proposeRewind();
  await expectUsable(cleo.page);
  await proposal.getByRole("button", { name: "Refuse" }).click();
  await bob.page.getByRole("group", { name: "Proposal" }).waitFor({ state: "detached" });
  expect(await bob.button("Blue is ready").count()).toBe(0);

  await proposeRewind();
  await proposal.getByRole("button", { name: "Agree" }).click();
  await bob.button("Blue is ready").waitFor();

  await cleo.page.close();
  await bob.chooseFromMenu("Who plays what");
  await bob.page.getByRole("button", { name: "Propose to replace Cleo" }).click();
  await bob.page.getByRole("button", { name: "Computer: Regular" }).click();
  await bob.page.getByRole("button", { name: /Computer.*Red/ }).waitFor();
});
