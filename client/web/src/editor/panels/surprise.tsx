import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Draft } from "../../../generated/wire/draft_pb";
import { useTask } from "../../net/hooks";
import { onSubmit } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { Problem } from "../../ui/note";
import type { EditorProps } from "../layout";
import type { Editor } from "../state/editor";

// Short enough to read out over the telephone.
const RANDOM_SEEDS = 99_999;
const SEED = /^\s*\d{1,9}\s*$/;

/** The latest surprise, until he says that he will keep it. */
const latest = signal<{ draft: Draft; seed: number } | undefined>(undefined);

/** It takes the place of the draft, as one step that can be undone. */
export async function surprise(editor: Editor, seed = 1 + Math.floor(Math.random() * RANDOM_SEEDS)): Promise<void> {
  const { id: work } = editor.work.peek();
  const { draft, problems } = await editor.ask({
    case: "surpriseMe",
    value: { system: editor.draft.peek().system, seed },
  });
  if (!draft) throw new Error(problems[0]?.text ?? "No scenario came of that seed. Try another.");
  if (editor.work.peek().id !== work) return;

  editor.select(undefined);
  editor.tool.value = editor.notice.value = undefined;
  editor.replace(draft);
  latest.value = { draft, seed };
}

/** Over the table, so that he sees each one as he asks for the next. It goes once he changes anything. */
export function SurpriseStrip({ editor }: EditorProps): JSX.Element | null {
  const shown = latest.value;
  const promptIsWanted = editor.tool.value ?? editor.selection.value ?? editor.notice.value;

  return !promptIsWanted && shown?.draft === editor.draft.value ? <Strip editor={editor} seed={shown.seed} /> : null;
}

function Strip({ editor, seed }: EditorProps & { seed: number }): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const task = useTask();
  const wantsOwn = typed !== undefined && typed !== String(seed);

  async function next(): Promise<void> {
    if (wantsOwn && !SEED.test(typed)) throw new Error("A seed is a whole number of nine figures at most.");

    await surprise(editor, wantsOwn ? Number(typed) : undefined);
    setTyped(undefined);
  }

  return (
    <form class="surprise-strip" aria-label="Surprise me" onSubmit={onSubmit(() => task.run(next))}>
      <div class="row">
        <label class="row">
          <b>Seed</b>
          <input
            inputMode="numeric"
            autocomplete="off"
            value={typed ?? seed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <button aria-busy={task.busy}>
          <Icon name="die" /> {wantsOwn ? "Make it" : "Another"}
        </button>
        <button type="button" onClick={() => (latest.value = undefined)}>
          Keep
        </button>
      </div>
      <Problem text={task.problem} />
    </form>
  );
}
