import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";

import { expectAccessible } from "./support/axe";
import { openDevice, PHONE, TABLET } from "./support/browser";
import { invitationLink, joinGame, openNewGame, personalLink } from "./support/games";
import { type Server, startServer } from "./support/server";
import { Table } from "./support/table";

/** Bob is on a tablet and Cleo on a phone, and each move has three days. */
async function startByCorrespondence(server: Server): Promise<{ bob: Page; cleo: Page }> {
  const [bob, cleo] = [await openDevice(TABLET), await openDevice(PHONE)];

  await openNewGame(bob, server.clubLink, { name: "Bob" });
  await bob.getByRole("radio", { name: "By correspondence" }).check();
  await bob.getByLabel("Time for each move").selectOption({ label: "3 days a move" });
  await bob.getByRole("button", { name: "Start the game" }).click();
  await bob.waitForURL(/#game=/);

  await joinGame(cleo, await invitationLink(bob), "Cleo");
  await cleo.getByText("You have 3 days left").waitFor();
  return { bob, cleo };
}

/** A headless browser never hides a tab by itself. */
async function setHidden(page: Page, hidden: boolean): Promise<void> {
  await page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** Presses Pause as soon as it appears, which a test on a busy machine would be too slow to do. */
async function pauseOnSight(page: Page): Promise<void> {
  await page.evaluate(() => {
    new MutationObserver((_, observer) => {
      const pause = document.querySelector<HTMLElement>(".replay-play");
      if (pause) observer.disconnect();
      pause?.click();
    }).observe(document.body, { childList: true, subtree: true });
  });
}

test("what a player missed is played out once, on whichever device he comes back to", async () => {
  const { bob, cleo } = await startByCorrespondence(await startServer());
  const [blue, red] = [await Table.still(bob), await Table.still(cleo)];
  const heading = (page: Page): Locator => page.getByRole("heading", { name: "Since you last looked" });
  const link = await personalLink(bob);

  // His tablet stays open in a hidden tab, which has not looked.
  await blue.order("Blue is ready");
  await setHidden(bob, true);
  await red.order("Red is ready");
  await blue.log.getByText("Red is ready").waitFor();

  const laptop = await openDevice();
  await laptop.goto(link);
  await laptop.locator(".home-member").waitFor();
  await pauseOnSight(laptop);
  await laptop.getByRole("link", { name: "The Battle of Khril" }).click();
  await heading(laptop).waitFor();
  await laptop.getByRole("button", { name: "Step forward" }).click();
  await laptop.getByRole("region", { name: "This moment" }).getByText("Red is ready").waitFor();
  await laptop.getByRole("button", { name: "Step back" }).click();
  await laptop.getByRole("button", { name: "Play", exact: true }).click();
  await new Table(laptop).prompt.waitFor();

  await setHidden(cleo, true);
  await new Table(laptop).chooseFromMenu("Pace: by correspondence, 3 days a move");
  await laptop.getByLabel("Time for each move").selectOption({ label: "No deadlines" });
  await laptop.getByRole("button", { name: "Change it" }).click();
  await laptop.locator(".deadline-badge").waitFor({ state: "detached" });

  await pauseOnSight(cleo);
  await setHidden(cleo, false);
  await heading(cleo).waitFor();
  await cleo.getByRole("button", { name: "Skip to now" }).click();
  await red.prompt.waitFor();

  // The tablet learns that he has seen it all. It would lay the table out afresh after playing anything out.
  const prompt = await blue.prompt.elementHandle();
  await setHidden(bob, false);
  await blue.say("Back again");
  await blue.chat.getByText("Back again").waitFor();
  expect(await prompt?.evaluate((element) => element.isConnected)).toBe(true);
});

test("a deadline shows at home, waits for a holiday, and once it has passed the opponent may chase", async () => {
  const server = await startServer();
  const { bob, cleo } = await startByCorrespondence(server);
  const blue = await Table.still(bob);
  await blue.order("Blue is ready");
  await bob.getByText("Cleo: 3 days left").waitFor();

  await cleo.goto(server.address);
  await cleo.getByRole("article").filter({ hasText: "Your move" }).getByText("You have 3 days left").waitFor();
  await cleo.locator(".home-member").click();
  await cleo.getByRole("button", { name: "Start my holiday" }).click();
  await bob.getByText("Cleo: on holiday until").waitFor();
  await cleo.getByRole("button", { name: "Close" }).click();
  await cleo.getByRole("button", { name: "I am back" }).click();
  await bob.getByText("Cleo: 3 days left").waitFor();

  server.daysAhead = 4;
  await server.restart();
  await cleo.getByText("Your time is up").waitFor();
  await bob.getByText("Time is up for Cleo").waitFor();
  await expectAccessible(bob);
  await expectAccessible(cleo);

  await bob.getByRole("button", { name: "Claim the game" }).click();
  await bob.getByRole("button", { name: "Keep waiting" }).click();
  await bob.getByRole("button", { name: "Let the computer move" }).click();
  await blue.log.getByText("Red is ready").waitFor();
  expect(await blue.log.innerText()).toContain("Bob asks the computer to move for Red");
});
