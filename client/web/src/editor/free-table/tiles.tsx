// The pictures on the palette's buttons, painted as the table itself is.
import { create } from "@bufbuild/protobuf";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";

import { TableSchema, TerrainKind } from "../../../generated/wire/table_pb";
import type { Spot } from "../../game/board/geometry";
import { Scenery } from "../../scenery/scenery";
import { dragged } from "../canvas/figures";
import { asKind, isOpening, type Terrain } from "./terrain";

const WIDTH = 720;
const DEPTH = 420;
const NO_BUILDINGS = new Set<number>();

export const TILE_MIDDLE = { x: WIDTH / 2, y: DEPTH / 2 };
export const TILE_BOX = dragged("box", { x: 150, y: 80 }, { x: 570, y: 340 });

const ACROSS = dragged("line", { x: -40, y: 290 }, { x: 760, y: 130 });
const OPENING = dragged("line", { x: 240, y: 234 }, { x: 480, y: 186 });
const BLOB = dragged("blob", { x: 60, y: 10 }, { x: 660, y: 410 });
const CRATE = dragged("box", { x: 230, y: 110 }, { x: 490, y: 300 });

function sampleOf({ kind, drag }: Terrain): { kind: TerrainKind; points: Spot[] }[] {
  if (isOpening(kind)) {
    return [
      { kind: TerrainKind.HIGH_WALL, points: ACROSS },
      { kind, points: OPENING },
    ];
  }

  const points = kind === TerrainKind.OBSTACLE ? CRATE : { box: TILE_BOX, blob: BLOB, line: ACROSS }[drag];
  return [{ ...asKind(kind), points, ...(kind === TerrainKind.ROUGH && { style: "rocks" }) }];
}

/** A patch of ground, with a sample of the terrain or with the children on it. */
export function Tile({ terrain, children }: { terrain?: Terrain; children?: ComponentChildren }): JSX.Element {
  const scenery = useMemo(() => {
    const table = create(TableSchema, { width: WIDTH, depth: DEPTH, features: terrain ? sampleOf(terrain) : [] });
    return <Scenery table={table} openBuildings={NO_BUILDINGS} />;
  }, [terrain]);

  return (
    <svg viewBox={`0 0 ${WIDTH} ${DEPTH}`} preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      {scenery}
      <g class="ground">{children}</g>
    </svg>
  );
}
