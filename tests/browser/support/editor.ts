// Working in the editor as a member does: by what the page shows, and by clicking, tapping and dragging.
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

import { touch } from "./fingers";
import { type Inches, type Pixel, Table } from "./table";

/** The editor of a free table. */
export class Editing {
  readonly inspector: Locator;
  readonly prompt: Locator;
  readonly verdict: Locator;
  table: Table;

  constructor(
    readonly page: Page,
    private readonly by: "mouse" | "touch" = "mouse",
  ) {
    this.inspector = page.getByRole("region", { name: "Selected" });
    this.prompt = page.locator(".editor-prompt");
    this.verdict = page.locator(".verdict[data-checked=true]");
    this.table = new Table(page, by);
  }

  /** From the club link to a blank table, six feet by four. */
  static async blank(page: Page, clubLink: string, by: "mouse" | "touch" = "mouse"): Promise<Editing> {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(clubLink);
    await page.getByRole("button", { name: "Make a scenario" }).click();
    await page.getByRole("button", { name: "A blank table" }).click();

    const editing = new Editing(page, by);
    await editing.verdict.waitFor();
    return editing;
  }

  /** Waits until the table has this shape, and from then on measures by it. */
  async expectSize(width: number, depth: number): Promise<void> {
    const proportion = async (): Promise<number> => {
      const box = await this.page.locator(".board-scenery").boundingBox();
      return box ? box.width / box.height : 0;
    };
    await expect
      .poll(() => this.page.locator(".board-scenery > svg").getAttribute("viewBox"))
      .toBe(`0 0 ${100 * width} ${100 * depth}`);
    await expect.poll(proportion).toBeCloseTo(width / depth);
    this.table = new Table(this.page, this.by, width);
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(name: string | RegExp): Promise<void> {
    await (this.by === "touch" ? this.button(name).tap() : this.button(name).click());
  }

  async tap(...places: (string | Inches)[]): Promise<void> {
    for (const place of places) await this.table.point(place);
  }

  async drag(from: string | Inches, to: Inches): Promise<void> {
    const [start, end] = [await this.table.pixelOf(from), await this.table.pixelOf(to)];
    if (this.by === "touch") return touch(this.page, [[start], [end]]);

    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 2 });
    await this.page.mouse.up();
  }

  /** Takes up a tool, and makes one drag with it. */
  async draw(tool: string, from: Inches, to: Inches): Promise<void> {
    await this.press(tool);
    await this.drag(from, to);
  }

  /** Those of the selected shape, to a tenth of an inch, as "x,y x,y". */
  async corners(): Promise<string> {
    const { corner, inch } = await this.table.framing();
    const middles = await this.page
      .locator(".handle")
      .evaluateAll((handles) =>
        handles
          .map((handle) => handle.getBoundingClientRect())
          .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 })),
      );
    const inches = (pixels: number): number => Math.round((10 * pixels) / inch) / 10;
    return middles.map(({ x, y }) => `${inches(x - corner.x)},${inches(y - corner.y)}`).join(" ");
  }

  async openFile(name: string, buffer: Buffer): Promise<void> {
    await this.press("Files");
    const chooser = this.page.waitForEvent("filechooser");
    await this.page.getByRole("dialog").getByText("Open a file").click();
    await (await chooser).setFiles({ name, buffer, mimeType: "application/octet-stream" });
  }

  /** Saves it as a newcomer, and starts a game in which he has both sides. */
  async playAlone(title: string): Promise<void> {
    await this.press("Play");
    await this.page.getByLabel("Its title").fill(title);
    await this.page.getByLabel("Your name").fill("Ann");
    await this.press("Save the scenario");
    await this.page.getByRole("group", { name: "Your side" }).getByRole("radio").last().check();
    await this.press("Start the game");
    await this.table.orders.waitFor();
  }

  /** Whether the sight tool, in the editor or in play, leaves each place lit. */
  async areSeen(...places: Inches[]): Promise<boolean[]> {
    return this.page
      .locator("path.seen")
      .evaluate(
        (lit: SVGPathElement, all) => all.map(([x, y]) => lit.isPointInFill(new DOMPoint(100 * x, 100 * y))),
        places,
      );
  }

  /** What is on the screen there, as "#rrggbb". */
  async colourAt(place: Inches): Promise<string> {
    const { x, y }: Pixel = await this.table.pixelOf(place);
    const shot = await this.page.screenshot({ clip: { x: Math.round(x), y: Math.round(y), width: 1, height: 1 } });

    return this.page.evaluate(async (png) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await image.decode();
      const brush = document.createElement("canvas").getContext("2d");
      brush?.drawImage(image, 0, 0);
      const [...channels] = brush?.getImageData(0, 0, 1, 1).data.slice(0, 3) ?? [];
      return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
    }, shot.toString("base64"));
  }
}

export const FLOOR = "#d8c8a0";
export const WALL = "#802010";

/** A PNG of a hall, 18 squares by 12, with a wall half a square thick down two thirds of its middle. */
export function paintHall(page: Page): Promise<string> {
  return page.evaluate(
    ([floor = "", wall = ""]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 720, height: 480 });
      const brush = canvas.getContext("2d");
      if (!brush) throw new Error("There is no canvas.");

      brush.fillStyle = floor;
      brush.fillRect(0, 0, 720, 480);
      brush.fillStyle = wall;
      brush.fillRect(350, 0, 20, 320);
      return canvas.toDataURL().split(",")[1] ?? "";
    },
    [FLOOR, WALL],
  );
}
