import type { JSX } from "preact";

import type { Seat, SideInfo } from "../../generated/wire/club_pb";
import type { Connection } from "../net/connection";
import { SideMark } from "../ui/side-mark";

interface InvitationsProps {
  connection: Connection;
  gameId: string;
  seats: readonly Seat[];
  sides: readonly SideInfo[];
}

/** A game's seats. It has no heading or plate of its own, and is made for a dark panel or a Dialog. */
export function InvitationsPanel({ seats, sides }: InvitationsProps): JSX.Element {
  return (
    <div class="stack">
      {seats.map((seat) => (
        <div class="row">
          <SideMark side={seat.side} />
          <b class="grow">{sides[seat.side]?.name}</b>
          {seat.holder?.name ?? "Seat open"}
        </div>
      ))}
    </div>
  );
}
