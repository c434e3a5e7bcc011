// "Is this fair?" on the new-game form.
import { execFileSync } from "node:child_process";
import path from "node:path";

import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";

import { expectUsable } from "./support/axe";
import { openDevice, PHONE } from "./support/browser";
import { openNewGame } from "./support/games";
import { BIN_DIR, startServer } from "./support/server";

interface Printed {
  verdict: string;
  sides: { name: string; share: number; percent_lost: number }[];
}

async function setRule(page: Page, label: string, value: string): Promise<void> {
  await page.getByRole("button", { name: "Change the numbers" }).click();
  await page.getByRole("searchbox").fill(label);
  await page.getByRole("textbox", { name: label, exact: true }).fill(value);
  await page.getByRole("button", { name: "Done" }).click();
}

async function askIfFair(page: Page): Promise<Locator> {
  await page.getByRole("button", { name: "Is this fair?" }).click();
  return page.getByRole("region", { name: "Is this fair?" });
}

/** In the page. Once the body is marked, the server's last message comes again just after the next click. */
function repeatLastMessageAtClick(): void {
  let repeat = (): boolean => false;
  window.WebSocket = class extends WebSocket {
    constructor(address: string | URL) {
      super(address);
      this.addEventListener("message", ({ data }: MessageEvent<ArrayBuffer>) => {
        repeat = () => this.dispatchEvent(new MessageEvent("message", { data }));
      });
    }
  };

  window.addEventListener("click", () => {
    if (document.body.dataset.repeat) repeat();
    delete document.body.dataset.repeat;
  });
}

test("it plays the chosen house rules, and finds what the command line does", async () => {
  const server = await startServer();
  const page = await openDevice(PHONE);
  await openNewGame(page, server.clubLink, { scenario: "Island Invasion" });
  await setRule(page, "Turns in the game", "1");

  const panel = await askIfFair(page);
  await panel.getByText("Bots played 400 games.").waitFor();

  const flags = ["--games", "400", "--rule", "game.turns=1", "--json"];
  const printed = execFileSync(path.join(BIN_DIR, "sandtable"), ["simulate", "invasion", ...flags]).toString();
  const { verdict, sides } = JSON.parse(printed) as Printed;

  expect(await panel.getByRole("status").innerText()).toBe(verdict);
  const shown = await panel.innerText();
  expect(sides).toHaveLength(2);
  for (const { name, share, percent_lost } of sides) {
    expect(shown).toMatch(new RegExp(`${name} wins\\s+${Math.round(100 * share)}%`));
    expect(shown).toContain(`${name} ${Math.round(percent_lost)}%`);
  }
  expect(shown).toContain("A game lasts 1.0 turns");
  expect(shown).toContain("These are bots’ results");
  await expectUsable(page);
});

test("figures come in as it runs; it can be cancelled, even as they come; and other rules clear them", async () => {
  const server = await startServer();
  const page = await openDevice();
  await page.addInitScript(repeatLastMessageAtClick);

  // A skirmish's 400 games can be over before Cancel is pressed.
  await openNewGame(page, server.clubLink, { scenario: "The Long Front" });

  const panel = await askIfFair(page);
  await panel.getByText("So far").waitFor();
  await page.evaluate(() => (document.body.dataset.repeat = "yes"));
  await panel.getByRole("button", { name: "Cancel" }).click();
  await panel.getByText(/Cancelled after [1-9]\d* of 400 games/).waitFor();
  expect(await panel.innerText()).toContain("These are bots’ results");

  await setRule(page, "Turns in the campaign", "3");
  await panel.getByText("Bots play it by these rules").waitFor();
  expect(await panel.getByRole("status").count()).toBe(0);
});
