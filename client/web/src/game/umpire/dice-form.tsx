import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { Choice } from "../../ui/form";
import { Problem } from "../../ui/note";
import { type FormProps, ReasonField, useActing } from "./acting";
import { readWholeNumber } from "./changes";

function NumberField(props: { label: string; value: string; onType: (typed: string) => void }): JSX.Element {
  return (
    <label class="field grow">
      {props.label}
      <input
        inputMode="numeric"
        maxLength={4}
        value={props.value}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => props.onType(event.currentTarget.value)}
      />
    </label>
  );
}

export function DiceForm({ session, close }: FormProps): JSX.Element {
  const { game } = session;
  const realDice = !!game.proceedings.value?.realDice;
  const [dice, setDice] = useState("1");
  const [sides, setSides] = useState("100");
  const [secret, setSecret] = useState(false);
  const [rolled, setRolled] = useState<{ text: string; detail: string }>();
  const acting = useActing(session);

  const chooseDice = (value: boolean): void => acting.run(() => ({ case: "realDice", value }), close);

  function roll(): void {
    const before = game.seenUpdate;
    acting.run(
      () => ({
        case: "freeRoll",
        value: {
          dice: readWholeNumber(dice, "The number of dice"),
          sides: readWholeNumber(sides, "The number of sides"),
          secret,
        },
      }),
      () => {
        session.pacer.skip();
        setRolled(game.events.value.filter(({ role, update }) => role === "umpire" && update > before).at(-1));
      },
    );
  }

  return (
    <div class="stack">
      <ReasonField {...acting} />
      <fieldset class="field">
        <legend>The game’s dice</legend>
        <Choice group="dice" chosen={!realDice} onChoose={() => chooseDice(false)}>
          The server rolls them
        </Choice>
        <Choice group="dice" chosen={realDice} onChoose={() => chooseDice(true)}>
          I enter real dice
        </Choice>
      </fieldset>
      <fieldset class="field">
        <legend>A free roll, which decides nothing by itself</legend>
        <div class="row umpire-numbers">
          <NumberField label="Dice" value={dice} onType={setDice} />
          <NumberField label="Sides" value={sides} onType={setSides} />
          <button class="go grow" onClick={roll}>
            Roll
          </button>
        </div>
        <label class="row form-choice">
          <input type="checkbox" checked={secret} onChange={() => setSecret(!secret)} />
          Only I see the result
        </label>
      </fieldset>
      <Problem text={acting.problem} />
      <p class="paper umpire-rolled" role="status" hidden={!rolled}>
        <b>{rolled?.text}</b> {rolled?.detail}
      </p>
    </div>
  );
}
