import { readFile } from "node:fs/promises";

import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";

import { expectAccessible } from "./support/axe";
import { DESKTOP, openDevice, PHONE, TABLET } from "./support/browser";
import { invitationLink, personalLink } from "./support/games";
import { startServer, type Server } from "./support/server";
import { Battle, Table } from "./support/table";

const SET_NAME = `<b>Bob's "own"</b>`;

function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name });
}

async function setUpKhril(page: Page, server: Server): Promise<void> {
  await page.goto(server.clubLink);
  await button(page, "Set up").filter({ hasText: /Khril/ }).click();
}

async function openForm(page: Page): Promise<Locator> {
  await button(page, "Change the numbers").click();
  return page.getByRole("dialog", { name: "House rules: Fire teams" });
}

async function find(form: Locator, label: string): Promise<Locator> {
  await form.getByRole("searchbox").fill(label);
  return form.getByRole("textbox", { name: label });
}

async function importFile(form: Locator, text: string): Promise<void> {
  const choosing = form.page().waitForEvent("filechooser");
  await button(form, "Import").click();
  await (await choosing).setFiles({ name: "club.toml", mimeType: "text/plain", buffer: Buffer.from(text) });
}

async function save(form: Locator, name: string, action: string, member?: string): Promise<void> {
  await button(form, "Save").click();
  const dialog = form.page().getByRole("dialog", { name: "Save these house rules" });
  await dialog.getByLabel("Name of the set").fill(name);
  if (member) await dialog.getByLabel("Your name").fill(member);
  await expectAccessible(form.page());
  await button(dialog, action).click();
  await form.getByText(`Saved as “${name}”.`).waitFor();
}

test("a changed number is saved, exported and imported, and the other player sees it and shoots by it", async () => {
  const server = await startServer();
  const bob = await openDevice();
  await setUpKhril(bob, server);

  const form = await openForm(bob);
  await (await find(form, "SMG: basic chance")).fill("117");
  await (await find(form, "A move, prone")).fill("1,5");
  await save(form, SET_NAME, "Save the set", "Bob");

  const downloading = bob.waitForEvent("download");
  await button(form, "Export").click();
  const download = await downloading;
  const file = await readFile(await download.path(), "utf8");
  expect(download.suggestedFilename()).toBe("fire-teams-b-bob-s-own-b.toml");
  expect(file.match(/^\w+\..*/gm)).toEqual(["smg.chance = 117", "move.prone = 1.5"]);

  await button(form, "Put all back").click();
  await form.getByText("No house rules.").waitFor();
  await importFile(form, file);
  await form.getByText("2 house rules. Imported club.toml.").waitFor();
  await button(form, "Done").click();
  expect(await bob.getByRole("radio", { name: SET_NAME }).isChecked()).toBe(true);
  await button(bob, "Start the game").click();
  await bob.waitForURL(/#game=/);

  const cleo = await openDevice();
  await cleo.goto(await invitationLink(bob));
  const differences = cleo.getByRole("region", { name: "differs from the book" });
  const listed = /2 house rules.*SMG: basic chance\s+117 \(book: 60\).*A move, prone\s+1.5\sin \(book: 2\sin\)/s;
  expect(await differences.innerText()).toMatch(listed);
  await expectAccessible(cleo);
  await cleo.getByLabel("Your name").fill("Cleo");
  await button(cleo, "Take my seat").click();

  await button(cleo, "2 house rules").click();
  expect(await differences.innerText()).toMatch(listed);
  await expectAccessible(cleo);
  await button(cleo, "Close").click();

  const battle = new Battle(await Table.still(bob), await Table.still(cleo));
  await battle.start();
  await battle.faceOff();
  const red = await battle.untilTeamActs("Red", 2);
  await red.select("Orlov");
  await red
    .tag(/^\d+%$/)
    .first()
    .waitFor();
  await red.point("Fleet");
  await red.orders.getByRole("heading", { name: "Orlov aims at Fleet" }).waitFor();
  expect(await red.orders.locator(".sum dd").first().innerText()).toBe("117");
});

test("a wrong value is pointed out, and a bad import or a stray tap loses nothing", async () => {
  const page = await openDevice();
  await setUpKhril(page, await startServer());
  await page.getByRole("radio", { name: "Revised" }).check();
  const form = await openForm(page);

  await (await find(form, "Rifle: basic chance")).fill("900");
  await (await find(form, "Target is in cover")).fill("−25");
  await button(form, "Done").click();
  await form.getByRole("alert").getByText("from 0 to 200").waitFor();
  await expect.poll(() => page.locator(":focus").inputValue()).toBe("900");

  await button(form, "Back to 60: Rifle").press("Enter");
  await page.keyboard.press("ArrowDown");
  await importFile(form, 'system = "fire-teams"\nsmg.clip = 5\nrifel.chance = 5');
  await form
    .getByRole("alert")
    .getByText(/Nothing was imported.* Line 3.*Did you mean rifle.chance\?/)
    .waitFor();

  await button(form, "Put all back").click();
  await button(form, "Undo").click();
  await button(form, "Done").click();
  await page.getByRole("radio", { name: "Seventies" }).check();
  await page.getByRole("radio", { name: "Your changes" }).check();

  await openForm(page);
  await form.getByLabel("Changes only").check();
  const values = await form
    .getByRole("textbox")
    .evaluateAll((all: HTMLInputElement[]) => all.map(({ value }) => value));
  expect(values).toEqual(["55", "40", "80", "2", "−25", "10"]);
});

test("a saved set is on the member's other device, where he replaces and deletes it", async () => {
  const server = await startServer();
  const desktop = await openDevice();
  await setUpKhril(desktop, server);
  const form = await openForm(desktop);
  await (await find(form, "Spare clips")).fill("4");
  await save(form, "Tuesday", "Save the set", "Bob");

  const tablet = await openDevice(TABLET);
  await tablet.goto(await personalLink(desktop));
  await tablet.locator(".home-member").getByText("Bob").waitFor();
  await setUpKhril(tablet, server);
  await tablet.getByRole("radio", { name: /Tuesday.*Spare clips, 4/ }).check();

  const again = await openForm(tablet);
  await button(again, "More: Spare clips").tap();
  await save(again, "Tuesday", "Replace the set");
  await button(again, "Done").tap();
  await tablet.getByRole("radio", { name: /Tuesday.*Spare clips, 5/, checked: true }).waitFor();

  await button(tablet, "Delete Tuesday").tap();
  await button(tablet, /^Delete$/).tap();
  await tablet.getByRole("radio", { name: "Tuesday" }).waitFor({ state: "detached" });
});

test.each([
  ["desktop", DESKTOP],
  ["tablet", TABLET],
  ["phone", PHONE],
])("the form fits a %s, axe finds nothing serious, and the game shows its chip", async (_, device) => {
  const page = await openDevice(device);
  await setUpKhril(page, await startServer());
  await page.getByLabel("Your name").fill("Bob");
  await page.getByRole("radio", { name: "Revised" }).check();

  const form = await openForm(page);
  await button(form, "Firing").click();
  expect(await form.getByRole("textbox", { name: "Target is in cover" }).getAttribute("inputmode")).toBe("text");
  expect(await form.locator(".rule-list").evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
  await expectAccessible(page);

  await button(form, "Done").click();
  await button(page, "Start the game").click();
  await button(page, "5 house rules").click();
  await page.getByRole("dialog").getByText("60 (book: 80)").waitFor();
});
