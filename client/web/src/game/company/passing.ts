// Who may pass a seat on, and to whom. The server judges it again: these only keep dead buttons off the screen.
import type { Member, Seat } from "../../../generated/wire/club_pb";
import type { PassSeat } from "../../../generated/wire/seats_pb";
import { keepIssued } from "../../club/saved-links";
import { randomId } from "../../net/connection";
import type { Session } from "../session";
import { isOwn, seatsOf } from "./seating";

export function mayPass({ game }: Session, seat: Seat): boolean {
  const ofOwnSide = !seat.umpire && game.playedSides.value.includes(seat.side);
  return !game.view.value?.result && (game.isUmpire.value || isOwn(game, seat) || (!seat.holder && ofOwnSide));
}

export function mayTakeBack({ game, connection }: Session, seat: Seat): boolean {
  const former = seat.formerHolder?.id;
  return !!former && former === connection.member.value?.id && !isOwn(game, seat) && !game.view.value?.result;
}

/** The others on its side. The umpire may pick anyone at the table. */
export function heirsOf({ game }: Session, seat: Seat): Member[] {
  const seats = game.isUmpire.value ? game.seats.value : seatsOf(game, seat.side);
  const holders = new Map(seats.flatMap(({ holder }) => (holder ? [[holder.id, holder]] : [])));
  return [...holders.values()].filter(({ id }) => id !== seat.holder?.id);
}

export async function passSeat({ connection }: Session, seat: Seat, to: PassSeat["to"], reason = ""): Promise<void> {
  const value = { id: randomId(), seat: seat.id, to, reason };
  keepIssued((await connection.requestUntilAnswered({ case: "passSeat", value })).value);
}

export function takeSeat(session: Session, seat: Seat): Promise<void> {
  return passSeat(session, seat, { case: "member", value: session.connection.member.value?.id ?? "" });
}
