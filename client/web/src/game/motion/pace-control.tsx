import "./pace-control.css";

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { Icon } from "../../ui/icon";
import type { Session } from "../session";
import { botSpeed } from "../state/preferences";
import type { Speed } from "./pacer";

// It outstays the last order, so that a press that comes just too late does not land on the ground beneath.
const LINGER_MS = 1200;

const SPEED_NAMES: readonly [Speed, string][] = [
  ["slow", "Slow"],
  ["steady", "Steady"],
  ["fast", "Fast"],
];

function useLingering(now: boolean): boolean {
  const [lately, setLately] = useState(now);

  useEffect(() => {
    const timer = setTimeout(() => setLately(now), now ? 0 : LINGER_MS);
    return () => clearTimeout(timer);
  }, [now]);
  return now || lately;
}

/** Lies on the table while the computer's orders are being shown. */
export function PaceControl({ session }: { session: Session }): JSX.Element | null {
  const pacing = session.pacer.pacing.value;

  return useLingering(pacing) ? (
    <div class="pace" role="group" aria-label="The computer’s orders">
      {SPEED_NAMES.map(([speed, name]) => (
        <button
          class="plain"
          aria-pressed={botSpeed.current.value === speed}
          onClick={() => botSpeed.update(() => speed)}
        >
          {name}
        </button>
      ))}
      <button class="go" disabled={!pacing} onClick={() => session.skipAhead()}>
        <Icon name="skip" /> Skip
      </button>
    </div>
  ) : null;
}
