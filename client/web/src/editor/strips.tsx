// Above the table, what to do next; below it, the tools that every table has. Neither hides any of it.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

import { ZoomButton } from "../game/board/board-tools";
import { ZOOM_STEP } from "../game/input/keyboard";
import { Icon } from "../ui/icon";
import { type BenchProps, snapping, type Workbench } from "./canvas/workbench";

const NOTICE_MS = 9_000;

function promptFor(bench: Workbench): string {
  const [tool, shape] = [bench.editor.tool.value, bench.selected.value];

  if (bench.canFinish.value) return "Tap the next point, or Finish.";
  if (bench.sketch.value.length > 0) return "Tap the next point.";
  if (tool) return tool.hint;
  if (!shape) return "Pick something to add, or tap anything on the table to change it.";
  if (bench.corner.value !== undefined) return `Corner ${bench.corner.value + 1}: drag it to move it.`;
  if (shape.anchored) return `${shape.name}: drag a corner to reshape it.`;
  return shape.form === "spot" ? `${shape.name}: drag to move.` : `${shape.name}: drag it, or drag a corner.`;
}

export function Prompt({ bench }: BenchProps): JSX.Element {
  const { notice, tool } = bench.editor;
  const sketching = bench.sketch.value.length > 0;

  // Putting such a tool down loses what was typed, so that must not look like the way to finish.
  const hasForm = tool.value?.Page !== undefined;

  useEffect(() => {
    const timer = setTimeout(() => (notice.value = undefined), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice.value]);

  // A notice gives way as soon as he takes up something else.
  useEffect(() => {
    if (sketching || bench.selected.value) notice.value = undefined;
  }, [sketching, bench.editor.selection.value]);

  return (
    <div class="editor-prompt" data-active={!!tool.value || !!notice.value} data-notice={!!notice.value}>
      <p class="grow" role="status">
        {notice.value ?? promptFor(bench)}
      </p>
      {bench.canRemoveCorner && <button onClick={() => bench.removeCorner()}>Remove corner</button>}
      {sketching && <button onClick={() => bench.backOut()}>Cancel</button>}
      {sketching && (
        <button class="go" disabled={!bench.canFinish.value} onClick={() => bench.finishSketch()}>
          Finish
        </button>
      )}
      {tool.value && !sketching && (
        <button class={hasForm ? undefined : "go"} onClick={() => bench.backOut()}>
          {hasForm ? "Cancel" : "Done"}
        </button>
      )}
    </div>
  );
}

export function ToolStrip({ bench }: BenchProps): JSX.Element {
  const { editor } = bench;
  const { camera } = editor;
  const { Buttons } = bench.layout.value;

  return (
    <div class="tool-strip" role="group" aria-label="Tools">
      <button class="plain" disabled={!editor.canUndo.value && !bench.sketch.value.length} onClick={() => bench.undo()}>
        <Icon name="undo" />
        <span class="kit-word">Undo</span>
      </button>
      <button class="plain" disabled={!editor.canRedo.value} onClick={() => bench.redo()}>
        <Icon name="redo" />
        <span class="kit-word">Redo</span>
      </button>
      {Buttons && <Buttons editor={editor} />}
      <button class="plain snap" aria-pressed={snapping.current.value} onClick={() => snapping.update((on) => !on)}>
        <Icon name="magnet" />
        <span class="kit-word">Snap</span>
      </button>
      <span class="grow" />
      <ZoomButton icon="minus" label="Zoom out" onPress={() => camera.zoomBy(1 / ZOOM_STEP)} />
      <ZoomButton
        icon="plus"
        label="Zoom in"
        onPress={() => camera.zoomBy(ZOOM_STEP, bench.selected.value?.points[0])}
      />
      <ZoomButton icon="fit" label="Whole table" onPress={() => camera.showWholeTable()} />
    </div>
  );
}
