import "./order-panel.css";

import type { JSX } from "preact";

import { ShowContest } from "../parts/contest";
import type { Session } from "../session";
import { DraftView } from "./draft-view";
import { useKeptFocus } from "./kept-focus";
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
      <ShowContest session={session} />
      <p class="visually-hidden" aria-live="polite">
        {spoken}
      </p>
    </section>
  );
}
