import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { BotInfo, ScenarioInfo } from "../../generated/wire/club_pb";
import { enrol, needsName } from "../club/identity";
import { clubSecret } from "../club/saved-links";
import { PaceChoice } from "../game/correspondence/pace-choice";
import { BY_THE_BOOK, isFaulty, settingsOf } from "../house-rules/draft";
import { HouseRulesEditor } from "../house-rules/editor";
import { RulesChoice } from "../house-rules/rules-choice";
import { useSavedSets } from "../house-rules/saved-sets";
import type { Connection } from "../net/connection";
import { useAnswer, useTask } from "../net/hooks";
import { Dialog } from "../ui/dialog";
import { NameField, onSubmit } from "../ui/form";
import { Note, Problem } from "../ui/note";
import { Fairness } from "./fairness";
import { owns } from "./library/scenario-options";
import { PlayersChoice } from "./players-choice";
import { twoSided } from "./seat-plan";
import { startGame } from "./start-game";

interface NewGameProps {
  connection: Connection;
  scenario: ScenarioInfo;
  bots: readonly BotInfo[];
  onClose: () => void;
}

function SecretsNote({ scenario: { owner }, own }: { scenario: ScenarioInfo; own: boolean }): JSX.Element {
  if (own) return <Note>Each side gets its own secrets. If you take a seat, everyone is told that you know them.</Note>;

  return (
    <Note>
      <b>This game will be without the scenario’s secrets.</b>{" "}
      {owner && `To play with them, ask ${owner.name} to start it.`}
    </Note>
  );
}

export function NewGameDialog({ connection, scenario, bots, onClose }: NewGameProps): JSX.Element {
  const [name, setName] = useState("");
  const [plan, setPlan] = useState(twoSided(0, "invited"));
  const [chosenPace, setPace] = useState<{ correspondence: boolean; days: number }>();
  const hasOtherPeople = plan.some(({ taker }) => taker === "invited");
  const pace = chosenPace ?? { correspondence: scenario.system === "campaign" && hasOtherPeople, days: 0 };
  const [draft, setDraft] = useState(BY_THE_BOOK);
  const [editing, setEditing] = useState(false);
  const task = useTask();

  const book = useAnswer(connection, { case: "readRules", value: { scenario: scenario.name } }).value;
  const rules = book?.houseRules ?? [];
  const saved = useSavedSets(connection, scenario.system);

  const secret = clubSecret.current.peek();
  const nameField = needsName(connection) ? <NameField name={name} onChange={setName} /> : undefined;

  async function start(): Promise<void> {
    if (rules.some((rule) => isFaulty(rule, draft))) return setEditing(true);

    await enrol(connection, name, secret);
    await startGame(connection, scenario.name, settingsOf(rules, draft), plan, pace);
    onClose();
  }

  return (
    <>
      <Dialog title={scenario.title} onClose={onClose} class="new-game">
        <form class="stack" onSubmit={onSubmit(() => task.run(start))}>
          {scenario.hasSecrets && <SecretsNote scenario={scenario} own={owns(connection, scenario)} />}
          <div class="new-game-columns">
            <div class="stack">
              {nameField}
              <PlayersChoice sides={scenario.sides} bots={bots} plan={plan} onChange={setPlan} />
              <PaceChoice pace={pace} onChange={setPace} />
            </div>

            {book && (
              <div class="stack">
                <RulesChoice
                  book={book}
                  saved={saved}
                  draft={draft}
                  onChange={setDraft}
                  onEdit={() => setEditing(true)}
                />
                <Fairness connection={connection} scenario={scenario.name} settings={settingsOf(rules, draft)} />
              </div>
            )}
          </div>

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
