import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";

import type { Table } from "../../../generated/wire/table_pb";
import { isAreaMap, Scenery } from "../../scenery/scenery";
import type { Camera } from "./camera";
import { RIM } from "./framing";
import { INCH } from "./geometry";

const SETTLE_MS = 120;

/** A tick for each inch along the table's edges, and a longer one for every fifth. */
function inchTicks(table: Table): string {
  const ticksAlong = (length: number, tick: (at: number, size: number) => string): string =>
    Array.from({ length: Math.floor(length / INCH) }, (_, index) => tick(index * INCH, index % 5 ? 25 : 55)).join("");

  return (
    ticksAlong(table.width, (x, size) => `M${x} 0v${size}M${x} ${table.depth}v${-size}`) +
    ticksAlong(table.depth, (y, size) => `M0 ${y}h${size}M${table.width} ${y}h${-size}`)
  );
}

interface SceneryLayerProps {
  camera: Camera;
  table: Table;
  openBuildings: ReadonlySet<number>;
}

/**
 * The scenery is slow to paint, so it has a compositor layer of its own. Panning slides that layer, and zooming
 * stretches it until the zoom settles.
 */
export function SceneryLayer({ camera, table, openBuildings }: SceneryLayerProps): JSX.Element | null {
  const { x, y, scale } = camera.framing.value;
  const [settledScale, settle] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => settle(scale), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [scale]);

  const picture = useMemo(
    () => (
      <svg viewBox={`0 0 ${table.width} ${table.depth}`} preserveAspectRatio="none">
        <Scenery table={table} openBuildings={openBuildings} />
        {!isAreaMap(table) && <path class="inch-ticks" d={inchTicks(table)} />}
      </svg>
    ),
    [table, [...openBuildings].join()],
  );

  const paintedScale = settledScale || scale;
  if (!scale) return null;

  return (
    <div
      class="board-scenery"
      aria-hidden="true"
      style={{
        "--rim": `${RIM}px`,
        width: `${table.width * paintedScale}px`,
        height: `${table.depth * paintedScale}px`,
        transform: `translate(${x}px, ${y}px) scale(${scale / paintedScale})`,
      }}
    >
      {picture}
    </div>
  );
}
