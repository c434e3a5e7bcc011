import type { JSX } from "preact";

import type { Outcome, Preview } from "../../../generated/wire/order_pb";

/** To a tenth, but never 0% for what can happen, nor 100% for what can fail. */
export function percentOf(ways: number, outOf: number): string {
  const tenths = Math.round((1000 * ways) / outOf);
  if (tenths === 0 && ways > 0) return "<0.1%";
  if (tenths === 1000 && ways < outOf) return ">99.9%";
  return `${tenths / 10}%`;
}

export function OutcomeBar({ outcomes }: { outcomes: readonly Outcome[] }): JSX.Element {
  return (
    <span class="outcome-bar">
      {outcomes.map(
        ({ ways, severity }) => ways > 0 && <i class={`severity-${severity}`} style={{ flexGrow: ways }} />,
      )}
    </span>
  );
}

export function Outcomes({ preview }: { preview: Preview }): JSX.Element | null {
  const { outcomes, outOf } = preview;
  if (outcomes.length < 2 || outOf === 0) return null;

  return (
    <div class="outcomes">
      <OutcomeBar outcomes={outcomes} />
      <ul class="outcome-odds" aria-label="Outcomes">
        {outcomes.map(({ label, ways, severity }) => (
          <li class={`severity-${severity}`}>
            <b>{percentOf(ways, outOf)}</b> <span class="quiet">{label}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
