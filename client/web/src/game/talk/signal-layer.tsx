import "./signals.css";

import type { JSX } from "preact";

import { clamp, distance, pathThrough, type Spot } from "../board/geometry";
import { EdgedLine } from "../board/marks";
import { textWidth } from "../board/text-width";
import type { Session } from "../session";
import type { ShownSignal } from "./signals";

const HEAD_PX = 20;
const HEAD_ANGLE = 0.5;
const NAME_ABOVE_PX = 40;

function arrowThrough(from: Spot, to: Spot): string {
  const back = Math.atan2(from.y - to.y, from.x - to.x);
  const barb = (turn: number): Spot => ({
    x: to.x + HEAD_PX * Math.cos(back + turn),
    y: to.y + HEAD_PX * Math.sin(back + turn),
  });
  return pathThrough([from, to]) + pathThrough([barb(HEAD_ANGLE), to, barb(-HEAD_ANGLE)]);
}

/** It stays on the screen, so that it shows which way to look for a signal that is not. */
function Name({ session, name, at }: { session: Session; name: string; at: Spot }): JSX.Element {
  const screen = session.camera.screen.value;
  const half = textWidth(name, 15) / 2 + 10;
  const x = clamp(at.x, half, screen.width - half);
  const y = clamp(at.y - NAME_ABOVE_PX, 14, screen.height - 28);

  return (
    <g class="signal-name" transform={`translate(${x} ${y})`}>
      <rect x={-half} y="-12" width={2 * half} height="24" rx="12" />
      <text y="5">{name}</text>
    </g>
  );
}

function SignalShape({ session, signal }: { session: Session; signal: ShownSignal }): JSX.Element | null {
  const [from, to] = signal.points.map((point) => session.camera.toScreen(point));
  if (!from) return null;

  return (
    <g class="signal" role="img" aria-label={`${to ? "An arrow" : "A ping"} from ${signal.name}`}>
      {to ? (
        <EdgedLine kind="signal" d={arrowThrough(from, to)} />
      ) : (
        <g class="ping" transform={`translate(${from.x} ${from.y})`}>
          <circle class="ping-wave" r="22" />
          <circle class="ping-spot" r="7" />
        </g>
      )}
      <Name session={session} name={signal.name} at={from} />
    </g>
  );
}

/** Pings and arrows, and the arrow that the viewer is drawing. */
export function SignalLayer({ session }: { session: Session }): JSX.Element {
  const { tools, signals, camera } = session;
  const drawn = tools.inHand.value === "point" ? tools.tape.value : undefined;

  return (
    <g aria-live="polite">
      {signals.shown.value.map((signal) => (
        <SignalShape key={signal.key} session={session} signal={signal} />
      ))}
      {drawn && distance(drawn.from, drawn.to) > 0 && (
        <EdgedLine kind="signal" d={arrowThrough(camera.toScreen(drawn.from), camera.toScreen(drawn.to))} />
      )}
    </g>
  );
}
