// A table whose ground is a picture. The picture shows the scenery, and thin lines show what the rules make of it.
import "./pictured-table.css";

import type { JSX } from "preact";

import { type Backdrop, type Feature, type Table, TerrainKind } from "../../generated/wire/table_pb";
import { GRASS, SAND } from "./land";
import { linePath, linesPath, outlinesPath } from "./paths";

// In the order in which they are drawn.
const TRACES: readonly [TerrainKind, string][] = [
  [TerrainKind.HILL, "hill"],
  [TerrainKind.ROUGH, "rough"],
  [TerrainKind.WOODS, "woods"],
  [TerrainKind.WATER, "water"],
  [TerrainKind.BUILDING, "building"],
  [TerrainKind.OBSTACLE, "obstacle"],
  [TerrainKind.LOW_WALL, "low-wall"],
  [TerrainKind.HEDGE, "hedge"],
  [TerrainKind.HIGH_WALL, "high-wall"],
  [TerrainKind.WINDOW, "window"],
  [TerrainKind.DOOR, "door"],
];

function Trace({ d, look }: { d: string; look: string }): JSX.Element | null {
  return d ? (
    <g class={`trace trace-${look}`}>
      <path class="trace-edge" d={d} />
      <path class="trace-line" d={d} />
    </g>
  ) : null;
}

function pathOf(features: readonly Feature[], kind: TerrainKind): string {
  const shapes = features.filter((feature) => feature.kind === kind && feature.points.length > 1);
  return (kind >= TerrainKind.OBSTACLE ? outlinesPath : linesPath)(shapes.map(({ points }) => points));
}

interface PicturedProps {
  table: Table;
  backdrop: Backdrop;
  onFail: () => void;
}

export function PicturedTable({ table, backdrop, onFail }: PicturedProps): JSX.Element {
  const { width, depth, features } = table;
  const areas = table.areas.flatMap(({ outline }) => (outline?.points.length ? [outline.points] : []));

  return (
    <svg width={width} height={depth}>
      <rect width={width} height={depth} fill={(table.ground === "sand" ? SAND : GRASS).ground} />
      <image
        class="backdrop"
        href={`picture-${encodeURIComponent(backdrop.picture)}`}
        x={backdrop.corner?.x}
        y={backdrop.corner?.y}
        width={backdrop.width}
        height={backdrop.depth}
        preserveAspectRatio="none"
        onError={onFail}
      />
      {features.map(
        (road) =>
          road.kind === TerrainKind.ROAD && (
            <path class="trace-road" d={linePath(road.points)} stroke-width={road.width} />
          ),
      )}
      {TRACES.map(([kind, look]) => (
        <Trace d={pathOf(features, kind)} look={look} />
      ))}
      <Trace d={outlinesPath(areas)} look="area" />
    </svg>
  );
}
