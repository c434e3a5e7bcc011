// Who is to sit where in a game that has not started yet.
import type { SeatPlan } from "../../generated/wire/club_pb";

const SIDES = [0, 1] as const;
export const USUAL_BOT = "scripted";

export interface PlannedSeat {
  side: number | "umpire";
  /** "me", "invited" or the name of a bot. */
  taker: string;
}

/** One seat a side. */
export function twoSided(ownSide: number | "both", opponent: string): PlannedSeat[] {
  return SIDES.map((side) => ({ side, taker: ownSide === "both" || ownSide === side ? "me" : opponent }));
}

export function seatsAsked(plan: readonly PlannedSeat[]): Pick<SeatPlan, "side" | "umpire" | "own" | "bot">[] {
  return plan.map(({ side, taker }) => ({
    side: side === "umpire" ? 0 : side,
    umpire: side === "umpire",
    own: taker === "me",
    bot: taker === "me" || taker === "invited" ? "" : taker,
  }));
}
