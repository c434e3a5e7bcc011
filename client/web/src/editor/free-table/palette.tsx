import { create } from "@bufbuild/protobuf";
import type { JSX } from "preact";

import { DraftPieceSchema, SubjectKind } from "../../../generated/wire/draft_pb";
import { FeatureSchema } from "../../../generated/wire/table_pb";
import { distance, INCH, type Size } from "../../game/board/geometry";
import { outlinePath } from "../../scenery/paths";
import { FigureShape } from "../../ui/piece-art";
import { InchesField, ListField, ToolButton } from "../fields";
import type { EditorProps, Tool } from "../layout";
import { freeName } from "../panels/names";
import { areMen } from "../panels/recruiting";
import type { Editor } from "../state/editor";
import { subject } from "../state/subjects";
import { addObjective, figureOf, nameOfSide, pointOf, setZone, whyNoMore } from "./parts";
import { PictureTools } from "./picture-tools";
import { cutTable, LONGEST_SIDE, SHORTEST_SIDE } from "./resizing";
import { asKind, isOpening, type Terrain, TERRAINS } from "./terrain";
import { Tile, TILE_BOX, TILE_MIDDLE } from "./tiles";

const SIDES = [0, 1];
const GROUNDS: [string, string][] = [
  ["grass", "Grass"],
  ["sand", "Sand"],
];

function terrainTool(editor: Editor, { kind, name, drag }: Terrain): Tool {
  const how = drag === "line" ? "drag along it, or tap each bend" : "drag across the table, or tap each corner";

  return {
    id: name,
    hint: `${name}: ${isOpening(kind) ? "drag along a high wall, or tap both ends" : how}.`,
    sketch: {
      drag,
      onLines: isOpening(kind),
      mostPoints: isOpening(kind) ? 2 : undefined,
      done: (points) =>
        editor.changeTable(({ features }) =>
          features.push(create(FeatureSchema, { ...asKind(kind), points: points.map(pointOf) })),
        ),
    },
  };
}

function objectiveTool(editor: Editor): Tool {
  return {
    id: "objective",
    hint: "Objective: drag across the ground to be held, or tap each corner.",
    sketch: {
      drag: "box",
      done(points) {
        const refusal = whyNoMore(editor.draft.value, subject(SubjectKind.OBJECTIVE));
        editor.tool.value = undefined;
        if (refusal) editor.say(refusal);
        else editor.change((draft) => editor.select(addObjective(draft, points)));
      },
    },
  };
}

function zoneTool(editor: Editor, side: number): Tool {
  return {
    id: `zone ${side}`,
    hint: `Drag across the ground where ${nameOfSide(editor.draft.value, side)} may set up, or tap each corner.`,
    sketch: {
      drag: "box",
      done(points) {
        editor.tool.value = undefined;
        editor.change((draft) => setZone(draft, side, points));
      },
    },
  };
}

/** Each is in the team of the one before. */
function pieceTool(editor: Editor, side: number): Tool {
  const kit = editor.system.value;

  return {
    id: `piece ${side}`,
    hint: `Tap the table for each ${kit.piece} of ${nameOfSide(editor.draft.value, side)}.`,
    tap(at, shape) {
      const standing = shape?.form === "spot" && shape.points[0];
      if (standing && distance(standing, at) < (shape.width ?? 0)) return editor.say(`${shape.name} is there already.`);

      editor.notice.value = undefined;
      const refusal = whyNoMore(editor.draft.value, subject(SubjectKind.PIECE, 0, side));
      if (refusal) return editor.say(refusal);

      editor.change((draft) => {
        const pieces = draft.sides[side]?.pieces ?? [];
        const { team = 1, kind = kit.kinds[0]?.name } = pieces.at(-1) ?? {};
        const name = freeName(draft, side, areMen(kit));
        pieces.push(create(DraftPieceSchema, { name, team, kind, at: pointOf(at) }));
      });
    },
  };
}

function TableSettings({ editor }: EditorProps): JSX.Element {
  const { width, depth, ground } = editor.table.value;
  const range = { least: SHORTEST_SIDE, most: LONGEST_SIDE, patient: true };

  function resize(size: Partial<Size>): void {
    const box = { x: 0, y: 0, width, height: depth, ...size };
    if (box.width !== width || box.height !== depth)
      editor.change((draft) => cutTable(draft, editor.system.value, box));
  }

  return (
    <section class="editor-group">
      <h2>Size and ground</h2>
      <div class="editor-pair">
        <InchesField label="Width" value={width} {...range} onChange={(width) => resize({ width })} />
        <InchesField label="Depth" value={depth} {...range} onChange={(height) => resize({ height })} />
      </div>
      <ListField
        label="Ground"
        value={ground === "sand" ? ground : "grass"}
        options={GROUNDS}
        onChange={(chosen) => editor.changeTable((table) => (table.ground = chosen))}
      />
    </section>
  );
}

function Stakes({ editor }: EditorProps): JSX.Element {
  const [draft, kit] = [editor.draft.value, editor.system.value];

  return (
    <div class="tool-grid">
      {SIDES.map((side) => (
        <ToolButton editor={editor} tool={pieceTool(editor, side)} class="tile">
          <Tile>
            <g transform={`translate(${TILE_MIDDLE.x} ${TILE_MIDDLE.y})`}>
              <FigureShape figure={figureOf(kit, undefined)} side={side} facing={90 + 180 * side} size={6 * INCH} />
            </g>
          </Tile>
          <span>{`${nameOfSide(draft, side)} ${kit.piece}`}</span>
        </ToolButton>
      ))}
      {SIDES.map((side) => (
        <ToolButton editor={editor} tool={zoneTool(editor, side)} class="tile">
          <Tile>
            <path class={`zone side-${side}`} d={outlinePath(TILE_BOX)} />
          </Tile>
          <span>{`${nameOfSide(draft, side)} zone`}</span>
        </ToolButton>
      ))}
      <ToolButton editor={editor} tool={objectiveTool(editor)} class="tile">
        <Tile>
          <path class="objective-edge" d={outlinePath(TILE_BOX)} />
          <path class="objective" d={outlinePath(TILE_BOX)} />
        </Tile>
        <span>Objective</span>
      </ToolButton>
    </div>
  );
}

export function Palette({ editor }: EditorProps): JSX.Element {
  const pictured = editor.table.value.backdrop !== undefined;

  return (
    <>
      {pictured && <PictureTools editor={editor} />}
      <section class="editor-group">
        <h2>Terrain</h2>
        <div class="tool-grid">
          {TERRAINS.map((terrain) => (
            <ToolButton editor={editor} tool={terrainTool(editor, terrain)} class="tile">
              <Tile terrain={terrain} />
              <span>{terrain.name}</span>
            </ToolButton>
          ))}
        </div>
      </section>
      <section class="editor-group">
        <h2>Sides and objectives</h2>
        <Stakes editor={editor} />
      </section>
      {!pictured && <PictureTools editor={editor} />}
      <TableSettings editor={editor} />
    </>
  );
}
