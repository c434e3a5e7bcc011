import { expect, test } from "vitest";

import { startGameWithRules } from "./support/house-games";
import { startServer } from "./support/server";
import { Battle, Table } from "./support/table";

// Blue sees through the wood to the wall on the hill, where Joven stands. All of a side's men act on one card.
const RULES = { "hidden-movement": true, "terrain.woods-depth": 20, together: true };

test("an enemy is shown only while he is seen, and leaves a mark when he drops behind a wall", async () => {
  const { bob, cleo } = await startGameWithRules(await startServer(), "the-hill", RULES);
  const blue = await Table.still(bob, "mouse", 48);
  const red = await Table.still(cleo, "mouse", 48);
  const battle = new Battle(blue, red);

  await blue.piece("Abbot").waitFor();
  expect(await blue.piece("Joven").count()).toBe(0);

  await blue.order("Blue is ready");
  await red.log.getByText("Blue is ready").waitFor();
  await red.order("Red is ready");
  await blue.piece("Joven").waitFor();
  await bob.locator(".fog").waitFor();

  await battle.untilPrompt("Red", /each man/);
  await red.select("Joven");
  await red.order("Go prone");

  await bob.getByRole("img", { name: "Last sighting: Joven, turn 1" }).waitFor();
  expect(await blue.piece("Joven").count()).toBe(0);
});
