import "./alternatives.css";

import type { JSX } from "preact";

import type { Alternative } from "../../../generated/wire/order_pb";
import { sameAnswer } from "../orders/answers";
import type { Draft } from "../orders/draft";
import type { Session } from "../session";
import { OutcomeBar, percentOf } from "./outcomes";

function isTaken({ answers }: Alternative, { accepted }: Draft): boolean {
  return answers.length === accepted.length && answers.every((answer, index) => sameAnswer(answer, accepted[index]));
}

function oddsOf({ outcomes, outOf }: Alternative): string {
  return outcomes.map(({ label, ways }) => `${label} ${percentOf(ways, outOf)}`).join(", ");
}

/** Other ways to give the order, each with its odds, to compare and to choose among. */
export function Alternatives({ session, draft }: { session: Session; draft: Draft }): JSX.Element | null {
  const alternatives = draft.preview?.alternatives ?? [];
  if (alternatives.length < 2) return null;

  return (
    <div class="alternatives" role="group" aria-label="Alternatives">
      {alternatives.map((alternative) => (
        <button
          aria-pressed={isTaken(alternative, draft)}
          title={oddsOf(alternative)}
          onClick={() => void session.builder.answerAll(alternative.answers)}
        >
          <b>{alternative.label}</b> <span class="quiet">{alternative.summary}</span>
          <OutcomeBar outcomes={alternative.outcomes} />
        </button>
      ))}
    </div>
  );
}
