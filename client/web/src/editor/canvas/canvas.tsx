import "./canvas.css";

import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";

import { boxAround } from "../../game/board/geometry";
import { SceneryLayer } from "../../game/board/scenery-layer";
import type { Tag } from "../../game/board/tags";
import { useSurface } from "../../game/board/use-surface";
import { ProblemMarks, problemTags } from "../problems";
import { EditorPointer } from "./editor-pointer";
import { KEYS_IN_WORDS, listenToKeys } from "./keys";
import { Grid, measureOf, ShapeMarks } from "./shape-marks";
import { tagBeside, Tags } from "./tags";
import type { BenchProps, Workbench } from "./workbench";

const SPOT_PX = 17;

function Scenery({ bench: { editor, layout } }: BenchProps): JSX.Element {
  const open = useComputed(() => layout.value.openBuildings?.(editor.draft.value) ?? new Set<number>());
  return <SceneryLayer camera={editor.camera} table={editor.table.value} openBuildings={open.value} />;
}

function Ground({ bench: { editor, layout } }: BenchProps): JSX.Element {
  const { x, y, scale } = editor.camera.framing.value;
  const Drawn = layout.value.Ground;
  const drawn = useMemo(() => Drawn && <Drawn editor={editor} />, [Drawn, editor]);

  return (
    <g class="ground" transform={`translate(${x} ${y}) scale(${scale})`}>
      {drawn}
    </g>
  );
}

function sizeTags(bench: Workbench): Tag[] {
  const { camera, carried } = bench.editor;
  const [shape] = carried.value;
  const points = bench.stretched.value ?? shape?.points ?? [];
  const closed = shape ? shape.form === "outline" : bench.sketchIsClosed;

  return points.length > 1 ? [tagBeside(camera, points, 12, { text: measureOf(points, closed), look: "measure" })] : [];
}

function Words({ bench }: BenchProps): JSX.Element {
  const { editor, layout, shapes } = bench;
  const spots = useComputed(() => shapes.value.flatMap(({ form, points }) => (form === "spot" ? points : [])));
  const tags = [
    ...sizeTags(bench),
    ...(editor.tool.value?.tags?.() ?? []),
    ...problemTags(bench),
    ...(layout.value.tags?.(editor) ?? []),
  ];
  const obstacles = spots.value.map((spot) => boxAround([editor.camera.toScreen(spot)], SPOT_PX));

  return <Tags camera={editor.camera} tags={tags} obstacles={obstacles} />;
}

function Layers({ bench }: BenchProps): JSX.Element {
  const { editor } = bench;
  const { Marks } = bench.layout.value;
  const ToolMarks = editor.tool.value?.Marks;

  return (
    <>
      <Scenery bench={bench} />
      <Grid bench={bench} />
      <svg class="board-overlay">
        <Ground bench={bench} />
        {Marks && <Marks editor={editor} />}
      </svg>
      {/* A layer of its own, so that a drag does not paint the pieces again. */}
      <svg class="board-overlay">
        {ToolMarks && <ToolMarks editor={editor} />}
        <ShapeMarks bench={bench} />
        <ProblemMarks bench={bench} />
      </svg>
      <Words bench={bench} />
    </>
  );
}

/** The table as it will be in play, and over it what is being done to it. */
export function Canvas({ bench }: BenchProps): JSX.Element {
  const { editor } = bench;
  const pointer = useMemo(() => new EditorPointer(bench), [bench]);
  const surface = useSurface(editor.camera, editor.table.value, pointer);
  const layers = useMemo(() => <Layers bench={bench} />, [bench]);

  useEffect(() => {
    const element = surface.ref.current;
    return element ? listenToKeys(bench, pointer, element) : undefined;
  }, [bench, pointer]);

  return (
    <section class="board" aria-label="The table">
      <div
        {...surface}
        class="board-surface"
        role="application"
        aria-label={`The table. ${KEYS_IN_WORDS}`}
        tabIndex={0}
        style={{ cursor: editor.tool.value ? "crosshair" : pointer.overShape.value ? "pointer" : "default" }}
      >
        {editor.camera.screen.value.width > 0 && layers}
      </div>
    </section>
  );
}
