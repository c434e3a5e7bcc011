import { between, type Box, boxAround, distance, type Spot } from "../../scenery/geometry";

export { between, type Box, boxAround, distance, type Spot };

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const INCH = 100;

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** The point at a share of the way along a path. */
export function along(path: readonly Spot[], share: number): Spot | undefined {
  const legs = path.slice(1).map((to, index) => ({ from: path[index] ?? to, to }));
  let left = share * legs.reduce((sum, leg) => sum + distance(leg.from, leg.to), 0);
  for (const { from, to } of legs) {
    const length = distance(from, to);
    if (left < length) {
      return between(from, to, left / length);
    }
    left -= length;
  }
  return path.at(-1);
}

export function centreOf(box: Box): Spot {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Two opposite corners of the square that holds a circle. */
export function cornersOf(centre: Spot, radius: number): Spot[] {
  return [
    { x: centre.x - radius, y: centre.y - radius },
    { x: centre.x + radius, y: centre.y + radius },
  ];
}

export function holds(box: Box, spot: Spot): boolean {
  return spot.x >= box.x && spot.x <= box.x + box.width && spot.y >= box.y && spot.y <= box.y + box.height;
}

export function sharedArea(one: Box, other: Box): number {
  const width = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const height = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(width, 0) * Math.max(height, 0);
}

export function pathThrough(spots: readonly Spot[]): string {
  return spots.map((spot, index) => `${index ? "L" : "M"}${spot.x.toFixed(1)} ${spot.y.toFixed(1)}`).join("");
}

export function crossAt({ x, y }: Spot): string {
  return `M${x - 6} ${y - 6}l12 12m0-12-12 12`;
}

/** A point on the arc of something thrown. */
export function onArc(from: Spot, to: Spot, share: number): Spot {
  const { x, y } = between(from, to, share);
  return { x, y: y - distance(from, to) * share * (1 - share) * 0.7 };
}

/** Rounded down, so that a length never reads as a whole inch that it does not reach. */
export function inInches(length: number): string {
  return `${(Math.floor(length / 10) / 10).toFixed(1)} in`;
}
