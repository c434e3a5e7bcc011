import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { ScenarioInfo } from "../../generated/wire/club_pb";
import { enrol } from "../club/identity";
import { clubSecret, keepIssued } from "../club/saved-links";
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
  const [chosenPreset, setPreset] = useState<string>();
  const task = useTask();

  const presets = useAnswer(connection, { case: "readRules", value: { system: scenario.system } }).value?.presets ?? [];
  const preset = chosenPreset ?? presets[0]?.name;

  async function start(): Promise<void> {
    const secret = clubSecret.current.peek();
    const ownSides = side === "both" ? [...scenario.sides.keys()] : [side];

    await enrol(connection, name, secret);
    const { value: invitations } = await connection.request({
      case: "createGame",
      value: { clubSecret: secret, scenario: scenario.name, preset, ownSides },
    });

    keepIssued(invitations);
    location.hash = `game=${invitations.game?.id}`;
  }

  return (
    <Dialog title={scenario.title} onClose={onClose} class="new-game">
      <form class="stack" onSubmit={onSubmit(() => task.run(start))}>
        {!connection.member.value && <NameField name={name} onChange={setName} />}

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

        {presets.length > 1 && (
          <fieldset class="field">
            <legend>Rules</legend>
            {presets.map(({ name, title, summary }) => (
              <Choice key={name} group="preset" chosen={preset === name} onChoose={() => setPreset(name)}>
                <div>
                  <b>{title}</b>
                  <div class="quiet">{summary}</div>
                </div>
              </Choice>
            ))}
          </fieldset>
        )}

        <div class="stack new-game-start">
          <Problem text={task.problem} />
          <button class="go large">Start the game</button>
        </div>
      </form>
    </Dialog>
  );
}
