import type { JSX } from "preact";

import type { Mark } from "../../../generated/wire/parts_pb";
import { FigureShape } from "../../ui/piece-art";
import type { Session } from "../session";
import type { Tape } from "../state/tools";
import type { Camera } from "./camera";
import { between, distance, INCH, onArc, pathThrough } from "./geometry";
import { EdgedLine, MarkShape } from "./marks";

const TRACER_LENGTH = 0.3;

/** A mark part of the way through its animation. */
function MarkInFlight({ mark, share, session }: { mark: Mark; share: number; session: Session }): JSX.Element | null {
  const [from, to = from] = mark.points.map((point) => session.camera.toScreen(point));
  if (!from || !to || mark.role === "ghost" || mark.role === "route") return null;
  if (share >= 1) return <MarkShape mark={mark} session={session} />;

  switch (mark.role) {
    case "line-of-fire": {
      const tail = between(from, to, Math.max(share - TRACER_LENGTH, 0));
      return <EdgedLine kind="tracer" d={pathThrough([tail, between(from, to, share)])} />;
    }
    case "throw": {
      const { x, y } = onArc(from, to, share);
      return (
        <g transform={`translate(${x} ${y}) rotate(${share * 540})`}>
          <FigureShape figure="grenade" side={0} size={26} />
        </g>
      );
    }
    case "blast":
      return (
        <circle
          class="blast bursting"
          cx={from.x}
          cy={from.y}
          r={mark.radius * session.camera.framing.value.scale * share}
        />
      );
    default:
      return <MarkShape mark={mark} session={session} />;
  }
}

export function TapeMeasure({ tape, camera }: { tape: Tape; camera: Camera }): JSX.Element {
  const ends = [camera.toScreen(tape.from), camera.toScreen(tape.to)];
  const inchPx = INCH * camera.framing.value.scale;

  return (
    <g class="tape">
      <path class="tape-edge" d={pathThrough(ends)} />
      <path class="tape-face" d={pathThrough(ends)} />
      {distance(tape.from, tape.to) > 0 && (
        <path class="tape-ticks" d={pathThrough(ends)} stroke-dasharray={`1.5 ${inchPx - 1.5}`} />
      )}
      {ends.map(({ x, y }) => (
        <circle cx={x} cy={y} r="5" />
      ))}
    </g>
  );
}

/** What lies over the pieces: things in flight, and the ruler. */
export function EffectsLayer({ session }: { session: Session }): JSX.Element {
  const { playback, tools, camera } = session;
  const tape = tools.inHand.value === "ruler" ? tools.tape.value : undefined;

  return (
    <g aria-hidden="true">
      {playback.beat.value?.marks.map((mark) => (
        <MarkInFlight mark={mark} share={playback.travelled.value} session={session} />
      ))}
      {tape && <TapeMeasure tape={tape} camera={camera} />}
    </g>
  );
}
