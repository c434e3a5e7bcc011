import type { JSX } from "preact";

import { type Blank, BlankKind } from "../../../generated/wire/order_pb";
import { type Outline, type Region, type Table, TerrainKind, type Zone } from "../../../generated/wire/table_pb";
import { blankFor } from "../orders/draft";
import type { Session } from "../session";
import { pathThrough } from "./geometry";

export function pathOf(outlines: readonly (Outline | undefined)[]): string {
  return outlines.map((outline) => (outline?.points.length ? `${pathThrough(outline.points)}Z` : "")).join("");
}

function reachPath({ reach, centre, radius }: Blank): string {
  if (reach) return pathOf(reach.outlines);
  if (!centre) return "";

  const half = `a${radius} ${radius} 0 0 0`;
  return `M${centre.x - radius} ${centre.y}${half} ${2 * radius} 0${half} ${-2 * radius} 0Z`;
}

/** A building shows its own extent. */
function isBuilding(table: Table, outline: Outline | undefined): boolean {
  return table.features.some(
    ({ kind, points }) => kind === TerrainKind.BUILDING && pathThrough(points) === pathThrough(outline?.points ?? []),
  );
}

/** With hidden movement, the ground that none of the side sees. Their views overlap, so each is cut from a mask. */
function Unseen({ session, table }: { session: Session; table: Table }): JSX.Element | null {
  const seen = session.fog.seen.value;
  const whole = { x: 0, y: 0, width: table.width, height: table.depth };

  return seen ? (
    <>
      <mask id="unseen-ground" maskUnits="userSpaceOnUse" {...whole}>
        <rect fill="#fff" {...whole} />
        {seen.map(({ outlines }) => (
          <path d={pathOf(outlines)} />
        ))}
      </mask>
      <rect class="fog" mask="url(#unseen-ground)" {...whole} />
    </>
  ) : null;
}

/** The objectives, and these set-up zones. */
export function Stakes({ table, zones }: { table: Table; zones: readonly Zone[] }): JSX.Element {
  return (
    <>
      {table.objectives.map(
        ({ outline }) =>
          !isBuilding(table, outline) && (
            <>
              <path class="objective-edge" d={pathOf([outline])} />
              <path class="objective" d={pathOf([outline])} />
            </>
          ),
      )}
      {zones.map((zone) => (
        <path class={`zone side-${zone.side}`} d={pathOf([zone.outline])} />
      ))}
    </>
  );
}

export function SightShade({ table, seen }: { table: Table; seen: Region }): JSX.Element {
  return (
    <g class="sight">
      <path class="unseen" d={`M0 0H${table.width}V${table.depth}H0Z${pathOf(seen.outlines)}`} />
      <path class="seen" d={pathOf(seen.outlines)} />
    </g>
  );
}

function Shading({ session, table }: { session: Session; table: Table }): JSX.Element {
  const order = session.playback.rolling.value ? undefined : session.groundOrder.value;
  const blank = order && blankFor(order, BlankKind.POINT);
  const seen = session.tools.sight.value?.ground;
  const zones = session.game.view.value?.settingUp ? table.zones : [];

  return (
    <>
      <clipPath id="table-top">
        <rect width={table.width} height={table.depth} />
      </clipPath>
      {!seen && !session.isCampaign.value && <Unseen session={session} table={table} />}
      <Stakes table={table} zones={zones} />
      {blank && (
        <g class="reach">
          <path class="reach-edge" d={reachPath(blank)} />
          <path class="reach-ground" d={reachPath(blank)} />
          {blank.nearReach && <path class="reach-near" d={pathOf(blank.nearReach.outlines)} />}
        </g>
      )}
      {seen && <SightShade table={table} seen={seen} />}
    </>
  );
}

/** What is shaded on the ground: set-up zones, a reach, and what a piece can see. */
export function GroundLayer({ session, table }: { session: Session; table: Table }): JSX.Element {
  const { x, y, scale } = session.camera.framing.value;

  return (
    <g class="ground" transform={`translate(${x} ${y}) scale(${scale})`} clip-path="url(#table-top)">
      <Shading session={session} table={table} />
    </g>
  );
}
