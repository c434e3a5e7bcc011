import "./seats.css";

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { LoopbackWarning } from "../../home/invitations";
import { SideMark } from "../../ui/side-mark";
import type { Session } from "../session";
import { Dealing } from "./dealing";
import { OwnerNote } from "./owner";
import { SeatRow } from "./seat-row";
import { isOpen, seatsOf } from "./seating";

function mayDeal({ game }: Session, side: number): boolean {
  const commands = game.company.value?.commands.filter((command) => command.side === side) ?? [];
  const leads = game.ownSeats.value.some((seat) => seat.umpire || (seat.side === side && seat.leader));
  return leads && commands.length > 1 && !game.view.value?.result;
}

function Side({ session, side, reason }: { session: Session; side: number; reason: string }): JSX.Element {
  const [dealing, setDealing] = useState(false);
  const name = session.game.sideName(side);

  return (
    <section class="seats-side" aria-label={name}>
      <div class="row">
        <SideMark side={side} size={22} />
        <h3 class="grow">{name}</h3>
        {mayDeal(session, side) && !dealing && <button onClick={() => setDealing(true)}>Share out {name}</button>}
      </div>
      {dealing && mayDeal(session, side) ? (
        <Dealing session={session} side={side} reason={reason} onDone={() => setDealing(false)} />
      ) : (
        seatsOf(session.game, side).map((seat) => (
          <SeatRow key={seat.id} session={session} seat={seat} reason={reason} />
        ))
      )}
    </section>
  );
}

/** Who plays what, and every way to change it that the viewer has. */
export function SeatsDialog({ session }: { session: Session }): JSX.Element {
  const { game } = session;
  const [reason, setReason] = useState("");
  const umpire = game.seats.value.find((seat) => seat.umpire);

  return (
    <div class="stack">
      <OwnerNote scenario={game.snapshot.value?.scenario} seats={game.seats.value} />
      {game.isUmpire.value && (
        <label class="field">
          <b>Your reason for a change, for the log</b>
          <input value={reason} onInput={(event) => setReason(event.currentTarget.value)} />
        </label>
      )}
      {game.snapshot.value?.scenario?.sides.map((_, side) => (
        <Side session={session} side={side} reason={reason} />
      ))}
      {umpire && (
        <section class="seats-side" aria-label="Umpire">
          <h3>Umpire</h3>
          <SeatRow session={session} seat={umpire} reason={reason} />
        </section>
      )}
      {game.seats.value.some(isOpen) && <LoopbackWarning />}
    </div>
  );
}
