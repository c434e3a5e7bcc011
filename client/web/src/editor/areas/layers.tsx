// What is drawn over a map's scenery.
import "../../game/campaign/regions.css";

import type { JSX } from "preact";

import { SubjectKind } from "../../../generated/wire/draft_pb";
import type { Area } from "../../../generated/wire/table_pb";
import { boxAround, INCH, pathThrough, type Spot } from "../../game/board/geometry";
import { textWidth } from "../../game/board/text-width";
import type { Tag } from "../../game/board/tags";
import { headWidth, NAME_LINE_PX, nameLines, POINTS_PX, RegionName } from "../../game/campaign/region-name";
import { Headquarters } from "../../scenery/areas/area-map";
import { FigureShape } from "../../ui/piece-art";
import type { EditorProps } from "../layout";
import type { Editor } from "../state/editor";
import { areaUnder } from "./edits";
import { FORCE_WIDTH, placedForces } from "./forces";
import { cornersOf } from "./links";

// Any smaller, and a name is wider than its area.
const LEAST_SCALE_FOR_NAMES = 7.5 / INCH;
const LEAST_FORCE_PX = 24;
const FLAG_PX = 34;

function selectedArea({ selection, table }: Editor): Area | undefined {
  return selection.value?.kind === SubjectKind.AREA ? table.value.areas[selection.value.index] : undefined;
}

function Links({ editor, from }: EditorProps & { from: readonly Area[] }): JSX.Element {
  const { camera, table } = editor;
  const lines = from.flatMap(({ centre, neighbours }) =>
    neighbours.flatMap((id) => {
      const other = table.value.areas[id - 1]?.centre;
      return centre && other ? [pathThrough([camera.toScreen(centre), camera.toScreen(other)])] : [];
    }),
  );
  const dots = from.flatMap(({ centre }) => (centre ? [camera.toScreen(centre)] : []));

  return (
    <g class="area-links">
      <path d={lines.join("")} />
      <path d={lines.join("")} />
      {dots.map(({ x, y }) => (
        <circle cx={x} cy={y} r="6" />
      ))}
    </g>
  );
}

export function AllLinks({ editor }: EditorProps): JSX.Element {
  return <Links editor={editor} from={editor.table.value.areas} />;
}

/** The first of two areas that are being picked, and the way to the pointer. */
export function Pending({ editor, from, to }: EditorProps & { from?: Spot; to?: Spot }): JSX.Element | null {
  const area = from && areaUnder(editor.draft.value, from);
  if (!area) return null;

  const onScreen = (spots: readonly Spot[]): string => pathThrough(spots.map((spot) => editor.camera.toScreen(spot)));
  const d = `${onScreen(cornersOf(area))}Z`;
  const withLine = to ? d + onScreen([from, to]) : d;

  return (
    <g class="outline outline-moving">
      <path class="outline-body" d={d} />
      <path class="outline-edge" d={withLine} />
      <path class="outline-line" d={withLine} />
    </g>
  );
}

export function Flags({ editor }: EditorProps): JSX.Element {
  return <Headquarters table={editor.table.value} states={[]} />;
}

export function SelectedLinks({ editor }: EditorProps): JSX.Element | null {
  const area = selectedArea(editor);
  return area ? <Links editor={editor} from={[area]} /> : null;
}

function RegionLabel({ editor, area, clear }: EditorProps & { area: Area; clear: number }): JSX.Element {
  const { x, y } = editor.camera.toScreen(area.centre ?? { x: 0, y: 0 });
  const { scale } = editor.camera.framing.value;
  const named = scale >= LEAST_SCALE_FOR_NAMES;
  const name = named ? nameLines(area, editor.table.value.areas, scale) : [];
  const left = -headWidth(name) / 2;
  const halfHeight = 11 + (name.length > 1 ? NAME_LINE_PX / 2 : 0);
  const head = -clear - halfHeight;

  return (
    <g transform={`translate(${x} ${y})`}>
      {area.baseOf !== undefined && (
        <g transform={`translate(0 ${head - halfHeight - FLAG_PX / 2})`}>
          <FigureShape figure="hq" side={area.baseOf} size={FLAG_PX} />
        </g>
      )}
      <g class="region-points" transform={`translate(${left + POINTS_PX / 2} ${head})`}>
        <rect x="-10" y="-10" width="20" height="20" rx="3" />
        <text y="5.4">{area.points}</text>
      </g>
      {named && (
        <>
          <RegionName lines={name} x={left} y={head} />
          <text class="region-caption" y={clear + 15}>
            {area.caption}
          </text>
        </>
      )}
    </g>
  );
}

/** The regions' names, worth and bases, and the forces, as they are in play. */
export function Regions({ editor }: EditorProps): JSX.Element {
  const forces = placedForces(editor.draft.value);
  const size = Math.max(FORCE_WIDTH * editor.camera.framing.value.scale, LEAST_FORCE_PX) * 1.3;

  return (
    <g aria-hidden="true">
      <SelectedLinks editor={editor} />
      {editor.table.value.areas.map((area) => (
        <RegionLabel
          editor={editor}
          area={area}
          clear={forces.some(({ force }) => force.area === area.id) ? size / 2 : 0}
        />
      ))}
      {forces.map(({ side, at }) => {
        const { x, y } = editor.camera.toScreen(at);
        return (
          <g transform={`translate(${x} ${y})`}>
            <FigureShape figure="force" side={side} size={size} />
          </g>
        );
      })}
    </g>
  );
}

/** An island's areas are named where a name fits across them. */
export function areaNames(editor: Editor): Tag[] {
  const { camera, table, tool } = editor;
  if (tool.value?.id === "link") return [];

  return table.value.areas.flatMap((area): Tag[] => {
    const fits = boxAround(cornersOf(area)).width * camera.framing.value.scale > textWidth(area.name, 15) + 10;
    if (!area.centre || !area.name || !fits || area === selectedArea(editor)) return [];

    const subject = boxAround([camera.toScreen(area.centre)], 1);
    return [{ text: area.name, look: "dark", subject, bearings: ["below", "on"], optional: true }];
  });
}
