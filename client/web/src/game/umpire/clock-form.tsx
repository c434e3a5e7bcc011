import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { Choice } from "../../ui/form";
import { Problem } from "../../ui/note";
import { type FormProps, ReasonField, useActing } from "./acting";
import { readWholeNumber } from "./changes";

const MINUTE = 60;
const USUAL_SECONDS = 2 * MINUTE;
const UNITS = { seconds: 1, minutes: MINUTE, hours: 60 * MINUTE, days: 24 * 60 * MINUTE };

function largestUnitOf(seconds: number): number {
  return Math.max(...Object.values(UNITS).filter((unit) => seconds % unit === 0));
}

export function ClockForm({ session, close }: FormProps): JSX.Element {
  const clock = session.game.proceedings.value?.clock;
  const seconds = clock?.seconds || USUAL_SECONDS;
  const [unit, setUnit] = useState(largestUnitOf(seconds));
  const [count, setCount] = useState(String(seconds / unit));
  const [botStepsIn, setBotStepsIn] = useState(!!clock?.botStepsIn);
  const acting = useActing(session);

  function start(): void {
    acting.run(() => {
      const value = { seconds: unit * readWholeNumber(count, "The time allowed"), botStepsIn };
      return { case: "clock", value };
    }, close);
  }

  return (
    <div class="stack">
      <div class="row umpire-numbers">
        <label class="field grow">
          <b>Time allowed</b>
          <input
            inputMode="numeric"
            maxLength={4}
            value={count}
            onInput={(event) => setCount(event.currentTarget.value)}
          />
        </label>
        <select class="grow" aria-label="Unit" value={unit} onChange={(event) => setUnit(+event.currentTarget.value)}>
          {Object.entries(UNITS).map(([name, length]) => (
            <option value={length}>{name}</option>
          ))}
        </select>
      </div>
      <fieldset class="field">
        <legend>When time is up</legend>
        <Choice group="time-up" chosen={!botStepsIn} onChoose={() => setBotStepsIn(false)}>
          Only tell the table
        </Choice>
        <Choice group="time-up" chosen={botStepsIn} onChoose={() => setBotStepsIn(true)}>
          The computer finishes that go
        </Choice>
      </fieldset>
      <ReasonField {...acting} />
      <Problem text={acting.problem} />
      <div class="umpire-buttons">
        {!!clock?.seconds && (
          <button onClick={() => acting.run(() => ({ case: "clock", value: {} }), close)}>Take the clock away</button>
        )}
        <button class="go" onClick={start}>
          Set the clock
        </button>
      </div>
    </div>
  );
}
