import "./bar.css";

import type { JSX } from "preact";

import { BlankKind } from "../../../generated/wire/order_pb";
import { Icon, Logo } from "../../ui/icon";
import { SideMark } from "../../ui/side-mark";
import { blankFor, openBlank } from "../orders/draft";
import type { Session } from "../session";

/** What to do next with the order in the making. */
function draftPrompt({ builder }: Session): string | undefined {
  const draft = builder.draft.value;
  if (!draft?.preview) return draft && openBlank(draft)?.hint;

  const press = `Press “${draft.preview.action}”`;
  if (blankFor(draft, BlankKind.POINT)) return `${press}, or pick another spot.`;
  if (blankFor(draft, BlankKind.AREA)) return `${press}, or pick another area.`;
  if (blankFor(draft, BlankKind.CARD)) return `${press}, or pick another card.`;
  return blankFor(draft, BlankKind.PIECE) ? `${press}, or pick another target.` : `${press} to go ahead.`;
}

function promptOf(session: Session): { state: string; text: string } {
  const { game } = session;
  const view = game.view.value;
  const text = draftPrompt(session) || (view?.prompt ?? "");

  if (session.connection.status.value !== "online") {
    return { state: "Offline", text: "Reconnecting… Nothing is lost." };
  }
  if (view?.result) {
    return session.over.value ? { state: "Game over", text } : { state: "Rolling", text: "" };
  }
  const idle = game.ownSides.value.length > 0 ? "Waiting" : "Watching";
  return { state: game.ownGo.value ? "Your go" : idle, text };
}

function Prompt({ session }: { session: Session }): JSX.Element {
  const { state, text } = promptOf(session);

  return (
    <p class="prompt" data-state={state} role="status">
      <b>{state}</b> <span>{text}</span>
    </p>
  );
}

function Players({ session, side }: { session: Session; side: number }): JSX.Element {
  const seats = session.game.company.value?.seats.filter((seat) => seat.side === side && seat.holder) ?? [];
  const own = session.game.ownSides.value.includes(side);
  const online = seats.some((seat) => seat.online);
  const presence = seats.length === 0 ? "open" : online ? "online" : "away";

  return (
    <div class="row players">
      <SideMark side={side} size={24} />
      <div>
        <b class="players-names">
          {seats.map((seat) => seat.holder?.name).join(", ") || "Nobody"}
          {own && <span class="players-you"> (you)</span>}
        </b>
        <div class="quiet presence" data-presence={presence}>
          <span class="players-side">{session.game.sideName(side)}, </span>
          {presence}
        </div>
      </div>
    </div>
  );
}

function Standing({ session }: { session: Session }): JSX.Element {
  const score = session.game.view.value?.score;
  const onlookers = session.game.company.value?.onlookers ?? 0;

  return (
    <div class="row standing">
      <Players session={session} side={0} />
      <div class="score">
        <strong>{score?.text}</strong>
        <div class="quiet">{score?.label}</div>
      </div>
      <Players session={session} side={1} />
      {onlookers > 0 && (
        <div class="row onlookers quiet" title="Onlookers">
          <Icon name="eye" />
          {onlookers} <span class="visually-hidden">watching</span>
        </div>
      )}
    </div>
  );
}

export function Bar({ session }: { session: Session }): JSX.Element {
  const { game, dialog } = session;

  return (
    <header class="bar">
      <a class="bar-home" href="#" aria-label="Your games">
        <Logo />
      </a>
      <div class="bar-title">
        <h1>{game.snapshot.value?.scenario?.title}</h1>
        <div class="quiet">{game.view.value?.stage}</div>
      </div>
      <Prompt session={session} />
      <Standing session={session} />
      <button class="bar-rules" aria-label="Rules" onClick={() => (dialog.value = "rules")}>
        <Icon name="book" />
        <span>Rules</span>
      </button>
      <button class="square bar-menu" aria-label="Menu" onClick={() => (dialog.value = "menu")}>
        <Icon name="menu" />
      </button>
    </header>
  );
}
