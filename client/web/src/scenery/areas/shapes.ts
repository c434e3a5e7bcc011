// The shapes of a map of areas as they are drawn. No rule measures them, so they may wander from the table's corners.
import type { Area, Table } from "../../../generated/wire/table_pb";
import { between, clockwise, contains, distance, type Segment, sidesOf, type Spot } from "../geometry";
import { repeat } from "../scatter";

export interface AreaShape {
  readonly area: Area;
  readonly centre: Spot;
  /** Clockwise. */
  readonly outline: readonly Spot[];
  /** The sides that it shares with no other area. The land is to the right of each. */
  readonly shore: readonly (readonly Spot[])[];
  readonly borders: readonly (readonly Spot[])[];
}

const STEP = 30;

// A draft's corner may lie far off the table.
const MOST_STEPS = 400;

// It depends only on the place, so two areas bend the border between them alike.
function wandered({ x, y }: Spot): Spot {
  return {
    x: x + 17 * Math.sin(y / 83 + x / 211) + 5 * Math.sin(y / 31),
    y: y + 17 * Math.sin(x / 91 - y / 233) + 5 * Math.sin(x / 35),
  };
}

function wanderingLine([from, to]: Segment): Spot[] {
  const steps = Math.min(Math.ceil(distance(from, to) / STEP), MOST_STEPS);
  return repeat(steps + 1, (step) => wandered(between(from, to, step / steps)));
}

function keyOf(from: Spot, to: Spot): string {
  return `${from.x} ${from.y} ${to.x} ${to.y}`;
}

function findShapes(table: Table): AreaShape[] {
  // A draft's area may have no shape yet.
  const drawn = table.areas
    .map((area) => ({ area, sides: sidesOf(clockwise(area.outline?.points ?? [])) }))
    .filter(({ sides }) => sides.length > 2);
  const everySide = new Set(drawn.flatMap(({ sides }) => sides.map(([from, to]) => keyOf(from, to))));
  const isShared = ([from, to]: Segment): boolean => everySide.has(keyOf(to, from));

  return drawn.map(({ area, sides }) => ({
    area,
    centre: area.centre ?? { x: 0, y: 0 },
    outline: sides.flatMap((side) => wanderingLine(side).slice(1)),
    shore: sides.filter((side) => !isShared(side)).map(wanderingLine),
    borders: sides.filter(isShared).map(wanderingLine),
  }));
}

const known = new WeakMap<Table, readonly AreaShape[]>();

export function shapesOf(table: Table | undefined): readonly AreaShape[] {
  if (!table) return [];

  const shapes = known.get(table) ?? findShapes(table);
  known.set(table, shapes);
  return shapes;
}

/** Its id, or 0 off the map. */
export function areaAt(shapes: readonly AreaShape[], spot: Spot): number {
  return shapes.find(({ outline }) => contains(outline, spot))?.area.id ?? 0;
}

export function shapesWith(shapes: readonly AreaShape[], role: string): AreaShape[] {
  return shapes.filter(({ area }) => area.roles.includes(role));
}
