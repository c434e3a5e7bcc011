import { describe, expect, test } from "vitest";

import {
  confined,
  playingScale,
  showing,
  toScreen,
  toTable,
  wholeTableScale,
  zoomed,
} from "../../../client/web/src/game/board/framing";
import { along, type Box, holds, INCH, inInches, sharedArea } from "../../../client/web/src/game/board/geometry";
import { type LabelRequest, placeLabels } from "../../../client/web/src/game/board/label-layout";
import { pointersTo } from "../../../client/web/src/game/board/pointers";

const table = { width: 7200, height: 4800 };
const desktop = { width: 1100, height: 740 };
const phone = { width: 390, height: 430 };

describe("the framing", () => {
  test("is the whole table on a desktop, and 15 pixels to the inch on a phone", () => {
    expect(playingScale(table, desktop)).toBe(wholeTableScale(table, desktop));
    expect(playingScale(table, phone)).toBe(15 / INCH);
  });

  test("zooms about the pointer", () => {
    const before = { x: -40, y: 25, scale: 0.2 };
    const pivot = { x: 310, y: 120 };
    const after = toScreen(zoomed(before, 0.5, pivot), toTable(before, pivot));

    expect(after.x).toBeCloseTo(pivot.x);
    expect(after.y).toBeCloseTo(pivot.y);
  });

  test("cannot lose the table", () => {
    const framing = confined({ x: 9000, y: -9000, scale: 0.2 }, table, phone);
    const middle = toTable(framing, { x: phone.width / 2, y: phone.height / 2 });

    expect(holds({ x: 0, y: 0, ...table }, middle)).toBe(true);
  });

  test("shows any firer with any target, and then holds still", () => {
    const spots = [0, 900, 3600, 7200].flatMap((x) => [0, 2000, 4800].map((y) => ({ x, y })));
    const start = confined({ x: -500, y: -300, scale: 0.17 }, table, phone);

    for (const pair of spots.flatMap((firer) => spots.map((target) => [firer, target]))) {
      const framing = showing(pair, start, 0.17, table, phone);
      expect(pair.map((spot) => holds({ x: 0, y: 0, ...phone }, toScreen(framing, spot)))).toEqual([true, true]);

      const again = showing(pair, framing, 0.17, table, phone);
      expect(again.x).toBeCloseTo(framing.x);
      expect(again.y).toBeCloseTo(framing.y);
    }
  });
});

describe("labels", () => {
  const pieceAt = (x: number, y: number): Box => ({ x, y, width: 30, height: 30 });
  const labelFor = (subject: Box): LabelRequest => ({
    subject,
    size: { width: 50, height: 24 },
    bearings: ["above", "below", "left", "right"],
  });

  test("hide neither a piece nor each other, in a file of men at the screen's edge", () => {
    const pieces = [pieceAt(100, 4), pieceAt(100, 36), pieceAt(100, 68), pieceAt(134, 68)];
    const boxes = placeLabels(pieces.map(labelFor), pieces, phone).flatMap((placement) => placement?.box ?? []);

    expect(boxes).toHaveLength(pieces.length);
    for (const box of boxes) {
      expect(box.y).toBeGreaterThan(0);
      expect([...pieces, ...boxes].filter((other) => other !== box && sharedArea(box, other) > 0)).toEqual([]);
    }
  });

  test("that can be done without are left out sooner than hide a piece", () => {
    const crowd = { x: 0, y: 0, ...phone };
    const request = labelFor(pieceAt(100, 100));

    expect(placeLabels([request, { ...request, optional: true }], [crowd], phone).map(Boolean)).toEqual([true, false]);
  });

  test("of what is off the screen are not drawn", () => {
    expect(placeLabels([labelFor(pieceAt(900, 40))], [], phone)).toEqual([undefined]);
  });
});

test("a piece glides along its route at an even pace", () => {
  const route = [
    { x: 0, y: 0 },
    { x: 300, y: 0 },
    { x: 300, y: 100 },
  ];

  expect(along(route, 0.5)).toEqual({ x: 200, y: 0 });
  expect(along(route, 1)).toEqual({ x: 300, y: 100 });
});

test("the ruler never rounds up to a range band", () => {
  expect([1999, 2000].map(inInches)).toEqual(["19.9 in", "20.0 in"]);
});

describe("a pointer", () => {
  const inView = { x: 100, y: 200 };
  const east = { x: 900, y: 215 };

  test("is only for a side that has pieces, and none of them on the screen", () => {
    expect(pointersTo([[inView, east], []], phone)).toEqual([]);
    expect(pointersTo([[inView], [east]], phone).map(({ side }) => side)).toEqual([1]);
  });

  test("stands at the nearer edge, and points at the nearest piece", () => {
    const [right] = pointersTo([[{ x: -2000, y: 0 }, east]], phone);
    expect(right).toMatchObject({ box: { x: 342, y: 187 }, degrees: 0 });

    const [below] = pointersTo([[{ x: 26, y: 900 }]], phone);
    expect(below).toMatchObject({ box: { x: 4, y: 302 }, degrees: 90 });
  });

  test.each([-500, 215, 900])(
    "keeps clear of the other side's, and on the screen, for pieces at a height of %i",
    (y) => {
      const [first, second] = pointersTo([[{ x: 900, y }], [{ x: 950, y }]], phone).map(({ box }) => box) as [Box, Box];

      expect(sharedArea(first, second)).toBe(0);
      expect(sharedArea(second, { x: 0, y: 0, ...phone })).toBe(second.width * second.height);
    },
  );
});
