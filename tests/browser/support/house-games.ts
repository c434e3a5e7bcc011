// A game whose house rules make certain what a test is to see.
import { execFileSync } from "node:child_process";
import path from "node:path";

import type { BrowserContextOptions, Page } from "playwright-core";

import { openDevice } from "./browser";
import { joinGame } from "./games";
import { BIN_DIR, type Server } from "./server";

export type HouseRules = Readonly<Record<string, number | boolean | string>>;

/** Creates the game, and gives the invitation to each side. */
export function invitationsWithRules(server: Server, scenario: string, rules: HouseRules, preset?: string): string[] {
  const flags = Object.entries(rules).flatMap(([name, value]) => ["--rule", `${name}=${value}`]);
  if (preset) flags.push("--preset", preset);

  const printed = execFileSync(path.join(BIN_DIR, "sandtable-client"), ["new", server.clubLink, scenario, ...flags], {
    env: { ...process.env, XDG_STATE_HOME: server.dataDir },
  });
  return printed.toString().trim().split("\n");
}

/** Bob takes the first side, and Cleo the second. Each is at a desktop unless given another device. */
export async function startGameWithRules(
  server: Server,
  scenario: string,
  rules: HouseRules,
  { bobOn, cleoOn }: { bobOn?: BrowserContextOptions; cleoOn?: BrowserContextOptions } = {},
): Promise<{ bob: Page; cleo: Page }> {
  const [first = "", second = ""] = invitationsWithRules(server, scenario, rules);

  const [bob, cleo] = await Promise.all([openDevice(bobOn), openDevice(cleoOn)]);
  await Promise.all([joinGame(bob, first, "Bob"), joinGame(cleo, second, "Cleo")]);
  return { bob, cleo };
}
