// Where to put a piece for which the user has chosen no place. It is only a guess: the server's check has the last word.
import { type Table, TerrainKind } from "../../../generated/wire/table_pb";
import { boxAround, centreOf, distance, holds, INCH, type Spot } from "../../game/board/geometry";
import { depthIn, distanceToSegments, segmentsOf, sidesOf } from "../../scenery/geometry";

const NO_FOOTING = [TerrainKind.WATER, TerrainKind.OBSTACLE];
const WALLS = [TerrainKind.LOW_WALL, TerrainKind.HEDGE, TerrainKind.HIGH_WALL, TerrainKind.DOOR, TerrainKind.WINDOW];

const RINGS = 24;
const STEPS = Array.from({ length: 2 * RINGS + 1 }, (_, index) => index - RINGS);

/** The points of a grid round the origin, the nearest first. */
const GRID = STEPS.flatMap((x) => STEPS.map((y) => ({ x, y }))).sort(
  (one, other) => one.x ** 2 + one.y ** 2 - other.x ** 2 - other.y ** 2,
);

export interface Footing {
  table: Table;
  side: number;
  /** The width of a base. */
  base: number;
  taken: readonly Spot[];
}

function zoneOf({ table, side }: Footing): readonly Spot[] | undefined {
  const points = table.zones.find((zone) => zone.side === side)?.outline?.points;
  return points && points.length >= 3 ? points : undefined;
}

/** The middle of the side's zone, or else of its own edge of the table. */
export function homeOf(footing: Footing): Spot {
  const { table, side } = footing;
  const zone = zoneOf(footing);
  return zone ? centreOf(boxAround(zone)) : { x: table.width * (side === 0 ? 0.08 : 0.92), y: table.depth / 2 };
}

function isOpenGround({ table, base }: Footing, spot: Spot): boolean {
  const radius = base / 2;
  if (Math.min(spot.x, spot.y, table.width - spot.x, table.depth - spot.y) < radius) return false;

  return table.features.every(({ kind, points }) => {
    if (NO_FOOTING.includes(kind)) return depthIn(points, spot) < -radius;
    if (kind === TerrainKind.BUILDING) return distanceToSegments(spot, sidesOf(points)) > radius;
    return !WALLS.includes(kind) || distanceToSegments(spot, segmentsOf(points)) > radius;
  });
}

/** As near as can be, and in the side's zone while that has room. `gap` is wanted between centres, but gives way. */
export function freeSpot(footing: Footing, near: Spot, gap: number): Spot {
  const { base, taken } = footing;
  const zone = zoneOf(footing);
  const step = base + INCH / 4;

  const grid = GRID.map(({ x, y }) => ({ x: Math.round(near.x + x * step), y: Math.round(near.y + y * step) }));
  const bounds = zone && boxAround(zone);
  const inZone = bounds ? grid.filter((spot) => holds(bounds, spot)) : grid;

  const find = (spots: Spot[], apart: number, within?: readonly Spot[]): Spot | undefined =>
    spots.find(
      (spot) =>
        taken.every(({ x, y }) => (x - spot.x) ** 2 + (y - spot.y) ** 2 >= apart ** 2) &&
        (!within || depthIn(within, spot) >= base / 2) &&
        isOpenGround(footing, spot),
    );

  return (
    find(inZone, gap, zone) ??
    find(inZone, (gap + base) / 2, zone) ??
    find(inZone, base + 1, zone) ??
    find(grid, base + 1) ?? { x: Math.round(near.x), y: Math.round(near.y) }
  );
}

export function canStandAt(footing: Footing, spot: Spot): boolean {
  return footing.taken.every((other) => distance(other, spot) >= footing.base) && isOpenGround(footing, spot);
}
