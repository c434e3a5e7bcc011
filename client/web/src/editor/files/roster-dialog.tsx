import "./files.css";

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Problem as RowProblem } from "../../../generated/wire/draft_pb";
import { useTask } from "../../net/hooks";
import { Dialog } from "../../ui/dialog";
import { FileButton } from "../../ui/file-button";
import { onSubmit } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { Problem } from "../../ui/note";
import type { EditorProps } from "../layout";
import type { Editor } from "../state/editor";
import { Downloads } from "./downloads";
import { useCloseOnOpening } from "./files-dialog";
import { openFiles } from "./opening";
import { ProblemList } from "./problem-list";
import { FaultyFile, readRoster } from "./reading";

/** In the draft's own words. */
function exampleFor({ draft, system }: Editor): string {
  const { kinds, piece } = system.value;
  const names = piece === "man" ? ["Archer", "Adler"] : ["Anvil", "Mammoth"];
  const rows = draft.value.sides.map(({ name }, side) => [name, 1, names[side], kinds[0]?.title]);
  return [["Side", "Team", "Name", "Weapon"], ...rows].map((cells) => cells.join("\t")).join("\n");
}

export function RosterDialog({ editor, onClose }: EditorProps & { onClose: () => void }): JSX.Element {
  const [cells, setCells] = useState("");
  const [problems, setProblems] = useState<RowProblem[]>([]);
  const task = useTask();
  useCloseOnOpening(onClose);

  async function use(): Promise<void> {
    const before = editor.draft.peek();
    setProblems([]);

    try {
      const { draft, notes } = await readRoster(editor, { draft: before, notes: [], problems: [] }, new Blob([cells]));

      // He may have closed the dialog and gone on editing.
      if (editor.draft.peek() !== before) return;
      editor.select(undefined);
      editor.replace(draft);
      editor.say(notes.join(" "));
      onClose();
    } catch (error) {
      if (!(error instanceof FaultyFile)) throw error;
      setProblems(error.problems);
    }
  }

  return (
    <Dialog title="Roster from a spreadsheet" class="files-dialog" onClose={onClose}>
      <form class="stack" onSubmit={onSubmit(() => task.run(use))}>
        <label class="field">
          <b>Copy the cells, with their headings, and paste them here</b>
          <textarea
            class="roster-cells"
            required
            rows={7}
            wrap="off"
            spellcheck={false}
            placeholder={exampleFor(editor)}
            value={cells}
            onInput={(event) => setCells(event.currentTarget.value)}
          />
        </label>
        <div role="alert" hidden={problems.length === 0}>
          {problems.length > 0 && <ProblemList problems={problems} />}
        </div>
        <Problem text={task.problem} />
        <p class="quiet">It replaces the {editor.system.value.pieces} of each side that it names.</p>
        <div class="file-buttons">
          <FileButton onFiles={(files) => void openFiles(editor, files)}>
            <Icon name="upload" /> Open a CSV file
          </FileButton>
          <button class="go">Use this roster</button>
        </div>
        <Downloads connection={editor.connection} draft={editor.draft.value} rosterOnly />
      </form>
    </Dialog>
  );
}
