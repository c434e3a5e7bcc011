import { batch, signal } from "@preact/signals";

import { boxAround, distance, type Spot } from "../../game/board/geometry";
import type { GestureHandler, Pointer } from "../../game/input/gestures";
import type { Drag, Shape, Sketching } from "../layout";
import { dragged, rounded, shifted, stepBetween, within } from "./figures";
import { type Handle, handlesOf, nearestTo, shapesAt } from "./picking";
import type { Workbench } from "./workbench";

const SLACK_PX: Record<Pointer, number> = { mouse: 9, touch: 16 };
const HANDLE_PX: Record<Pointer, number> = { mouse: 12, touch: 22 };

/** A side shorter than this has no handle in its middle. */
export const LEAST_SIDE_PX = 64;

/** What taps and drags do on the editor's table. */
export class EditorPointer implements GestureHandler {
  readonly overShape = signal(false);

  private drag: Drag | undefined;

  constructor(private readonly bench: Workbench) {}

  tap(pixel: Spot, pointer: Pointer): void {
    this.tapTable(this.onTable(pixel), pointer);
  }

  tapTable(at: Spot, pointer: Pointer): void {
    const { bench } = this;
    const tool = bench.editor.tool.value;
    const shapes = this.shapesAt(at, pointer);
    const [selected, handle] = [bench.selected.value, this.handleAt(at, pointer)];

    if (tool?.sketch) {
      this.sketchAt(at, pointer);
    } else if (tool) {
      tool.tap?.(rounded(within(at, bench.size)), shapes[0]);
    } else if (selected && handle) {
      if (handle.adds) bench.put([withCorner(selected, handle, rounded(handle.at))]);
      bench.corner.value = handle.index;
    } else {
      // A second tap reaches what lies beneath.
      const next = selected && bench.corner.value === undefined ? shapes.indexOf(selected) + 1 : 0;
      bench.inspect((shapes[next] ?? shapes[0])?.subject);
    }
  }

  hover(pixel: Spot | undefined): void {
    const at = pixel && this.onTable(pixel);
    const tool = this.bench.editor.tool.value;

    this.bench.cursor.value = at && tool?.sketch ? this.bench.snapped(at) : undefined;
    this.overShape.value = !!at && !tool && !!(this.handleAt(at, "mouse") ?? this.shapesAt(at, "mouse")[0]);
  }

  grab(pixel: Spot, pointer: Pointer): boolean {
    this.drag = this.dragFrom(this.onTable(pixel), pointer);
    return this.drag !== undefined;
  }

  carry(pixel: Spot): void {
    this.drag?.move(rounded(this.onTable(pixel)));
  }

  release(pixel: Spot | undefined): void {
    batch(() => this.drag?.end(pixel && rounded(this.onTable(pixel))));
    this.drag = undefined;
  }

  /** Whether there was a drag to break off. */
  breakOff(): boolean {
    const dragging = this.drag !== undefined;
    this.release(undefined);
    return dragging;
  }

  pan(x: number, y: number): void {
    this.bench.editor.camera.panBy(x, y);
  }

  zoom(pivot: Spot, factor: number): void {
    this.bench.editor.camera.zoomAt(pivot, factor);
  }

  private onTable(pixel: Spot): Spot {
    return this.bench.editor.camera.toTable(pixel);
  }

  private shapesAt(at: Spot, pointer: Pointer): Shape[] {
    return shapesAt(this.bench.shapes.value, at, this.bench.span(SLACK_PX[pointer]));
  }

  private handleAt(at: Spot, pointer: Pointer): Handle | undefined {
    const { bench } = this;
    const shape = bench.selected.value;
    if (!shape) return undefined;

    // The middle of a small shape is left for moving it.
    const { width, height } = boxAround(shape.points);
    const reach = Math.min(bench.span(HANDLE_PX[pointer]), Math.max(width, height) / 3);
    return nearestTo(at, handlesOf(shape, bench.span(LEAST_SIDE_PX)), (handle) => handle.at, reach);
  }

  private sketchAt(at: Spot, pointer: Pointer): void {
    const { bench } = this;
    const points = bench.sketch.value;
    const snapped = bench.snapped(at);
    const tapped = nearestTo(at, points, (point) => point, bench.span(SLACK_PX[pointer]));

    if (tapped && tapped === points.at(-1) && bench.canFinish.value) bench.finishSketch();
    else if (tapped && tapped === points[0] && points.length > 2) bench.finishSketch([...points, tapped]);
    else bench.addToSketch(snapped);
  }

  private dragFrom(from: Spot, pointer: Pointer): Drag | undefined {
    const { bench } = this;
    const { tool } = bench.editor;
    const shapes = this.shapesAt(from, pointer);
    const sketching = tool.value?.sketch;

    if (sketching) return bench.sketch.value.length === 0 ? this.stretching(sketching, from) : undefined;
    if (tool.value) {
      const drag = tool.value.drag?.(rounded(from), shapes[0]);
      return drag ?? (shapes[0]?.form === "spot" && !tool.value.drag ? this.moving(shapes[0], from) : undefined);
    }

    const [selected, handle] = [bench.selected.value, this.handleAt(from, pointer)];
    if (selected && handle) return this.reshaping(selected, handle);

    const [top] = shapes;
    if (top?.form === "spot") return this.moving(top, from);
    if (selected && shapes.includes(selected)) return this.moving(selected, from);

    // Zoomed in, there may be no bare ground to pan by.
    return top && bench.seesAll ? this.moving(top, from) : undefined;
  }

  private stretching({ drag }: Sketching, from: Spot): Drag {
    const { bench } = this;
    const start = bench.snapped(from);
    const drawnTo = (to: Spot): Spot[] => dragged(drag, start, bench.snapped(to));

    bench.cursor.value = undefined;
    return {
      move: (to) => (bench.stretched.value = drawnTo(to)),
      end: (at) => {
        bench.stretched.value = undefined;
        if (at) bench.finishSketch(drawnTo(at));
      },
    };
  }

  private reshaping(shape: Shape, handle: Handle): Drag {
    const { bench } = this;
    const neighbours = shape.points.filter((point) => point !== handle.at);

    return this.carrying((to) => {
      const onOwnCorner = neighbours.find((point) => distance(point, to) < bench.span(SLACK_PX.mouse) / 2);
      return [withCorner(shape, handle, onOwnCorner ?? bench.snapped(to, [shape]))];
    });
  }

  private moving(shape: Shape, from: Spot): Drag | undefined {
    if (shape.anchored) return undefined;

    const { bench } = this;
    const party = bench.party(shape);
    const anchor = nearestTo(from, shape.points, (point) => point) ?? from;

    bench.editor.select(shape.subject);
    return this.carrying((to) => {
      const [wanted = to] = shifted([anchor], stepBetween(from, to));
      return bench.moved(party, stepBetween(anchor, bench.snapped(wanted, party)));
    });
  }

  /** The scenery is slow to paint, so only an outline follows the pointer. */
  private carrying(shapesAt: (to: Spot) => Shape[]): Drag {
    const { carried, draft } = this.bench.editor;
    const before = draft.value;

    return {
      move: (to) => (carried.value = shapesAt(to)),
      end: (at) => {
        carried.value = [];
        this.bench.corner.value = undefined;
        if (at && draft.value === before) this.bench.put(shapesAt(at));
      },
    };
  }
}

function withCorner(shape: Shape, { index, adds }: Handle, at: Spot): Shape {
  return { ...shape, points: [...shape.points.slice(0, index), at, ...shape.points.slice(adds ? index : index + 1)] };
}
