// How the home page and an invitation speak of a seat.
import type { Seat, SideInfo } from "../../generated/wire/club_pb";

export function sharesSide(seat: Seat, seats: readonly Seat[]): boolean {
  return !seat.umpire && seats.some((other) => other.id !== seat.id && !other.umpire && other.side === seat.side);
}

/** "Red", "Red, Teams 1 and 2" or "the umpire". */
export function seatTitle(seat: Seat, seats: readonly Seat[], sides: readonly SideInfo[]): string {
  if (seat.umpire) return "the umpire";

  const side = sides[seat.side]?.name ?? "";
  return sharesSide(seat, seats) ? `${side}, ${seat.name}` : side;
}

/** Those who sit there, for the middle of a sentence. */
export function sitterNames(seats: readonly Seat[]): string[] {
  return seats.flatMap(({ holder, bot }) => holder?.name ?? (bot ? "the computer" : []));
}
