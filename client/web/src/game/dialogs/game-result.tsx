import type { JSX } from "preact";

import type { Result } from "../../../generated/wire/view_pb";
import { checkProof } from "../../dice/proof";
import { useAnswer } from "../../net/hooks";
import { Icon } from "../../ui/icon";
import { Problem } from "../../ui/note";
import { SideMark } from "../../ui/side-mark";
import type { Session } from "../session";

function DiceProof({ session }: { session: Session }): JSX.Element {
  const { value: proof, problem } = useAnswer(session.connection, { case: "readProof", value: {} });
  const check = proof && session.seedHash && checkProof(proof, session.seedHash, session.game.events.value);

  if (problem) return <Problem text={`The dice could not be checked. ${problem}`} />;
  if (!check) return <p class="quiet">Checking the dice…</p>;
  if (!check.ok) return <Problem text={`The dice do not check out. ${check.problem}`} />;

  return (
    <p class="row proof">
      <Icon name="tick" />
      <span>
        <b>The dice check out.</b> This page rolled all {check.rolls} rolls and draws again, from the seed whose seal it
        kept when it first saw the game.
      </span>
    </p>
  );
}

export function GameResult({ session, result }: { session: Session; result: Result }): JSX.Element {
  return (
    <div class="stack">
      <p class="result-reason">{result.reason}</p>
      <div class="result-sides">
        {result.sides.map(({ points, strengthLost, strengthAtStart, percentLost }, side) => (
          <div class={`paper result-side ${result.winner === side ? "result-winner" : ""}`}>
            <h3 class="row">
              <SideMark side={side} size={22} />
              {session.game.sideName(side)}
            </h3>
            <p>
              <strong>{points}</strong> {result.pointsUnit}
            </p>
            <i class="meter" style={{ "--full": `${100 - percentLost}%` }} />
            <p>
              Lost <b>{percentLost}%</b>: {strengthLost} of {strengthAtStart} {result.strengthUnit}
            </p>
          </div>
        ))}
      </div>
      <div role="status">
        <DiceProof session={session} />
      </div>
      <div class="row">
        <button onClick={() => (session.dialog.value = undefined)}>Look at the table</button>
        <a class="button go grow" href="#">
          Your games
        </a>
      </div>
    </div>
  );
}
