// Every kind of link, as it is meant to be used and as it will be.
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";

import { expectAccessible } from "./support/axe";
import { onLan, openDevice, PHONE } from "./support/browser";
import { createGame, invitationLink, joinGame, onlookersLink, personalLink } from "./support/games";
import { startProxy } from "./support/proxy";
import { startServer, type Server } from "./support/server";

async function bobInvites(): Promise<{ server: Server; bob: Page; invitation: string }> {
  const server = await startServer();
  const bob = await openDevice();
  await createGame(bob, server.clubLink, { name: "Bob" });
  return { server, bob, invitation: await invitationLink(bob) };
}

async function refusalOf(page: Page, link: string): Promise<string> {
  await page.goto("about:blank");
  await page.goto(link);
  await page.getByRole("heading", { name: "This link does not work" }).waitFor();
  return page.getByRole("alert").innerText();
}

function memberButton(page: Page, name: string): Promise<void> {
  return page.getByRole("banner").getByRole("button", { name, exact: true }).waitFor();
}

describe("the club link", () => {
  test("leaves the address bar, and is not displaced by a wrong one", async () => {
    const server = await startServer();
    const bob = await openDevice();

    await bob.goto(server.clubLink);
    await bob.getByRole("button", { name: "Set up" }).first().waitFor();
    expect(bob.url()).toBe(server.address);

    expect(await refusalOf(bob, `${server.clubLink}x`)).toContain("not one that the club knows");
    await expectAccessible(bob);

    await createGame(bob, server.address, { name: "Bob" });
  });

  test("makes one member of someone who has it open in two tabs", async () => {
    const server = await startServer();
    const first = await openDevice();
    const second = await first.context().newPage();

    await second.goto(server.clubLink);
    await second.getByRole("button", { name: "Set up" }).first().waitFor();
    await createGame(first, server.clubLink, { name: "Bob" });

    await memberButton(second, "Bob");
    await second.getByRole("region", { name: "Your games" }).waitFor();
  });
});

describe("an invitation", () => {
  test("is spent by accepting it, not by opening it", async () => {
    const { bob, invitation } = await bobInvites();
    const [cleo, jim] = [await openDevice(PHONE), await openDevice()];

    await jim.goto(invitation);
    await jim.getByRole("heading", { name: "Bob invites you to The Battle of Khril" }).waitFor();
    await jim.getByText("You will command Red").waitFor();
    await expectAccessible(jim);

    await joinGame(cleo, invitation, "Cleo");
    expect(cleo.url()).toBe(bob.url());

    await jim.getByLabel("Your name").fill("Jim");
    await jim.getByRole("button", { name: "Take my seat" }).click();
    expect(await jim.getByRole("alert").innerText()).toContain("already been used");
    expect(await refusalOf(jim, invitation)).toContain("already been used");

    await cleo.goto(invitation);
    await cleo.waitForURL(bob.url());
  });

  test("warns its sender before he takes the seat himself", async () => {
    const { server, bob, invitation } = await bobInvites();
    const game = bob.url();

    await bob.goto(invitation);
    await bob.getByText("you will play both sides").waitFor();
    await expectAccessible(bob);
    await bob.getByRole("button", { name: "Back to my game" }).click();
    await bob.waitForURL(game);

    await bob.goto(invitation);
    await bob.getByRole("button", { name: "Play both sides" }).click();
    await bob.waitForURL(game);
    await bob.goto(server.address);
    await bob.getByRole("heading", { name: "The Battle of Khril, both sides" }).waitFor();
  });

  test("can be replaced from another device, and is then offered on neither", async () => {
    const { server, bob, invitation } = await bobInvites();
    const tablet = await openDevice();

    await tablet.goto(await personalLink(bob));
    const seat = tablet.getByRole("group", { name: "Invitation for Red" });
    await seat.getByRole("button", { name: "New link" }).click();
    const replacement = await seat.getByRole("textbox").inputValue();

    await bob.goto(server.address);
    await bob.getByRole("group", { name: "Invitation for Red" }).getByText("It replaces any earlier link").waitFor();

    const cleo = await openDevice();
    expect(await refusalOf(cleo, invitation)).toContain("replaced by a newer one");
    await joinGame(cleo, replacement, "Cleo");
  });

  test("still works when the reply to giving one's name is lost", async () => {
    const { server, bob, invitation } = await bobInvites();
    const proxy = await startProxy(server);
    const cleo = await openDevice();

    const enrolled = new Promise<void>((resolve) =>
      cleo.on("websocket", (socket) => socket.on("framesent", ({ payload }) => payload.includes("Cleo") && resolve())),
    );
    await cleo.goto(proxy.via(invitation));
    await cleo.getByLabel("Your name").fill("Cleo");
    await cleo.locator(".table-picture svg").waitFor();

    proxy.loseReplies();
    await cleo.getByRole("button", { name: "Take my seat" }).click();
    await enrolled;

    // The page gives up on the silent line by itself, and the next one knows her.
    await cleo.getByText("You will play as Cleo").waitFor();
    await cleo.getByRole("button", { name: "Take my seat" }).click();
    await cleo.waitForURL(proxy.via(bob.url()));
  });

  test("is copied and accepted on plain HTTP, away from localhost", async () => {
    const server = await startServer();
    const bob = await openDevice();
    await createGame(bob, onLan(server.clubLink), { name: "Bob" });
    expect(await bob.evaluate(() => isSecureContext)).toBe(false);

    await bob.goto(onLan(server.address));
    await bob.getByRole("button", { name: /^Copy.*Invitation for Red/ }).click();
    await bob.getByText("Copied").waitFor();
    expect(await bob.getByText("only on this computer").count()).toBe(0);

    const cleo = await openDevice();
    await joinGame(cleo, await pasted(bob), "Cleo");
    await bob.getByRole("heading", { name: "The Battle of Khril, against Cleo" }).waitFor();
  });
});

async function pasted(page: Page): Promise<string> {
  await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
  await page.keyboard.press("ControlOrMeta+V");
  return page.locator("textarea").inputValue();
}

test("an onlooker's link opens the game without a name, also after a reload", async () => {
  const { bob } = await bobInvites();
  const wally = await openDevice();

  await wally.goto(await onlookersLink(bob));
  await wally.waitForURL(bob.url());
  await wally.reload();
  await wally.getByRole("heading", { name: "The Battle of Khril" }).first().waitFor();
});

describe("a personal link", () => {
  test("asks before it displaces another member, who can change back", async () => {
    const { server, bob, invitation } = await bobInvites();
    const cleo = await openDevice();
    await joinGame(cleo, invitation, "Cleo");
    const bobsLink = await personalLink(bob);

    await cleo.goto(bobsLink);
    await cleo.getByRole("button", { name: "Stay as Cleo" }).click();
    await memberButton(cleo, "Cleo");

    await cleo.goto(bobsLink);
    await cleo.getByRole("heading", { name: "This is Bob’s personal link" }).waitFor();
    await expectAccessible(cleo);
    await cleo.getByRole("button", { name: "Change to Bob" }).click();
    await cleo.getByRole("heading", { name: "against Cleo" }).waitFor();
    expect(cleo.url()).toBe(server.address);

    await cleo.reload();
    await cleo.getByRole("button", { name: "Bob", exact: true }).click();
    await cleo.getByRole("button", { name: "Change to Cleo" }).click();
    await cleo.getByRole("heading", { name: "against Bob" }).waitFor();
  });

  test("is urged on a member until he has been shown it", async () => {
    const { server, bob } = await bobInvites();
    await bob.goto(server.address);

    await bob.getByRole("button", { name: "Keep my link" }).click();
    expect(await bob.getByRole("textbox", { name: "Your personal link" }).inputValue()).toContain("#me=");
    await bob.keyboard.press("Escape");
    await bob.getByRole("button", { name: "Keep my link" }).waitFor({ state: "detached" });
  });

  test("that is wrong says so, and leaves the member as he was", async () => {
    const { bob } = await bobInvites();

    expect(await refusalOf(bob, `${await personalLink(bob)}x`)).toContain("wrong, or has been replaced");
    await bob.getByRole("button", { name: "Go to the home page" }).click();
    await memberButton(bob, "Bob");
  });

  test("that the server no longer knows does not keep its holder out", async () => {
    const { server, bob } = await bobInvites();
    await bob.goto(server.address);
    await memberButton(bob, "Bob");

    await server.wipe();
    await server.start();
    await bob.getByText("The server no longer knows Bob’s personal link").waitFor();

    await createGame(bob, server.clubLink, { name: "Robert" });
    await bob.goto(server.address);
    await memberButton(bob, "Robert");
    expect(await bob.getByText("no longer knows").count()).toBe(0);
  });
});
