// SVG path data. One path holds many shapes wherever it can, since each element costs more than each shape.
import { between, distance, type Heading, type Spot } from "./geometry";

function pair({ x, y }: Spot): string {
  return `${Math.round(x)} ${Math.round(y)}`;
}

export function linePath(line: readonly Spot[]): string {
  return `M${line.map(pair).join("L")}`;
}

export function linesPath(lines: readonly (readonly Spot[])[]): string {
  return lines.map(linePath).join("");
}

export function outlinePath(outline: readonly Spot[]): string {
  return `${linePath(outline)}Z`;
}

export function outlinesPath(outlines: readonly (readonly Spot[])[]): string {
  return outlines.map(outlinePath).join("");
}

/** Stroked with round caps, these are dots. */
export function dotsPath(spots: readonly Spot[]): string {
  return spots.map((spot) => `M${pair(spot)}h0`).join("");
}

/** The curve that takes the place of a corner, and strays from it by no more than `tolerance`. */
function bend(before: Spot, corner: Spot, after: Spot, tolerance: number): string {
  const toward = (spot: Spot, reach: number): Spot => between(corner, spot, reach / (distance(corner, spot) || 1));
  const sharpness = distance(corner, between(toward(before, 1), toward(after, 1), 0.5));
  const reach = Math.min((2 * tolerance) / sharpness, distance(corner, before) / 2, distance(corner, after) / 2);

  return `${pair(toward(before, reach))}Q${pair(corner)} ${pair(toward(after, reach))}`;
}

// Too little to change what a player judges by eye: a fifth of a base.
const ROUNDING = 20;

export function roundedOutlinePath(outline: readonly Spot[]): string {
  const bends = outline.map((corner, index) =>
    bend(outline.at(index - 1) ?? corner, corner, outline[(index + 1) % outline.length] ?? corner, ROUNDING),
  );
  return `M${bends.join("L")}Z`;
}

export function roundedLinePath(line: readonly Spot[]): string {
  const bends = line.map((corner, index) => {
    const [before, after] = [line[index - 1], line[index + 1]];
    return before && after ? bend(before, corner, after, ROUNDING) : pair(corner);
  });
  return `M${bends.join("L")}`;
}

/** A transform into the frame of the heading. */
export function frameOf({ x, y, angle }: Heading): string {
  return `translate(${x} ${y}) rotate(${((angle * 180) / Math.PI).toFixed(2)})`;
}
