import "./files.css";

import type { JSX } from "preact";

import type { Problem } from "../../../generated/wire/draft_pb";

/** A roster's problem has no column, and names its row itself. */
function placeOf({ line, column }: Problem): string {
  return column > 0 ? `Line ${line}, column ${column}: ` : "";
}

export function ProblemList({ problems }: { problems: readonly Problem[] }): JSX.Element {
  return (
    <ul class="paper file-problems" aria-label="Problems" tabIndex={0}>
      {problems.map((problem) => (
        <li data-warning={problem.warning}>
          <b>{placeOf(problem)}</b>
          {problem.text} <span class="quiet">{problem.mend}</span>
        </li>
      ))}
    </ul>
  );
}
