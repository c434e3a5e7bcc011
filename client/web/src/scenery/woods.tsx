import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { TerrainKind, type Feature } from "../../generated/wire/table_pb";
import { boxAround, depthIn, distanceToSegments, gapBetween, segmentsOf, type Spot } from "./geometry";
import { Stroke, texture } from "./paint";
import { roundedOutlinePath } from "./paths";
import { plant, type Plant } from "./planting";
import { Scatter } from "./scatter";
import { TREE_HUES } from "./scenery-art";

/** The dark floor is the wood's true outline, and shows between the trees. */
export function WoodFloor({ outline }: { outline: readonly Spot[] }): JSX.Element {
  const d = roundedOutlinePath(outline);

  return (
    <>
      <Stroke d={d} colour="#35471f" width={36} opacity={0.25} />
      <path d={d} fill="#36441e" fill-opacity="0.72" />
      <path d={d} fill={texture("grit")} fill-opacity="0.6" />
    </>
  );
}

/** They keep within the outline, and off whatever else a player needs to see there. */
export function treesOf(wood: Feature, features: readonly Feature[]): Plant[] {
  const roomAt = (spot: Spot): number =>
    features.reduce((room, other) => Math.min(room, roomBeside(other, spot)), Infinity);

  return plant(wood.points, { smallest: 62, largest: 250, spacing: 0.68, overhang: 22, roomAt });
}

function roomBeside({ kind, points, width }: Feature, spot: Spot): number {
  switch (kind) {
    case TerrainKind.HILL:
    case TerrainKind.WOODS:
    case TerrainKind.ROUGH:
      return Infinity;
    case TerrainKind.BUILDING:
    case TerrainKind.OBSTACLE:
    case TerrainKind.WATER:
      return -depthIn(points, spot);
    default:
      return distanceToSegments(spot, segmentsOf(points)) - Math.max(width / 2, 30);
  }
}

export function Trees({ wood, features }: { wood: Feature; features: readonly Feature[] }): JSX.Element {
  const box = boxAround(wood.points);

  // No tree is as wide as its wood.
  const reach = Math.min(box.width, box.height) / 2;
  const near = features.filter(({ points, width }) => gapBetween(box, boxAround(points)) <= reach + width);

  return useMemo(
    () => <Grove trees={treesOf(wood, near)} scatter={Scatter.of(wood.points)} />,
    [wood.points, ...near.flatMap(({ kind, points, width }) => [kind, points, width])],
  );
}

/** `trees` are given the largest first. */
export function Grove({ trees, scatter }: { trees: readonly Plant[]; scatter: Scatter }): JSX.Element {
  // The taller shade the shorter, so they go on last.
  return (
    <>
      {[...trees].reverse().map(({ x, y, radius }) => (
        <use
          href={`#scenery-tree-${scatter.pick(TREE_HUES)}`}
          transform={`translate(${Math.round(x)} ${Math.round(y)}) scale(${Math.round(radius)}) rotate(${Math.round(scatter.between(-22, 22))})`}
        />
      ))}
    </>
  );
}
