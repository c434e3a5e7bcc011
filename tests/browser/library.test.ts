// The club's library: rosters and files in the editor, saving, and who is told a scenario's secrets.
import { fromBinary, toBinary } from "@bufbuild/protobuf";
import type { BrowserContextOptions, Page } from "playwright-core";
import { expect, test } from "vitest";

import { ReplySchema } from "../../client/web/generated/wire/envelope_pb";
import { expectUsable } from "./support/axe";
import { DESKTOP, onLan, openDevice, TABLET } from "./support/browser";
import { invitationLink } from "./support/games";
import {
  button,
  chooseFiles,
  download,
  draftText,
  giveName,
  makeScenario,
  openFiles,
  openTab,
} from "./support/library";
import { startProxy } from "./support/proxy";
import { startServer } from "./support/server";

const TITLE = "<img src=x>Mill";
const BRIEFING = "<script>alert(1)</script> Take the mill.";
const BLUE_SECRET = "<b>The ford</b> is by the willows.";
const RED_SECRET = "The miller is our spy.";
const PLACE = "48.8584N";

const ROSTER = "Side\tTeam\tName\tWeapon\nBlue\t1\tFleet\tRifle\nBlue\t1\tMohl\tSub-machine gun\nRed\t1\tAdams\tLMG\n";

function still(device: BrowserContextOptions): BrowserContextOptions {
  return { ...device, reducedMotion: "reduce" };
}

function namesListed(page: Page): Promise<string[]> {
  return page.getByLabel(/^Name of man/).evaluateAll((fields) => fields.map((one) => (one as HTMLInputElement).value));
}

async function raiseForces(page: Page): Promise<void> {
  await openTab(page, "Forces");
  await button(page, "Add a team").click();
  await button(page.getByRole("group", { name: "Side" }), /^Red/).click();
  await button(page, "Add a team").click();
}

/** 60 by 40 pixels, from a camera that was held on its side and that noted where it was. */
async function photograph(page: Page): Promise<Buffer> {
  const address = await page.evaluate(() =>
    Object.assign(document.createElement("canvas"), { width: 60, height: 40 }).toDataURL("image/jpeg"),
  );
  const plain = Buffer.from(address.split(",")[1] ?? "", "base64");

  const turnRight = Buffer.from("4d4d002a00000008" + "0001" + "011200030000000100060000" + "00000000", "hex");
  const record = Buffer.concat([Buffer.from("Exif\0\0"), turnRight, Buffer.from(PLACE)]);
  return Buffer.concat([
    plain.subarray(0, 2),
    Buffer.from([0xff, 0xe1, 0, record.length + 2]),
    record,
    plain.subarray(2),
  ]);
}

/** All that the server sends this page over its sockets. */
function overhear(page: Page): () => string {
  let heard = "";
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => (heard += payload.toString())));
  return () => heard;
}

test("rosters and files come in as one step, go out the same, and when bad lose nothing", async () => {
  const server = await startServer();
  const page = await openDevice(still(TABLET));
  await makeScenario(page, onLan(server.clubLink), /^A blank table/);
  await raiseForces(page);
  await expectUsable(page);

  await button(page, "Roster from a spreadsheet").click();
  const cells = page.getByLabel("Copy the cells");
  await cells.fill(ROSTER.replace("Rifle", "Bazooka"));
  await button(page, "Use this roster").click();
  await page
    .getByRole("listitem")
    .filter({ hasText: /^Row 2\b.*Bazooka/ })
    .waitFor();
  await expectUsable(page);
  await cells.fill(ROSTER);
  await button(page, "Use this roster").click();
  await expect.poll(() => namesListed(page)).toEqual(["Adams"]);

  const fromExcel = Buffer.from(
    "\uFEFFname;weapon;side;team\r\nMüller;smg;Red;1\r\nÅkesson;rifle;Red;2\r\n",
    "utf16le",
  );
  await openFiles(page, { name: "red.csv", contents: fromExcel });
  await button(page.getByRole("dialog", { name: "red.csv is open" }), "Done").click();
  expect(await namesListed(page)).toEqual(["Müller", "Åkesson"]);
  await button(page, "Undo").click();
  await expect.poll(() => namesListed(page)).toEqual(["Adams"]);

  const stored = page.waitForResponse(/\/file$/);
  await openFiles(page, { name: "IMG 7.JPG", contents: await photograph(page) });
  await stored;
  await page.getByRole("dialog").waitFor({ state: "detached" });
  const text = await draftText(page);
  await button(page, "Files").click();
  const picture = await download(page, "Download its picture");
  await page.keyboard.press("Escape");

  expect(picture.name).toBe("img-7.jpg");
  expect(picture.contents.includes(PLACE)).toBe(false);
  const frame = picture.contents.indexOf(Buffer.from([0xff, 0xc0]));
  const [high, wide] = [5, 7].map((offset) => picture.contents.readUInt16BE(frame + offset));
  expect({ wide, high }).toEqual({ wide: 40, high: 60 });

  const uploads: string[] = [];
  page.on("request", (request) => request.method() === "POST" && uploads.push(request.url()));
  const spoilt = text.replace("title =", "titel =").replace('"lmg"', '"catapult"');
  const lineOf = (word: string): number => spoilt.split("\n").findIndex((line) => line.includes(word)) + 1;
  await openFiles(page, { name: "mill.toml", contents: spoilt }, picture);
  for (const word of ["titel", "catapult"]) {
    await page
      .getByRole("listitem")
      .filter({ hasText: new RegExp(`^Line ${lineOf(word)}\\b.*${word}`) })
      .waitFor();
  }
  await button(page, "Back to my draft").click();

  await openFiles(page, { name: "huge.dd2vtt", contents: Buffer.alloc(48 * 2 ** 20 + 1, "{") });
  await page.getByText("A map can have 48 MB at most.").waitFor();
  await button(page, "Back to my draft").click();
  expect(uploads).toEqual([]);
  expect(await draftText(page)).toBe(text);

  // From the home page, where nothing has reached the library. The picture is asked for afterwards.
  await page.getByRole("link", { name: "Home" }).click();
  await button(page, "Go on with your draft").waitFor();
  await button(page, "Make a scenario").click();
  await expectUsable(page);
  expect(await page.getByRole("region", { name: "The club’s own scenarios" }).count()).toBe(0);
  await chooseFiles(page, button(page, /^A file/), [{ name: "mill.toml", contents: text }]);
  await chooseFiles(page, button(page, "Choose the picture"), [picture]);
  await button(page.getByRole("dialog", { name: "mill.toml is open" }), "Done").click();

  expect(await draftText(page)).toBe(text);
  await button(page, "Files").click();
  expect(await download(page, "Download its picture")).toEqual(picture);
});

test("a secret briefing reaches only its side, and everyone is told who wrote it", async () => {
  const server = await startServer();
  const [bob, cleo] = await Promise.all([openDevice(still(DESKTOP)), openDevice(still(TABLET))]);
  const heardByCleo = overhear(cleo);

  await makeScenario(bob, server.clubLink, /^A blank table/);
  await button(bob, "Play").click();
  await bob.getByRole("dialog", { name: /to mend first/ }).waitFor();
  await bob.keyboard.press("Escape");

  await raiseForces(bob);
  await openTab(bob, "Rules");
  await bob.getByRole("textbox", { name: "Turns in the game" }).fill("3");
  await openTab(bob, "Briefing");
  await bob.getByLabel("Title").fill(TITLE);
  await bob.getByLabel("Briefing for everyone").fill(BRIEFING);
  await bob.getByLabel("Secret briefing for Blue").fill(BLUE_SECRET);
  await bob.getByLabel("Secret briefing for Red").fill(RED_SECRET);
  await button(bob, "Play").click();
  await giveName(bob, "Bob");
  await button(bob, "Start the game").click();

  const bobsBriefing = bob.getByRole("dialog", { name: TITLE });
  await bobsBriefing.getByText(BLUE_SECRET).waitFor();
  expect(await bobsBriefing.innerText()).not.toContain(RED_SECRET);

  const notice = "Bob wrote this scenario and knows its secrets.";
  await cleo.goto(await invitationLink(bob));
  await cleo.getByText(notice).waitFor();
  await cleo.getByLabel("Your name").fill("Cleo");
  await button(cleo, "Take my seat").click();

  const briefing = cleo.getByRole("dialog", { name: TITLE });
  for (const words of [notice, BRIEFING, "Secret: for Red only", RED_SECRET]) await briefing.getByText(words).waitFor();
  await expectUsable(cleo);
  await button(cleo, "To the table").click();
  await button(cleo, "Understood").click();
  await cleo.getByTitle("Who plays what").first().click();
  await cleo.getByRole("dialog", { name: "Who plays what" }).getByText(notice).waitFor();

  await cleo.reload();
  await button(cleo, "Menu").click();
  await button(cleo, "Luck, battle report and export").click();
  const files = [];
  for (const file of ["Losses (CSV)", "Battle report", "Export the game"]) files.push(await download(cleo, file));
  expect(files[0]?.contents.toString()).toContain("Adler");

  // With the club link she can download it, copy it and start it, but not edit it.
  await cleo.goto(server.clubLink);
  await cleo.getByText("by Bob").waitFor();
  await button(cleo, `Set up ${TITLE}`).click();
  await cleo.getByText("This game will be without the scenario’s secrets.").waitFor();
  await cleo.keyboard.press("Escape");
  await button(cleo, `Options for ${TITLE}`).click();
  files.push(await download(cleo, "Download the scenario"));
  expect(await button(cleo, /^(Edit|Delete) it/).count()).toBe(0);
  await expectUsable(cleo);
  await button(cleo, "Make a copy to change").click();
  const copy = await draftText(cleo);

  expect(copy).toContain(BRIEFING);
  expect(copy).toMatch(/turns = 3/);
  expect(copy).not.toContain(RED_SECRET);
  expect(heardByCleo()).toContain(RED_SECRET);
  for (const text of [heardByCleo(), copy, ...files.map(({ contents }) => contents.toString())]) {
    expect(text).not.toContain("willows");
  }

  await bob.goto(server.address);
  await button(bob, `Edit ${TITLE}`).click();
  expect((await download(bob, "Download the scenario")).contents.toString()).toContain(BLUE_SECRET);
  await button(bob, "Delete it").click();
  await button(bob, "Delete it for good").click();
  await bob.getByRole("region", { name: "The club’s own scenarios" }).waitFor({ state: "detached" });
});

test("a stale draft is saved as a copy, a resend makes one game, and an upgrade loses no draft", async () => {
  const server = await startServer();
  const proxy = await startProxy(server);
  const page = await openDevice(still(DESKTOP));
  let upgraded = false;
  let losesInvitations = true;

  await page.routeWebSocket(/\/ws$/, (socket) =>
    socket.connectToServer().onMessage((frame) => {
      const reply = fromBinary(ReplySchema, frame as Buffer);
      if (reply.body.case === "welcome" && upgraded) reply.body.value.pageVersion += "+1";
      if (reply.body.case !== "invitations" || !losesInvitations)
        return socket.send(Buffer.from(toBinary(ReplySchema, reply)));

      losesInvitations = false;
      void socket.close();
    }),
  );

  await makeScenario(page, proxy.via(server.clubLink), /^Surprise me/);
  await page.getByLabel("Seed").fill("1999");
  await button(page, "Make it").click();
  await button(page, "Another").waitFor();
  await button(page, "Save").click();
  await giveName(page, "Bob");
  await button(page, "Saved").waitFor();

  const otherTab = await page.context().newPage();
  await otherTab.goto(proxy.via(server.address));
  await button(otherTab, /^Edit /).click();
  await button(otherTab, "Edit it").click();
  await openTab(otherTab, "Briefing");
  await otherTab.getByLabel("In one line").fill("From the other tab");
  await button(otherTab, "Save").click();
  await button(otherTab, "Saved").waitFor();

  await openTab(page, "Briefing");
  await page.getByLabel("In one line").fill("From this tab");
  upgraded = true;
  proxy.cut();
  proxy.restore();
  await page.getByText("Sandtable has been upgraded.").waitFor();
  await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
  await openTab(page, "Briefing");
  expect(await page.getByLabel("In one line").inputValue()).toBe("From this tab");
  expect(await button(page, "Reload").count()).toBe(0);

  await button(page, "Play").click();
  await button(page, "Save as a copy").click();
  await button(page, "Start the game").click();
  await page.getByRole("alert").getByText("The server cannot be reached").waitFor();
  await page.getByText("Trying again").waitFor({ state: "detached" });
  await button(page, "Start the game").click();
  await page.waitForURL(/#game=/);

  await otherTab.goto(proxy.via(server.address));
  for (const summary of ["From the other tab", "From this tab"]) await otherTab.getByText(summary).waitFor();
  expect(await otherTab.getByRole("region", { name: "Your games" }).getByRole("article").count()).toBe(1);
});
