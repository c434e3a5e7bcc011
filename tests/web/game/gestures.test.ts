import { afterEach, beforeEach, expect, test, vi } from "vitest";

import { type GestureHandler, Gestures, type Pointer } from "../../../client/web/src/game/input/gestures";

const here = { x: 100, y: 100 };
const there = { x: 160, y: 100 };

function setUp(grabs = false): { gestures: Gestures; calls: unknown[][] } {
  const calls: unknown[][] = [];
  const noted =
    (name: string) =>
    (...values: unknown[]): void =>
      void calls.push([name, ...values]);
  const handler: GestureHandler = {
    tap: noted("tap"),
    longPress: noted("longPress"),
    hover: noted("hover"),
    grab: () => grabs,
    carry: noted("carry"),
    release: noted("release"),
    pan: noted("pan"),
    zoom: noted("zoom"),
  };
  return { gestures: new Gestures(handler), calls };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test.each<[Pointer, number[], number]>([
  ["mouse", [1, 2], 1],
  ["mouse", [1, 1], 2],
  ["mouse", [2], 0],
  ["touch", [1, 2], 2],
])("presses by %s that the browser counts as %j are %i taps", (pointer, counts, taps) => {
  const { gestures, calls } = setUp();
  for (const count of counts) {
    gestures.press(1, here, pointer);
    gestures.countClicks(count);
    gestures.lift(1, here);
  }

  expect(calls).toHaveLength(taps);
});

test("a piece can be dragged straight after the click that chose it", () => {
  const { gestures, calls } = setUp(true);
  gestures.press(1, here, "mouse");
  gestures.countClicks(2);
  gestures.move(1, there, "mouse");
  gestures.lift(1, there);

  expect(calls).toEqual([
    ["carry", there],
    ["release", there, "mouse"],
  ]);
});

test("an unsteady finger still taps", () => {
  const { gestures, calls } = setUp();
  gestures.press(1, here, "touch");
  gestures.move(1, { x: 108, y: 104 }, "touch");
  gestures.lift(1, here);

  expect(calls).toEqual([["tap", here, "touch"]]);
});

test("a long press is not also a tap", () => {
  const { gestures, calls } = setUp();
  gestures.press(1, here, "touch");
  vi.runAllTimers();
  gestures.lift(1, here);

  expect(calls).toEqual([["longPress", here]]);
});

test("a drag of bare ground pans, and gives no order", () => {
  const { gestures, calls } = setUp();
  gestures.press(1, here, "mouse");
  gestures.move(1, there, "mouse");
  gestures.lift(1, there);

  expect(calls).toEqual([["pan", 60, 0]]);
});

test("a second finger puts a carried piece back, and pinches", () => {
  const { gestures, calls } = setUp(true);
  gestures.press(1, here, "touch");
  gestures.move(1, there, "touch");
  gestures.press(2, { x: 200, y: 100 }, "touch");
  gestures.move(2, { x: 240, y: 100 }, "touch");
  gestures.lift(2, there);
  gestures.lift(1, there);

  expect(calls).toEqual([
    ["carry", there],
    ["release", undefined, "touch"],
    ["pan", 20, 0],
    ["zoom", { x: 200, y: 100 }, 2],
  ]);
});
