import "./files.css";

import type { JSX } from "preact";

import type { Problem } from "../../../generated/wire/draft_pb";

interface ListProps {
  problems: readonly Problem[];
  /** A roster has rows, and no columns to count. */
  inRoster?: boolean;
  onShow?: (problem: Problem) => void;
}

function placeOf({ line, column }: Problem, inRoster: boolean): string {
  if (inRoster) return `Row ${line}`;
  return column > 0 ? `Line ${line}, column ${column}` : `Line ${line}`;
}

export function ProblemList({ problems, inRoster = false, onShow }: ListProps): JSX.Element {
  return (
    <ul class="paper file-problems" aria-label="Problems" tabIndex={0}>
      {problems.map((problem) => (
        <li class="row" data-warning={problem.warning}>
          <p class="grow">
            {problem.line > 0 && <b>{placeOf(problem, inRoster)}: </b>}
            {problem.text} <span class="quiet">{problem.mend}</span>
          </p>
          {onShow && <button onClick={() => onShow(problem)}>Show me</button>}
        </li>
      ))}
    </ul>
  );
}
