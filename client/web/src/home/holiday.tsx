import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { DAY, dayName } from "../game/correspondence/time-words";
import type { Connection } from "../net/connection";
import { useTask } from "../net/hooks";
import { onSubmit } from "../ui/form";
import { Problem } from "../ui/note";

// As limits::holiday_days.
const HOLIDAY_DAYS = 42;
const USUAL_DAYS = 7;

/** The midnight that ends each day on which a holiday begun now could end, from today on. */
function possibleEnds(): number[] {
  const today = new Date();
  const ends = Array.from({ length: HOLIDAY_DAYS }, (_, days) => {
    return new Date(today.getFullYear(), today.getMonth(), today.getDate() + days + 1).getTime() / 1000;
  });
  return ends.filter((end) => end - today.getTime() / 1000 < HOLIDAY_DAYS * DAY);
}

async function setHoliday(connection: Connection, until: number): Promise<void> {
  await connection.request({ case: "setHoliday", value: { until } });
}

export function isOnHoliday(connection: Connection): boolean {
  return connection.holidayUntil.value > Date.now() / 1000;
}

export function OnHoliday({ connection }: { connection: Connection }): JSX.Element {
  const task = useTask();

  return (
    <>
      <div class="row member-reminder">
        <p class="grow">
          <b>You are on holiday until {dayName(connection.holidayUntil.value - 1)}.</b> Your deadlines stand still.
        </p>
        <button type="button" onClick={() => task.run(() => setHoliday(connection, 0))}>
          I am back
        </button>
      </div>
      <Problem text={task.problem} />
    </>
  );
}

export function HolidayField({ connection }: { connection: Connection }): JSX.Element {
  const ends = possibleEnds();
  const [until, setUntil] = useState(ends[USUAL_DAYS] ?? 0);
  const task = useTask();

  if (isOnHoliday(connection)) return <OnHoliday connection={connection} />;

  return (
    <form class="field" onSubmit={onSubmit(() => task.run(() => setHoliday(connection, until)))}>
      <b>Going away?</b>
      <p class="quiet">A holiday stops your deadlines in all your games, from now until the end of this day.</p>
      <div class="row member-others">
        <select
          class="grow"
          aria-label="Last day of your holiday"
          value={until}
          onChange={(event) => setUntil(Number(event.currentTarget.value))}
        >
          {ends.map((end) => (
            <option key={end} value={end}>
              {dayName(end - 1)}
            </option>
          ))}
        </select>
        <button>Start my holiday</button>
      </div>
      <Problem text={task.problem} />
    </form>
  );
}
