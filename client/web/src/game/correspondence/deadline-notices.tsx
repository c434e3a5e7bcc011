import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Deadline } from "../../../generated/wire/correspondence_pb";
import { randomId } from "../../net/connection";
import { useTask } from "../../net/hooks";
import { Dialog } from "../../ui/dialog";
import { Problem } from "../../ui/note";
import type { Session } from "../session";
import { DeadlineBadge } from "./deadline-badge";
import { badgeAmong, timedNames } from "./timed-seats";
import { useNow } from "./use-now";

function ChaseNotice({ session, side }: { session: Session; side: number }): JSX.Element {
  const [claiming, setClaiming] = useState(false);
  const task = useTask();
  const names = timedNames(session.game.seats.value, side);

  function chase(claim: boolean): void {
    setClaiming(false);
    task.run(async () => {
      await session.connection.requestUntilAnswered({ case: "chase", value: { id: randomId(), claim } });
    });
  }

  return (
    <div class="row notice">
      <p class="grow">Time is up for {names}. You can wait, or:</p>
      <button class="go" onClick={() => chase(false)}>
        Let the computer move
      </button>
      <button onClick={() => setClaiming(true)}>Claim the game</button>
      <Problem text={task.problem} />

      {claiming && (
        <Dialog title="Claim the game?" onClose={() => setClaiming(false)}>
          <div class="stack">
            <p>The game ends at once, as if {names} had conceded, and you win.</p>
            <div class="row pace-choices">
              <button onClick={() => setClaiming(false)}>Keep waiting</button>
              <button class="go" onClick={() => chase(true)}>
                Claim it
              </button>
            </div>
          </div>
        </Dialog>
      )}
    </div>
  );
}

/** Each deadline that is running, and what can be done about one that has passed. */
export function DeadlineNotices({ session }: { session: Session }): JSX.Element {
  const { game, connection } = session;
  const now = useNow();
  const deadlines = game.company.value?.deadlines ?? [];
  const played = game.playedSides.value;

  const mayChase = ({ overdue, side }: Deadline): boolean => overdue && played.length > 0 && !played.includes(side);
  const badges = deadlines.filter((deadline) => !mayChase(deadline));

  return (
    <>
      {deadlines.filter(mayChase).map(({ side }) => (
        <ChaseNotice key={side} session={session} side={side} />
      ))}
      {badges.length > 0 && (
        // A count that goes down by itself is not news to be read out.
        <div class="deadline-badges table-deadlines" aria-live="off">
          {badges.map((deadline) => (
            <DeadlineBadge
              key={deadline.side}
              {...badgeAmong(game.seats.value, deadline, connection.member.value?.id, now)}
            />
          ))}
        </div>
      )}
    </>
  );
}
