import { expect, test } from "vitest";

import { expectAccessible } from "./support/axe";
import { PHONE } from "./support/browser";
import { startGameWithRules } from "./support/house-games";
import { startServer } from "./support/server";
import { Battle, Table } from "./support/table";

// Quinn sees Joven from where he starts, and his longest burst is sure to hit, to drive Joven back and to run empty.
const CERTAIN = {
  "terrain.woods-depth": 20,
  "shot.chance": 60,
  "burst.long": 100,
  "reaction.level": 0,
  "reaction.fall-back": 2,
  "reaction.recovery": 100,
  "withdrawal.lp": 11,
  "withdrawal.move": 30,
  "game.turns": 4,
};

test("a burst drives a man back and empties the weapon, and he recovers and withdraws", async () => {
  const { bob, cleo } = await startGameWithRules(await startServer(), "the-hill", CERTAIN, { cleoOn: PHONE });
  const blue = await Table.still(bob, "mouse", 48);
  const red = await Table.still(cleo, "touch", 48);
  const battle = new Battle(blue, new Table(cleo));
  await battle.start();

  await battle.untilPrompt("Blue", /Squad 2:/);
  await blue.select("Ennis");
  await blue.give(() => blue.point([7, 27]));
  await blue.order("Kneel");
  await expect.poll(() => blue.piece("Ennis").getAttribute("aria-label")).toMatch(/kneeling/);
  await blue.orders.getByRole("img", { name: "Actions: 1 of 2" }).waitFor();

  await blue.select("Quinn");
  await blue.point("Joven");
  await blue.press(blue.button("+100"));
  await blue.orders.getByText("runs empty 100% of the time").waitFor();
  await blue.press(blue.button("Will move"));
  await blue.orders.getByText("Firer moves").waitFor();
  await expectAccessible(bob);
  await blue.order("Fire");

  for (const line of ["Joven loses 11 LP", "Joven falls back 2 in", "Quinn's weapon runs empty"]) {
    await blue.log.getByText(line).waitFor();
  }
  expect(await blue.positionOf("Joven")).toEqual([23, 24]);
  expect(await blue.piece("Joven").getAttribute("aria-label")).toMatch(/down/);

  await battle.untilPrompt("Red", /Squad 1:/);
  await blue.log.getByText("Joven recovers, and is kneeling").waitFor();
  await battle.red.endGo();

  await battle.untilPrompt("Red", /Squad 1:/);
  await red.select("Joven");
  await red.press(red.button("Withdraw"));
  await red.orders.getByRole("heading", { name: "Joven leaves by the east edge" }).waitFor();
  await red.order("Withdraw");
  await blue.piece("Joven").waitFor({ state: "detached" });

  await battle.untilPrompt("Blue", /Squad 2:/);
  await blue.log.getByText("Quinn reloads").waitFor();
});
