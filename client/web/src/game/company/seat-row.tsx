import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Seat } from "../../../generated/wire/club_pb";
import type { PassSeat } from "../../../generated/wire/seats_pb";
import { Invitation } from "../../home/invitations";
import { useTask } from "../../net/hooks";
import { Problem } from "../../ui/note";
import type { Session } from "../session";
import { ProposeReplacement } from "../umpire/proposals";
import { heirsOf, mayPass, mayTakeBack, passSeat, takeSeat } from "./passing";
import { awaitedSeats, isOpen, isOwn, playerOf } from "./seating";

interface SeatProps {
  session: Session;
  seat: Seat;
}

function Facts({ session: { game }, seat }: SeatProps): JSX.Element {
  const bot = game.snapshot.value?.bots.find(({ name }) => name === seat.bot);
  const presence = isOpen(seat) ? "open" : seat.online || seat.bot ? "online" : "away";
  const teammates = game.seats.value.some((other) => other !== seat && other.side === seat.side && !other.umpire);

  return (
    <div class="grow">
      <p>
        <b>
          <bdi>{playerOf(seat)}</bdi>
          {isOwn(game, seat) && " (you)"}
        </b>{" "}
        {seat.leader && teammates && <span class="seat-mark">Leader</span>}{" "}
        {awaitedSeats(game).includes(seat) && <span class="seat-mark seat-awaited">To play</span>}
      </p>
      <p>{seat.umpire ? "Sees everything" : seat.name}</p>
      <p class="quiet presence" data-presence={presence}>
        {seat.bot ? (bot?.title ?? seat.bot) : presence}
      </p>
    </div>
  );
}

function Heirs({ session, seat, pass }: SeatProps & { pass: (to: PassSeat["to"]) => void }): JSX.Element {
  const viewer = session.connection.member.value?.id;
  const bots = seat.umpire ? [] : (session.game.snapshot.value?.bots ?? []);

  const heir = (to: PassSeat["to"], name: string, summary: string): JSX.Element => (
    <button onClick={() => pass(to)}>
      <b>{name}</b> <span class="quiet">{summary}</span>
    </button>
  );

  return (
    <div class="heirs" role="group" aria-label="Pass it to">
      {heirsOf(session, seat).map(({ id, name }) =>
        heir({ case: "member", value: id }, id === viewer ? "Myself" : name, "Already at the table."),
      )}
      {!isOpen(seat) &&
        heir({ case: "latecomer", value: true }, "A latecomer", "You get a link and a QR code for him.")}
      {bots.map(
        ({ name, title, summary }) =>
          name !== seat.bot && heir({ case: "bot", value: name }, `Computer: ${title}`, summary),
      )}
    </div>
  );
}

export function SeatRow({ session, seat, reason }: SeatProps & { reason: string }): JSX.Element {
  const { connection, gameId, game } = session;
  const [choosing, setChoosing] = useState(false);
  const task = useTask();
  const passable = mayPass(session, seat);
  const title = seat.umpire ? "the umpire" : `${game.sideName(seat.side)}, ${seat.name}`;

  function pass(to: PassSeat["to"]): void {
    task.run(async () => {
      await passSeat(session, seat, to, reason);
      setChoosing(false);
    });
  }

  return (
    <div class="seat" role="group" aria-label={`Seat of ${title}`}>
      <div class="row">
        <Facts session={session} seat={seat} />
        {mayTakeBack(session, seat) && (
          <button class="go" onClick={() => task.run(() => takeSeat(session, seat))}>
            Take it back
          </button>
        )}
        {passable && (
          <button aria-expanded={choosing} onClick={() => setChoosing(!choosing)}>
            {choosing ? "Cancel" : "Pass it on"}
          </button>
        )}
      </div>
      {passable && choosing && <Heirs session={session} seat={seat} pass={pass} />}
      <ProposeReplacement session={session} seat={seat} />
      <Problem text={task.problem} />
      {isOpen(seat) && (passable || mayTakeBack(session, seat)) && (
        <Invitation connection={connection} gameId={gameId} seat={seat.id} label={`Invitation for ${title}`}>
          Whoever opens its link takes this seat.
        </Invitation>
      )}
    </div>
  );
}
