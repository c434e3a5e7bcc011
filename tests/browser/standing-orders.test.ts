import { expect, test } from "vitest";

import { expectAccessible } from "./support/axe";
import { startSeatedGame } from "./support/seated-games";
import { startServer } from "./support/server";
import { Battle, Table } from "./support/table";

test("a correspondence player is pointed to his standing orders once, and only his log marks what they did", async () => {
  const { Ann, Bob } = await startSeatedGame(await startServer(), "khril", { Ann: { side: 0 }, Bob: { side: 1 } });
  const [ann, bob] = await Promise.all([Table.still(Ann), Table.still(Bob)]);
  const battle = new Battle(ann, bob);
  await battle.start();
  await battle.untilPrompt("Red", /Free reaction/);

  await bob.chooseFromMenu("Standing orders");
  const reaction = Bob.getByRole("group", { name: "The free reaction" });
  expect(await reaction.getByRole("radio", { name: "Ask me" }).isChecked()).toBe(true);
  await expectAccessible(Bob);
  await reaction.getByText("Do not react").tap();
  await reaction.getByText("Saved").waitFor();
  await Bob.keyboard.press("Escape");

  await ann.log.getByText("Red does not react").last().waitFor();
  await bob.log.getByText("By your standing order").first().waitFor();
  expect(await Ann.getByText("standing order").count()).toBe(0);

  await ann.chooseFromMenu(/^Pace/);
  await Ann.getByRole("radio", { name: "By correspondence" }).check();
  await Ann.getByRole("button", { name: "Change it" }).tap();
  await Bob.getByRole("button", { name: "See my standing orders" }).tap();
  expect(await reaction.getByRole("radio", { name: "Do not react" }).isChecked()).toBe(true);

  await Bob.reload();
  await bob.log.getByText("By your standing order").first().waitFor();
  expect(await Bob.getByRole("button", { name: "See my standing orders" }).count()).toBe(0);
});
