import type { JSX } from "preact";

import type { Problem } from "../../../generated/wire/draft_pb";
import { Dialog } from "../../ui/dialog";
import { ProblemList } from "../files/problem-list";
import type { EditorProps } from "../layout";
import { type Editor, PROBLEMS_TAB } from "../state/editor";

/** Of the draft as it is now, which the running check may not have reached. */
export async function errorsIn(editor: Editor): Promise<Problem[]> {
  const { problems } = editor.checked.peek()
    ? { problems: editor.problems.peek() }
    : await editor.ask({ case: "checkDraft", value: { draft: editor.draft.peek() } });
  return problems.filter(({ warning }) => !warning);
}

export function ErrorsDialog({
  editor,
  errors,
  onClose,
}: EditorProps & { errors: Problem[]; onClose: () => void }): JSX.Element {
  function show(): void {
    onClose();
    editor.tab.value = PROBLEMS_TAB;
  }

  return (
    <Dialog
      title={errors.length === 1 ? "One thing to mend first" : `${errors.length} things to mend first`}
      onClose={onClose}
    >
      <div class="stack">
        <ProblemList problems={errors} />
        <p class="quiet">Until then, your draft is kept on this device.</p>
        <button class="go" onClick={show}>
          Show me
        </button>
      </div>
    </Dialog>
  );
}
