import "./order-panel.css";

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { focusTable } from "../input/keyboard";
import type { Session } from "../session";
import { DraftView } from "./draft-view";
import { OffersView } from "./offers-view";
import { IdleView, ToolView } from "./quiet-views";
import { spokenState } from "./spoken";

function Contents({ session }: { session: Session }): JSX.Element {
  const draft = session.builder.draft.value;
  const tool = session.tools.inHand.value;

  if (tool) return <ToolView session={session} tool={tool} />;
  if (draft) return <DraftView session={session} draft={draft} />;
  return session.game.ownGo.value ? <OffersView session={session} /> : <IdleView session={session} />;
}

/** When the button that had the focus goes, the focus passes to the next thing to do. */
function useKeptFocus(step: unknown): { onFocusIn: (event: FocusEvent) => void } {
  const last = useRef<{ panel: HTMLElement; control: HTMLElement }>(undefined);

  useLayoutEffect(() => {
    if (!last.current || last.current.control.isConnected) return;

    const next = last.current.panel.querySelector<HTMLElement>("[data-next] button:enabled");
    last.current = undefined;
    if (document.activeElement !== document.body) return;
    if (next) next.focus({ preventScroll: true });
    else focusTable();
  }, [step]);

  return {
    onFocusIn: (event) => {
      last.current = { panel: event.currentTarget as HTMLElement, control: event.target as HTMLElement };
    },
  };
}

/** What the player can do now, or the order that he is making. */
export function OrderPanel({ session }: { session: Session }): JSX.Element {
  const spoken = spokenState(session);
  const focus = useKeptFocus(`${spoken} ${session.game.seenUpdate}`);

  return (
    <section
      class="paper order-panel"
      aria-label="Orders"
      data-update={session.game.seenUpdate}
      data-sending={session.builder.sending.value}
      {...focus}
    >
      <Contents session={session} />
      <p class="visually-hidden" aria-live="polite">
        {spoken}
      </p>
    </section>
  );
}
