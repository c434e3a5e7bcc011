import "./files.css";

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { INCH } from "../../game/board/geometry";
import { Dialog } from "../../ui/dialog";
import { FileButton } from "../../ui/file-button";
import { Icon } from "../../ui/icon";
import { Problem } from "../../ui/note";
import { InchesField } from "../fields";
import type { EditorProps } from "../layout";
import { cancelOpening, type ChosenMap, openFiles, type Opening, opening } from "./opening";
import { ProblemList } from "./problem-list";

function titleOf(now: Opening): string {
  switch (now.is) {
    case "busy":
      return `Opening ${now.name}`;
    case "failed":
      return `${now.name} was not opened`;
    case "doubtful":
      return `${now.name} has problems`;
    case "short":
      return "This scenario has a picture";
    case "done":
      return `${now.name} is open`;
  }
}

/** How the opening of a file goes, from its upload to what came of it. */
export function OpeningDialog({ editor }: EditorProps): JSX.Element | null {
  useEffect(() => cancelOpening, []);

  const now = opening.value;
  if (!now) return null;

  return (
    <Dialog key={now.is} title={titleOf(now)} class="files-dialog" onClose={cancelOpening}>
      <div class="stack panel-answers">
        <Stage editor={editor} now={now} />
      </div>
    </Dialog>
  );
}

function Stage({ editor, now }: EditorProps & { now: Opening }): JSX.Element {
  switch (now.is) {
    case "busy": {
      const sent = now.sent !== undefined && now.sent < 1 ? now.sent : undefined;
      return (
        <>
          <p>{sent === undefined ? "Reading it…" : `${Math.floor(100 * sent)}% has been sent.`}</p>
          <progress key={sent === undefined} aria-label="Sent" {...(sent === undefined ? {} : { value: sent })} />
          <button onClick={cancelOpening}>Cancel</button>
        </>
      );
    }
    case "failed":
      return (
        <>
          <Problem text={now.reason} />
          {now.problems.length > 0 && <ProblemList problems={now.problems} />}
          {now.map && <Rescale editor={editor} map={now.map} />}
          <p>Your draft is as it was.</p>
          <button class="go" onClick={cancelOpening}>
            Back to my draft
          </button>
        </>
      );
    case "doubtful":
      return (
        <>
          <ProblemList problems={now.problems} />
          <p>Your draft is as it was.</p>
          <button onClick={now.goOn}>Open it anyway, to mend it here</button>
          <button class="go" onClick={cancelOpening}>
            Back to my draft
          </button>
        </>
      );
    case "short":
      return (
        <>
          <p>
            Its ground is <b>{now.picture}</b>, a file that should lie beside it.
          </p>
          <button onClick={now.doWithout}>Go on without it</button>
          <FileButton class="go" accept="image/*" onFiles={([file]) => file && now.supply(file)}>
            <Icon name="picture" /> Choose the picture
          </FileButton>
        </>
      );
    case "done":
      return (
        <>
          {now.notes.length > 0 && (
            <ul class="file-notes">
              {now.notes.map((note) => (
                <li>{note}</li>
              ))}
            </ul>
          )}
          {now.map && <Rescale editor={editor} map={now.map} />}
          <p class="quiet">Undo brings back what you had.</p>
          <button class="go" onClick={cancelOpening}>
            Done
          </button>
        </>
      );
  }
}

function Rescale({ editor, map }: EditorProps & { map: ChosenMap }): JSX.Element {
  const [square, setSquare] = useState(map.square);

  return (
    <div class="row file-rescale">
      <InchesField label="One of its squares" least={INCH / 4} most={12 * INCH} value={square} onChange={setSquare} />
      <button disabled={square === map.square} onClick={() => void openFiles(editor, [map.file], square)}>
        Open it again
      </button>
    </div>
  );
}
