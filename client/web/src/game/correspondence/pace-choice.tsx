import "./correspondence.css";

import type { JSX } from "preact";

import type { Pace } from "../../../generated/wire/correspondence_pb";
import { Choice } from "../../ui/form";
import { counted } from "./time-words";

export type PlainPace = Pick<Pace, "correspondence" | "days">;

const USUAL_DAYS = [0, 1, 2, 3, 5, 7, 14, 30];

export function PaceChoice({ pace, onChange }: { pace: PlainPace; onChange: (pace: PlainPace) => void }): JSX.Element {
  const choices = [...new Set([...USUAL_DAYS, pace.days])].sort((one, other) => one - other);
  const choose = (correspondence: boolean): void => onChange({ ...pace, correspondence });

  return (
    <fieldset class="field">
      <legend>How will you play?</legend>
      <div class="row pace-choices">
        <Choice group="pace" chosen={!pace.correspondence} onChoose={() => choose(false)}>
          <b>Live</b>
        </Choice>
        <Choice group="pace" chosen={pace.correspondence} onChoose={() => choose(true)}>
          <b>By correspondence</b>
        </Choice>
      </div>
      {pace.correspondence && (
        <select
          aria-label="Time for each move"
          value={pace.days}
          onChange={(event) => onChange({ ...pace, days: Number(event.currentTarget.value) })}
        >
          {choices.map((days) => (
            <option key={days} value={days}>
              {days > 0 ? `${counted(days, "day")} a move` : "No deadlines"}
            </option>
          ))}
        </select>
      )}
    </fieldset>
  );
}
