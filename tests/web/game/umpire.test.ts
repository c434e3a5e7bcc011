import { create } from "@bufbuild/protobuf";
import { computed } from "@preact/signals";
import { expect, test } from "vitest";

import { HouseRuleKind, HouseRuleSchema } from "../../../client/web/generated/wire/house_rules_pb";
import { SnapshotSchema } from "../../../client/web/generated/wire/play_pb";
import { Tools } from "../../../client/web/src/game/state/tools";
import { WatchedGame } from "../../../client/web/src/game/state/watched-game";
import { changesTo, readDie, readWholeNumber, settingsFor } from "../../../client/web/src/game/umpire/changes";
import { PieceEdits } from "../../../client/web/src/game/umpire/piece-edits";

const FIELDS = [
  create(HouseRuleSchema, { name: "name", label: "Name", kind: HouseRuleKind.TEXT, value: "Fleet" }),
  create(HouseRuleSchema, {
    name: "ce",
    label: "CE",
    kind: HouseRuleKind.NUMBER,
    value: "80",
    least: "1",
    most: "100",
  }),
];

function gameSeenFrom(ownSeats: number[]): WatchedGame {
  const game = new WatchedGame();
  const pieces = [
    { id: 1, at: { x: 100, y: 100 } },
    { id: 2, side: 1 },
  ];
  game.replaceWith(
    create(SnapshotSchema, {
      ownSeats,
      ownSides: [0, 1],
      company: { seats: [{ id: 0 }, { id: 1, side: 1 }, { id: 2, umpire: true }] },
      update: { number: 1, view: { pieces }, offers: [{ verb: "move", piece: 1 }] },
    }),
  );
  return game;
}

test("only what was typed, and differs, is sent", () => {
  expect(settingsFor(changesTo(FIELDS, { name: " Fleet ", ce: "+40" }))).toEqual([{ name: "ce", value: "40" }]);
  expect(changesTo(FIELDS, { actions: "2" })).toEqual([]);
});

test("a faulty value is named, and never dropped", () => {
  expect(() => settingsFor(changesTo(FIELDS, { ce: "101" }))).toThrow("CE: Type a whole number from 1 to 100.");
  expect(() => settingsFor(changesTo(FIELDS, { name: " " }))).toThrow("Name: It cannot be empty.");
  expect(() => readWholeNumber("1.5", "The time allowed")).toThrow("The time allowed must be a whole number");
});

test.each([
  ["07", 100, 7],
  ["00", 100, 100],
  ["0", 10, 10],
  ["0", 6, undefined],
  ["7", 6, undefined],
  ["", 100, undefined],
  ["-1", 100, undefined],
])("%j on a die of %i sides reads %s", (typed, sides, value) => {
  expect(readDie(typed, sides)).toBe(value);
});

test("an umpire has no offers until he steps in, unless he plays a seat too", () => {
  const game = gameSeenFrom([2]);
  expect(game.offers.value).toHaveLength(0);
  game.steppingIn.value = true;
  expect(game.offers.value).toHaveLength(1);

  expect(gameSeenFrom([0, 2]).offers.value).toHaveLength(1);
});

test("a piece keeps its changes while another is open, until it is finished with", () => {
  const tools = new Tools();
  const edits = new PieceEdits({ tools, game: gameSeenFrom([2]), areas: computed(() => []) });
  tools.take("edit");

  edits.open(1);
  edits.type("ce", "40");
  edits.nudge({ x: 50.4, y: 0 });
  edits.tap({ x: 0, y: 0 }, 2);
  expect(edits.changes.value).toEqual({ typed: {} });

  edits.open(1);
  expect(edits.changes.value).toEqual({ typed: { ce: "40" }, place: { case: "at", value: { x: 150, y: 100 } } });

  edits.finish({ piece: 1, side: 0 });
  expect(edits.subject.value).toBeUndefined();
  edits.open(1);
  expect(edits.changes.value).toEqual({ typed: {} });
});
