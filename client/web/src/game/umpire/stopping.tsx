// Stopping the game for a while, or for good.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { Halt } from "../../../generated/wire/umpire_pb";
import { Choice } from "../../ui/form";
import { Problem } from "../../ui/note";
import { SideMark } from "../../ui/side-mark";
import { type FormProps, ReasonField, useActing } from "./acting";

export function HaltForm({ session, close }: FormProps): JSX.Element {
  const acting = useActing(session);
  const halt = (value: Halt): void => acting.run(() => ({ case: "halt", value }), close);

  return (
    <div class="stack">
      <p>Nobody can give an order until you press “Play on”. You can still move pieces and change rules.</p>
      <ReasonField {...acting} />
      <Problem text={acting.problem} />
      <div class="umpire-buttons">
        <button onClick={() => halt(Halt.ADJOURNED)}>Adjourn to another day</button>
        <button class="go" onClick={() => halt(Halt.PAUSED)}>
          Pause
        </button>
      </div>
    </div>
  );
}

/** A number is the side that wins. */
type Ending = "score" | "draw" | number;

export function VerdictForm({ session, close }: FormProps): JSX.Element {
  const { game } = session;
  const [ending, setEnding] = useState<Ending>("score");
  const acting = useActing(session);
  const score = game.view.value?.score;

  const choice = (value: Ending, words: JSX.Element): JSX.Element => (
    <Choice group="ending" chosen={ending === value} onChoose={() => setEnding(value)}>
      {words}
    </Choice>
  );
  const verdict = { byScore: ending === "score", winner: typeof ending === "number" ? ending : undefined };

  return (
    <div class="stack">
      <div class="field" role="radiogroup" aria-label="The result">
        {choice(
          "score",
          <span>
            <b>Score it now</b> <span class="quiet">{score && `${score.text} ${score.label}`}</span>
          </span>,
        )}
        {game.snapshot.value?.scenario?.sides.map(({ name }, side) =>
          choice(
            side,
            <>
              <SideMark side={side} /> <b>{name} wins</b>
            </>,
          ),
        )}
        {choice("draw", <b>A draw</b>)}
      </div>
      <p class="quiet">Every secret is then shown to all. You can still rewind.</p>
      <ReasonField {...acting} />
      <Problem text={acting.problem} />
      <button class="go large" onClick={() => acting.run(() => ({ case: "verdict", value: verdict }), close)}>
        End the game
      </button>
    </div>
  );
}
