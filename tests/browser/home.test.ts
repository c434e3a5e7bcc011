import { expect, test } from "vitest";

import { expectUsable } from "./support/axe";
import { DESKTOP, openDevice, PHONE, TABLET } from "./support/browser";
import { createGame, invitationLink, joinGame, startGame } from "./support/games";
import { startServer } from "./support/server";

test("the page loads in under 200 KB, all of it from the server", async () => {
  const server = await startServer();
  const page = await openDevice();

  const addresses: string[] = [];
  page.on("request", (request) => addresses.push(request.url()));
  await page.goto(server.clubLink);
  await page.locator(".table-picture svg").first().waitFor();

  const sizes = await page.evaluate(() =>
    performance
      .getEntries()
      .flatMap((entry) => (entry instanceof PerformanceResourceTiming ? [entry.transferSize] : [])),
  );
  const bytes = sizes.reduce((sum, size) => sum + size);

  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThan(200_000);
  expect(addresses.filter((address) => !address.startsWith(server.address) && !address.startsWith("data:"))).toEqual(
    [],
  );
});

test("someone with no link is told how to get one, and can read the rules", async () => {
  const server = await startServer();
  const page = await openDevice();

  await page.goto(server.address);
  await page.getByRole("heading", { name: "All you need is a link" }).waitFor();
  expect(await page.getByRole("button", { name: "Set up" }).count()).toBe(0);
  await expectUsable(page);

  await page.getByRole("button", { name: "Rule books" }).click();
  await page
    .getByRole("dialog")
    .getByText(/fire teams/i)
    .first()
    .waitFor();
});

test.each([
  ["desktop", DESKTOP],
  ["tablet", TABLET],
  ["phone", PHONE],
])("home and its dialogs fit a %s, and axe finds nothing serious", async (_, device) => {
  const server = await startServer();
  const bob = await openDevice(device);
  await createGame(bob, server.clubLink, { name: "Bartholomew Featherstonehaugh-Cholmeley", side: "both" });
  await createGame(bob, server.clubLink, { side: 1 });

  await bob.goto(server.address);
  await bob.getByRole("textbox", { name: "Invitation for Blue" }).waitFor();
  await bob.getByText("only on this computer").waitFor();
  expect(await bob.getByRole("article").first().innerText()).toContain("Your move");
  await expectUsable(bob);

  for (const [button, awaited] of [
    [/^Set up The Battle of Khril/, "As played"],
    [/^Bartholomew/, "Your personal link"],
  ] as const) {
    await bob.getByRole("button", { name: button }).click();
    await bob.getByRole("dialog").getByText(awaited).first().waitFor();
    await expectUsable(bob);

    await bob.keyboard.press("Escape");
    await bob.getByRole("button", { name: button }).and(bob.locator(":focus")).waitFor();
  }
});

test("the list of games keeps up by itself, also across a restart", async () => {
  const server = await startServer();
  const { bob, cleo } = await startGame(server);
  await bob.goto(server.address);
  await bob.getByRole("heading", { name: "against Cleo" }).waitFor();

  await server.kill();
  await bob.getByText("The server cannot be reached").waitFor();
  await server.start();
  await bob.getByText("The server cannot be reached").waitFor({ state: "hidden" });

  await cleo.goto(server.address);
  await cleo.getByRole("button", { name: "Cleo", exact: true }).click();
  await cleo.getByLabel("Your name").fill("Cleopatra");
  await cleo.getByRole("button", { name: "Change name" }).click();

  await bob.getByRole("heading", { name: "against Cleopatra" }).waitFor();
});

test("markup in a name stays text", async () => {
  const server = await startServer();
  const [bob, cleo] = [await openDevice(), await openDevice()];
  const name = `<img src=x><u>"Bob" & 'Co'</u>`;

  await createGame(bob, server.clubLink, { name });
  const invitation = await invitationLink(bob);
  await cleo.goto(invitation);
  await cleo.getByRole("heading", { name: `${name} invites you` }).waitFor();

  await joinGame(cleo, invitation, "Cleo");
  await cleo.goto(server.address);
  await cleo.getByRole("heading", { name: `against ${name}` }).waitFor();
  expect(await cleo.locator("u, img[src=x]").count()).toBe(0);
});

test("a name that is refused is explained, and the choices made are kept", async () => {
  const server = await startServer();
  const bob = await openDevice();

  await bob.goto(server.clubLink);
  await bob.getByRole("button", { name: /^Set up The Battle of Khril/ }).click();
  await bob.getByRole("radio", { name: "I play both sides" }).check();
  await bob.getByLabel("Your name").fill("   ");
  await bob.keyboard.press("Enter");
  expect(await bob.getByRole("alert").innerText()).toMatch(/name/i);

  await bob.getByLabel("Your name").fill("Bob");
  await bob.keyboard.press("Enter");
  await bob.waitForURL(/#game=/);
  await bob.goBack();
  await bob.getByRole("heading", { name: "both sides" }).waitFor();
});

test("a browser that stores nothing can still play", async () => {
  const server = await startServer();
  const bob = await openDevice();
  await bob.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Storage is turned off.", "SecurityError");
      },
    }),
  );

  await createGame(bob, server.clubLink, { name: "Bob" });
  await bob.goBack();
  await bob.getByRole("textbox", { name: "Invitation for Red" }).waitFor();
});
