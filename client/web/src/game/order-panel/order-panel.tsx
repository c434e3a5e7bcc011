import "./order-panel.css";

import type { JSX } from "preact";

import { formDraft } from "../campaign/battle-form";
import { BattlesView } from "../campaign/battle-list";
import { battlesUnderWay } from "../campaign/campaign";
import { ShowContest } from "../parts/contest";
import type { Session } from "../session";
import { PieceEditor } from "../umpire/piece-editor";
import { SteppingIn } from "../umpire/stepping-in";
import { DraftView } from "./draft-view";
import { useKeptFocus } from "./kept-focus";
import { OffersView } from "./offers-view";
import { IdleView, ToolView } from "./quiet-views";
import { spokenState } from "./spoken";
import { TrialBanner } from "./trial-parts";

function Contents({ session }: { session: Session }): JSX.Element {
  const draft = session.builder.draft.value;
  const tool = session.tools.inHand.value;

  if (tool === "edit") return <PieceEditor session={session} />;
  if (tool) return <ToolView session={session} tool={tool} />;
  if (draft && !formDraft(session)) return <DraftView session={session} draft={draft} />;
  if (battlesUnderWay(session.game).length > 0) return <BattlesView session={session} />;

  const mayOrder = session.trial.piece.value || session.game.awaitedOffers.value.length > 0;
  return mayOrder ? <OffersView session={session} /> : <IdleView session={session} />;
}

/** What the player can do now, or the order that he is making. */
export function OrderPanel({ session }: { session: Session }): JSX.Element {
  const spoken = spokenState(session);
  const trying = session.trial.piece.value > 0;
  const focus = useKeptFocus(`${spoken} ${session.game.seenUpdate}`);

  return (
    <section
      class="paper order-panel"
      aria-label="Orders"
      data-update={session.game.seenUpdate}
      data-sending={session.builder.sending.value}
      data-trial={trying}
      {...focus}
    >
      {trying && <TrialBanner session={session} />}
      <Contents session={session} />
      <SteppingIn session={session} />
      <ShowContest session={session} />
      <p class="visually-hidden" aria-live="polite">
        {spoken}
      </p>
    </section>
  );
}
