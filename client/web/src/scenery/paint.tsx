// The few ways in which scenery is put on the table. Light comes from the north-west.
import type { JSX } from "preact";

import { clockwise, grainOf, offset, type Heading, type Segment, type Spot } from "./geometry";
import { dotsPath, frameOf, outlinePath, outlinesPath } from "./paths";

export const SHADE = "#10160a";

export type Texture = "grass" | "grit" | "tiles" | "slates" | "flags" | "boards" | "furrows" | "wheat" | "crater";

export function texture(name: Texture): string {
  return `url(#scenery-${name})`;
}

interface StrokeProps {
  d: string;
  colour: string;
  width: number;
  opacity?: number;
  dashes?: string;
  /** Square corners, and ends that stop exactly at their points. */
  square?: boolean;
}

export function Stroke({ d, colour, width, opacity, dashes, square = false }: StrokeProps): JSX.Element {
  return (
    <path
      d={d}
      fill="none"
      stroke={colour}
      stroke-width={width}
      stroke-opacity={opacity}
      stroke-dasharray={dashes}
      stroke-linecap={square ? "butt" : "round"}
      stroke-linejoin={square ? "miter" : "round"}
    />
  );
}

export function Dots({ spots, ...stroke }: Omit<StrokeProps, "d"> & { spots: readonly Spot[] }): JSX.Element {
  return <Stroke d={dotsPath(spots)} {...stroke} />;
}

interface LaidProps {
  outline: readonly Spot[];
  material: Texture;
  /** The way that its rows run: along the longest side, unless given. */
  grain?: Heading;
}

/** An outline filled with something that is laid in rows. */
export function Laid({ outline, material, grain = grainOf(outline) }: LaidProps): JSX.Element {
  const unturned = { x: 0, y: 0, angle: -grain.angle };
  const local = outline.map(({ x, y }) => offset(unturned, x - grain.x, y - grain.y));

  return <path d={outlinePath(local)} transform={frameOf(grain)} fill={texture(material)} />;
}

export function southEast({ x, y }: Spot, length: number): Spot {
  return { x: x + length, y: y + length };
}

/** The shadow that upright walls cast. Its length shows their height. */
export function Shadow({ walls, length }: { walls: readonly Segment[]; length: number }): JSX.Element {
  const d = outlinesPath(
    walls
      .map(([from, to]) => clockwise([from, to, southEast(to, length), southEast(from, length)]))
      .filter((shape) => shape.length > 0),
  );

  return (
    <>
      <path d={d} fill={SHADE} stroke={SHADE} stroke-width={length / 3} stroke-linejoin="round" opacity="0.13" />
      <path d={d} fill={SHADE} fill-opacity="0.28" />
    </>
  );
}
