import "./sum.css";

import type { JSX } from "preact";

import type { Term } from "../../../generated/wire/parts_pb";

function figureOf({ value, modifier }: Term): string {
  const sign = value < 0 ? "−" : modifier ? "+" : "";
  return `${sign}${Math.abs(value)}`;
}

function classOf({ value, modifier }: Term): string {
  if (!modifier || value === 0) return "";
  return value > 0 ? "plus" : "minus";
}

export function Sum({ terms }: { terms: readonly Term[] }): JSX.Element | null {
  return terms.length === 0 ? null : (
    <dl class="sum">
      {terms.map((term) => (
        <div>
          <dt>{term.label}</dt>
          <dd class={classOf(term)}>{figureOf(term)}</dd>
        </div>
      ))}
    </dl>
  );
}
