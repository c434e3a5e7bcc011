import { create } from "@bufbuild/protobuf";
import { expect, test } from "vitest";

import { type Table, TableSchema, TerrainKind } from "../../client/web/generated/wire/table_pb";
import { ferriesOf, sitesIn } from "../../client/web/src/scenery/areas/regions";
import { shapesOf } from "../../client/web/src/scenery/areas/shapes";
import { contains, distance } from "../../client/web/src/scenery/geometry";

const SIDE = 1500;
const ROAD_AT = 300;

/** Square regions in a row, each linked to the next, and a road through them all. */
function rowOf(wests: readonly number[]): Table {
  const areas = wests.map((west, index) => ({
    id: index + 1,
    centre: { x: west + SIDE / 2, y: SIDE / 2 },
    neighbours: [index, index + 2].filter((id) => id >= 1 && id <= wests.length),
    outline: {
      points: [
        { x: west, y: 0 },
        { x: west + SIDE, y: 0 },
        { x: west + SIDE, y: SIDE },
        { x: west, y: SIDE },
      ],
    },
  }));
  const road = { kind: TerrainKind.ROAD, points: [0, 9000].map((x) => ({ x, y: ROAD_AT })) };
  return create(TableSchema, { areas, features: [road] });
}

test("a ferry crosses between linked regions only where they share no border", () => {
  const ferries = ferriesOf(shapesOf(rowOf([0, SIDE, 2 * SIDE + 400])));

  expect(ferries).toHaveLength(1);
  for (const [from, to] of ferries) {
    expect(Math.abs(from.x - 2 * SIDE)).toBeLessThan(30);
    expect(Math.abs(distance(from, to) - 400)).toBeLessThan(50);
  }
});

test("landmarks stand inside their region, and clear of its forces and its roads", () => {
  const table = rowOf([0]);
  const [shape] = shapesOf(table);
  if (!shape) throw new Error("The map has no region.");
  const sites = sitesIn(shape, table, 130);

  expect(sites.length).toBeGreaterThan(3);
  for (const site of sites) {
    expect(contains(shape.outline, site)).toBe(true);
    expect(distance(site, shape.centre)).toBeGreaterThan(250);
    expect(Math.abs(site.y - ROAD_AT)).toBeGreaterThan(90);
  }
});

test("a draft's areas that have no shape yet are left out, and one that runs far off the table costs little", () => {
  const outlines = [[], [0], [0, 900], [0, 900, 2_000_000_000]];
  const areas = outlines.map((xs, index) => ({ id: index + 1, outline: { points: xs.map((x, y) => ({ x, y })) } }));
  const shapes = shapesOf(create(TableSchema, { areas }));

  expect(shapes.map(({ area }) => area.id)).toEqual([4]);
  expect(shapes[0]?.outline.length).toBeLessThan(1_000);
});
