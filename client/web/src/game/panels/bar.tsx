import "./bar.css";

import type { JSX } from "preact";

import type { Seat } from "../../../generated/wire/club_pb";
import { BlankKind } from "../../../generated/wire/order_pb";
import { Icon, Logo } from "../../ui/icon";
import { SideMark } from "../../ui/side-mark";
import { BackToCampaign } from "../campaign/game-links";
import { DecisionClock, holdupOf } from "../company/proceedings";
import { awaitedNames, isOpen, playerOf, seatsOf } from "../company/seating";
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

function promptOf(session: Session): { state: string; label?: string; text: string } {
  const { game } = session;
  const view = game.view.value;
  const text = draftPrompt(session) || (view?.prompt ?? "");
  const holdup = holdupOf(game);

  if (session.connection.status.value !== "online") {
    return { state: "Offline", text: "Reconnecting… Nothing is lost." };
  }
  if (view?.result) {
    return session.over.value ? { state: "Game over", text } : { state: "Rolling", text: "" };
  }
  if (holdup) {
    return holdup;
  }
  if (game.ownGo.value) {
    return { state: "Your go", text: session.trial.piece.value ? "End the trial to give your orders." : text };
  }

  const state = game.playedSides.value.length > 0 ? "Waiting" : "Watching";
  if (game.heldBack.value) {
    return { state, label: "Waiting for the computer", text: "" };
  }
  const label = awaitedNames(game) ? `Waiting for ${awaitedNames(game)}` : state;
  return { state, label, text: session.trial.piece.value ? "You are only trying out a move." : text };
}

function Prompt({ session }: { session: Session }): JSX.Element {
  const { state, label = state, text } = promptOf(session);

  return (
    <div class="prompt" data-state={state}>
      <p class="prompt-words" role="status">
        <b>{label}</b> <span>{text}</span>
      </p>
      <DecisionClock session={session} />
    </div>
  );
}

/** A viewer who is cut off cannot tell who else is there. */
function presenceOf({ connection }: Session, seats: readonly Seat[]): string | undefined {
  if (seats.length === 0) return "open";
  if (connection.status.value !== "online") return undefined;
  return seats.some((seat) => seat.online || seat.bot) ? "online" : "away";
}

function Players({ session, side }: { session: Session; side: number }): JSX.Element {
  const { game, dialog } = session;
  const seats = seatsOf(game, side).filter((seat) => !isOpen(seat));
  const presence = presenceOf(session, seats);

  return (
    <button class="plain players" title="Who plays what" onClick={() => (dialog.value = "seats")}>
      <SideMark side={side} size={24} />
      <span>
        <b class="players-names">
          {[...new Set(seats.map(playerOf))].join(", ") || "Nobody"}
          {game.playedSides.value.includes(side) && <span class="players-you"> (you)</span>}
        </b>
        <span class="quiet presence" data-presence={presence}>
          <span class="players-side">{game.sideName(side) + (presence ? ", " : "")}</span>
          {presence}
        </span>
      </span>
    </button>
  );
}

function Standing({ session }: { session: Session }): JSX.Element {
  const score = session.shownView.value?.score;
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
      <BackToCampaign session={session} />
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
