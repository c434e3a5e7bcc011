import type { JSX } from "preact";

import type { Result } from "../../../generated/wire/view_pb";
import { checkProof } from "../../dice/proof";
import { useAnswer } from "../../net/hooks";
import { Icon } from "../../ui/icon";
import { Problem } from "../../ui/note";
import { SideMark } from "../../ui/side-mark";
import { BackToCampaign } from "../campaign/game-links";
import { RecordButtons } from "../record/record-panel";
import type { Session } from "../session";

function rollsText(count: number): string {
  return count === 1 ? "One roll was" : `${count} rolls were`;
}

function DiceProof({ session }: { session: Session }): JSX.Element {
  const { value: proof, problem } = useAnswer(session.connection, { case: "readProof", value: {} });
  const check = proof && checkProof(proof, session.seedHashes, session.game.events.value);

  if (problem) return <Problem text={`The dice could not be checked. ${problem}`} />;
  if (!check) return <p class="quiet">Checking the dice…</p>;
  if (check.problem) return <Problem text={`The dice do not check out. ${check.problem}`} />;

  const { rolls, entered, withoutSeed } = check;
  const whole = entered + withoutSeed === 0;
  const seeds = session.seedHashes.length === 1 ? "the seed whose seal" : "the seeds whose seals";

  return (
    <p class="row proof">
      <Icon name={whole ? "tick" : "warning"} />
      <span>
        <b>{whole ? "The dice check out." : "Not all the dice can be checked."}</b> This page rolled {whole && "all "}
        {rolls} rolls and draws again, from {seeds} it kept on first sight.
        {entered > 0 && ` ${rollsText(entered)} made on a real table, and entered by the umpire.`}
        {withoutSeed > 0 && ` ${rollsText(withoutSeed)} made before the game was imported, from a seed left behind.`}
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
      <RecordButtons session={session} />
      <div class="row">
        <button onClick={() => (session.dialog.value = undefined)}>Look at the table</button>
        <button onClick={() => (session.dialog.value = "record")}>Luck</button>
        {session.game.snapshot.value?.campaign ? (
          <BackToCampaign session={session} main />
        ) : (
          <a class="button go grow" href="#">
            Your games
          </a>
        )}
      </div>
    </div>
  );
}
