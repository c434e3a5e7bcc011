// What lies under the pointer. All lengths are the table's.
import { between, boxAround, distance, holds, type Spot } from "../../game/board/geometry";
import { contains, distanceToSegments, type Segment, segmentsOf, sidesOf } from "../../scenery/geometry";
import type { Shape } from "../layout";

export function edgesOf({ form, points }: Shape): Segment[] {
  return form === "outline" ? sidesOf(points) : segmentsOf(points);
}

/** The lower, the likelier to be meant: small things lie on large ones. */
function rankAt(shape: Shape, spot: Spot, slack: number): [order: number, measure: number] | undefined {
  const { form, points, hollow, width = 0 } = shape;
  const box = boxAround(points, width / 2 + slack);
  if (!points[0] || !holds(box, spot)) return undefined;

  const gap = form === "spot" ? distance(points[0], spot) : distanceToSegments(spot, edgesOf(shape));
  const near = gap <= width / 2 + slack;
  const size = box.width * box.height;

  if (form === "spot") return near ? [0, gap] : undefined;
  // Of a door and the wall that it is drawn on, the door is the shorter.
  if (form === "line") return near ? [1, Math.round(gap / slack) * 1e6 + box.width + box.height] : undefined;
  if (contains(points, spot) && !hollow) return [2, size];
  if (near) return [hollow ? 2 : 3, size + 1];
  return contains(points, spot) ? [4, size] : undefined;
}

/** The likeliest first. */
export function shapesAt(shapes: readonly Shape[], spot: Spot, slack: number): Shape[] {
  return shapes
    .flatMap((shape) => {
      const rank = rankAt(shape, spot, slack);
      return rank ? [{ shape, rank }] : [];
    })
    .sort((one, other) => one.rank[0] - other.rank[0] || one.rank[1] - other.rank[1])
    .map(({ shape }) => shape);
}

/** A corner of the selected shape, or the middle of a side, where a corner would be added at `index`. */
export interface Handle {
  at: Spot;
  index: number;
  adds: boolean;
}

/** Sides shorter than `leastSide` have no room for a handle of their own. */
export function handlesOf(shape: Shape, leastSide: number): Handle[] {
  if (shape.form === "spot") return [];

  return [
    ...edgesOf(shape).flatMap((side, index) =>
      distance(...side) >= leastSide ? [{ at: between(...side, 0.5), index: index + 1, adds: true }] : [],
    ),
    ...shape.points.map((at, index) => ({ at, index, adds: false })),
  ];
}

export function nearestTo<Item>(
  spot: Spot,
  items: Iterable<Item>,
  placeOf: (item: Item) => Spot,
  reach = Infinity,
): Item | undefined {
  let best: Item | undefined;
  let least = reach;

  for (const item of items) {
    const gap = distance(placeOf(item), spot);
    if (gap <= least) [best, least] = [item, gap];
  }
  return best;
}
