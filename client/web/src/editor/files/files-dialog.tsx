import "./files.css";

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

import { Dialog } from "../../ui/dialog";
import { FileButton } from "../../ui/file-button";
import { Icon } from "../../ui/icon";
import { Note } from "../../ui/note";
import type { EditorProps } from "../layout";
import { Downloads } from "./downloads";
import { openFiles, opening } from "./opening";

const KINDS = [
  ["A picture", "such as a photograph of your table, to trace over"],
  ["A map", ".dd2vtt, .uvtt or .df2vtt, with its walls and doors"],
  ["A roster", ".csv, saved from a spreadsheet"],
  ["A scenario", ".toml, with its picture if it has one"],
];

/** A dialog gives way once a file is being opened, be it chosen or dropped. */
export function useCloseOnOpening(onClose: () => void): void {
  const busy = opening.value !== undefined;
  useEffect(() => (busy ? onClose() : undefined), [busy]);
}

export function FilesDialog({ editor, onClose }: EditorProps & { onClose: () => void }): JSX.Element {
  const draft = editor.draft.value;
  const hasSecrets = draft.sides.some(({ secretBriefing, cards }) => secretBriefing !== "" || cards.length > 0);
  useCloseOnOpening(onClose);

  return (
    <Dialog title="Files" class="files-dialog" onClose={onClose}>
      <div class="stack">
        <div class="stack file-well">
          <FileButton class="go large" multiple onFiles={(files) => void openFiles(editor, files)}>
            <Icon name="upload" /> Open a file
          </FileButton>
          <dl>
            {KINDS.map(([kind, words]) => (
              <>
                <dt>{kind}</dt>
                <dd class="quiet">{words}</dd>
              </>
            ))}
          </dl>
        </div>
        <Downloads connection={editor.connection} draft={draft} />
        {hasSecrets && <Note>The scenario’s file holds both sides’ secrets. Mind whom you send it to.</Note>}
      </div>
    </Dialog>
  );
}
