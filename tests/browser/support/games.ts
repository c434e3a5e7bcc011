// Getting to a table by clicking, as players do.
import type { BrowserContextOptions, Page } from "playwright-core";

import { openDevice } from "./browser";
import type { Server } from "./server";

export interface GameChoices {
  /** For someone who is not a member yet. */
  name?: string;
  side?: number | "both";
  /** Its title, or part of it. */
  preset?: string | RegExp;
  scenario?: string | RegExp;
  /** The opponent is the computer, at this skill. */
  computer?: "Recruit" | "Regular" | "Veteran";
  /** In place of a side. He must take a seat. */
  seating?: Seating;
}

/** From the club link to the new-game form. */
export async function openNewGame(page: Page, clubLink: string, choices: GameChoices = {}): Promise<void> {
  const { name, scenario = "The Battle of Khril" } = choices;

  await page.goto(clubLink);
  await page.getByRole("button", { name: "Set up" }).filter({ hasText: scenario }).click();
  if (name) await page.getByLabel("Your name").fill(name);
}

/** Each seat's taker as the form words it: "Me", "Someone I invite" or "Computer: Regular". */
export interface Seating {
  sides: Readonly<Record<string, readonly string[]>>;
  umpire?: string;
}

export async function planSeats(page: Page, { sides, umpire }: Seating): Promise<void> {
  await page.getByRole("button", { name: "More players, or an umpire" }).click();

  for (const [side, takers] of Object.entries(sides)) {
    for (const [index, label] of takers.entries()) {
      if (index > 0) await page.getByRole("button", { name: `Add a seat to ${side}` }).click();
      await page
        .getByRole("combobox", { name: `${side}, ` })
        .nth(index)
        .selectOption({ label });
    }
  }
  if (umpire) await page.getByRole("combobox", { name: "Umpire" }).selectOption({ label: umpire });
}

/** From the club link to the table. */
export async function createGame(page: Page, clubLink: string, choices: GameChoices = {}): Promise<void> {
  const { side = 0, preset, computer, seating } = choices;
  await openNewGame(page, clubLink, choices);

  const sides = page.getByRole("group", { name: "Your side" }).getByRole("radio");
  await (side === "both" ? sides.last() : sides.nth(side)).check();
  if (computer) {
    await page.getByRole("radio", { name: "The computer" }).check();
    await page.getByLabel("Its skill").selectOption({ label: computer });
  }
  if (seating) await planSeats(page, seating);
  if (preset) await page.getByRole("radio", { name: preset }).check();

  await page.getByRole("button", { name: "Start the game" }).click();
  await page.waitForURL(/#game=/);
}

/** Opens the home page in a second tab, so as to leave the first as it is. */
async function readFromHome<Found>(page: Page, read: (home: Page) => Promise<Found>): Promise<Found> {
  const home = await page.context().newPage();
  await home.goto(page.url().split("#")[0] ?? "");
  const found = await read(home);
  await home.close();
  return found;
}

/** For the open seat of the member's latest game. */
export function invitationLink(page: Page): Promise<string> {
  return readFromHome(page, (home) => home.getByRole("textbox", { name: "Invitation for" }).inputValue());
}

/** For all its open seats: the first side's, the second's, and then the umpire's. */
export function invitationLinks(page: Page): Promise<string[]> {
  return readFromHome(page, async (home) => {
    const fields = home.getByRole("textbox", { name: "Invitation for" });
    await fields.first().waitFor();
    return Promise.all((await fields.all()).map((field) => field.inputValue()));
  });
}

/** Of the member's latest game, which must still have an open seat. */
export function onlookersLink(page: Page): Promise<string> {
  return readFromHome(page, async (home) => {
    const group = home.getByRole("group", { name: "Link for onlookers" });
    await group.waitFor();
    if (!(await group.getByRole("textbox").isVisible())) await group.getByRole("button", { name: "New link" }).click();
    return group.getByRole("textbox").inputValue();
  });
}

export function personalLink(page: Page): Promise<string> {
  return readFromHome(page, async (home) => {
    await home.locator(".home-member").click();
    return home.getByRole("textbox", { name: "Your personal link" }).inputValue();
  });
}

/** From an invitation to the table. The name is for someone who is not a member yet. */
export async function joinGame(page: Page, invitation: string, name?: string): Promise<void> {
  await page.goto(invitation);
  if (name) await page.getByLabel("Your name").fill(name);
  await page.getByRole("button", { name: "Take my seat" }).click();
  await page.waitForURL(/#game=/);
}

interface TwoPlayerChoices extends Pick<GameChoices, "preset" | "scenario"> {
  device?: BrowserContextOptions;
  /** Changes the link that Cleo opens, such as to go by way of a proxy. */
  cleoVia?: (link: string) => string;
}

/** Bob creates a game and takes the first side. Cleo, on another device, accepts his invitation. */
export async function startGame(server: Server, choices: TwoPlayerChoices = {}): Promise<{ bob: Page; cleo: Page }> {
  const { device, cleoVia = (link: string) => link, ...game } = choices;
  const bob = await openDevice(device);
  const cleo = await openDevice(device);

  await createGame(bob, server.clubLink, { ...game, name: "Bob" });
  await joinGame(cleo, cleoVia(await invitationLink(bob)), "Cleo");
  return { bob, cleo };
}

/** Bob plays both sides. */
export async function startSoloGame(server: Server, choices: Omit<TwoPlayerChoices, "cleoVia"> = {}): Promise<Page> {
  const { device, ...game } = choices;
  const bob = await openDevice(device);

  await createGame(bob, server.clubLink, { ...game, name: "Bob", side: "both" });
  return bob;
}
