import { create } from "@bufbuild/protobuf";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { type RuleBook, SettingSchema } from "../../../generated/wire/house_rules_pb";
import { enrol, needsName } from "../../club/identity";
import { clubSecret } from "../../club/saved-links";
import { type Draft as RulesDraft, draftOf, playAlike, settingsOf } from "../../house-rules/draft";
import { HouseRulesEditor } from "../../house-rules/editor";
import { RuleField } from "../../house-rules/rule-field";
import { RulesChoice } from "../../house-rules/rules-choice";
import { useSavedSets } from "../../house-rules/saved-sets";
import { useAnswer } from "../../net/hooks";
import { NameField } from "../../ui/form";
import { Problem } from "../../ui/note";
import type { EditorProps } from "../layout";

export function RulesPage({ editor }: EditorProps): JSX.Element {
  const { system } = editor.system.value;
  const { value: book, problem } = useAnswer(editor.connection, { case: "readRules", value: { system } });

  return book?.system === system ? <Rules key={system} editor={editor} book={book} /> : <Problem text={problem} />;
}

/** The draft has "6" while he is typing "6.", so the form's own text stands for as long as it means the same. */
function useTypedRules({ editor }: EditorProps, book: RuleBook): [RulesDraft, (typed: RulesDraft) => void] {
  const stored = draftOf(editor.draft.value.settings);
  const [typed, setTyped] = useState(stored);

  function change(next: RulesDraft): void {
    setTyped(next);
    const settings = settingsOf(book.houseRules, next).map((setting) => create(SettingSchema, setting));
    editor.change((draft) => (draft.settings = settings), "rules");
  }

  return [playAlike(book.houseRules, typed, stored) ? typed : stored, change];
}

function Rules({ editor, book }: EditorProps & { book: RuleBook }): JSX.Element {
  const { connection } = editor;
  const { system, title, turnLimit } = editor.system.value;
  const [rules, setRules] = useTypedRules({ editor }, book);
  const [editing, setEditing] = useState(false);
  const [name, setName] = useState("");
  const saved = useSavedSets(connection, system);

  // A file of house rules is read for a scenario, and any of this system will do.
  const shipped = useAnswer(connection, { case: "listGames", value: {} }).value?.scenarios;
  const example = shipped?.find((scenario) => scenario.system === system)?.name ?? "";

  // The turn limit stands apart: it makes no preset into "Your changes", and choosing one keeps it.
  const turns = book.houseRules.find((rule) => rule.name === turnLimit);
  const others = { ...book, houseRules: book.houseRules.filter((rule) => rule !== turns) };
  const keptTurns = rules.typed[turnLimit] === undefined ? {} : { [turnLimit]: rules.typed[turnLimit] };

  return (
    <div class="stack panel-page rules-page">
      <h3>{title}</h3>
      {turns && (
        <div class="paper rules-turns">
          <RuleField rule={turns} draft={rules} onChange={setRules} />
        </div>
      )}
      <RulesChoice
        book={others}
        saved={saved}
        draft={rules}
        onChange={(chosen) => setRules({ ...chosen, typed: { ...chosen.typed, ...keptTurns } })}
        onEdit={() => setEditing(true)}
      />

      {editing && (
        <HouseRulesEditor
          connection={connection}
          scenario={{ name: example, system, systemTitle: title }}
          rules={book.houseRules}
          draft={rules}
          saved={saved}
          nameField={needsName(connection) ? <NameField name={name} onChange={setName} /> : undefined}
          enrol={() => enrol(connection, name, clubSecret.current.peek())}
          onChange={setRules}
          onClose={() => setEditing(false)}
        />
      )}
    </div>
  );
}
