import "./regions.css";

import type { JSX } from "preact";

import type { Table } from "../../../generated/wire/table_pb";
import { Owners } from "../../scenery/areas/region-map";
import { ownerOf } from "../../scenery/areas/regions";
import type { AreaShape } from "../../scenery/areas/shapes";
import { contains } from "../../scenery/geometry";
import { outlinesPath } from "../../scenery/paths";
import { FigureShape } from "../../ui/piece-art";
import { centreOf, INCH } from "../board/geometry";
import type { Session } from "../session";
import { type RegionLabel, regionLabels, strengthLabels } from "./region-labels";
import { POINTS_PX, RegionName } from "./region-name";

const FLAG_PX = 34;

function unseenRegions({ fog, areas }: Session): AreaShape[] {
  const seen = fog.seen.value?.flatMap(({ outlines }) => outlines);
  return seen ? areas.value.filter(({ centre }) => !seen.some(({ points }) => contains(points, centre))) : [];
}

/** Who owns each region, and those that the viewer's side cannot see into. */
export function RegionGround({ session, table }: { session: Session; table: Table }): JSX.Element {
  const { x, y, scale } = session.camera.framing.value;
  const unseen = unseenRegions(session);

  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`} aria-hidden="true">
      <Owners table={table} states={session.shownView.value?.areas ?? []} />
      <pattern id="region-mist" width={INCH} height={INCH} patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <rect width={INCH} height={INCH} fill="#0b102052" />
        <rect width={INCH / 3} height={INCH} fill="#0b102030" />
      </pattern>
      <path class="regions-unseen" d={outlinesPath(unseen.map(({ outline }) => outline))} fill="url(#region-mist)" />
    </g>
  );
}

/** Its owner shows in the shape as well as in the colour. */
function Points({ points, owner }: { points: number; owner: number | undefined }): JSX.Element {
  return (
    <g class={owner === undefined ? "region-points" : `region-points region-points-owned side-${owner}`}>
      {owner === 1 ? (
        <path d="M0-13 13 0 0 13-13 0Z" />
      ) : (
        <rect x="-10" y="-10" width="20" height="20" rx={owner === 0 ? 10 : 3} />
      )}
      <text y="5.4">{points}</text>
    </g>
  );
}

function Label({ session, label }: { session: Session; label: RegionLabel }): JSX.Element {
  const { shape, head, caption } = label;
  const { name, points, baseOf } = shape.area;
  const { game } = session;
  const owner = ownerOf(shape, session.shownView.value?.areas ?? []);
  const middle = centreOf(head);

  const facts = [
    `worth ${points}`,
    shape.area.caption,
    owner === undefined ? "unowned" : `owned by ${game.sideName(owner)}`,
    ...(baseOf === undefined ? [] : [`${game.sideName(baseOf)}’s base`]),
  ];

  return (
    <g role="img" aria-label={`${name}: ${facts.join(", ")}`}>
      {baseOf !== undefined && (
        <g transform={`translate(${middle.x} ${head.y - FLAG_PX / 2})`}>
          <FigureShape figure="hq" side={baseOf} size={FLAG_PX} />
        </g>
      )}
      <g transform={`translate(${head.x + POINTS_PX / 2} ${middle.y})`}>
        <Points points={points} owner={owner} />
      </g>
      {caption && (
        <>
          <RegionName lines={label.name} x={head.x} y={middle.y} />
          <text class="region-caption" x={middle.x} y={caption.y + 15}>
            {shape.area.caption}
          </text>
        </>
      )}
    </g>
  );
}

/** The regions' names, and the strength of each force whose books the viewer may read. */
export function RegionWords({ session }: { session: Session }): JSX.Element {
  return (
    <g>
      {regionLabels(session).map((label) => (
        <Label key={label.shape.area.id} session={session} label={label} />
      ))}
      {strengthLabels(session).map(({ id, text, box }) => (
        <g key={id} class="force-strength" aria-hidden="true">
          <rect {...box} rx="5" />
          <text x={centreOf(box).x} y={centreOf(box).y + 5.4}>
            {text}
          </text>
        </g>
      ))}
    </g>
  );
}
