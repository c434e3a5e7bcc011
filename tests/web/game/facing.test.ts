import { expect, test } from "vitest";

import { compassName, facingTowards, turned } from "../../../client/web/src/game/orders/facing";

test("a facing is clockwise from north, and y runs south", () => {
  const towards = (x: number, y: number): number => facingTowards({ x: 10, y: 10 }, { x, y });
  expect([towards(10, 0), towards(20, 10), towards(10, 20), towards(0, 0)]).toEqual([0, 90, 180, 315]);
  expect(towards(9.99, 0)).toBe(0);
});

test("a turn goes to the next point of the compass, from wherever it starts", () => {
  expect([turned(100, 1), turned(100, -1), turned(90, 1), turned(90, -1)]).toEqual([135, 90, 135, 45]);
  expect([turned(315, 1), turned(0, -1)]).toEqual([0, 315]);
});

test("a facing is named for its nearest point", () => {
  expect([22, 23, 337, 338].map(compassName)).toEqual(["North", "North-east", "North-west", "North"]);
});
