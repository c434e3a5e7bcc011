import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { randomId } from "../../net/connection";
import { useTask } from "../../net/hooks";
import { onSubmit } from "../../ui/form";
import { Problem } from "../../ui/note";
import type { Session } from "../session";
import { PaceChoice, type PlainPace } from "./pace-choice";
import { dayAndHour } from "./time-words";

export function PaceForm({ session, close }: { session: Session; close: () => void }): JSX.Element {
  const { game, connection } = session;
  const { correspondence = false, days = 0 } = game.company.value?.pace ?? {};
  const [pace, setPace] = useState<PlainPace>({ correspondence, days });
  const task = useTask();

  async function change(): Promise<void> {
    await connection.requestUntilAnswered({ case: "setPace", value: { id: randomId(), pace } });
    close();
  }

  return (
    <form class="stack" onSubmit={onSubmit(() => task.run(change))}>
      <PaceChoice pace={pace} onChange={setPace} />
      {pace.correspondence && pace.days > 0 && (
        <p class="quiet">
          When time is up, the opponent may wait, have the computer make the move, or claim the game. A shorter limit
          applies to the others only once they have moved again.
        </p>
      )}
      {game.company.value?.deadlines.map(({ side, dueAt, overdue }) => (
        <p key={side}>
          {game.sideName(side)}’s move {overdue ? "was" : "is"} due by <b>{dayAndHour(dueAt)}</b>.
        </p>
      ))}
      <Problem text={task.problem} />
      <button class="go large" disabled={pace.correspondence === correspondence && pace.days === days}>
        Change it, and tell the table
      </button>
    </form>
  );
}
