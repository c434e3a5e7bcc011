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
    ["their-move", "Khril, against Cleo", "Cleo’s move · 2 hours ago"],
    ["finished", "Khril, against Cleo", "Red wins · 2 hours ago"],
  ]);
});

test("a game that he set up for two others names them both", () => {
  expect(standings([game({ waitingFor: [0] })], "wally", NOW)).toMatchObject([
    { state: "their-move", title: "Khril, Bob and Cleo" },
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
