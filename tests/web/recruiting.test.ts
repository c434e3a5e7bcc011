import { create } from "@bufbuild/protobuf";
import { expect, test } from "vitest";

import { type Draft, DraftSchema } from "../../client/web/generated/wire/draft_pb";
import { SystemKitSchema } from "../../client/web/generated/wire/library_pb";
import { TableSchema, TerrainKind } from "../../client/web/generated/wire/table_pb";
import { addPiece, addTeam, MOST_PIECES, moveToTable } from "../../client/web/src/editor/panels/recruiting";
import { distance, type Spot } from "../../client/web/src/game/board/geometry";
import { contains } from "../../client/web/src/scenery/geometry";

const KIT = create(SystemKitSchema, { piece: "man", team: "team", kinds: [{ name: "rifle" }, { name: "smg" }] });
const ZONE = box(100, 100, 900, 4700);
const POND = box(0, 2000, 700, 2800);

function box(west: number, north: number, east: number, south: number): Spot[] {
  return [
    { x: west, y: north },
    { x: east, y: north },
    { x: east, y: south },
    { x: west, y: south },
  ];
}

function pondTable(): Draft {
  const features = [{ kind: TerrainKind.WATER, points: POND }];
  const zones = [{ side: 0, outline: { points: ZONE } }];
  return create(DraftSchema, { sides: [{}, {}], table: { width: 7200, depth: 4800, features, zones } });
}

function spotsOf(draft: Draft): Spot[] {
  return draft.sides.flatMap(({ pieces }) => pieces.flatMap(({ at }) => at ?? []));
}

function leastGap(spots: readonly Spot[]): number {
  return Math.min(...spots.flatMap((one, index) => spots.slice(0, index).map((other) => distance(one, other))));
}

test("a full side has different names, and stands apart on dry ground in its zone", () => {
  const draft = pondTable();
  for (let added = 0; added <= MOST_PIECES; added++) addPiece(draft, KIT, 0, 1 + Math.floor(added / 4));

  const spots = spotsOf(draft);
  expect(new Set(draft.sides[0]?.pieces.map(({ name }) => name)).size).toBe(MOST_PIECES);
  expect(leastGap(spots)).toBeGreaterThan(100);
  expect(spots.filter((spot) => contains(POND, spot))).toEqual([]);
  expect(spots.slice(0, 100).filter((spot) => !contains(ZONE, spot))).toEqual([]);
}, 60_000);

test("a new team is armed as the last one is", () => {
  const draft = pondTable();
  for (const kind of ["smg", "smg", "rifle", "smg"]) addPiece(draft, KIT, 1, 1, kind);
  addTeam(draft, KIT, 1);

  const second = draft.sides[1]?.pieces.filter(({ team }) => team === 2);
  expect(second?.map(({ kind }) => kind)).toEqual(["smg", "smg", "rifle", "smg"]);
});

test("on a smaller map the forces are kept, on the table and out of each other's way", () => {
  const draft = pondTable();
  for (const side of [0, 0, 1, 1]) addTeam(draft, KIT, side);
  moveToTable(draft, KIT, create(TableSchema, { width: 1800, depth: 1200 }));

  const spots = spotsOf(draft);
  expect(spots.filter((spot) => contains(box(0, 0, 1800, 1200), spot))).toHaveLength(12);
  expect(leastGap(spots)).toBeGreaterThanOrEqual(100);
  expect(draft.table?.zones[0]?.outline?.points).toMatchObject(box(25, 25, 225, 1175));
});
