import type { JSX } from "preact";

import { useTask } from "../../net/hooks";
import { Icon } from "../../ui/icon";
import type { Session } from "../session";

export function SuggestButton({
  session,
  label = "Suggest a move",
}: {
  session: Session;
  label?: string;
}): JSX.Element {
  const task = useTask();

  return (
    <button class="suggest" aria-disabled={task.busy} onClick={() => task.run(() => session.suggest())}>
      <Icon name="bulb" /> {label}
    </button>
  );
}
