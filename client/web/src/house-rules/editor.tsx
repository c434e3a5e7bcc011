import "./editor.css";

import type { JSX, RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import type { ScenarioInfo } from "../../generated/wire/club_pb";
import type { HouseRule } from "../../generated/wire/house_rules_pb";
import { explain, type Connection } from "../net/connection";
import { houseRuleCount } from "../rules/house-rule";
import { Dialog } from "../ui/dialog";
import { FileButton } from "../ui/file-button";
import { Icon } from "../ui/icon";
import { Problem } from "../ui/note";
import { BY_THE_BOOK, draftOf, isFaulty, settingsOf, type Draft } from "./draft";
import { exportSet, importSet } from "./rule-files";
import { RuleList } from "./rule-list";
import { SaveDialog } from "./save-dialog";
import type { SavedSets } from "./saved-sets";

interface EditorProps {
  connection: Connection;
  scenario: Pick<ScenarioInfo, "name" | "system" | "systemTitle">;
  rules: readonly HouseRule[];
  draft: Draft;
  saved: SavedSets;
  /** For a newcomer, who must give his name and enrol before he can save. */
  nameField: JSX.Element | undefined;
  enrol: () => Promise<void>;
  onChange: (draft: Draft) => void;
  onClose: () => void;
}

/** What the last button did. It is shown until the next change. */
interface Outcome {
  news?: string;
  problem?: string;
  /** What there was before it replaced the whole form. */
  undo?: Draft;
}

export function HouseRulesEditor(props: EditorProps): JSX.Element {
  const { connection, scenario, rules, draft, saved, onChange, onClose } = props;
  const [outcome, setOutcome] = useState<Outcome>({});
  const [saving, setSaving] = useState(false);
  const { listKey, showChanges, body } = useFreshList();
  const settings = settingsOf(rules, draft);

  const fail = (error: unknown): void => setOutcome({ problem: explain(error) });
  const ifSound = (act: () => void) => (): void =>
    rules.some((rule) => isFaulty(rule, draft)) ? showChanges() : act();

  function edit(edited: Draft): void {
    setOutcome({});
    onChange(edited);
  }

  function replace(replacement: Draft, news: string): void {
    setOutcome({ news, undo: draft });
    onChange(replacement);
    showChanges();
  }

  function undo(earlier: Draft): void {
    edit(earlier);
    showChanges();
  }

  async function save(name: string): Promise<void> {
    await props.enrol();
    await saved.save(name, settings);
    onChange(draftOf(settings, name));
    setOutcome({ news: `Saved as “${name}”.` });
    setSaving(false);
  }

  function exportFile(): void {
    exportSet(connection, { system: scenario.system, name: draft.name, settings }).then(
      (file) => setOutcome({ news: `Downloaded ${file}.` }),
      fail,
    );
  }

  function importFile(file: File): void {
    importSet(connection, scenario.name, file).then((imported) => replace(imported, `Imported ${file.name}.`), fail);
  }

  const { undo: earlier } = outcome;
  return (
    <>
      <Dialog title={`House rules: ${scenario.systemTitle}`} onClose={onClose} class="rules-editor">
        <div ref={body} class="rules-editor-list">
          <RuleList key={listKey} rules={rules} draft={draft} onChange={edit} />
        </div>
        <Problem text={outcome.problem} />

        <div class="rules-editor-foot">
          <div class="row rules-editor-state">
            <p class="grow" role="status">
              <b>{houseRuleCount(settings.length)}.</b> {outcome.news}
            </p>
            <button
              type="button"
              class="plain"
              hidden={!earlier && settings.length === 0}
              onClick={() => (earlier ? undo(earlier) : replace(BY_THE_BOOK, ""))}
            >
              <Icon name="undo" />
              {earlier ? "Undo" : "Put all back"}
            </button>
          </div>
          <div class="row rules-editor-actions">
            <button type="button" onClick={ifSound(() => setSaving(true))}>
              Save
            </button>
            <button type="button" onClick={ifSound(exportFile)}>
              Export
            </button>
            <FileButton onFiles={([file]) => file && importFile(file)}>Import</FileButton>
            <button type="button" class="go" onClick={ifSound(onClose)}>
              Done
            </button>
          </div>
        </div>
      </Dialog>

      {saving && (
        <SaveDialog
          suggested={draft.name}
          sets={saved.sets}
          nameField={props.nameField}
          onSave={save}
          onClose={() => setSaving(false)}
        />
      )}
    </>
  );
}

/** A list that starts afresh has no search, and shows every change. The first faulty value then takes the focus. */
function useFreshList(): { listKey: number; showChanges: () => void; body: RefObject<HTMLDivElement | null> } {
  const [listKey, setListKey] = useState(0);
  const body = useRef<HTMLDivElement>(null);

  useEffect(() => body.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus(), [listKey]);
  return { listKey, showChanges: () => setListKey((key) => key + 1), body };
}
