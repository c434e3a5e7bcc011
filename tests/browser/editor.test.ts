import { expect, test } from "vitest";

import { expectUsable } from "./support/axe";
import { openDevice, PHONE, TABLET } from "./support/browser";
import { Editing, FLOOR, paintHall, WALL } from "./support/editor";
import { startProxy } from "./support/proxy";
import { startServer } from "./support/server";
import { Battle } from "./support/table";

test("a scenario is built from nothing on a tablet, a man in the water is marked, and it is played", async () => {
  const server = await startServer();
  const editing = await Editing.blank(await openDevice(TABLET), server.clubLink, "touch");
  const { page, table, inspector } = editing;

  await editing.draw("Building", [32, 20], [42, 28]);
  await editing.draw("Water", [12, 30], [26, 42]);
  await editing.press("Hedge");
  await editing.tap([20, 6], [30, 10], [44, 8]);
  await editing.press("Finish");
  await editing.press("Red man");
  await editing.tap([67, 24]);
  await editing.press("Blue man");
  await editing.tap([5, 20], [19, 36]);
  await editing.press("Done");

  await editing.tap([37, 24]);
  await inspector.getByLabel("Name").fill("the mill");
  await editing.press("Make it an objective");
  await inspector.getByLabel("Victory points").fill("3");
  await table.tag("Mill · 3 VP").waitFor();

  await table.tag(/Brook.* water/).waitFor();
  await editing.verdict.tap();
  await editing.press(/Brook.* water/);
  await inspector.getByRole("heading", { name: "Brook" }).waitFor();
  await expectUsable(page);

  await editing.drag("Brook", [5, 26]);
  await editing.verdict.getByText("Ready to play").waitFor();
  expect(await page.locator(".problem-mark").count()).toBe(0);

  await inspector.getByLabel("Move the whole team together").check();
  await editing.drag("Brook", [7, 30]);
  await expect.poll(() => table.positionOf("Archer")).toEqual([7, 24]);

  await editing.playAlone("The Mill");
  expect(await table.positionOf("Brook")).toEqual([7, 30]);
  await table.tag("3 VP").waitFor();

  const battle = new Battle(table);
  await battle.start();
  await (await battle.acting())?.endGo();
  expect((await table.logLines()).length).toBeGreaterThan(0);
});

test("a shape is reshaped, and the draft outlasts a lost line, a reload, a second tab and another scenario", async () => {
  const server = await startServer();
  const proxy = await startProxy(server);
  const editing = await Editing.blank(await openDevice(), proxy.via(server.clubLink));
  const { page, inspector } = editing;
  const expectCorners = (corners: string): Promise<void> => expect.poll(() => editing.corners()).toBe(corners);

  await editing.draw("Building", [20.2, 9.8], [30.3, 18.1]);
  await page.keyboard.press("Escape");
  await editing.tap([25, 14]);
  await expectCorners("20,10 30,10 30,18 20,18");

  proxy.cut();
  await editing.drag([30, 18], [34, 22]);
  await editing.drag([25, 10], [25, 6]);
  await editing.drag([25, 14], [35, 16]);
  await expectCorners("30,12 35,8 40,12 44,24 30,20");
  await editing.tap([40, 12]);
  await editing.press("Remove corner");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await expectCorners("30,14 35,10 44,26 30,22");
  proxy.restore();
  await editing.verdict.waitFor();

  await page.reload();
  await editing.press("Undo");
  await editing.press("Undo");
  await editing.tap([35, 16]);
  await expectCorners("30,12 35,8 40,12 44,24 30,20");
  await editing.press("Redo");
  await expectCorners("30,12 35,8 44,24 30,20");

  const other = new Editing(await page.context().newPage());
  await other.page.goto(page.url());
  await other.verdict.waitFor();
  await other.tap([35, 16]);
  await other.inspector.getByLabel("Name").fill("the barn");
  await editing.prompt.getByText("changed in another tab").waitFor();
  await other.page.close();

  await page.getByRole("link", { name: "Home" }).click();
  await editing.press("Make a scenario");
  await editing.press(/^A blank table/);
  await editing.prompt.getByText("is kept on the home page").waitFor();
  await page.getByRole("link", { name: "Home" }).click();
  await editing.press("Go on with your draft");
  await editing.verdict.waitFor();
  await editing.tap([35, 16]);
  await inspector.getByRole("heading", { name: "the barn" }).waitFor();

  await editing.press("Delete");
  await editing.tap([33, 14]);
  expect(await inspector.count()).toBe(0);
});

test("a map is imported, and its wall blocks sight where the picture shows it, in the editor and in play", async () => {
  const server = await startServer();
  const editing = await Editing.blank(await openDevice(), server.clubLink);
  const { page } = editing;

  const map = {
    format: 0.3,
    resolution: { map_origin: { x: 3, y: 2 }, map_size: { x: 18, y: 12 }, pixels_per_grid: 40 },
    line_of_sight: [
      [
        { x: 12, y: 2 },
        { x: 12, y: 10 },
      ],
    ],
    portals: [],
    image: await paintHall(page),
  };
  await editing.openFile("hall.dd2vtt", Buffer.from(JSON.stringify(map)));
  await editing.press("Done");
  await editing.expectSize(36, 24);

  async function expectWallInPicture(): Promise<void> {
    await expect.poll(() => editing.colourAt([17.7, 8])).toBe(WALL);
    expect(await editing.colourAt([18.3, 15.5])).toBe(WALL);
    expect(await editing.colourAt([18.3, 16.5])).toBe(FLOOR);
  }
  async function expectWallInSight(): Promise<void> {
    await editing.press("Sight");
    await editing.tap("Archer");

    // In play the tool begins with the selected man, whose sight is shown until the answer for Archer comes.
    await expect
      .poll(() => editing.areSeen([17.7, 8], [18.3, 8], [18.3, 15.5], [18.3, 16.5]))
      .toEqual([true, false, false, true]);
  }

  await expectWallInPicture();
  await editing.press("Red man");
  await editing.tap([33, 6]);
  await editing.press("Blue man");
  await editing.tap([3, 12]);
  await expectWallInSight();

  await editing.playAlone("The Hall");
  await new Battle(editing.table).start();
  await expect.poll(() => editing.colourAt([18.3, 2])).toBe(WALL);
  await expectWallInSight();

  // An answer that is no picture, since a failed request would itself be an error in the console.
  await page.route("**/picture-*", (route) => route.fulfill({ contentType: "image/png", body: "lost" }));
  await page.reload();
  await page.locator(".board-scenery image[href^='data:']").waitFor();
});

test("a photograph is scaled by two points, with what has been traced over it", async () => {
  const server = await startServer();
  const editing = await Editing.blank(await openDevice(), server.clubLink);
  const { page } = editing;

  await editing.openFile("table.png", Buffer.from(await paintHall(page), "base64"));
  await page.locator(".backdrop").waitFor();
  await page.keyboard.press("Escape");
  await editing.draw("High wall", [36, 4], [36, 32]);

  await editing.press("Set its scale");
  await editing.tap([36, 4], [36, 32]);
  await page.getByLabel("How many inches apart").fill("0.5");
  await editing.press("Set the scale");
  await page.getByRole("alert").getByText("from 6 to 600 inches").waitFor();
  await page.getByLabel("How many inches apart").fill("14");
  await editing.press("Set the scale");

  const size = async (): Promise<number> => Number(await page.getByLabel("Width, inches").inputValue());
  await expect.poll(size).toBeCloseTo(36, 0);
  await editing.expectSize(await size(), Number(await page.getByLabel("Depth, inches").inputValue()));
  await editing.tap([18, 10]);
  await expect.poll(() => editing.corners()).toBe("18,2 18,16");
});

test("on a phone whose storage is full he is told so, and can still draw, by finger or by keys", async () => {
  const server = await startServer();
  const editing = await Editing.blank(await openDevice(PHONE), server.clubLink, "touch");
  const { page } = editing;

  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(String(key++), "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await editing.draw("Woods", [20, 10], [50, 30]);
  await page.getByRole("alert").getByText("storage is full").waitFor();
  await expectUsable(page);

  await editing.press("Road");
  for (const key of ["ArrowDown", "Space", "ArrowRight", "ArrowRight", "Space", "Enter", "Escape", "]", "]"]) {
    await page.keyboard.press(key);
  }
  await editing.inspector.getByRole("heading", { name: "Road" }).waitFor();
  expect(await editing.corners()).toBe("36,25 38,25");
});

test("a map of over 30 MB is imported, and its picture is shown", async () => {
  const server = await startServer();
  const editing = await Editing.blank(await openDevice(), server.clubLink);

  // A browser ignores what follows the end of a PNG.
  const picture = Buffer.concat([
    Buffer.from(await paintHall(editing.page), "base64"),
    Buffer.alloc(24 << 20, "ballast"),
  ]);
  const map = {
    format: 0.3,
    resolution: { map_origin: { x: 3, y: 2 }, map_size: { x: 18, y: 12 }, pixels_per_grid: 40 },
    line_of_sight: [],
    image: picture.toString("base64"),
  };
  await editing.openFile("hall.dd2vtt", Buffer.from(JSON.stringify(map)));
  await editing.press("Done");

  await editing.expectSize(36, 24);
  await expect.poll(() => editing.colourAt([17.7, 8])).toBe(WALL);
});
