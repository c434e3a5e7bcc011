import "./files.css";

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Draft } from "../../../generated/wire/draft_pb";
import type { Backdrop } from "../../../generated/wire/table_pb";
import { type Connection, OfflineError } from "../../net/connection";
import { useTask } from "../../net/hooks";
import { Icon } from "../../ui/icon";
import { Problem } from "../../ui/note";
import { saveFile } from "../../ui/save-file";
import { askEditor } from "../requests";

interface Download {
  name: string;
  contents: Blob;
}

async function scenarioFile(connection: Connection, draft: Draft): Promise<Download> {
  const { name, contents } = await askEditor(connection, { case: "writeScenarioFile", value: { draft } });
  return { name, contents: new Blob([new Uint8Array(contents)], { type: "application/toml" }) };
}

async function rosterFile(connection: Connection, draft: Draft): Promise<Download> {
  const { name, contents } = await askEditor(connection, { case: "writeRoster", value: { draft } });
  return { name, contents: new Blob([new Uint8Array(contents)], { type: "text/csv" }) };
}

async function pictureFile({ picture, fileName }: Backdrop): Promise<Download> {
  const response = await fetch(new URL(`picture-${picture}`, location.href)).catch(() => {
    throw new OfflineError();
  });
  if (!response.ok) throw new Error(`The server no longer has ${fileName}.`);
  return { name: fileName, contents: await response.blob() };
}

interface DownloadsProps {
  connection: Connection;
  draft: Draft;
  rosterOnly?: boolean;
}

/** A button for each file, since a browser allows one download for each press. */
export function Downloads({ connection, draft, rosterOnly = false }: DownloadsProps): JSX.Element {
  const task = useTask();
  const [saved, setSaved] = useState("");
  const backdrop = draft.table?.backdrop;
  const hasRoster = draft.table?.areas.length === 0 && draft.sides.some(({ pieces }) => pieces.length > 0);

  async function download(make: () => Promise<Download>): Promise<void> {
    setSaved("");
    const { name, contents } = await make();
    saveFile(contents, name);
    setSaved(name);
  }

  const button = (what: string, make: () => Promise<Download>): JSX.Element => (
    <button type="button" onClick={() => task.run(() => download(make))}>
      <Icon name="download" /> Download {what}
    </button>
  );

  return (
    <div class="file-buttons">
      {!rosterOnly && button("the scenario", () => scenarioFile(connection, draft))}
      {!rosterOnly && backdrop?.picture && button("its picture", () => pictureFile(backdrop))}
      {hasRoster && button("the roster", () => rosterFile(connection, draft))}
      <p class="quiet" aria-live="polite">
        {saved && `${saved} is in your downloads.`}
      </p>
      <Problem text={task.problem} />
    </div>
  );
}
