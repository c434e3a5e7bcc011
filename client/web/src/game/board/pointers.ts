import { angleOf } from "../../scenery/geometry";
import { type Box, centreOf, clamp, distance, holds, sharedArea, type Size, type Spot } from "./geometry";

/** It fits in the margin that the camera leaves around whatever it shows. */
const POINTER_SIZE: Size = { width: 44, height: 56 };

const GAP = 4;

// The tools float along the top or the bottom.
const TOOLS_DEPTH = 72;

export interface Pointer {
  readonly side: number;
  readonly box: Box;
  /** Clockwise from east. */
  readonly degrees: number;
}

/** For each side that has pieces, given in pixels, but none on the screen: a pointer to the nearest. */
export function pointersTo(sides: readonly (readonly Spot[])[], screen: Size): Pointer[] {
  const view = { x: 0, y: 0, ...screen };
  const middle = centreOf(view);
  const pointers: Pointer[] = [];
  if (screen.height < 2 * (TOOLS_DEPTH + POINTER_SIZE.height) + GAP) return pointers;

  for (const [side, pieces] of sides.entries()) {
    const [nearest] = [...pieces].sort((one, other) => distance(middle, one) - distance(middle, other));
    if (!nearest || pieces.some((piece) => holds(view, piece))) continue;

    const box = placeFor(nearest, screen, pointers[0]?.box);
    pointers.push({ side, box, degrees: (angleOf([centreOf(box), nearest]) * 180) / Math.PI });
  }
  return pointers;
}

function placeFor(target: Spot, screen: Size, taken: Box | undefined): Box {
  const { width, height } = POINTER_SIZE;
  const x = target.x < screen.width / 2 ? GAP : screen.width - width - GAP;
  const y = clamp(target.y - height / 2, TOOLS_DEPTH, screen.height - TOOLS_DEPTH - height);
  const box = { x, y, width, height };
  if (!taken || sharedArea(box, taken) === 0) return box;

  const isLow = centreOf(taken).y > screen.height / 2;
  return { ...box, y: taken.y + (isLow ? -1 : 1) * (height + GAP) };
}
