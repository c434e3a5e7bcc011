import { INCH, type Spot } from "../../game/board/geometry";
import { ZOOM_STEP } from "../../game/input/keyboard";
import type { EditorPointer } from "./editor-pointer";
import { rounded, within } from "./figures";
import type { Workbench } from "./workbench";

export const KEYS_IN_WORDS =
  "Square brackets pick a thing, and comma and full stop its corners. Arrow keys move it, and Delete removes it. " +
  "With a tool in hand, arrow keys move a cursor, Space taps there and Enter finishes.";

const ARROWS: Readonly<Record<string, Spot>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const PAN_STEP_PX = 60;

type Command = (bench: Workbench, pointer: EditorPointer) => void;

const WITH_CONTROL: Readonly<Record<string, Command>> = {
  z: (bench) => bench.undo(),
  Z: (bench) => bench.redo(),
  y: (bench) => bench.redo(),
  d: (bench) => bench.duplicate(),
};

const ANYWHERE: Readonly<Record<string, Command>> = {
  Escape: (bench, pointer) => pointer.breakOff() || bench.backOut(),
  Delete: remove,
  Backspace: remove,
};

const ON_THE_TABLE: Readonly<Record<string, Command>> = {
  "]": (bench) => stepThroughShapes(bench, 1),
  "[": (bench) => stepThroughShapes(bench, -1),
  ".": (bench) => stepThroughCorners(bench, 1),
  ",": (bench) => stepThroughCorners(bench, -1),
  " ": tapAtCursor,
  Enter: (bench, pointer) => (bench.canFinish.value ? bench.finishSketch() : tapAtCursor(bench, pointer)),
  "+": ({ editor }) => editor.camera.zoomBy(ZOOM_STEP),
  "=": ({ editor }) => editor.camera.zoomBy(ZOOM_STEP),
  "-": ({ editor }) => editor.camera.zoomBy(1 / ZOOM_STEP),
  f: ({ editor }) => editor.camera.showWholeTable(),
};

function remove(bench: Workbench): void {
  if (bench.sketch.value.length > 0) bench.undo();
  else if (bench.corner.value !== undefined) bench.removeCorner();
  else bench.remove();
}

function stepped(place: number, step: number, count: number): number {
  return (Math.max(place, step < 0 ? 0 : -1) + step + count) % count;
}

function stepThroughShapes(bench: Workbench, step: number): void {
  const shapes = bench.shapes.value;
  const next = shapes[stepped(bench.selected.value ? shapes.indexOf(bench.selected.value) : -1, step, shapes.length)];
  if (!next) return;

  bench.editor.tool.value = undefined;
  bench.inspect(next.subject);
  bench.reveal(next.points);
}

function stepThroughCorners(bench: Workbench, step: number): void {
  const shape = bench.selected.value;
  if (shape && shape.form !== "spot") bench.corner.value = stepped(bench.corner.value ?? -1, step, shape.points.length);
}

function cursorOf(bench: Workbench): Spot {
  const { camera } = bench.editor;
  const { width, height } = camera.screen.value;
  return bench.cursor.value ?? rounded(camera.toTable({ x: width / 2, y: height / 2 }), INCH);
}

function tapAtCursor(bench: Workbench, pointer: EditorPointer): void {
  const tool = bench.editor.tool.value;
  if (tool?.sketch) bench.addToSketch(cursorOf(bench));
  else if (tool) pointer.tapTable(cursorOf(bench), "mouse");
}

function arrow(bench: Workbench, way: Spot, fine: boolean): void {
  const length = fine ? INCH / 10 : INCH;
  const step = { x: way.x * length, y: way.y * length };

  if (bench.editor.tool.value) {
    const { x, y } = cursorOf(bench);
    bench.cursor.value = within({ x: x + step.x, y: y + step.y }, bench.size);
  } else if (bench.selected.value) {
    bench.nudge(step);
  } else {
    bench.editor.camera.panBy(-way.x * PAN_STEP_PX, -way.y * PAN_STEP_PX);
  }
}

function commandFor(event: KeyboardEvent, surface: HTMLElement): Command | undefined {
  const { key, shiftKey, target } = event;
  const way = ARROWS[key];

  if (target instanceof Element && target.closest("input:not([type=checkbox]), textarea, select, dialog")) {
    return undefined;
  }
  // AltGr, which types brackets on many keyboards, counts as Ctrl and Alt together.
  if ((event.ctrlKey && !event.altKey) || event.metaKey) {
    return WITH_CONTROL[shiftKey ? key.toUpperCase() : key.toLowerCase()];
  }
  if (way && !event.altKey) {
    return (bench) => {
      surface.focus();
      arrow(bench, way, shiftKey);
    };
  }
  return ANYWHERE[key] ?? (target === surface ? ON_THE_TABLE[key] : undefined);
}

/** Returns the way to stop. */
export function listenToKeys(bench: Workbench, pointer: EditorPointer, surface: HTMLElement): () => void {
  function press(event: KeyboardEvent): void {
    const command = event.defaultPrevented ? undefined : commandFor(event, surface);
    if (!command) return;

    event.preventDefault();
    command(bench, pointer);
  }

  addEventListener("keydown", press);
  return () => removeEventListener("keydown", press);
}
