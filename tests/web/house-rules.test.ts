import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { expect, test } from "vitest";

import { HouseRuleKind, HouseRuleSchema, type HouseRule } from "../../client/web/generated/wire/house_rules_pb";
import { BY_THE_BOOK, draftOf, settingsOf, wayBack, withValue } from "../../client/web/src/house-rules/draft";
import { readValue, stepped } from "../../client/web/src/house-rules/values";

function ruleOf(name: string, book: string, rest: MessageInitShape<typeof HouseRuleSchema>): HouseRule {
  return Object.assign(create(HouseRuleSchema, { name, bookValue: book, scenarioValue: book }), rest);
}

const cover = ruleOf("shot.cover", "-10", { least: "-100", most: "100" });
const move = ruleOf("move.prone", "2", { kind: HouseRuleKind.INCHES, least: "0.5", most: "20" });
const turns = ruleOf("game.turns", "8", { least: "1", most: "50", scenarioValue: "12" });

test("a value is understood however a keyboard writes it", () => {
  for (const typed of ["-20", "−20", "–20", " - 20 ", "-020", "－２０"]) expect(readValue(cover, typed)).toBe("-20");
  for (const typed of ["1.5", "1,5", "1,50", "+1.5"]) expect(readValue(move, typed)).toBe("1.5");
  expect(readValue(move, ",5")).toBe("0.5");
  expect(readValue(cover, "-0")).toBe("0");
});

test("what is out of range or could mean two things is not guessed at", () => {
  for (const typed of ["", "-", "101", "1,0", "2.5", "1e1", "0x10", "1 0"]) {
    expect(readValue(cover, typed), typed).toBeUndefined();
  }
  for (const typed of ["0.49", "1,000", "1,2,3", "-1"]) expect(readValue(move, typed), typed).toBeUndefined();
});

test("a step stays within the range", () => {
  expect(stepped(cover, "-10", -1)).toBe("-15");
  expect(stepped(cover, "98", 1)).toBe("100");
  expect(stepped(move, "1,1", -1)).toBe("0.6");
  expect(stepped(turns, "many", 1)).toBe("13");
});

test("a change is a departure from the scenario, even if it is to the book's value", () => {
  expect(settingsOf([cover, turns], BY_THE_BOOK)).toEqual([]);
  expect(settingsOf([turns], withValue(BY_THE_BOOK, turns, "012"))).toEqual([]);
  expect(settingsOf([turns], withValue(BY_THE_BOOK, turns, "8"))).toEqual([{ name: "game.turns", value: "8" }]);
});

test("the way back leads to the preset's value, and then to the book's", () => {
  const preset = draftOf([{ name: "shot.cover", value: "-30" }]);

  expect(wayBack(cover, withValue(preset, cover, "oops"))).toBe("-30");
  expect(wayBack(cover, preset)).toBe("-10");
  expect(wayBack(cover, withValue(preset, cover, "-10"))).toBeUndefined();
});
