import type { JSX } from "preact";

import type { Piece } from "../../generated/wire/parts_pb";
import { TerrainKind, type Table } from "../../generated/wire/table_pb";
import { contains } from "./geometry";

interface SceneryProps {
  table: Table;
  /** The indexes, among the table's features, of the buildings whose roofs are lifted. */
  openBuildings: ReadonlySet<number>;
}

/** The table's ground and terrain, in hundredths of an inch. */
export function Scenery({ table, openBuildings }: SceneryProps): JSX.Element {
  return (
    <g>
      <rect width={table.width} height={table.depth} fill="#7f8f4b" />
      {table.features.map((feature, index) => {
        const points = feature.points.map(({ x, y }) => `${x},${y}`).join(" ");
        return feature.kind < TerrainKind.OBSTACLE ? (
          <polyline points={points} fill="none" stroke="#c9c3b0" stroke-width={feature.width || 50} />
        ) : (
          <polygon points={points} fill={openBuildings.has(index) ? "#a37f52" : "#3e4a22"} />
        );
      })}
    </g>
  );
}

export function occupiedBuildings(table: Table, pieces: readonly Piece[]): Set<number> {
  const indoors = pieces.flatMap(({ at, roles }) => (at && roles.includes("indoors") ? [at] : []));

  return new Set(
    table.features.flatMap(({ kind, points }, index) =>
      kind === TerrainKind.BUILDING && indoors.some((at) => contains(points, at)) ? [index] : [],
    ),
  );
}
