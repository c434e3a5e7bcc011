import type { JSX } from "preact";

import type { Event } from "../../../generated/wire/event_pb";
import { diceIn, subjectOf } from "../motion/beats";
import { Dice } from "../panels/dice";
import type { Session } from "../session";
import { narrowScreen } from "../state/media";
import { type Box, boxAround, clamp, type Size, type Spot } from "./geometry";
import type { LabelRequest } from "./label-layout";
import { textWidth } from "./text-width";

const LINE_PX = 44;
const PADDING_PX = 6;
const DICE_PX = 70;
const CLEAR_OF_PIECE_PX = 28;

interface CalloutLine {
  readonly event: Event;
  readonly tumbling: boolean;
}

// On a small screen the camera has moved on to the next piece, and the player may not have read the dice yet.
function keptOnScreen({ x, y }: Spot, screen: Size): Spot {
  return { x: clamp(x, 0, screen.width), y: clamp(y, 0, screen.height) };
}

/** A firer's own roll after his shot lies with that shot, whose result it would otherwise hide. */
function placeOf(last: Event, rolled: readonly Event[]): Event {
  const shots = last.target ? [] : rolled.filter((event) => event.target && event.actor === last.actor);
  return (last.actor ? shots.at(-1) : undefined) ?? last;
}

/** All the last piece's rolls; or, when an order befell several pieces, what came of it for each. */
function linesWorthShowing(rolled: readonly Event[], place: Event): Event[] {
  const befallen = rolled.filter((event) => event.target && event.role !== "melee");
  const lastOfEach = [...new Map(befallen.map((event) => [event.target, event])).values()];
  if (lastOfEach.length > 1 && place.target) return lastOfEach;

  return rolled
    .filter((event) => event === rolled.at(-1) || subjectOf(event) === subjectOf(place))
    .slice(narrowScreen.value ? -2 : -3);
}

/** The latest rolls, and where they want to lie: beside the piece that the last of them befell. */
export function calloutFor(session: Session): { lines: CalloutLine[]; request: LabelRequest } | undefined {
  const { playback, camera } = session;
  const rolling = playback.travelled.value >= 1 ? (playback.beat.value?.events ?? []) : [];
  const told = playback.told.value;
  const rolled = [...new Set([...told, ...rolling])].filter((event) => diceIn(event).length > 0);

  const last = rolled.at(-1);
  // A roll on a chart is shown there.
  if (!last || last.grid || session.contest.value) return undefined;

  const place = placeOf(last, rolled);
  const spot = place.marks.at(-1)?.points.at(-1);
  const subject = session.game.piece(subjectOf(place))?.at;
  const anchor = place.target ? (subject ?? spot) : (spot ?? subject);
  if (!anchor) return undefined;

  const events = linesWorthShowing(rolled, place).slice(narrowScreen.value ? -3 : -4);
  const words = Math.max(...events.flatMap((event) => [textWidth(event.text, 15), textWidth(event.detail, 15)]));
  const dice = DICE_PX * Math.max(...events.map((event) => diceIn(event).length));
  const width = Math.min(dice + words + 4 * PADDING_PX, camera.screen.value.width - 4);

  return {
    lines: events.map((event) => ({ event, tumbling: !told.includes(event) })),
    request: {
      subject: boxAround([keptOnScreen(camera.toScreen(anchor), camera.screen.value)], CLEAR_OF_PIECE_PX),
      size: { width, height: events.length * LINE_PX + 2 * PADDING_PX },
      bearings: ["above", "below", "right", "left"],
    },
  };
}

export function Callout({ lines, box }: { lines: readonly CalloutLine[]; box: Box }): JSX.Element {
  return (
    <div class="callout" style={{ left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px` }}>
      {lines.map(({ event, tumbling }) => (
        <div class="row callout-line">
          <Dice rolls={diceIn(event)} tumbling={tumbling} />
          <p class="grow">
            <b>{tumbling ? "Rolling…" : event.text}</b>
            <span class="quiet">{tumbling ? "" : event.detail}</span>
          </p>
        </div>
      ))}
    </div>
  );
}
