// Starting a game against the computer, or for a whole club.
import jsQR from "jsqr";
import type { Locator } from "playwright-core";
import { expect, test } from "vitest";

import { expectUsable } from "./support/axe";
import { openDevice, PHONE, TABLET } from "./support/browser";
import { createGame, invitationLinks, joinGame, openNewGame, planSeats } from "./support/games";
import { startServer } from "./support/server";
import { Table } from "./support/table";

/** From the pixels on the screen, as a camera would. */
async function scan(code: Locator): Promise<string | undefined> {
  const png = [...(await code.screenshot())];
  const { pixels, width, height } = await code.evaluate(async (_, bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context?.drawImage(image, 0, 0);
    const data = context?.getImageData(0, 0, image.width, image.height).data ?? [];
    return { pixels: [...data].join(), width: image.width, height: image.height };
  }, png);
  return jsQR(Uint8ClampedArray.from(pixels.split(","), Number), width, height)?.data;
}

test("a newcomer goes from the club link to his first move in three taps, with no typing", async () => {
  const server = await startServer();
  const page = await openDevice(TABLET);
  await page.addInitScript(() => {
    const inputs: string[] = [];
    Object.assign(window, { inputs });
    for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, () => inputs.push(kind), true);
  });

  await page.goto(server.clubLink);
  await page.getByRole("button", { name: "Play now against the computer" }).tap();

  const table = await Table.still(page, "touch");
  const hint = page.getByRole("complementary", { name: "Hint" });

  const man = /^(.+) is selected/.exec(await hint.getByText("is selected").innerText())?.[1] ?? "";
  await page.locator(".reach").waitFor();
  const [east, south] = await table.positionOf(man);
  await table.point([east + 4, south]);
  await table.give(() => table.press(table.button("Move")));

  await table.log.getByText(new RegExp(`${man} .*moves`)).waitFor();
  expect(await page.evaluate("inputs")).toEqual(["pointerdown", "pointerdown", "pointerdown"]);
});

test("a guest is asked for his name before he meets other people, and keeps his games", async () => {
  const server = await startServer();
  const page = await openDevice();
  await page.goto(server.clubLink);
  await page.getByRole("button", { name: "Play now against the computer" }).click();
  await page.waitForURL(/#game=/);

  await createGame(page, server.clubLink, { name: "Bob", scenario: "Patrol", side: 1, computer: "Recruit" });
  await page.goto(server.address);
  await page.getByRole("button", { name: "Bob", exact: true }).waitFor();
  await page.getByRole("heading", { name: "The Battle of Khril, against the computer" }).waitFor();
  await page.getByRole("heading", { name: "Patrol, against the computer" }).waitFor();
  expect(await page.getByRole("region", { name: "Invitations" }).count()).toBe(0);
});

test("a club night's seats, bot and umpire are named in the list and on each invitation", async () => {
  const server = await startServer();
  const [wally, ann] = [await openDevice(PHONE), await openDevice(PHONE)];
  const invited = "Someone I invite";

  await openNewGame(wally, server.clubLink, { name: "Wally" });
  await planSeats(wally, { sides: { Blue: [invited, invited], Red: [invited, "Computer: Regular"] }, umpire: "Me" });
  await expectUsable(wally);
  await wally.getByRole("button", { name: "Start the game" }).click();
  await wally.waitForURL(/#game=/);

  const links = await invitationLinks(wally);
  expect(new Set(links).size).toBe(3);
  await ann.goto(links[1] ?? "");
  await ann.getByRole("heading", { name: "Wally invites you" }).waitFor();
  await ann.getByText(/You will command Team \d for Blue\. Against you: the computer\. Umpire: Wally\./).waitFor();
  await joinGame(ann, links[1] ?? "", "Ann");

  await wally.goto(server.address);
  await wally.getByRole("heading", { name: "as umpire for Ann and the computer" }).waitFor();
  expect(await wally.getByRole("region", { name: "Invitations" }).innerText()).toMatch(
    /Blue, Teams .+Seat open.+Blue, Team \d\s+Ann.+Red, Team \d\s+Computer\s+Umpire\s+Your seat/s,
  );
  await expectUsable(wally);
});

test("whoever takes no seat stays with the invitations, and each QR code reads as its link", async () => {
  const server = await startServer();
  const [wally, ann] = [await openDevice(), await openDevice()];
  const invited = "Someone I invite";

  await openNewGame(wally, server.clubLink, { name: "Wally" });
  await planSeats(wally, { sides: { Blue: [invited] }, umpire: invited });
  await wally.getByRole("button", { name: "Start the game" }).click();
  await wally.getByRole("group", { name: "Link for onlookers" }).getByRole("button", { name: "New link" }).click();

  let scanned: string | undefined;
  for (const label of ["Link for onlookers", "Invitation for Red", "Invitation for the umpire"]) {
    const group = wally.getByRole("group", { name: label });
    await group.getByRole("button", { name: "QR code" }).click();
    scanned = await scan(group.getByRole("img", { name: "QR code" }));
    expect(scanned).toBe(await group.getByRole("textbox").inputValue());
  }

  await ann.goto(scanned ?? "");
  await ann.getByText("You will be the umpire").waitFor();
});
