import { expect, test } from "vitest";

import { percentOf } from "../../../client/web/src/game/order-panel/outcomes";
import { facesOf } from "../../../client/web/src/game/panels/dice";

test.each([
  [27, [2, 7]],
  [5, [0, 5]],
  [100, [0, 0]],
])("a roll of %i shows %j on the percentage dice", (value, faces) => {
  expect(facesOf({ sides: 100, value }).map((die) => die.face)).toEqual(faces);
});

test.each([
  [1740, "17.4%"],
  [4200, "42%"],
  [0, "0%"],
  [1, "<0.1%"],
  [9999, ">99.9%"],
  [10000, "100%"],
])("%i ways in 10,000 read as %s", (ways, text) => {
  expect(percentOf(ways, 10_000)).toBe(text);
});
