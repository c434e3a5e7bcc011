import type { Page } from "playwright-core";
import { expect, test } from "vitest";

import { startGame } from "./support/games";
import { type Proxy, startProxy } from "./support/proxy";
import { type Server, startServer } from "./support/server";
import { Battle, Table } from "./support/table";

/** Cleo, who is Red, goes by way of the proxy. */
async function startBattle(): Promise<{ battle: Battle; server: Server; proxy: Proxy }> {
  const server = await startServer();
  const proxy = await startProxy(server);
  const { bob, cleo } = await startGame(server, { cleoVia: (link) => proxy.via(link) });
  const battle = new Battle(await Table.still(bob), await Table.still(cleo));
  await battle.start();
  return { battle, server, proxy };
}

function countLoads(page: Page): () => number {
  let loads = 0;
  page.on("load", () => (loads += 1));
  return () => loads;
}

function stateOf(table: Table): Promise<string | null> {
  return table.prompt.getAttribute("data-state");
}

test("after kill -9 and a restart, both pages reconnect by themselves with all that they had seen", async () => {
  const { battle, server } = await startBattle();
  const { blue, red } = battle;
  await battle.untilTeamActs("Blue", 2);
  await blue.marchTeam("Mohl", [10, 32]);
  await red.say("Is that wise?");
  await blue.chat.getByText("Is that wise?").waitFor();
  await expect.poll(() => red.positionOf("Mohl")).toEqual([10, 32]);

  const seen = [await blue.logLines(), await red.logLines()];
  const loads = [blue, red].map((table) => countLoads(table.page));
  await server.kill();
  await expect.poll(() => Promise.all([blue, red].map(stateOf))).toEqual(["Offline", "Offline"]);
  await server.start();
  await expect.poll(() => Promise.all([blue, red].map(stateOf))).toEqual(["Your go", "Waiting"]);
  expect([await blue.logLines(), await red.logLines()]).toEqual(seen);

  await blue.select("Fleet");
  await blue.order("Kneel");
  await red.log.getByText("Fleet kneels").waitFor();
  expect(loads.map((count) => count())).toEqual([0, 0]);

  // A fresh page has only what the server stored.
  await red.page.reload();
  await red.chat.getByText("Is that wise?").waitFor();
  expect((await red.logLines()).slice(0, -1)).toEqual(seen[1]);
  expect(await red.positionOf("Mohl")).toEqual([10, 32]);
});

test("a player who was cut off while the other moved catches up without a reload", async () => {
  const { battle, proxy } = await startBattle();
  const { blue, red } = battle;
  const loads = countLoads(red.page);
  await battle.untilTeamActs("Blue", 2);

  proxy.cut();
  await red.prompt.getByText("Reconnecting").waitFor();
  expect(await red.page.getByRole("banner").getByText("online").count()).toBe(0);
  await blue.page.getByRole("banner").getByText("away").waitFor();
  await blue.marchTeam("Mohl", [10, 32]);
  await blue.say("Still there?");
  await blue.chat.getByText("Still there?").waitFor();
  expect(await red.positionOf("Mohl")).toEqual([7, 29.5]);

  proxy.restore();
  await red.chat.getByText("Still there?").waitFor();
  expect(await red.positionOf("Mohl")).toEqual([10, 32]);
  expect((await red.logLines()).filter((line) => line.includes("Mohl moves"))).toHaveLength(1);
  expect((await red.logLines()).length).toBe((await blue.logLines()).length);
  expect(loads()).toBe(0);
});

test("an order whose answer was lost is sent again, and rolls once", async () => {
  const { battle, proxy } = await startBattle();
  const { blue, red } = battle;
  await battle.untilTeamActs("Red", 2);
  await red.select("Novak");
  await red.button("Grenade").click();
  await red.orders.getByText("Throw it where?").waitFor();
  await red.point([66, 31.5]);
  await red.button("Throw").waitFor();

  await red.give(async () => {
    proxy.loseReplies();
    await red.button("Throw").click();
    await blue.log.getByText(/Novak's grenade lands/).waitFor();
    proxy.cut();
    proxy.restore();
  });

  expect(await red.log.getByText(/Novak's grenade lands/).count()).toBe(1);
  expect(await red.orders.getByRole("alert").count()).toBe(0);
});
