// What holds the table up or hurries it, as everyone is shown it.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { Halt } from "../../../generated/wire/umpire_pb";
import type { Session } from "../session";
import type { WatchedGame } from "../state/watched-game";

const TICK_MS = 250;
const URGENT_SECONDS = 10;

export interface Holdup {
  readonly state: string;
  readonly text: string;
}

export function holdupOf(game: WatchedGame): Holdup | undefined {
  const { halt, haltReason, rollWanted } = game.proceedings.value ?? {};
  const because = haltReason ? `: ${haltReason}` : ".";

  if (game.view.value?.result) return undefined;
  if (halt === Halt.PAUSED) return { state: "Paused", text: `The umpire has paused the game${because}` };
  if (halt === Halt.ADJOURNED) return { state: "Adjourned", text: `The umpire has adjourned the game${because}` };
  if (rollWanted && game.isUmpire.value) return { state: "Real dice", text: "The table is waiting for your roll." };

  const roll = [rollWanted?.order, rollWanted?.purpose].filter(Boolean).join(", ");
  return rollWanted && { state: "Real dice", text: `Waiting for the umpire’s dice${roll ? `: ${roll}` : ""}.` };
}

function useSecondsUntil(deadline: number | undefined): number | undefined {
  const left = (): number | undefined =>
    deadline === undefined ? undefined : Math.max(Math.ceil((deadline - Date.now()) / 1000), 0);
  const [, setShown] = useState(left);

  useEffect(() => {
    const timer = deadline === undefined ? undefined : setInterval(() => setShown(left()), TICK_MS);
    return () => clearInterval(timer);
  }, [deadline]);
  return left();
}

export function DecisionClock({ session: { game } }: { session: Session }): JSX.Element | null {
  const seconds = useSecondsUntil(game.deadline.value);
  if (seconds === undefined || holdupOf(game) || game.view.value?.result) return null;

  return (
    <span class="decision-clock" role="timer" aria-label="Time left" data-urgent={seconds <= URGENT_SECONDS}>
      {seconds > 0 ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : "Time is up"}
    </span>
  );
}
