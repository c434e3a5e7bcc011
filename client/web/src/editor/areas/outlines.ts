// Outlines that share their corners. All lengths are the table's, and every corner is a whole number.
import {
  between,
  boxAround,
  clockwise,
  depthIn,
  distance,
  distanceToSegments,
  type Segment,
  segmentsOf,
  sidesOf,
  type Spot,
} from "../../scenery/geometry";
import { rounded, tidied } from "../canvas/figures";

export type Outline = readonly Spot[];

// A corner this near to a side lies on it, but for rounding.
const ON_SIDE = 2;

// A line that crosses a side this near to a corner passes through that corner.
const AT_CORNER = 12;

/** Half a square inch. Anything smaller is a slip of the hand. */
export const LEAST_SIZE = 5_000;

export function sameSpot(one: Spot, other: Spot): boolean {
  return one.x === other.x && one.y === other.y;
}

export function keyOf(...spots: Spot[]): string {
  return spots.map(({ x, y }) => `${x} ${y}`).join();
}

/** Negative if it runs anticlockwise. */
export function sizeOf(outline: Outline): number {
  return sidesOf(outline).reduce((sum, [from, to]) => sum + from.x * to.y - to.x * from.y, 0) / 2;
}

function crossingOf([from, to]: Segment, [start, end]: Segment): Spot | undefined {
  const turn = (one: Spot, other: Spot, spot: Spot): number =>
    (other.x - one.x) * (spot.y - one.y) - (other.y - one.y) * (spot.x - one.x);
  const [before, after] = [turn(start, end, from), turn(start, end, to)];

  const crosses = before * after < 0 && turn(from, to, start) * turn(from, to, end) < 0;
  return crosses ? between(from, to, before / (before - after)) : undefined;
}

export function crossesItself(outline: Outline): boolean {
  const sides = sidesOf(outline);
  return sides.some((side, index) => sides.slice(index + 2).some((other) => crossingOf(side, other)));
}

function withStops(line: Outline, stopsOn: (segment: Segment) => Spot[]): Spot[] {
  const stops = segmentsOf(line).flatMap(([from, to]) => [
    ...stopsOn([from, to])
      .filter((stop) => !sameSpot(stop, from) && !sameSpot(stop, to))
      .sort((one, other) => distance(from, one) - distance(from, other)),
    to,
  ]);
  return tidied([...line.slice(0, 1), ...stops], false);
}

function lyingOn(segment: Segment, spots: Outline): Spot[] {
  const [from, to] = segment;
  const length = distance(from, to);

  return spots.filter(
    (spot) =>
      distance(from, spot) < length && distance(to, spot) < length && distanceToSegments(spot, [segment]) <= ON_SIDE,
  );
}

function closed(outline: Outline): Spot[] {
  return [...outline, ...outline.slice(0, 1)];
}

/** With a new corner at each of the spots that lies on a side. */
export function withCorners(outline: Outline, spots: Outline): Spot[] {
  const fresh = spots.filter((spot) => !outline.some((corner) => sameSpot(corner, spot)));
  return withStops(closed(outline), (side) => lyingOn(side, fresh)).slice(0, -1);
}

/** The line, with a point wherever it meets one of the outlines. */
function noded(line: Outline, outlines: readonly Outline[]): Spot[] {
  const corners = outlines.flat();
  const sides = outlines.flatMap(sidesOf);
  const settled = (spot: Spot): Spot => corners.find((corner) => distance(corner, spot) <= AT_CORNER) ?? rounded(spot);

  const touching = withStops(line.map(settled), (segment) => lyingOn(segment, corners));
  return withStops(touching, (segment) => sides.flatMap((side) => crossingOf(segment, side) ?? []).map(settled));
}

/** The sides that no two of these share. The land is to the right of each. */
export function shoreOf(outlines: readonly Outline[]): Segment[] {
  const sides = outlines.flatMap((outline) => sidesOf(clockwise(outline)));
  const keys = new Set(sides.map((side) => keyOf(...side)));
  return sides.filter(([from, to]) => !keys.has(keyOf(to, from)));
}

/** The closed outlines that the sides make, end to end, the largest first and holes last. */
function loopsOf(sides: readonly Segment[]): Spot[][] {
  const left = [...sides];
  const loops: Spot[][] = [];

  for (let side = left.pop(); side; side = left.pop()) {
    const path = [side[0]];
    for (let next: Segment | undefined = side; next; ) {
      const reached: Spot = next[1];
      const start = path.findIndex((spot) => sameSpot(spot, reached));
      if (start >= 0) loops.push(path.splice(start));
      path.push(reached);

      const onward = left.findIndex(([from]) => sameSpot(from, reached));
      next = onward < 0 ? undefined : left.splice(onward, 1)[0];
    }
  }
  return loops.sort((one, other) => sizeOf(other) - sizeOf(one));
}

/** The largest part of what was drawn that none of the others covers. It cannot have a hole. */
export function fittedAmong(drawn: Outline, others: readonly Outline[]): Spot[] | "no room" | "surrounds" {
  const outline = noded(closed(clockwise(drawn)), others).slice(0, -1);
  const land = others.map((other) => clockwise(withCorners(other, outline)));
  const landSides = new Set(land.flatMap(sidesOf).flatMap(([from, to]) => [keyOf(from, to), keyOf(to, from)]));
  const ownSides = new Set(sidesOf(outline).map((side) => keyOf(...side)));

  const atSea = sidesOf(outline).filter(
    (side) => !landSides.has(keyOf(...side)) && land.every((other) => depthIn(other, between(...side, 0.5)) < 0),
  );
  const alongShore = shoreOf(land)
    .map(([from, to]): Segment => [to, from])
    .filter((side) => ownSides.has(keyOf(...side)) || depthIn(outline, between(...side, 0.5)) > 0.01);

  const loops = loopsOf([...atSea, ...alongShore]);
  const [largest] = loops;
  if (!largest || sizeOf(largest) < LEAST_SIZE) return "no room";

  const isHole = (loop: Outline): boolean => sizeOf(loop) < 0 && loop.some((spot) => depthIn(largest, spot) > 0.01);
  return loops.some(isHole) ? "surrounds" : largest;
}

/** Where two corners in a row lie on the shore, the outline follows it between them, and so leaves no lagoon. */
export function huggingShore(drawn: Outline, others: readonly Outline[]): Spot[] {
  const back = new Map(shoreOf(others).map(([from, to]) => [keyOf(to), from]));

  function shoreBetween([from, to]: Segment): Spot[] {
    const path = [from];
    let left = 1.6 * distance(from, to);
    for (let at = from, next = back.get(keyOf(at)); next && left > 0; at = next, next = back.get(keyOf(at))) {
      left -= distance(at, next);
      if (sameSpot(next, to)) return left > 0 ? path : [from];
      path.push(next);
    }
    return [from];
  }

  return sidesOf(clockwise(drawn)).flatMap(shoreBetween);
}

/** The two parts, the larger first, where the line first passes right across. */
export function halvesOf(whole: Outline, line: Outline): [Spot[], Spot[]] | undefined {
  const path = noded(line, [whole]);
  const outline = withCorners(whole, path);
  const cornerAt = (spot: Spot): number => outline.findIndex((corner) => sameSpot(corner, spot));
  const meetings = path.flatMap((spot, step) => (cornerAt(spot) < 0 ? [] : [{ step, corner: cornerAt(spot) }]));

  for (const [index, out] of meetings.entries()) {
    const into = meetings[index - 1];
    const across = into ? path.slice(into.step, out.step + 1) : [];
    if (!into || segmentsOf(across).some((part) => depthIn(outline, between(...part, 0.5)) < ON_SIDE)) continue;

    const round = (from: number, to: number): Spot[] =>
      from <= to ? outline.slice(from, to + 1) : [...outline.slice(from), ...outline.slice(0, to + 1)];
    const inner = across.slice(1, -1);
    const one = clockwise([...round(out.corner, into.corner), ...inner]);
    const other = clockwise([...round(into.corner, out.corner), ...inner.reverse()]);

    if ([one, other].every((half) => sizeOf(half) >= LEAST_SIZE && !crossesItself(half))) {
      return sizeOf(one) >= sizeOf(other) ? [one, other] : [other, one];
    }
  }
  return undefined;
}

/** The two as one, unless they share no border or would shut something in. */
export function unionOf(one: Outline, other: Outline): Spot[] | undefined {
  const loops = loopsOf(shoreOf([one, other]));
  return loops.length === 1 ? loops[0] : undefined;
}

/** About the furthest from its sides that a spot inside it can be, and of such spots the nearest to its middle. */
export function roomiestIn(outline: Outline): Spot {
  const STEPS = 12;
  const { x, y, width, height } = boxAround(outline);
  const middle = { x: x + width / 2, y: y + height / 2 };
  const roomAt = (spot: Spot): number => {
    const depth = depthIn(outline, spot);
    return depth > 0 ? depth - distance(spot, middle) / 20 : -Infinity;
  };

  let best = { spot: middle, room: roomAt(middle) };
  for (let across = 1; across < STEPS; across++) {
    for (let down = 1; down < STEPS; down++) {
      const spot = rounded({ x: x + (width * across) / STEPS, y: y + (height * down) / STEPS }, 10);
      if (roomAt(spot) > best.room) best = { spot, room: roomAt(spot) };
    }
  }
  return rounded(best.spot, 10);
}
