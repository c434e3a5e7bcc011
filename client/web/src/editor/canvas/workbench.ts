import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";

import type { Subject } from "../../../generated/wire/draft_pb";
import { saved } from "../../club/storage";
import { wholeTableScale } from "../../game/board/framing";
import { distance, INCH, type Size, type Spot } from "../../game/board/geometry";
import type { Shape, TableLayout } from "../layout";
import { type Editor, TABLE_TAB } from "../state/editor";
import { sameSubject } from "../state/subjects";
import { footOn, gridStep, leastPoints, rounded, shifted, stepWithin, tidied, turned, within } from "./figures";
import { edgesOf, nearestTo } from "./picking";

export const snapping = saved("editor-snaps", true);

const SNAP_PX = 10;
const COPY_STEP = 2 * INCH;

export interface BenchProps {
  bench: Workbench;
}

/** The shapes on the table and what can be done to them, whether by pointer, key or button. */
export class Workbench {
  readonly shapes = computed(() => this.layout.value.shapes(this.editor.draft.value));
  readonly selected = computed(() => this.shapeOf(this.editor.selection.value));

  /** The selected corner of the selected shape. */
  readonly corner = signal<number | undefined>(undefined);
  /** The points tapped so far, and the shape that the drag in hand would draw. */
  readonly sketch = signal<readonly Spot[]>([]);
  readonly stretched = signal<readonly Spot[] | undefined>(undefined);
  /** Where the mouse or the arrow keys would put the next point. */
  readonly cursor = signal<Spot | undefined>(undefined);

  readonly canFinish = computed(() => this.sketch.value.length >= leastPoints(this.sketchIsClosed));

  /** A picture has its own lines, which a grid would pull the tracing away from. */
  readonly grid = computed(() =>
    snapping.current.value && !this.editor.table.value.backdrop?.picture
      ? gridStep(this.editor.camera.framing.value.scale)
      : undefined,
  );

  constructor(
    readonly editor: Editor,
    readonly layout: ReadonlySignal<TableLayout>,
  ) {}

  /** Returns the way to stop. */
  start(): () => void {
    const { tool, selection, notice, tab, work, camera } = this.editor;
    const stops = [
      selection.subscribe(() => (this.corner.value = undefined)),
      computed(() => work.value.id).subscribe(() => camera.showWholeTable()),
      // A file may bring other rules, which have other tools.
      this.layout.subscribe(() => (tool.value = undefined)),
      tool.subscribe((taken) => {
        this.sketch.value = [];
        this.cursor.value = undefined;
        if (taken) notice.value = undefined;
        if (taken?.sketch) selection.value = undefined;
        if (taken?.Page) tab.value = TABLE_TAB;
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }

  get size(): Size {
    const { width, depth } = this.editor.table.value;
    return { width, height: depth };
  }

  get sketchIsClosed(): boolean {
    return this.editor.tool.value?.sketch?.drag !== "line";
  }

  get seesAll(): boolean {
    const { framing, screen } = this.editor.camera;
    return framing.value.scale <= wholeTableScale(this.size, screen.value);
  }

  /** A view of the whole table is left alone, since what mends a thing may lie anywhere on it. */
  reveal(spots: readonly Spot[]): void {
    if (!this.seesAll) this.editor.camera.show(spots);
  }

  /** The length on the table of so many pixels. */
  span(pixels: number): number {
    return pixels / this.editor.camera.framing.value.scale;
  }

  shapeOf(subject: Subject | undefined): Shape | undefined {
    return subject && this.shapes.value.find((shape) => sameSubject(shape.subject, subject));
  }

  /** Selects it, and shows its inspector. */
  inspect(subject: Subject | undefined): void {
    batch(() => {
      this.editor.select(subject);
      this.corner.value = undefined;
      if (subject) this.editor.tab.value = TABLE_TAB;
    });
  }

  /** On the table, and with snapping, on another shape's corner or else on the grid. */
  snapped(spot: Spot, moving: readonly Shape[] = []): Spot {
    const onGrid = within(rounded(spot, this.grid.value), this.size);
    if (!snapping.current.value || moving[0]?.form === "spot") return onGrid;

    const reach = this.span(SNAP_PX);
    const others = this.shapes.value.filter((shape) => shape.form !== "spot" && !moving.includes(shape));
    const corners = others.flatMap(({ points }) => points);
    const corner = nearestTo(spot, corners, (at) => at, reach);
    if (corner) return within(corner, this.size);

    const lines = this.editor.tool.value?.sketch?.onLines ? others.filter(({ form }) => form === "line") : [];
    const line = nearestTo(spot, lines.flatMap(edgesOf), (edge) => footOn(edge, spot), reach);
    return line ? rounded(footOn(line, onGrid)) : onGrid;
  }

  addToSketch(at: Spot): void {
    const last = this.sketch.value.at(-1);
    if (!last || distance(last, at) > 0) this.sketch.value = [...this.sketch.value, at];
    if (this.sketch.value.length === this.editor.tool.value?.sketch?.mostPoints) this.finishSketch();
  }

  finishSketch(points = this.sketch.value): void {
    const drawn = tidied(points, this.sketchIsClosed);
    if (drawn.length < leastPoints(this.sketchIsClosed)) return;

    batch(() => {
      this.sketch.value = [];
      this.editor.tool.value?.sketch?.done(drawn);
    });
  }

  /** One step back: from a sketch, a tool, a corner or a selection. */
  backOut(): void {
    if (this.sketch.value.length > 0) this.sketch.value = [];
    else if (this.editor.tool.value) this.editor.tool.value = undefined;
    else if (this.corner.value !== undefined) this.corner.value = undefined;
    else this.editor.select(undefined);
  }

  undo(): void {
    if (this.sketch.value.length > 0) this.sketch.value = this.sketch.value.slice(0, -1);
    else this.travel(() => this.editor.undo());
  }

  redo(): void {
    this.travel(() => this.editor.redo());
  }

  /** The shape first, and then whatever goes with it. */
  party(shape: Shape): Shape[] {
    const companions = this.layout.value.companions?.(this.editor.draft.value, shape.subject) ?? [];
    return [shape, ...companions.flatMap((subject) => this.shapeOf(subject) ?? [])];
  }

  moved(shapes: readonly Shape[], wanted: Spot): Shape[] {
    const all = shapes.flatMap(({ points }) => points);
    const step = stepWithin(all, rounded(wanted), this.size);
    return shapes.map((shape) => ({ ...shape, points: shifted(shape.points, step) }));
  }

  /** Makes the draft's shapes like these. A corner that has been put on the next one is taken away. */
  put(shapes: readonly Shape[], key?: string): void {
    this.editor.change((draft) => {
      for (const { subject, form, points } of shapes) {
        const kept = tidied(points, form === "outline");
        const whole = form === "spot" || kept.length >= leastPoints(form === "outline");
        if (whole) this.layout.value.reshape(draft, subject, kept);
        if (kept.length < points.length) this.corner.value = undefined;
      }
    }, key);
  }

  /** Moves the selected corner, or else the selected shape. */
  nudge(step: Spot): void {
    const [shape, corner] = [this.selected.value, this.corner.value];
    if (!shape || (shape.anchored && corner === undefined)) return;

    const nudged = (at: Spot): Spot => within({ x: at.x + step.x, y: at.y + step.y }, this.size);
    const points = shape.points.map((at, index) => (index === corner ? nudged(at) : at));
    const key = `nudge ${JSON.stringify([shape.subject, corner])}`;
    this.put(corner === undefined ? this.moved(this.party(shape), step) : [{ ...shape, points }], key);
  }

  turn(degrees: number): void {
    const shape = this.selected.value;
    if (shape) this.put([{ ...shape, points: turned(shape.points, degrees) }]);
  }

  get canRemoveCorner(): boolean {
    const shape = this.selected.value;
    return !!shape && this.corner.value !== undefined && shape.points.length > leastPoints(shape.form === "outline");
  }

  removeCorner(): void {
    const shape = this.selected.value;
    if (!shape || !this.canRemoveCorner) return;

    this.put([{ ...shape, points: shape.points.filter((_, index) => index !== this.corner.value) }]);
    this.corner.value = undefined;
  }

  remove(): void {
    const shape = this.selected.value;
    if (!shape) return;

    batch(() => {
      this.editor.change((draft) => this.layout.value.remove(draft, shape.subject));
      this.editor.select(undefined);
      this.editor.say(`${shape.name} is deleted. Undo brings it back.`);
    });
  }

  duplicate(): void {
    const [shape, layout] = [this.selected.value, this.layout.value];
    if (!shape || !layout.duplicate) return;

    const refusal = layout.whyNoCopy?.(this.editor.draft.value, shape.subject);
    if (refusal) return this.editor.say(refusal);

    const onward = stepWithin(shape.points, { x: COPY_STEP, y: COPY_STEP }, this.size);
    const step = onward.x || onward.y ? onward : stepWithin(shape.points, { x: -COPY_STEP, y: -COPY_STEP }, this.size);
    batch(() =>
      this.editor.change((draft) =>
        this.editor.select(layout.duplicate?.(draft, shape.subject, shifted(shape.points, step))),
      ),
    );
  }

  /** A subject is a place in a list, so it means something else once shapes have come or gone. */
  private travel(step: () => void): void {
    batch(() => {
      const count = this.shapes.value.length;
      step();
      this.corner.value = this.editor.notice.value = undefined;
      if (this.shapes.value.length !== count) this.editor.select(undefined);
    });
  }
}
