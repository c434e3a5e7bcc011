// The points of what is drawn, moved and snapped. All lengths are the table's.
import { between, boxAround, centreOf, clamp, distance, INCH, type Size, type Spot } from "../../game/board/geometry";
import type { Segment } from "../../scenery/geometry";
import { repeat, Scatter } from "../../scenery/scatter";
import type { Sketching } from "../layout";

const GRID_STEPS = [INCH / 4, INCH / 2, INCH, 2 * INCH, 5 * INCH, 10 * INCH];

// Small enough for a six-foot table on a tablet to snap to inches.
const LEAST_GRID_PX = 8;

const BLOB_CORNERS = 12;

export function gridStep(scale: number): number {
  return GRID_STEPS.find((step) => step * scale >= LEAST_GRID_PX) ?? 20 * INCH;
}

export function rounded({ x, y }: Spot, step = 1): Spot {
  // Adding 0 turns -0 into 0.
  return { x: Math.round(x / step) * step + 0, y: Math.round(y / step) * step + 0 };
}

export function within({ x, y }: Spot, table: Size): Spot {
  return { x: clamp(x, 0, table.width), y: clamp(y, 0, table.height) };
}

export function shifted(points: readonly Spot[], by: Spot): Spot[] {
  return points.map(({ x, y }) => ({ x: x + by.x, y: y + by.y }));
}

export function stepBetween(from: Spot, to: Spot): Spot {
  return { x: to.x - from.x, y: to.y - from.y };
}

/** As much of the step as takes the points no further off the table than they are. */
export function stepWithin(points: readonly Spot[], step: Spot, table: Size): Spot {
  const { x, y, width, height } = boxAround(points);

  return {
    x: clamp(step.x, Math.min(-x, 0), Math.max(table.width - x - width, 0)),
    y: clamp(step.y, Math.min(-y, 0), Math.max(table.height - y - height, 0)),
  };
}

export function footOn([from, to]: Segment, spot: Spot): Spot {
  const along = (spot.x - from.x) * (to.x - from.x) + (spot.y - from.y) * (to.y - from.y);
  return between(from, to, clamp(along / (distance(from, to) ** 2 || 1), 0, 1));
}

/** Without the same point twice running. */
export function tidied(points: readonly Spot[], closed: boolean): Spot[] {
  return points.filter((point, index) => {
    const next = points[closed ? (index + 1) % points.length : index + 1];
    return !next || distance(point, next) > 0;
  });
}

export function leastPoints(closed: boolean): number {
  return closed ? 3 : 2;
}

/** What one drag draws. It has no points if it would have no size. */
export function dragged(kind: Sketching["drag"], from: Spot, to: Spot): Spot[] {
  if (kind === "line") return distance(from, to) > 0 ? [from, to] : [];

  const box = boxAround([from, to]);
  const { x, y, width, height } = box;
  if (width === 0 || height === 0) return [];
  if (kind === "box") {
    return [
      { x, y },
      { x: x + width, y },
      { x: x + width, y: y + height },
      { x, y: y + height },
    ];
  }

  const scatter = Scatter.of([from]);
  const centre = centreOf(box);
  return repeat(BLOB_CORNERS, (corner) => {
    const [angle, reach] = [(2 * Math.PI * corner) / BLOB_CORNERS, scatter.between(0.39, 0.5)];
    return rounded({ x: centre.x + Math.cos(angle) * width * reach, y: centre.y + Math.sin(angle) * height * reach });
  });
}

/** Clockwise about their middle. */
export function turned(points: readonly Spot[], degrees: number): Spot[] {
  const mean = (axis: "x" | "y"): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  const centre = { x: mean("x"), y: mean("y") };
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];

  return points
    .map((point) => stepBetween(centre, point))
    .map(({ x, y }) => rounded({ x: centre.x + x * cos - y * sin, y: centre.y + x * sin + y * cos }));
}
