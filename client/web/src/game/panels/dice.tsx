import "./dice.css";

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { Roll } from "../../../generated/wire/event_pb";

const FLICKER_MS = 75;

/** Percentage dice are a brass die for the tens and a white one for the units; 100 reads 0 and 0. */
export function facesOf({ sides, value }: Pick<Roll, "sides" | "value">): { face: number; brass: boolean }[] {
  if (sides !== 100) return [{ face: value, brass: false }];
  return [
    { face: Math.floor(value / 10) % 10, brass: true },
    { face: value % 10, brass: false },
  ];
}

function Die({ face, brass }: { face: number; brass: boolean }): JSX.Element {
  return (
    <svg class={brass ? "die die-brass" : "die"} width="30" height="32" viewBox="-15 -16 30 32">
      <path class="die-body" d="M0-15 14-5V6L0 15-14 6V-5Z" />
      <path class="die-face" d="M0-15 11 6 0 12-11 6Z" />
      <text y="7" textLength={face > 99 ? 23 : undefined} lengthAdjust="spacingAndGlyphs">
        {face}
      </text>
    </svg>
  );
}

export function Dice({ rolls, tumbling = false }: { rolls: readonly Roll[]; tumbling?: boolean }): JSX.Element {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = tumbling ? setInterval(() => setTurns((count) => count + 1), FLICKER_MS) : undefined;
    return () => clearInterval(timer);
  }, [tumbling]);

  return (
    <span class={tumbling ? "dice tumbling" : "dice"} aria-hidden="true">
      {rolls.flatMap(facesOf).map(({ face, brass }, index) => (
        <Die face={tumbling ? (turns * 7 + index * 3) % 10 : face} brass={brass} />
      ))}
    </span>
  );
}
