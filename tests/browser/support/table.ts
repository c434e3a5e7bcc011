// Playing at the table as a player does: by what the page shows, and by clicking.
import type { Locator, Page } from "playwright-core";
import { expect, vi } from "vitest";

export interface Pixel {
  x: number;
  y: number;
}

/** From the table's north-west corner. */
export type Inches = readonly [east: number, south: number];

const KHRIL_WIDTH_INCHES = 72;
const PATIENCE = { timeout: 60_000, interval: 20 };

// The page ignores the second half of a double tap on an order.
const LONGER_THAN_DOUBLE_TAP_MS = 600;

/** One player's view of a game on a free table. */
export class Table {
  readonly prompt: Locator;
  readonly orders: Locator;
  readonly log: Locator;
  readonly chat: Locator;

  constructor(
    readonly page: Page,
    private readonly by: "mouse" | "touch" = "mouse",
    private readonly widthInches = KHRIL_WIDTH_INCHES,
  ) {
    this.prompt = page.locator(".prompt");
    this.orders = page.getByRole("region", { name: "Orders" });
    this.log = page.getByRole("log", { name: "Log" });
    this.chat = page.getByRole("log", { name: "Chat" });
  }

  /** Without motion, so that nothing is on its way when it is clicked. */
  static async still(page: Page, by: "mouse" | "touch" = "mouse", widthInches?: number): Promise<Table> {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const table = new Table(page, by, widthInches);
    await table.orders.waitFor();
    return table;
  }

  piece(name: string): Locator {
    return this.page.getByRole("img", { name: new RegExp(`^${name},`) });
  }

  /** A label on the table. */
  tag(text: string | RegExp): Locator {
    return this.page.locator(".tag").filter({ hasText: text });
  }

  button(name: string | RegExp): Locator {
    return this.orders.getByRole("button", { name, exact: true });
  }

  async press(control: Locator): Promise<void> {
    if (this.by === "mouse") return control.click();

    await this.page.waitForTimeout(LONGER_THAN_DOUBLE_TAP_MS);
    await control.tap();
  }

  async pixelOf(place: string | Inches): Promise<Pixel> {
    if (typeof place === "string") {
      return this.piece(place)
        .locator("> g")
        .evaluate((figure: SVGGElement) => {
          const { e = 0, f = 0 } = figure.getScreenCTM() ?? {};
          return { x: e, y: f };
        });
    }
    const { corner, inch } = await this.framing();
    return { x: corner.x + place[0] * inch, y: corner.y + place[1] * inch };
  }

  /** To the nearest half inch. The piece and the table are measured at one moment, since the camera may be moving on. */
  positionOf(name: string): Promise<Inches> {
    return this.piece(name)
      .locator("> g")
      .evaluate((figure: SVGGElement, widthInches): Inches => {
        const { e = 0, f = 0 } = figure.getScreenCTM() ?? {};
        const { x = 0, y = 0, width = 0 } = document.querySelector(".board-scenery")?.getBoundingClientRect() ?? {};
        const inches = (pixels: number): number => Math.round((2 * pixels * widthInches) / width) / 2;
        return [inches(e - x), inches(f - y)];
      }, this.widthInches);
  }

  /** Where the table's corner is on the screen, and how long an inch is there. */
  async framing(): Promise<{ corner: Pixel; inch: number }> {
    const { x = 0, y = 0, width = 0 } = (await this.page.locator(".board-scenery").boundingBox()) ?? {};
    return { corner: { x, y }, inch: width / this.widthInches };
  }

  /** When a panel changes the table's room, the camera follows only at the next frame. */
  async settle(): Promise<void> {
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  /** Clicks or taps a piece or the ground. */
  async point(place: string | Inches): Promise<void> {
    if (this.by === "touch") await this.settle();

    const { x, y } = await this.pixelOf(place);
    await (this.by === "touch" ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async hover(place: string | Inches): Promise<void> {
    const { x, y } = await this.pixelOf(place);
    await this.page.mouse.move(x, y);
  }

  /** By keys, which works wherever the piece is and whatever was clicked last. */
  async select(name: string): Promise<void> {
    const selected = this.page.locator(".piece[aria-current=true]");
    for (let now; !(now = await selected.getAttribute("aria-label"))?.startsWith(`${name},`); ) {
      await this.page.keyboard.press("]");
      await expect.poll(() => selected.getAttribute("aria-label")).not.toBe(now);
    }
    await this.page.locator(".reach").waitFor();
  }

  /** Does something that gives an order, and waits until the order has been carried out. */
  async give(act: () => Promise<void>): Promise<void> {
    const carriedOut = await this.nextUpdate();
    await act();
    await carriedOut.waitFor();
  }

  async order(button: string | RegExp): Promise<void> {
    // Or the update that brings the button would be taken for the order's own.
    await this.button(button).waitFor();
    await this.give(() => this.press(this.button(button)));
  }

  /** The order panel, once the game has moved on from where it is now. */
  async nextUpdate(): Promise<Locator> {
    const now = await this.orders.getAttribute("data-update");
    return this.page.locator(`.order-panel[data-sending=false]:not([data-update="${now}"])`);
  }

  /** Ends the team's go, or passes, and confirms that if asked to. */
  async endGo(): Promise<void> {
    const ended = await this.nextUpdate();
    const confirm = this.orders.locator(".confirm button");

    await this.press(this.button(/^(Pass|End .+'s go)$/));
    await ended.or(confirm).first().waitFor();
    if (await confirm.isVisible()) await this.press(confirm);
    await ended.waitFor();
  }

  async marchTeam(leader: string, to: Inches): Promise<void> {
    await this.select(leader);
    await this.press(this.button("Move team"));
    await this.orders.getByRole("heading", { name: "Move team" }).waitFor();
    await this.give(() => this.point(to));
  }

  logLines(): Promise<string[]> {
    return this.log.locator(".entry").allInnerTexts();
  }

  async say(text: string): Promise<void> {
    await this.page.getByRole("textbox", { name: "Message" }).fill(text);
    await this.press(this.page.getByRole("button", { name: "Send" }));
  }

  async chooseFromMenu(item: string | RegExp): Promise<void> {
    await this.press(this.page.getByRole("button", { name: "Menu" }));
    await this.press(this.page.getByRole("dialog").getByRole("button", { name: item }));
  }
}

export type SideName = "Blue" | "Red";

/** Both ends of a game. In solo play they are one table. */
export class Battle {
  constructor(
    readonly blue: Table,
    readonly red: Table = blue,
  ) {}

  async start(): Promise<void> {
    await this.blue.order("Blue is ready");
    await this.awaitSameUpdate();
    await this.red.order("Red is ready");
    await this.awaitSameUpdate();
  }

  /** The table whose go it is, or nothing once the game is over. */
  async acting(): Promise<Table | undefined> {
    const tables = [this.blue, this.red];
    return vi.waitFor(async () => {
      const states = await Promise.all(tables.map((table) => table.prompt.getAttribute("data-state")));
      expect(states.join()).toMatch(/Your go|Game over/);
      return tables[states.indexOf("Your go")];
    }, PATIENCE);
  }

  /**
   * Passes every go until the side can give orders to the team. Whatever the cards, that takes a turn at most, since
   * each side has a free reaction in every turn.
   */
  async untilTeamActs(side: SideName, team: number): Promise<Table> {
    for (let table; (table = await this.acting()); await table.endGo()) {
      const selected = await table.page.locator(".piece[aria-current=true]").evaluateAll((all) => all[0]?.ariaLabel);
      const mayAct = new RegExp(`Free reaction|Team ${team}:`).test(await table.prompt.innerText());
      if (mayAct && selected?.includes(`, ${side}:`)) return table;
    }
    throw new Error(`The game ended before ${side}'s Team ${team} could act.`);
  }

  /** Passes every go until it is the side's, with a prompt like this. */
  async untilPrompt(side: SideName, prompt: RegExp): Promise<void> {
    const wanted = side === "Blue" ? this.blue : this.red;
    for (let table; (table = await this.acting()); await table.endGo()) {
      if (table === wanted && prompt.test(await table.prompt.innerText())) return;
    }
    throw new Error(`The game ended before ${side} was prompted with ${prompt.source}.`);
  }

  /** Walks both Team 2s on to the road, in sight of each other. It takes three turns at most. */
  async faceOff(): Promise<void> {
    for (const [side, leader, to] of MARCHES) {
      const table = await this.untilTeamActs(side, 2);
      await table.marchTeam(leader, to);
      await table.endGo();
    }
  }

  async playOut(): Promise<void> {
    for (let table; (table = await this.acting()); ) await table.endGo();
  }

  private async awaitSameUpdate(): Promise<void> {
    const updates = (): Promise<(string | null)[]> =>
      Promise.all([this.blue, this.red].map((table) => table.orders.getAttribute("data-update")));
    await expect.poll(async () => new Set(await updates()).size).toBe(1);
  }
}

const MARCHES: readonly [SideName, string, Inches][] = [
  ["Red", "Novak", [65.5, 26.5]],
  ["Red", "Novak", [63.5, 32]],
  ["Blue", "Mohl", [10.5, 35.5]],
];
