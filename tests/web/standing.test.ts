import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { expect, test } from "vitest";

import { GameSummarySchema, type GameSummary } from "../../client/web/generated/wire/club_pb";
import { standings, timeAgo } from "../../client/web/src/home/standing";

const NOW = 1_000_000;
const bob = { side: 0, holder: { id: "bob", name: "Bob" } };
const cleo = { side: 1, holder: { id: "cleo", name: "Cleo" } };

function game(changes: MessageInitShape<typeof GameSummarySchema>): GameSummary {
  const usual = { scenario: { title: "Khril" }, seats: [bob, cleo], stage: "Turn 3 of 8", playedAt: NOW - 7_300 };
  return create(GameSummarySchema, Object.assign(usual, changes));
}

test("games that wait for the member come first, and each says how it stands", () => {
  const games = [
    game({ finished: true, stage: "Red wins" }),
    game({ waitingFor: [1] }),
    game({ waitingFor: [0, 1], seats: [bob, { side: 1 }] }),
    game({ waitingFor: [0], seats: [bob, { ...cleo, online: true }] }),
    game({ waitingFor: [1], seats: [bob, { ...bob, side: 1 }] }),
  ];

  expect(standings(games, "bob", NOW).map(({ state, title, note }) => [state, title, note])).toEqual([
    ["your-move", "Khril, against Cleo", "Turn 3 of 8 · Cleo is online now"],
    ["your-move", "Khril, both sides", "Turn 3 of 8 · 2 hours ago"],
    ["inviting", "Khril", "Waiting for an opponent · 2 hours ago"],
    ["their-move", "Khril, against Cleo", "Waiting for Cleo · 2 hours ago"],
    ["finished", "Khril, against Cleo", "Red wins · 2 hours ago"],
  ]);
});

test("a game that he set up for two others names them both", () => {
  expect(standings([game({ waitingFor: [0] })], "wally", NOW)).toMatchObject([
    { state: "their-move", title: "Khril, Bob and Cleo" },
  ]);
});

test("it names teammates, the computer and his being umpire, and knows whose go it is on a side", () => {
  const ann = { side: 0, holder: { id: "ann", name: "Ann" } };
  const computer = { side: 1, bot: "scripted" };
  const games = [
    game({ waitingFor: [1], seats: [bob, computer] }),
    game({ waitingFor: [0], seats: [bob, { ...ann, waitedFor: true }, cleo, computer] }),
    game({ waitingFor: [0], seats: [ann, cleo, { ...bob, umpire: true }] }),
    game({ waitingFor: [0], seats: [{ ...bob, waitedFor: true }, { side: 0 }, cleo] }),
    game({ waitingFor: [1], seats: [bob, cleo, { umpire: true }] }),
    game({ waitingFor: [0, 1], seats: [{ side: 0 }, { side: 1 }] }),
  ];

  const listed = games.flatMap((one) => standings([one], "bob", NOW));
  expect(listed.map(({ state, title, note }) => [state, title, note.split(" · ")[0]])).toEqual([
    ["their-move", "Khril, against the computer", "Waiting for the computer"],
    ["their-move", "Khril, with Ann, against Cleo and the computer", "Waiting for Ann"],
    ["their-move", "Khril, as umpire for Ann and Cleo", "Waiting for Ann"],
    ["your-move", "Khril, against Cleo", "Turn 3 of 8"],
    ["inviting", "Khril, against Cleo", "One seat is open"],
    ["inviting", "Khril", "2 seats are open"],
  ]);
});

test.each([
  [-30, "just now"],
  [59, "just now"],
  [60, "1 minute ago"],
  [90_000, "yesterday"],
  [400_000, "4 days ago"],
])("%d seconds ago is %s", (seconds, words) => {
  expect(timeAgo(seconds)).toBe(words);
});

test("the nearest deadline leads, each has a badge, and a battle is named with its campaign", () => {
  const HOUR = 3_600;
  const waitingFor = (side: number, deadline: object): MessageInitShape<typeof GameSummarySchema> => ({
    seats: [bob, cleo].map((seat) => ({ ...seat, waitedFor: seat.side === side })),
    deadlines: [{ side, ...deadline }],
  });
  const games = [
    game(waitingFor(1, { dueAt: NOW + 30 * HOUR })),
    game(waitingFor(1, { dueAt: NOW - HOUR, overdue: true })),
    game({ waitingFor: [0], campaign: { title: "The Long Front" } }),
    game(waitingFor(0, { dueAt: NOW + 72 * HOUR - 5 })),
    game(waitingFor(0, { dueAt: NOW + 60 })),
  ];

  expect(standings(games, "bob", NOW).map(({ title, badges }) => [title, ...badges])).toEqual([
    ["Khril, against Cleo", { text: "You have under an hour left", tone: "soon" }],
    ["Khril, against Cleo", { text: "You have 3 days left", tone: "calm" }],
    ["The Long Front: Khril, against Cleo"],
    ["Khril, against Cleo", { text: "Time is up for Cleo", tone: "late" }],
    ["Khril, against Cleo", { text: "Cleo: 30 hours left", tone: "calm" }],
  ]);
});
