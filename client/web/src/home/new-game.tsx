import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { ScenarioInfo } from "../../generated/wire/club_pb";
import { enrol } from "../club/identity";
import { clubSecret, keepIssued } from "../club/saved-links";
import { BY_THE_BOOK, isFaulty, settingsOf } from "../house-rules/draft";
import { HouseRulesEditor } from "../house-rules/editor";
import { RulesChoice } from "../house-rules/rules-choice";
import { useSavedSets } from "../house-rules/saved-sets";
import type { Connection } from "../net/connection";
import { useAnswer, useTask } from "../net/hooks";
import { Dialog } from "../ui/dialog";
import { Choice, NameField, onSubmit } from "../ui/form";
import { Problem } from "../ui/note";
import { SideMark } from "../ui/side-mark";

interface NewGameProps {
  connection: Connection;
  scenario: ScenarioInfo;
  onClose: () => void;
}

export function NewGameDialog({ connection, scenario, onClose }: NewGameProps): JSX.Element {
  const [name, setName] = useState("");
  const [side, setSide] = useState<number | "both">(0);
  const [draft, setDraft] = useState(BY_THE_BOOK);
  const [editing, setEditing] = useState(false);
  const task = useTask();

  const book = useAnswer(connection, { case: "readRules", value: { scenario: scenario.name } }).value;
  const rules = book?.houseRules ?? [];
  const saved = useSavedSets(connection, scenario.system);

  const secret = clubSecret.current.peek();
  const nameField = connection.member.value ? undefined : <NameField name={name} onChange={setName} />;

  async function start(): Promise<void> {
    if (rules.some((rule) => isFaulty(rule, draft))) return setEditing(true);

    const ownSides = side === "both" ? [...scenario.sides.keys()] : [side];

    await enrol(connection, name, secret);
    const { value: invitations } = await connection.request({
      case: "createGame",
      value: { clubSecret: secret, scenario: scenario.name, settings: settingsOf(rules, draft), ownSides },
    });

    keepIssued(invitations);
    location.hash = `game=${invitations.game?.id}`;
  }

  return (
    <>
      <Dialog title={scenario.title} onClose={onClose} class="new-game">
        <form class="stack" onSubmit={onSubmit(() => task.run(start))}>
          {nameField}

          <fieldset class="field">
            <legend>Your side</legend>
            {scenario.sides.map(({ name, force }, index) => (
              <Choice key={index} group="side" chosen={side === index} onChoose={() => setSide(index)}>
                <b>{name}</b>
                <span class="quiet grow">{force}</span>
                <SideMark side={index} size={22} />
              </Choice>
            ))}
            <Choice group="side" chosen={side === "both"} onChoose={() => setSide("both")}>
              <b class="grow">I play both sides</b>
              <SideMark side={0} size={22} />
              <SideMark side={1} size={22} />
            </Choice>
          </fieldset>

          {book && (
            <RulesChoice book={book} saved={saved} draft={draft} onChange={setDraft} onEdit={() => setEditing(true)} />
          )}

          <div class="stack new-game-start">
            <Problem text={task.problem} />
            <button class="go large">Start the game</button>
          </div>
        </form>
      </Dialog>

      {editing && (
        <HouseRulesEditor
          connection={connection}
          scenario={scenario}
          rules={rules}
          draft={draft}
          saved={saved}
          nameField={nameField}
          enrol={() => enrol(connection, name, secret)}
          onChange={setDraft}
          onClose={() => setEditing(false)}
        />
      )}
    </>
  );
}
