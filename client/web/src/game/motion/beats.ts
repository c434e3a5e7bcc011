import type { Event } from "../../../generated/wire/event_pb";
import type { Mark } from "../../../generated/wire/parts_pb";

/** One step of an animation: something travels, then dice tumble, then the eye is given time. */
export interface Beat {
  readonly events: readonly Event[];
  readonly marks: readonly Mark[];
  readonly travelMs: number;
  readonly tumbleMs: number;
  readonly restMs: number;
}

const TRAVEL_MS_BY_ROLE: Readonly<Record<string, number>> = {
  route: 300,
  "line-of-fire": 200,
  strip: 300,
  throw: 450,
  blast: 300,
};

export function isHeading(event: Event): boolean {
  return event.role === "turn" || event.role === "card";
}

/** The rolls that are shown as dice. A draw from a deck is not. */
export function diceIn(event: Event): Event["rolls"] {
  return event.rolls.filter((roll) => roll.bag.length === 0);
}

export function isPlainMove(event: Event): boolean {
  return event.rolls.length === 0 && event.marks.some((mark) => mark.role === "route");
}

function beatOf(events: readonly Event[]): Beat {
  const marks = events.flatMap((event) => event.marks.map((mark) => ({ ...mark, piece: mark.piece || event.actor })));
  const rolled = events.some((event) => diceIn(event).length > 0);
  return {
    events,
    marks,
    travelMs: Math.max(0, ...marks.map((mark) => TRAVEL_MS_BY_ROLE[mark.role] ?? 0)),
    tumbleMs: rolled ? 600 : 0,
    restMs: rolled ? 450 : 0,
  };
}

export function durationOf(beat: Beat): number {
  return beat.travelMs + beat.tumbleMs + beat.restMs;
}

/** An event a beat, in order, but pieces that move on one order move together. */
export function beatsOf(events: readonly Event[]): Beat[] {
  const groups: Event[][] = [];
  for (const event of events) {
    const last = groups.at(-1);
    if (last?.every(isPlainMove) && isPlainMove(event)) {
      last.push(event);
    } else {
      groups.push([event]);
    }
  }
  return groups.map(beatOf);
}

/** The piece that an event happens to. */
export function subjectOf(event: Event): number {
  return event.target || event.actor;
}
