import type { JSX } from "preact";

import { pointingWord } from "../order-panel/parts";
import type { Session } from "../session";
import { touchScreen } from "../state/media";

/** The order panel while the pointer is in hand. */
export function PointingHelp({ session: { signals, game } }: { session: Session }): JSX.Element {
  const audience = signals.audience.value;
  const umpire = game.hasUmpire.value && !game.isUmpire.value ? " and the umpire" : "";

  return (
    <>
      <p>
        {pointingWord()} the table to mark a spot, or drag to draw an arrow.{" "}
        <b>{audience === undefined ? "Everyone" : `Only ${game.sideName(audience)}${umpire}`} will see it.</b>
      </p>
      {signals.audiences.value.length > 1 && (
        <div class="choices" role="group" aria-label="Who sees it">
          {signals.audiences.value.map((side) => (
            <button aria-pressed={side === audience} onClick={() => (signals.chosen.value = side)}>
              {side === undefined ? "Everyone" : game.sideName(side)}
            </button>
          ))}
        </div>
      )}
      {!touchScreen.value && (
        <p class="quiet">By keys: the arrows and Enter. Shift with Enter starts an arrow, and Enter ends it.</p>
      )}
    </>
  );
}
