import type { BrowserContextOptions, Locator, Page } from "playwright-core";

import { openDevice } from "./browser";
import { createGame, type GameChoices, joinGame } from "./games";
import type { Server } from "./server";
import { Table } from "./table";

export const INVITED = "Someone I invite";

/** The umpire's end of a game. */
export class Umpire {
  readonly dialog: Locator;

  constructor(readonly table: Table) {
    this.dialog = table.page.getByRole("dialog");
  }

  get page(): Page {
    return this.table.page;
  }

  /** A button of his bar. */
  press(name: string): Promise<void> {
    return this.page.getByRole("region", { name: "Umpire" }).getByRole("button", { name, exact: true }).click();
  }

  /** Presses a button of the open dialog, and waits until the dialog has gone. */
  async finish(name: string, reason?: string): Promise<void> {
    if (reason) await this.dialog.getByLabel("Your reason").fill(reason);
    await this.dialog.getByRole("button", { name, exact: true }).click();
    await this.dialog.waitFor({ state: "detached" });
  }

  async stepIn(): Promise<void> {
    await this.table.button(/^Give orders for/).click();
  }
}

/** Wally creates a game that he umpires, with every other seat open. */
export async function startUmpiredGame(
  server: Server,
  sides: Readonly<Record<string, readonly string[]>>,
  choices: Pick<GameChoices, "scenario" | "preset"> & { device?: BrowserContextOptions } = {},
): Promise<Umpire> {
  const page = await openDevice(choices.device);
  await createGame(page, server.clubLink, { ...choices, name: "Wally", seating: { sides, umpire: "Me" } });
  return new Umpire(await Table.still(page));
}

/** On a small screen, which is quick to draw. */
export async function sitDown(invitation: string, name: string): Promise<Table> {
  const page = await openDevice({ viewport: { width: 1024, height: 768 }, reducedMotion: "reduce" });
  await joinGame(page, invitation, name);
  return Table.still(page);
}
