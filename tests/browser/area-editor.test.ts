// The editor of islands and campaigns.
import type { BrowserContextOptions } from "playwright-core";
import { expect, test } from "vitest";

import { expectUsable } from "./support/axe";
import { openDevice, PHONE, TABLET } from "./support/browser";
import { Editing } from "./support/editor";
import { button, draftText, openTab } from "./support/library";
import { startServer } from "./support/server";

const LAPTOP: BrowserContextOptions = { viewport: { width: 1280, height: 800 } };

async function begin(device: BrowserContextOptions, rules: string, beginning: RegExp): Promise<Editing> {
  const [server, page] = await Promise.all([startServer(), openDevice({ ...device, reducedMotion: "reduce" })]);
  await page.goto(server.clubLink);
  await button(page, "Make a scenario").click();
  await page.getByRole("dialog").getByLabel(rules).check();
  await button(page, beginning).click();

  const editing = new Editing(page, device.hasTouch ? "touch" : "mouse");
  await editing.verdict.waitFor();
  return editing;
}

function expectVerdict({ verdict }: Editing, look: "ready" | "errors"): Promise<void> {
  return expect.poll(() => verdict.getAttribute("data-look")).toBe(look);
}

function neighbours({ inspector }: Editing): Promise<string[]> {
  return inspector.getByRole("group", { name: "Next to" }).getByRole("button").allTextContents();
}

test("an island is drawn from nothing on a tablet, and invaded with a secret card", async () => {
  const editing = await begin(TABLET, "Areas and cards", /^A blank/);
  const { page, inspector } = editing;
  await expectVerdict(editing, "errors");

  // The second overlaps the first and is fitted to it. One line then cuts both in two.
  await editing.draw("Draw", [10, 8], [42, 40]);
  await editing.drag([32, 10], [62, 38]);
  await editing.draw("Split", [6, 27], [66, 27]);
  await editing.press("Beach");
  await editing.tap([22, 18]);
  await editing.press("HQ");
  await editing.tap([50, 32]);
  await expectVerdict(editing, "ready");

  // Cut off by hand, an area is marked on the map.
  await editing.press("Links");
  await editing.drag([50, 32], [50, 18]);
  await editing.drag([50, 32], [24, 33]);
  await editing.table.tag("There is no way over land from Ashby to Dunmore.").waitFor();
  await editing.drag([50, 32], [50, 18]);
  await editing.press("Done");

  await editing.tap([22, 18]);
  await inspector.getByLabel("Name").fill("<b>Red</b> Beach");
  expect(await neighbours(editing)).toEqual(["Barrow", "Coldharbour"]);
  expect(await inspector.getByLabel("Coast").isChecked()).toBe(true);
  await expectUsable(page);

  // The corner where all four meet takes them all along.
  const shared = (await editing.corners()).split(" ").findLast((corner) => /^4\d.*,27$/.test(corner)) ?? "";
  await editing.drag([parseFloat(shared), 27], [37, 24]);
  await editing.tap([50, 32]);
  await inspector.getByRole("heading", { name: "Dunmore" }).waitFor();
  expect((await editing.corners()).split(" ")).toContain("37,24");
  expect(await neighbours(editing)).toEqual(["Barrow"]);

  await openTab(page, "Forces");
  await page.getByRole("region", { name: "Grey" }).getByLabel("Divisions").fill("3");
  await openTab(page, "Cards");
  await editing.press("Grey");
  await page.getByRole("rowheader", { name: "Assault" }).waitFor();
  await editing.press("Give Grey secret cards");
  await page.getByRole("group", { name: "Assault" }).getByLabel("Move").selectOption("9");
  await page.getByLabel("Card’s name").first().fill("Storm");
  await expectUsable(page);

  await expectVerdict(editing, "ready");
  await editing.playAlone("Little Island");
  await button(page, /^Storm Move 9/).tap();
  await editing.press("Play Storm");
  await page.locator(".area-lit[data-area='<b>Red</b> Beach']").waitFor();
  await editing.tap([22, 18]);
  await page.getByRole("heading", { name: /^Grey 1 lands/ }).waitFor();
  await editing.tap([22, 18]);
  await page.getByRole("img", { name: "Grey 1, Grey: at <b>Red</b> Beach, 6 men" }).waitFor();
});

test("a campaign made by surprise is changed and started", async () => {
  const editing = await begin(LAPTOP, "Campaign", /^Surprise me/);
  const { page, inspector } = editing;
  await page.getByLabel("Seed").fill("123456");
  await editing.press("Make it");
  await editing.button("Another").waitFor();
  await expectVerdict(editing, "ready");
  const regions = (await draftText(page)).match(/^\[\[region]]/gm)?.length ?? 0;

  // The middle region is the first, so every other is renumbered.
  await editing.tap([36, 23]);
  await editing.press("Delete");
  await editing.press("Draw");
  await editing.tap([24, 12], [48, 12], [48, 34], [24, 34]);
  await editing.press("Finish");
  await editing.press("Done");

  await editing.tap([36, 23]);
  await inspector.getByLabel("Name").fill("Midmarch");
  await inspector.getByLabel("Battles are fought on").selectOption({ label: "The Salt Pans (Armour)" });
  await inspector.getByLabel("Victory points").fill("7");
  await inspector.getByLabel("Desert").check();
  await expectUsable(page);

  await openTab(page, "Forces");
  const blue = page.getByRole("region", { name: "Blue" });
  await button(blue, "Add a force").click();
  await blue.getByLabel("Name", { exact: true }).last().fill("Scouts");
  await blue.getByRole("group", { name: "Scouts" }).getByLabel("Starts in").selectOption({ label: "Midmarch" });
  await page.setViewportSize(PHONE.viewport ?? { width: 0, height: 0 });
  await expectUsable(page);
  await page.setViewportSize({ width: 1280, height: 800 });

  await expectVerdict(editing, "ready");
  await editing.playAlone("Our campaign");
  await page.getByRole("img", { name: "Midmarch: worth 7, Armour, owned by Blue" }).waitFor();
  await page.getByRole("img", { name: /^Scouts, Blue.*Midmarch/ }).waitFor();
  expect(await page.getByRole("img", { name: /: worth / }).count()).toBe(regions);
});
