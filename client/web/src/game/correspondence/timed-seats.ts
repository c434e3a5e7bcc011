// Whose a side's deadline is.
import type { Seat } from "../../../generated/wire/club_pb";
import type { Deadline } from "../../../generated/wire/correspondence_pb";
import { inWords } from "../company/seating";
import { type Badge, badgeFor } from "./time-words";

function timedSeats(seats: readonly Seat[], side: number): Seat[] {
  return seats.filter((seat) => !seat.umpire && seat.side === side && seat.waitedFor && seat.holder);
}

export function timedNames(seats: readonly Seat[], side: number): string {
  return inWords([...new Set(timedSeats(seats, side).map(({ holder }) => holder?.name ?? ""))]);
}

export function isTimed(seats: readonly Seat[], side: number, memberId: string | undefined): boolean {
  return timedSeats(seats, side).some(({ holder }) => holder?.id === memberId);
}

/** As that member is shown it. */
export function badgeAmong(
  seats: readonly Seat[],
  deadline: Deadline,
  memberId: string | undefined,
  now: number,
): Badge {
  const { side } = deadline;
  return badgeFor(deadline, now, isTimed(seats, side, memberId) ? undefined : timedNames(seats, side));
}
