import type { JSX } from "preact";

import type { SideLuck } from "../../../generated/wire/record_pb";
import { useAnswer } from "../../net/hooks";
import { Problem } from "../../ui/note";
import { SideMark } from "../../ui/side-mark";
import type { Session } from "../session";

interface TallyProps {
  label: string;
  actual: number;
  expected: number;
  /** What a full bar stands for. */
  most: number;
}

function Tally({ label, actual, expected, most }: TallyProps): JSX.Element {
  const share = (value: number): string => `${(100 * value) / Math.max(most, 1)}%`;

  return (
    <div>
      <p>
        <b>
          {actual} {label}
        </b>
        , against {expected.toFixed(expected < 100 ? 1 : 0)} expected
      </p>
      <div class="luck-bar" aria-hidden="true">
        <i style={{ width: share(actual) }} />
        <b style={{ left: share(expected) }} />
      </div>
    </div>
  );
}

function mostOf(sides: readonly SideLuck[], figures: (side: SideLuck) => number[]): number {
  return Math.max(...sides.flatMap(figures));
}

/** Each side's hits and damage against what the odds promised. */
export function LuckReport({ session }: { session: Session }): JSX.Element {
  const { value: luck, problem } = useAnswer(session.connection, { case: "readLuck", value: {} });
  if (!luck) return problem ? <Problem text={problem} /> : <p class="quiet">Adding up the odds…</p>;

  const mostHits = mostOf(luck.sides, (side) => [side.hits, side.expectedHits]);
  const mostDamage = mostOf(luck.sides, (side) => [side.damage, side.expectedDamage]);

  return (
    <section class="luck" aria-label="Luck">
      {luck.sides.map(({ attacks, hits, expectedHits, damage, expectedDamage, verdict }, side) => (
        <div class={`paper luck-side side-${side}`}>
          <h3 class="row">
            <SideMark side={side} size={20} />
            {session.game.sideName(side)}’s luck
          </h3>
          <p>{verdict}</p>
          {attacks > 0 && (
            <>
              <Tally label={`of ${attacks} hit`} actual={hits} expected={expectedHits} most={mostHits} />
              <Tally label={`${luck.unit} inflicted`} actual={damage} expected={expectedDamage} most={mostDamage} />
            </>
          )}
        </div>
      ))}
    </section>
  );
}
