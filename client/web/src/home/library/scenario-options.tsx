import "./library.css";

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { ScenarioInfo } from "../../../generated/wire/club_pb";
import { resumeDraft } from "../../editor/entrance";
import { Downloads } from "../../editor/files/downloads";
import { askEditor } from "../../editor/requests";
import type { Connection } from "../../net/connection";
import { useFetched, useTask } from "../../net/hooks";
import { Dialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { Note, Problem } from "../../ui/note";
import { unsavedDrafts } from "./kept-drafts";
import { draftIn, startCopy, startEditing } from "./ways-in";

export function owns(connection: Connection, { owner }: ScenarioInfo): boolean {
  return !!owner && owner.id === connection.member.value?.id;
}

interface OptionsProps {
  connection: Connection;
  scenario: ScenarioInfo;
  inLibrary: boolean;
  onDeleted: () => void;
  onClose: () => void;
}

/** All that can be done with a scenario, but to play it. */
export function ScenarioOptions({ connection, scenario, inLibrary, onDeleted, onClose }: OptionsProps): JSX.Element {
  const [deleting, setDeleting] = useState(false);
  const task = useTask();
  const own = owns(connection, scenario);
  const begun = unsavedDrafts(connection).find((kept) => kept.scenario === scenario.name);

  const value = { scenario: scenario.name };
  const opened = useFetched(async () => draftIn(await askEditor(connection, { case: "openScenario", value })), []);

  async function remove(): Promise<void> {
    await askEditor(connection, { case: "deleteScenario", value });
    onDeleted();
    onClose();
  }

  if (deleting) {
    return (
      <Dialog key="delete" title={`Delete ${scenario.title}?`} onClose={onClose}>
        <div class="stack">
          <p>It leaves the club’s library for good. Games of it that have begun go on.</p>
          <Problem text={task.problem} />
          <div class="file-buttons">
            <button type="button" onClick={() => task.run(remove)}>
              <Icon name="bin" /> Delete it for good
            </button>
            <button type="button" class="go" onClick={onClose}>
              Keep it
            </button>
          </div>
        </div>
      </Dialog>
    );
  }

  return (
    <Dialog key="options" title={scenario.title} class="scenario-options" onClose={onClose}>
      {own && (
        <button type="button" onClick={() => (begun ? resumeDraft(begun.id) : startEditing(scenario.name))}>
          <Icon name="pencil" /> {begun ? "Go on editing it" : "Edit it"}
        </button>
      )}
      <button type="button" onClick={() => startCopy(scenario.name)}>
        <Icon name="copy" /> Make a copy to change
      </button>
      {opened.value && <Downloads connection={connection} draft={opened.value} />}
      <Problem text={opened.problem} />
      {own && (
        <button type="button" onClick={() => setDeleting(true)}>
          <Icon name="bin" /> Delete it
        </button>
      )}
      {inLibrary && scenario.hasSecrets && (
        <Note>
          {own
            ? "Your own download holds both sides’ secrets. Other members get it without them."
            : `A copy or a download is without its secrets, which stay with ${scenario.owner?.name ?? "its owner"}.`}
        </Note>
      )}
    </Dialog>
  );
}
