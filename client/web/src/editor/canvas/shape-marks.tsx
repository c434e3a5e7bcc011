// What shows the selection, the drag and the sketch. All is in screen pixels.
import type { JSX } from "preact";

import { boxAround, crossAt, distance, inInches, pathThrough, type Spot } from "../../game/board/geometry";
import { EdgedLine } from "../../game/board/marks";
import type { Shape } from "../layout";
import { LEAST_SIDE_PX } from "./editor-pointer";
import { handlesOf } from "./picking";
import type { BenchProps } from "./workbench";

const LEAST_SPOT_PX = 30;
const RING_GAP_PX = 7;

// Finer than this, a grid is only a haze.
const LEAST_GRID_PX = 8;

function Outline({
  bench,
  shape,
  look,
}: BenchProps & { shape: Omit<Shape, "subject" | "name">; look: string }): JSX.Element {
  const { camera } = bench.editor;
  const spots = shape.points.map((point) => camera.toScreen(point));
  const width = (shape.width ?? 0) * camera.framing.value.scale;

  if (shape.form === "spot" && spots[0]) {
    const ring = { cx: spots[0].x, cy: spots[0].y, r: Math.max(width, LEAST_SPOT_PX) / 2 + RING_GAP_PX };
    return (
      <g class={`outline outline-${look}`}>
        <circle class="outline-edge" {...ring} />
        <circle class="outline-line" {...ring} />
      </g>
    );
  }

  const d = pathThrough(spots) + (shape.form === "outline" && spots.length > 0 ? "Z" : "");
  return (
    <g class={`outline outline-${look}`}>
      {shape.form === "outline" ? (
        <path class="outline-body" d={d} />
      ) : (
        <path class="outline-band" d={d} stroke-width={width} />
      )}
      <path class="outline-edge" d={d} />
      <path class="outline-line" d={d} />
    </g>
  );
}

function Handles({ bench, shape }: BenchProps & { shape: Shape }): JSX.Element {
  return (
    <>
      {handlesOf(shape, bench.span(LEAST_SIDE_PX)).map(({ at, index, adds }) => {
        const { x, y } = bench.editor.camera.toScreen(at);

        return adds ? (
          <g class="handle-adds">
            <circle cx={x} cy={y} r="7" />
            <path d={`M${x - 3.5} ${y}h7M${x} ${y - 3.5}v7`} />
          </g>
        ) : (
          <circle class="handle" data-chosen={index === bench.corner.value} cx={x} cy={y} r="8" />
        );
      })}
    </>
  );
}

function Sketch({ bench }: BenchProps): JSX.Element {
  const { camera } = bench.editor;
  const [tapped, cursor] = [bench.sketch.value, bench.cursor.value];
  const points = bench.stretched.value ?? (cursor ? [...tapped, cursor] : tapped);

  return (
    <>
      <Outline bench={bench} shape={{ form: bench.sketchIsClosed ? "outline" : "line", points }} look="moving" />
      {tapped
        .map((point) => camera.toScreen(point))
        .map(({ x, y }) => (
          <circle class="handle" cx={x} cy={y} r="7" />
        ))}
      {cursor && <EdgedLine kind="landing" d={crossAt(camera.toScreen(cursor))} />}
    </>
  );
}

/** Shown only while something is being drawn or dragged. */
export function Grid({ bench }: BenchProps): JSX.Element | null {
  const { camera, tool, carried } = bench.editor;
  const { x, y, scale } = camera.framing.value;
  const step = (bench.grid.value ?? 0) * scale;
  if (step < LEAST_GRID_PX || (!tool.value?.sketch && carried.value.length === 0)) return null;

  return (
    <div
      class="snap-grid"
      style={{
        width: `${bench.size.width * scale}px`,
        height: `${bench.size.height * scale}px`,
        backgroundSize: `${step}px ${step}px`,
        transform: `translate(${x}px, ${y}px)`,
      }}
    />
  );
}

export function ShapeMarks({ bench }: BenchProps): JSX.Element {
  const { carried, tool } = bench.editor;
  const selected = bench.selected.value;
  const still = selected && carried.value.length === 0;

  return (
    <g aria-hidden="true">
      {still && bench.party(selected).map((shape) => <Outline bench={bench} shape={shape} look="selected" />)}
      {still && !tool.value && <Handles bench={bench} shape={selected} />}
      {carried.value.map((shape) => (
        <Outline bench={bench} shape={shape} look="moving" />
      ))}
      {tool.value && <Sketch bench={bench} />}
    </g>
  );
}

/** "6.0 × 4.0 in", or a line's length. */
export function measureOf(points: readonly Spot[], closed: boolean): string {
  const { width, height } = boxAround(points);
  const length = points.reduce((sum, point, index) => sum + distance(points[index - 1] ?? point, point), 0);
  return closed ? `${inInches(width).replace(" in", "")} × ${inInches(height)}` : inInches(length);
}
