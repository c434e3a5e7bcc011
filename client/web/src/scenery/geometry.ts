// Plane geometry for drawing. Nothing here decides a rule.

/** A point: on the table in hundredths of an inch, or on the screen in pixels. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

export type Segment = [from: Spot, to: Spot];

/** A spot with a direction, in radians clockwise from east. */
export interface Heading extends Spot {
  angle: number;
}

/** `x` and `y` are its top left corner. */
export interface Box extends Spot {
  readonly width: number;
  readonly height: number;
}

export function distance(one: Spot, other: Spot): number {
  return Math.hypot(other.x - one.x, other.y - one.y);
}

export function angleOf([from, to]: Segment): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function between(from: Spot, to: Spot, share: number): Spot {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The spot so far ahead of the heading, and so far to its right. */
export function offset({ x, y, angle }: Heading, ahead: number, right = 0): Spot {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x + ahead * cos - right * sin, y: y + ahead * sin + right * cos };
}

export function rectangle(centre: Heading, length: number, width: number): Spot[] {
  const [ahead, right] = [length / 2, width / 2];
  return [
    offset(centre, -ahead, -right),
    offset(centre, ahead, -right),
    offset(centre, ahead, right),
    offset(centre, -ahead, right),
  ];
}

export function segmentsOf(line: readonly Spot[]): Segment[] {
  return line.slice(1).map((to, index) => [line[index] ?? to, to]);
}

/** Each side of a closed outline. */
export function sidesOf(outline: readonly Spot[]): Segment[] {
  return segmentsOf([...outline, ...outline.slice(0, 1)]);
}

/** The start and direction of the outline's longest side, which boards and furrows follow. */
export function grainOf(outline: readonly Spot[]): Heading {
  const longest = sidesOf(outline).reduce((best, side) => (distance(...side) > distance(...best) ? side : best));
  return { x: longest[0].x, y: longest[0].y, angle: angleOf(longest) };
}

export function boxAround(spots: readonly Spot[], margin = 0): Box {
  const xs = spots.map((spot) => spot.x);
  const ys = spots.map((spot) => spot.y);
  const x = Math.min(...xs) - margin;
  const y = Math.min(...ys) - margin;
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

/** Along whichever axis they are further apart. If they overlap, it is negative. */
export function gapBetween(one: Box, other: Box): number {
  return Math.max(
    one.x - other.x - other.width,
    other.x - one.x - one.width,
    one.y - other.y - other.height,
    other.y - one.y - one.height,
  );
}

export function contains(outline: readonly Spot[], { x, y }: Spot): boolean {
  const crossings = sidesOf(outline).filter(
    ([from, to]) => from.y > y !== to.y > y && x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y),
  );
  return crossings.length % 2 === 1;
}

/** To the nearest of them. */
export function distanceToSegments(spot: Spot, segments: readonly Segment[]): number {
  return segments.reduce((nearest, [from, to]) => {
    const along = (spot.x - from.x) * (to.x - from.x) + (spot.y - from.y) * (to.y - from.y);
    const share = Math.min(Math.max(along / (distance(from, to) ** 2 || 1), 0), 1);
    return Math.min(nearest, distance(spot, between(from, to, share)));
  }, Infinity);
}

/** How far inside the outline the spot lies. Outside, it is negative. */
export function depthIn(outline: readonly Spot[], spot: Spot): number {
  return distanceToSegments(spot, sidesOf(outline)) * (contains(outline, spot) ? 1 : -1);
}

/** Each segment cut into equal pieces of about that length, so that no piece passes a corner or an end. */
export function piecesOf(segments: readonly Segment[], length: number): (Heading & { length: number })[] {
  return segments.flatMap((segment) => {
    const count = Math.max(1, Math.round(distance(...segment) / length));
    const piece = { angle: angleOf(segment), length: distance(...segment) / count };
    return Array.from({ length: count }, (_, index) => ({ ...between(...segment, (index + 0.5) / count), ...piece }));
  });
}

/** The same outline with no point repeated, running clockwise, so that the inside is to the right of each side. */
export function clockwise(outline: readonly Spot[]): Spot[] {
  const sides = sidesOf(outline).filter((side) => distance(...side) > 0);
  const turning = sides.reduce((sum, [from, to]) => sum + from.x * to.y - to.x * from.y, 0);
  const corners = sides.map(([from]) => from);
  return turning < 0 ? corners.reverse() : corners;
}

/** A clockwise outline with every side moved inwards by `depth`. */
export function inset(outline: readonly Spot[], depth: number): Spot[] {
  const sides = sidesOf(outline);

  return sides.map((side, index) => {
    const angle = angleOf(side);
    const turn = angle - angleOf(sides.at(index - 1) ?? side);
    return offset({ ...side[0], angle }, depth * Math.tan(turn / 2), depth);
  });
}

// Finding a ridge costs the square of this.
const MOST_CORNERS_WITH_RIDGE = 100;

/** The deepest inset at which no side has turned back on itself or run into another: where a roof has its ridge. */
export function deepestInset(outline: readonly Spot[]): number {
  if (outline.length > MOST_CORNERS_WITH_RIDGE) return 0;

  const sides = sidesOf(outline);
  const { width, height } = boxAround(outline);

  function holds(depth: number): boolean {
    return sidesOf(inset(outline, depth)).every((side, index) => {
      const forwards = Math.cos(angleOf(side) - angleOf(sides[index] ?? side)) > 0;
      return forwards && depthIn(outline, side[0]) > depth - 0.5;
    });
  }

  let [good, bad] = [0, Math.min(width, height) / 2];
  while (bad - good > 1) {
    const middle = (good + bad) / 2;
    if (holds(middle)) good = middle;
    else bad = middle;
  }
  return good;
}
