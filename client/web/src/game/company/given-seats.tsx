import type { JSX } from "preact";

import type { Seat } from "../../../generated/wire/club_pb";
import { useTask } from "../../net/hooks";
import type { Session } from "../session";
import { mayTakeBack, takeSeat } from "./passing";

function GivenSeat({ session, seat }: { session: Session; seat: Seat }): JSX.Element {
  const task = useTask();
  const name = seat.umpire ? "the umpire’s" : `${session.game.sideName(seat.side)}, ${seat.name}`;
  const heir = seat.holder?.name ?? (seat.bot ? "the computer" : undefined);

  return (
    <div class="row notice">
      <p class="grow">
        Your seat ({name}) {heir ? `has passed to ${heir}` : "is open for a latecomer"}. {task.problem}
      </p>
      <button class="go" onClick={() => task.run(() => takeSeat(session, seat))}>
        Take my seat back
      </button>
    </div>
  );
}

/** Tells someone that a seat is his no longer. */
export function GivenSeats({ session }: { session: Session }): JSX.Element {
  const given = session.game.seats.value.filter((seat) => mayTakeBack(session, seat));

  return (
    <>
      {given.map((seat) => (
        <GivenSeat key={seat.id} session={session} seat={seat} />
      ))}
    </>
  );
}
