// A region's name beside its points, in play and in the editor.
import type { JSX } from "preact";

import type { Area } from "../../../generated/wire/table_pb";
import { textWidth } from "../board/text-width";

export const POINTS_PX = 24;
export const NAME_LINE_PX = 17;

// Names further apart than this pass above or below each other, even where one is raised over its forces.
const SAME_LEVEL_PX = 44;

/** Of the points and the name together. */
export function headWidth(lines: readonly string[]): number {
  return POINTS_PX + Math.max(0, ...lines.map((line) => textWidth(line, 16)));
}

/** In two lines, if in one it would run into another region's name. */
export function nameLines(area: Area, areas: readonly Area[], scale: number): string[] {
  const { name, centre } = area;
  const meets = (other: Area): boolean =>
    other.id !== area.id &&
    !!centre &&
    !!other.centre &&
    Math.abs(other.centre.y - centre.y) * scale < SAME_LEVEL_PX &&
    Math.abs(other.centre.x - centre.x) * scale < (headWidth([name]) + headWidth([other.name])) / 2;

  if (!areas.some(meets)) return [name];

  return [...name.matchAll(/ /g)]
    .map(({ index }) => [name.slice(0, index), name.slice(index + 1)])
    .reduce((best, lines) => (headWidth(lines) < headWidth(best) ? lines : best), [name]);
}

/** From the left edge of the points, and level with their middle. */
export function RegionName({ lines, x, y }: { lines: readonly string[]; x: number; y: number }): JSX.Element {
  return (
    <>
      {lines.map((line, index) => (
        <text class="region-name" x={x + POINTS_PX + 2} y={y + 5.5 + (index - (lines.length - 1) / 2) * NAME_LINE_PX}>
          {line}
        </text>
      ))}
    </>
  );
}
