// A facing is whole degrees clockwise from north.
import type { Spot } from "../board/geometry";

export const COMPASS_STEP = 45;

const POINTS = ["North", "North-east", "East", "South-east", "South", "South-west", "West", "North-west"];

function wholeTurn(degrees: number): number {
  return ((degrees % 360) + 360) % 360;
}

export function facingTowards(from: Spot, to: Spot): number {
  return wholeTurn(Math.round((Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI));
}

/** The nearest of the eight points. */
export function compassName(facing: number): string {
  return POINTS[Math.round(facing / COMPASS_STEP) % POINTS.length] ?? "";
}

/** The next of the eight points clockwise, or for -1 the other way. */
export function turned(facing: number, way: number): number {
  const from = way > 0 ? Math.floor(facing / COMPASS_STEP) : Math.ceil(facing / COMPASS_STEP);
  return wholeTurn((from + way) * COMPASS_STEP);
}
