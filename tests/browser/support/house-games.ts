// A game whose house rules make certain what a test is to see.
import { execFileSync } from "node:child_process";
import path from "node:path";

import type { BrowserContextOptions, Page } from "playwright-core";

import { openDevice } from "./browser";
import { joinGame } from "./games";
import { BIN_DIR, type Server } from "./server";

export type HouseRules = Readonly<Record<string, number | boolean | string>>;

/** Bob takes the first side at a desktop, and Cleo the second. */
export async function startGameWithRules(
  server: Server,
  scenario: string,
  rules: HouseRules,
  { cleoOn }: { cleoOn?: BrowserContextOptions } = {},
): Promise<{ bob: Page; cleo: Page }> {
  const flags = Object.entries(rules).flatMap(([name, value]) => ["--rule", `${name}=${value}`]);
  const printed = execFileSync(path.join(BIN_DIR, "sandtable-client"), ["new", server.clubLink, scenario, ...flags], {
    env: { ...process.env, XDG_STATE_HOME: server.dataDir },
  });
  const [first = "", second = ""] = printed.toString().trim().split("\n");

  const [bob, cleo] = await Promise.all([openDevice(), openDevice(cleoOn)]);
  await Promise.all([joinGame(bob, first, "Bob"), joinGame(cleo, second, "Cleo")]);
  return { bob, cleo };
}
