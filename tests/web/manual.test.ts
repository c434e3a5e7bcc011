import { create } from "@bufbuild/protobuf";
import { expect, test } from "vitest";

import { HouseRuleKind, HouseRuleSchema } from "../../client/web/generated/wire/house_rules_pb";
import { spell } from "../../client/web/src/rules/house-rule";
import { follow, readManual } from "../../client/web/src/rules/manual";

const book = readManual(["# Fire teams\n\n## A *shot*\n", "# The free table\n\n## Sight, and cover\n"]);

test.each([
  ["free-table.md", "The free table"],
  ["free-table.md#sight-and-cover", "Sight, and cover"],
  ["free-table.md#gone", "The free table"],
  ["./fire-teams.md", "Fire teams"],
  ["#a-shot", "A shot"],
  ["armour.md", undefined],
  ["https://elsewhere.example/free-table.md", undefined],
])("a link to %s leads to %s", (href, title) => {
  expect(book[0] && follow(href, book[0], book)?.title).toBe(title);
});

test.each([
  [HouseRuleKind.NUMBER, "60", "80", "60"],
  [HouseRuleKind.NUMBER, "5", "+3", "+5"],
  [HouseRuleKind.NUMBER, "-5", "+3", "−5"],
  [HouseRuleKind.NUMBER, "5", "-10", "+5"],
  [HouseRuleKind.INCHES, "1.5", "2", "1.5"],
  [HouseRuleKind.FLAG, "false", "yes", "no"],
  [HouseRuleKind.CHOICE, "single-factor", "impact", "single factor"],
])("a rule of kind %d with the value %s, where the manual has %s, reads %s", (kind, value, written, spelt) => {
  expect(spell(create(HouseRuleSchema, { kind }), value, written)).toBe(spelt);
});
