// Which areas are next to which. Each function alters what it is given.
import type { Area } from "../../../generated/wire/table_pb";
import { clockwise, type Segment, sidesOf } from "../../scenery/geometry";
import { keyOf, type Outline } from "./outlines";

/** Stands for the sea among the things that an area borders. */
export const SEA = "sea";

export type Borders = Map<Area, Set<Area | typeof SEA>>;

export function cornersOf(area: Area): Outline {
  return area.outline?.points ?? [];
}

export function bordersOf(areas: readonly Area[]): Borders {
  const sidesOfArea = (area: Area): Segment[] => sidesOf(clockwise(cornersOf(area)));
  const owners = new Map(areas.flatMap((area) => sidesOfArea(area).map((side) => [keyOf(...side), area] as const)));

  return new Map(
    areas.map((area) => [area, new Set(sidesOfArea(area).map(([from, to]) => owners.get(keyOf(to, from)) ?? SEA))]),
  );
}

export function areLinked(one: Area, other: Area): boolean {
  return one.neighbours.includes(other.id) || other.neighbours.includes(one.id);
}

export function setLink(one: Area, other: Area, linked: boolean): void {
  if (one === other) return;

  const withLink = ({ neighbours }: Area, id: number): number[] =>
    [...neighbours.filter((each) => each !== id), ...(linked ? [id] : [])].sort((first, second) => first - second);
  one.neighbours = withLink(one, other.id);
  other.neighbours = withLink(other, one.id);
}

/** A new border makes a link, and a lost one breaks it. What was linked or unlinked by hand is otherwise left so. */
export function followBorders(before: Borders, after: Borders): void {
  for (const [area, now] of after) {
    const was = before.get(area) ?? new Set();
    for (const other of new Set([...was, ...now])) {
      if (other !== SEA && after.has(other) && was.has(other) !== now.has(other)) setLink(area, other, now.has(other));
    }
  }
}
