import "./correspondence.css";

import type { JSX } from "preact";

import { Icon } from "../../ui/icon";
import type { Badge } from "./time-words";

export function DeadlineBadge({ text, tone }: Badge): JSX.Element {
  return (
    <span class="deadline-badge" data-tone={tone}>
      <Icon name="clock" />
      {text}
    </span>
  );
}
