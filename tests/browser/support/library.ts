// Making, opening and downloading scenarios by clicking, as members do.
import { readFileSync } from "node:fs";

import type { Locator, Page } from "playwright-core";

export interface GivenFile {
  name: string;
  contents: string | Buffer;
}

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name, exact: true });
}

export async function openTab(page: Page, name: string): Promise<void> {
  await button(page.getByRole("navigation", { name: "Panels" }), name).click();
}

export async function chooseFiles(page: Page, opener: Locator, files: readonly GivenFile[]): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), opener.click()]);
  await chooser.setFiles(files.map(({ name, contents }) => ({ name, mimeType: "", buffer: Buffer.from(contents) })));
}

/** From the editor. */
export async function openFiles(page: Page, ...files: GivenFile[]): Promise<void> {
  await button(page, "Files").click();
  await chooseFiles(page, button(page, "Open a file"), files);
}

export async function download(page: Page, what: string): Promise<GivenFile & { contents: Buffer }> {
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, what).click()]);
  return { name: saved.suggestedFilename(), contents: readFileSync(await saved.path()) };
}

/** The draft as its file, from the editor. */
export async function draftText(page: Page): Promise<string> {
  await button(page, "Files").click();
  const { contents } = await download(page, "Download the scenario");
  await page.keyboard.press("Escape");
  return contents.toString();
}

/** From the club link to the editor, under the first rules on the list. */
export async function makeScenario(page: Page, clubLink: string, beginning: RegExp): Promise<void> {
  await page.goto(clubLink);
  await button(page, "Make a scenario").click();
  await button(page, beginning).click();
  await page.getByRole("navigation", { name: "Panels" }).waitFor();
}

/** For a draft that is saved for the first time, by someone who is not a member yet. */
export async function giveName(page: Page, name: string): Promise<void> {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Save the scenario").click();
}
