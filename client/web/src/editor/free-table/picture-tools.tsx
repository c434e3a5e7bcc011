// Bringing a picture and its table to the same size and place.
import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { type Box, boxAround, distance, INCH, type Spot } from "../../game/board/geometry";
import type { Tape } from "../../game/state/tools";
import { onSubmit } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { Problem } from "../../ui/note";
import { rounded, stepBetween } from "../canvas/figures";
import { TickField, ToolButton } from "../fields";
import { PictureButton } from "../files/picture-button";
import type { EditorProps, Tool } from "../layout";
import type { Editor } from "../state/editor";
import { tapeTool } from "./measuring";
import { pointOf } from "./parts";
import { boxOf, cutTable, LONGEST_SIDE, scalePicture, scaleTable, whyNoTable } from "./resizing";

function cutTo(editor: Editor, box: Box): void {
  const refusal = whyNoTable(box);
  if (refusal) return editor.say(refusal);

  editor.change((draft) => cutTable(draft, editor.system.value, box));
  editor.tool.value = undefined;
}

function ScaleForm({ editor, tape }: EditorProps & { tape: Tape }): JSX.Element {
  const table = editor.table.value;
  const [typed, setTyped] = useState("");
  const [withTerrain, setWithTerrain] = useState(true);
  const [problem, setProblem] = useState<string>();

  function refusalOf(factor: number): string | undefined {
    if (!(factor > 0) || !table.backdrop) return "Give the distance as a number of inches, such as 12.";

    const { width, depth } = withTerrain ? table : table.backdrop;
    return whyNoTable({ width: width * factor, height: depth * factor });
  }

  function apply(): void {
    const factor = (Number(typed.replace(",", ".")) * INCH) / distance(tape.from, tape.to);
    const refusal = refusalOf(factor);
    if (refusal) return setProblem(refusal);

    editor.change((draft) => {
      if (withTerrain) scaleTable(draft, editor.system.value, factor);
      else if (draft.table?.backdrop) scalePicture(draft.table.backdrop, factor, tape.from);
    });
    editor.tool.value = undefined;
    editor.say("The scale is set. Now trace the terrain over the picture.");
  }

  return (
    <form class="stack" onSubmit={onSubmit(apply)}>
      <label class="field">
        <b>How many inches apart are they?</b>
        <input
          inputMode="decimal"
          autocomplete="off"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <TickField label="Scale the table and its terrain too" value={withTerrain} onChange={setWithTerrain} />
      <Problem text={problem} />
      <button class="go">Set the scale</button>
    </form>
  );
}

function isLaid(tape: Signal<Tape | undefined>): boolean {
  return !!tape.value?.fixed && distance(tape.value.from, tape.value.to) > 0;
}

function scaleTool(editor: Editor): Tool {
  const tape = signal<Tape | undefined>(undefined);

  return {
    ...tapeTool(editor, tape),
    id: "scale",
    get hint() {
      if (isLaid(tape)) return "Now say how far apart they really are.";
      return tape.value ? "Tap the second point." : "Tap two points whose distance apart you know.";
    },
    Page: () => (
      <section class="editor-group">
        <h2>The picture’s scale</h2>
        {tape.value && isLaid(tape) ? (
          <ScaleForm editor={editor} tape={tape.value} />
        ) : (
          <p>Tap two points on the picture, such as the ends of a ruler or two corners of the table.</p>
        )}
      </section>
    ),
  };
}

/** Asks for two points on the backdrop, and the distance between them. */
export function startScaling(editor: Editor): void {
  editor.tool.value = scaleTool(editor);
}

function slidingTool(editor: Editor): Tool {
  return {
    id: "slide",
    hint: "Drag the picture into place. The terrain stays where it is.",
    drag(from) {
      const start = editor.table.value.backdrop?.corner ?? { x: 0, y: 0 };
      const key = `slide ${performance.now()}`;

      function slide(to: Spot): void {
        const step = stepBetween(from, to);
        const corner = rounded({ x: start.x + step.x, y: start.y + step.y });
        if (Math.max(Math.abs(corner.x), Math.abs(corner.y)) > LONGEST_SIDE) return;
        editor.changeTable(({ backdrop }) => backdrop && (backdrop.corner = pointOf(corner)), key);
      }
      return { move: slide, end: (at) => slide(at ?? from) };
    },
  };
}

function trimmingTool(editor: Editor): Tool {
  return {
    id: "trim",
    hint: "Drag a box round the part of the picture that is the table.",
    sketch: { drag: "box", done: (points) => cutTo(editor, boxAround(points)) },
  };
}

export function PictureTools({ editor }: EditorProps): JSX.Element {
  const { backdrop } = editor.table.value;

  return (
    <section class="editor-group">
      <h2>Picture</h2>
      {backdrop?.picture && (
        <div class="tool-grid">
          <ToolButton editor={editor} tool={scaleTool(editor)}>
            <Icon name="ruler" /> Set its scale
          </ToolButton>
          <ToolButton editor={editor} tool={trimmingTool(editor)}>
            <Icon name="pencil" /> Trim the table
          </ToolButton>
          <ToolButton editor={editor} tool={slidingTool(editor)}>
            <Icon name="move" /> Move the picture
          </ToolButton>
          <button onClick={() => cutTo(editor, boxOf(backdrop))}>
            <Icon name="fit" /> Fit the table to it
          </button>
        </div>
      )}
      <div class="editor-pair picture-buttons">
        <PictureButton editor={editor} />
        {backdrop && (
          <button onClick={() => editor.changeTable((table) => delete table.backdrop)}>
            <Icon name="bin" /> No picture
          </button>
        )}
      </div>
    </section>
  );
}
