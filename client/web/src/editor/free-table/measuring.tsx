// The ruler and the sight tool.
import { computed, type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

import type { Sight } from "../../../generated/wire/view_pb";
import { TapeMeasure } from "../../game/board/effects-layer";
import { between, distance, inInches, type Spot } from "../../game/board/geometry";
import { SightShade } from "../../game/board/ground-layer";
import type { Tape } from "../../game/state/tools";
import { explain } from "../../net/messages";
import { Icon } from "../../ui/icon";
import { within } from "../canvas/figures";
import { tagBeside } from "../canvas/tags";
import { ToolButton } from "../fields";
import type { EditorProps, Shape, Tool } from "../layout";
import type { Editor } from "../state/editor";
import { keepAsking } from "../state/following";

const LOOK_DELAY_MS = 30;
const PIECE_PX = 16;

/** A piece is measured from its middle. */
function spotMeant(at: Spot, shape: Shape | undefined): Spot {
  return (shape?.form === "spot" && shape.points[0]) || at;
}

/** Two taps lay the tape, or one drag. */
export function tapeTool(editor: Editor, tape: Signal<Tape | undefined>): Omit<Tool, "id" | "hint"> {
  return {
    tap(at, shape) {
      const to = spotMeant(at, shape);
      tape.value = tape.value?.fixed === false ? { ...tape.value, to, fixed: true } : { from: to, to, fixed: false };
    },
    drag(at, shape) {
      const from = spotMeant(at, shape);
      return {
        move: (to) => (tape.value = { from, to, fixed: false }),
        end: (to) => (tape.value = to && { from, to, fixed: true }),
      };
    },
    Marks: () => (tape.value ? <TapeMeasure tape={tape.value} camera={editor.camera} /> : null),
  };
}

function rulerTool(editor: Editor): Tool {
  const tape = signal<Tape | undefined>(undefined);
  const length = (): number => (tape.value ? distance(tape.value.from, tape.value.to) : 0);

  return {
    ...tapeTool(editor, tape),
    id: "ruler",
    get hint() {
      return tape.value?.fixed ? `They are ${inInches(length())} apart.` : "Drag between two points, or tap each.";
    },
    tags() {
      const middle = tape.value && length() > 0 && between(tape.value.from, tape.value.to, 0.5);
      return middle ? [tagBeside(editor.camera, [middle], 6, { text: inInches(length()), look: "measure" })] : [];
    },
  };
}

function sightTool(editor: Editor): Tool {
  const eye = signal<Spot | undefined>(undefined);
  const sight = signal<Sight | undefined>(undefined);
  const question = computed(() => eye.value && { draft: editor.draft.value, from: eye.value });

  function lookFrom(at: Spot): void {
    const { x, y } = within(at, { width: editor.table.value.width, height: editor.table.value.depth });
    eye.value = { x, y };
  }

  function keepLooking(): () => void {
    return keepAsking(question, {
      delayMs: LOOK_DELAY_MS,
      ask: (value) => editor.ask({ case: "lookInDraft", value }),
      answered: (answer) => (sight.value = answer),
      refused: (error) => {
        sight.value = undefined;
        editor.say(explain(error));
      },
    });
  }

  function Marks(): JSX.Element | null {
    useEffect(keepLooking, []);

    const { x, y, scale } = editor.camera.framing.value;
    const seen = sight.value?.ground;
    const pixel = eye.value && editor.camera.toScreen(eye.value);

    return pixel ? (
      <>
        <g class="ground" transform={`translate(${x} ${y}) scale(${scale})`}>
          {seen && <SightShade table={editor.table.value} seen={seen} />}
        </g>
        <circle class="handle" cx={pixel.x} cy={pixel.y} r="7" />
      </>
    ) : null;
  }

  return {
    id: "sight",
    get hint() {
      return sight.value?.text || "Tap anywhere to see what a man standing there would see.";
    },
    tap(at, shape) {
      editor.notice.value = undefined;
      lookFrom(spotMeant(at, shape));
    },
    Marks,
    tags() {
      const pieces = editor.draft.value.sides.flatMap((side) => side.pieces);
      return (sight.value?.seen ?? []).flatMap(({ piece, text }) => {
        const at = pieces[piece - 1]?.at;
        return at && text ? [tagBeside(editor.camera, [at], PIECE_PX, { text, look: "paper", optional: true })] : [];
      });
    },
  };
}

export function MeasuringButtons({ editor }: EditorProps): JSX.Element {
  return (
    <>
      <ToolButton editor={editor} tool={rulerTool(editor)} class="plain">
        <Icon name="ruler" />
        <span class="kit-word">Ruler</span>
      </ToolButton>
      <ToolButton editor={editor} tool={sightTool(editor)} class="plain">
        <Icon name="eye" />
        <span class="kit-word">Sight</span>
      </ToolButton>
    </>
  );
}
