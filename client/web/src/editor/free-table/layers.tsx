// What a free table has besides its scenery: objectives, zones and pieces.
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { type Draft, type DraftPiece, SubjectKind } from "../../../generated/wire/draft_pb";
import { TerrainKind } from "../../../generated/wire/table_pb";
import { boxAround, centreOf, type Spot } from "../../game/board/geometry";
import { Stakes } from "../../game/board/ground-layer";
import { LEAST_BASE_PX } from "../../game/board/piece-size";
import { namedObjective, objectiveWords, type Tag } from "../../game/board/tags";
import { contains } from "../../scenery/geometry";
import { FigureShape } from "../../ui/piece-art";
import { tagBeside } from "../canvas/tags";
import type { EditorProps } from "../layout";
import { baseOf } from "../panels/recruiting";
import type { Editor } from "../state/editor";
import { sameSubject, subject } from "../state/subjects";
import { figureOf, nameOfSide, pieceOf } from "./parts";

const RING_PX = 9;

export function Ground({ editor }: EditorProps): JSX.Element {
  return <Stakes table={editor.table.value} zones={editor.table.value.zones} />;
}

export function openBuildings({ table, sides }: Draft): Set<number> {
  const indoors = sides.flatMap(({ pieces }) => pieces.flatMap(({ at, onRoof }) => (at && !onRoof ? [at] : [])));

  return new Set(
    table?.features.flatMap(({ kind, points }, index) =>
      kind === TerrainKind.BUILDING && indoors.some((at) => contains(points, at)) ? [index] : [],
    ),
  );
}

function radiusOf(base: number, scale: number): number {
  return Math.max(base * scale, LEAST_BASE_PX) / 2;
}

interface PieceProps extends EditorProps {
  piece: DraftPiece;
  side: number;
  index: number;
  base: number;
  scale: number;
  middle: Spot;
}

/** It faces the middle of the table, as it will when the game starts. */
function Piece({ editor, piece, side, index, base, scale, middle }: PieceProps): JSX.Element | null {
  const carried = useComputed(() => {
    const own = subject(SubjectKind.PIECE, index, side);
    return editor.carried.value.find((shape) => sameSubject(shape.subject, own))?.points[0];
  });
  const at = carried.value ?? piece.at;
  if (!at) return null;

  const facing = Math.round((Math.atan2(middle.x - at.x, at.y - middle.y) * 180) / Math.PI);
  const radius = radiusOf(base, scale);

  return (
    <g class={`piece side-${side}`} role="img" aria-label={`${piece.name}, ${nameOfSide(editor.draft.peek(), side)}`}>
      <g transform={`translate(${(at.x * scale).toFixed(1)} ${(at.y * scale).toFixed(1)})`}>
        <FigureShape figure={figureOf(editor.system.value, piece.kind)} side={side} facing={facing} size={4 * radius} />
        <g class="piece-badge" transform={`translate(${-radius} ${-radius})`}>
          <circle r="9.5" />
          <text y="5.4">{piece.team}</text>
        </g>
      </g>
    </g>
  );
}

export function Pieces({ editor }: EditorProps): JSX.Element {
  const draft = editor.draft.value;
  const { x, y, scale } = editor.camera.framing.value;
  const base = baseOf(draft, editor.system.value);

  const { width, depth } = editor.table.value;
  const middle = useMemo(() => ({ x: width / 2, y: depth / 2 }), [width, depth]);

  const pieces = useMemo(
    () =>
      draft.sides.map(({ pieces }, side) =>
        pieces.map((piece, index) => <Piece key={index} {...{ editor, piece, side, index, base, scale, middle }} />),
      ),
    [draft.sides, base, scale, middle],
  );
  return <g transform={`translate(${x} ${y})`}>{pieces}</g>;
}

export function tags(editor: Editor): Tag[] {
  const { camera, selection, carried } = editor;
  const [draft, table] = [editor.draft.value, editor.table.value];
  const piece = selection.value && carried.value.length === 0 ? pieceOf(draft, selection.value) : undefined;
  const margin = radiusOf(baseOf(draft, editor.system.value), camera.framing.value.scale) + RING_PX;

  return [
    ...(piece?.at && piece.name ? [tagBeside(camera, [piece.at], margin, { text: piece.name, look: "brass" })] : []),
    ...table.objectives.flatMap((objective, index) => {
      if (!objective.outline?.points.length) return [];

      // The one that is being changed shows its name, however small the table is drawn.
      const selected = sameSubject(selection.value, subject(SubjectKind.OBJECTIVE, index));
      const text = selected ? namedObjective(objective) : objectiveWords(objective, camera);
      return [tagBeside(camera, objective.outline.points, 0, { text, look: "dark", optional: !selected })];
    }),
    ...table.zones.flatMap(({ side, outline }): Tag[] => {
      if (!outline?.points.length || draft.sides[side]?.pieces.length) return [];

      const text = nameOfSide(draft, side);
      return [
        {
          ...tagBeside(camera, [centreOf(boxAround(outline.points))], 1, { text, look: "dark", side }),
          bearings: ["on"],
        },
      ];
    }),
  ];
}
