// A side's commands as they are being shared out, before the server is told.
import type { Seat } from "../../../generated/wire/club_pb";

export interface Share {
  /** Not set for a seat that is yet to be made. */
  readonly seat?: Seat;
  readonly commands: readonly number[];
  readonly leader: boolean;
}

export type Deal = readonly Share[];

export function dealOf(seats: readonly Seat[]): Deal {
  return seats.map((seat) => ({ seat, commands: seat.commands, leader: seat.leader }));
}

export function withCommand(deal: Deal, place: number, command: number): Deal {
  return deal.map((share, index) => {
    const others = share.commands.filter((id) => id !== command);
    return { ...share, commands: index === place ? [...others, command].sort((one, other) => one - other) : others };
  });
}

export function withLeader(deal: Deal, place: number): Deal {
  return deal.map((share, index) => ({ ...share, leader: index === place }));
}

/** It starts with a command from whoever has the most. */
export function withNewSeat(deal: Deal): Deal {
  const most = Math.max(...deal.map((share) => share.commands.length));
  const spare = deal.find((share) => share.commands.length === most)?.commands.at(-1);
  const larger = [...deal, { commands: [], leader: false }];
  return spare && most > 1 ? withCommand(larger, deal.length, spare) : larger;
}

/** What it had goes to the leader, or if it led, to the first that is left. */
export function withoutSeat(deal: Deal, place: number): Deal {
  const rest = deal.filter((_, index) => index !== place);
  const heir = Math.max(
    rest.findIndex((share) => share.leader),
    0,
  );
  return (deal[place]?.commands ?? []).reduce((next, id) => withCommand(next, heir, id), withLeader(rest, heir));
}
