import type { ComponentChildren, JSX } from "preact";

import type { Piece } from "../../../generated/wire/parts_pb";
import { Portrait } from "../panels/data-sheet";
import { ChosenCards } from "../parts/hand";
import type { Session } from "../session";
import { narrowScreen, roomySheet, touchScreen } from "../state/media";

/** "Click" or "Tap". */
export function pointingWord(): string {
  return touchScreen.value ? "Tap" : "Click";
}

/** What the place that a piece may go to is called. */
export function litGround({ areas, isCampaign }: Session): string {
  if (isCampaign.value) return "a lit region";
  return areas.value.length > 0 ? "a lit area" : "the outlined ground";
}

interface HeadProps {
  piece?: Piece;
  title: string;
  subtitle?: string;
  children?: ComponentChildren;
}

export function Head({ piece, title, subtitle, children }: HeadProps): JSX.Element {
  return (
    <div class="row order-head">
      {piece && <Portrait piece={piece} size={44} />}
      <div class="grow">
        <h2>{title}</h2>
        {subtitle && <p class="quiet order-subtitle">{subtitle}</p>}
      </div>
      {children}
    </div>
  );
}

/** On a screen with no tray, the hand is in the panel while a card is to be picked from it. */
export function CardsInPanel({ session }: { session: Session }): JSX.Element | null {
  const inContest = session.game.view.value?.panels.some(({ role }) => role === "contest");
  const wanted = session.cardOrder.value && !inContest && narrowScreen.value && !roomySheet.value;
  return wanted ? <ChosenCards session={session} /> : null;
}
