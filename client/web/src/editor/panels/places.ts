// Where to put a piece for which the user has chosen no place. It is only a guess: the server's check has the last word.
import { type Table, TerrainKind } from "../../../generated/wire/table_pb";
import { boxAround, centreOf, distance, INCH, type Spot } from "../../game/board/geometry";
import { depthIn, distanceToSegments, segmentsOf, sidesOf } from "../../scenery/geometry";

const NO_FOOTING = [TerrainKind.WATER, TerrainKind.OBSTACLE];
const WALLS = [TerrainKind.LOW_WALL, TerrainKind.HEDGE, TerrainKind.HIGH_WALL, TerrainKind.DOOR, TerrainKind.WINDOW];

const MOST_RINGS = 40;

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

/** The points of a grid round the centre, the nearest first. */
function gridAround({ x, y }: Spot, step: number): Spot[] {
  const offsets = Array.from({ length: 2 * MOST_RINGS + 1 }, (_, index) => (index - MOST_RINGS) * step);

  return offsets
    .flatMap((east) => offsets.map((south) => ({ east, south, away: Math.hypot(east, south) })))
    .sort((one, other) => one.away - other.away)
    .map(({ east, south }) => ({ x: Math.round(x + east), y: Math.round(y + south) }));
}

/** As near as can be, and in the side's zone while that has room. `gap` is wanted between centres, but gives way. */
export function freeSpot(footing: Footing, near: Spot, gap: number): Spot {
  const { base, taken } = footing;
  const zone = zoneOf(footing);
  const grid = gridAround(near, base + INCH / 4);

  const find = (apart: number, within?: readonly Spot[]): Spot | undefined =>
    grid.find(
      (spot) =>
        (!within || depthIn(within, spot) >= base / 2) &&
        taken.every((other) => distance(other, spot) >= apart) &&
        isOpenGround(footing, spot),
    );

  const anywhere = { x: Math.round(near.x), y: Math.round(near.y) };
  return find(gap, zone) ?? find(gap / 2 + base / 2, zone) ?? find(base + 1, zone) ?? find(base + 1) ?? anywhere;
}

export function canStandAt(footing: Footing, spot: Spot): boolean {
  return footing.taken.every((other) => distance(other, spot) >= footing.base) && isOpenGround(footing, spot);
}
