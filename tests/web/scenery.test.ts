import { create } from "@bufbuild/protobuf";
import { describe, expect, test } from "vitest";

import { PieceSchema } from "../../client/web/generated/wire/parts_pb";
import { FeatureSchema, TableSchema, TerrainKind } from "../../client/web/generated/wire/table_pb";
import { clockwise, deepestInset, depthIn, inset, piecesOf, type Spot } from "../../client/web/src/scenery/geometry";
import { roundedOutlinePath } from "../../client/web/src/scenery/paths";
import { occupiedBuildings, onLiftedRoofs } from "../../client/web/src/scenery/scenery";
import { treesOf } from "../../client/web/src/scenery/woods";

/** From "x,y x,y" in inches. */
function shape(inches: string): Spot[] {
  return inches.split(" ").map((pair) => {
    const [x = 0, y = 0] = pair.split(",").map((number) => Number(number) * 100);
    return { x, y };
  });
}

const OBLONG = shape("0,0 10,0 10,6 0,6");
const ELL = shape("0,0 20,0 20,5 8,5 8,20 0,20");

describe("a roof", () => {
  test("of an oblong has its ridge down the middle", () => {
    expect(deepestInset(OBLONG)).toBeCloseTo(300, -0.5);
    expect(inset(OBLONG, 300).map(({ x, y }) => [Math.round(x), Math.round(y)])).toEqual([
      [300, 300],
      [700, 300],
      [700, 300],
      [300, 300],
    ]);
  });

  test("of an L stops rising at the ridge of the narrower wing", () => {
    expect(deepestInset(ELL)).toBeCloseTo(250, -0.5);
  });

  test("is the same whichever way round its outline is written, and with its first point repeated", () => {
    const backwards = [...ELL, ...ELL.slice(0, 1)].reverse();
    expect(deepestInset(clockwise(backwards))).toBeCloseTo(250, -0.5);
  });
});

describe("trees", () => {
  const wood = create(FeatureSchema, { kind: TerrainKind.WOODS, points: ELL });

  test("reach no more than a quarter of an inch past their wood", () => {
    const trees = treesOf(wood, []);

    expect(trees.length).toBeGreaterThan(15);
    for (const tree of trees) expect(tree.radius - depthIn(ELL, tree)).toBeLessThan(25);
  });

  test("are the same every time", () => {
    expect(treesOf(wood, [])).toEqual(treesOf(wood, []));
  });

  test("leave a road through the wood in sight", () => {
    const road = create(FeatureSchema, { kind: TerrainKind.ROAD, width: 300, points: shape("0,12 20,12") });

    for (const { y, radius } of treesOf(wood, [road])) expect(Math.abs(y - 1200) - radius).toBeGreaterThan(125);
  });

  test("stay few on the largest table", () => {
    const forest = create(FeatureSchema, { kind: TerrainKind.WOODS, points: shape("0,0 600,0 600,600 0,600") });
    expect(treesOf(forest, []).length).toBeLessThan(600);
  });
});

test("a rounded corner stays within a fifth of an inch of the true one", () => {
  const curves = [...roundedOutlinePath(ELL).matchAll(/(-?\d+) (-?\d+)Q(-?\d+) (-?\d+) (-?\d+) (-?\d+)/g)];
  expect(curves).toHaveLength(ELL.length);

  for (const curve of curves) {
    const [fromX = 0, fromY = 0, x = 0, y = 0, toX = 0, toY = 0] = curve.slice(1).map(Number);
    expect(Math.hypot(fromX + toX - 2 * x, fromY + toY - 2 * y) / 4).toBeLessThan(21);
  }
});

test("the stones of a wall end where the wall ends", () => {
  const stones = piecesOf(
    [
      [
        { x: 0, y: 0 },
        { x: 130, y: 0 },
      ],
    ],
    48,
  );
  expect(stones.map(({ x, length }) => Math.round(x + length / 2))).toEqual([43, 87, 130]);
});

test("a roof lifts only for a man indoors, and those on top of it are then told apart", () => {
  const table = create(TableSchema, {
    features: [
      { kind: TerrainKind.HILL, points: ELL },
      { kind: TerrainKind.BUILDING, points: OBLONG },
      { kind: TerrainKind.BUILDING, points: shape("0,10 6,10 6,16 0,16") },
    ],
  });
  const men = [
    create(PieceSchema, { at: { x: 200, y: 200 }, roles: ["indoors"] }),
    create(PieceSchema, { at: { x: 200, y: 1200 }, roles: ["on-roof"] }),
    create(PieceSchema, { id: 3, at: { x: 250, y: 200 }, roles: ["on-roof"] }),
  ];

  expect([...occupiedBuildings(table, men)]).toEqual([1]);
  expect(onLiftedRoofs(table, men).map(({ id }) => id)).toEqual([3]);
});
