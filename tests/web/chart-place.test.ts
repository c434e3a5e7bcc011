import { expect, test } from "vitest";

import { placeOfChart } from "../../client/web/src/game/parts/chart-place";

const chart = { width: 310, height: 134 };
const screen = { width: 688, height: 552 };
const underTheTop = { x: 370, y: 180 };

test("the chart stays at the top while it hides no target there", () => {
  expect(placeOfChart(chart, screen, [{ x: 200, y: 160 }]).y).toBe(48);
});

test("it moves down from a target", () => {
  expect(placeOfChart(chart, screen, [underTheTop]).y).toBe(344);
});

test("it does not move down onto more of them", () => {
  expect(placeOfChart(chart, screen, [underTheTop, { x: 500, y: 400 }, { x: 600, y: 400 }]).y).toBe(48);
});
