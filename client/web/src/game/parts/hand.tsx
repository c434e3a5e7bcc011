import "./hand.css";

import type { JSX } from "preact";

import { BlankKind } from "../../../generated/wire/order_pb";
import type { Card, Hand, Stat } from "../../../generated/wire/parts_pb";
import { Icon, type IconName } from "../../ui/icon";
import { bringIntoView } from "../../ui/bring-into-view";
import { pickCard } from "../input/commands";
import { cardIn, legalOptions } from "../orders/answers";
import { answerFor, blankFor } from "../orders/draft";
import type { Session } from "../session";

const LINE_ICONS: Readonly<Record<string, IconName>> = {
  move: "move",
  danger: "incoming",
  fire: "aim",
  rally: "rally",
  heal: "aid",
};

function Line({ line }: { line: Stat }): JSX.Element {
  const icon = LINE_ICONS[line.role];

  return (
    <span class={`card-line card-line-${line.role}`} aria-current={line.lit ? "step" : undefined}>
      {icon && <Icon name={icon} />}
      <span class="grow">{line.label}</span> <b>{line.text}</b>{" "}
    </span>
  );
}

/** A card of steps has lines, and a playing card has only a face. */
export function CardFace({ card }: { card: Card }): JSX.Element {
  const look = `card-${card.role} side-${card.side}`;

  if (card.lines.length === 0) {
    const faceUp = card.face !== "";
    return <span class={`card playing-card ${look} ${faceUp ? "paper" : ""}`}>{card.face}</span>;
  }
  return (
    <span class={`paper step-card ${look}`}>
      <span class="step-card-title">
        {card.title} <span class="visually-hidden">{card.caption}</span>
      </span>
      {card.lines.map((line) => (
        <Line line={line} />
      ))}
    </span>
  );
}

/** The viewer's hand of these; with both sides or neither, that of the side to play. */
export function nearHand({ game }: Session, hands: readonly Hand[]): Hand | undefined {
  const own = game.ownSides.value;
  const side = (own.length === 1 ? own[0] : game.view.value?.waitingFor[0]) ?? 0;
  return hands.find((hand) => hand.role === "hand" && hand.side === side);
}

/** Cards that are alike lie in one stack, so that a large hand fits a phone. */
function Stack({ card, count }: { card: Card; count: number }): JSX.Element {
  return (
    <span class={count > 1 ? "card-stack stacked" : "card-stack"}>
      <CardFace card={card} /> {count > 1 && <span class="stack-count">×{count}</span>}
    </span>
  );
}

/** The cards that a side holds. Those that it may play now are buttons. */
export function HeldCards({ session, hand }: { session: Session; hand: Hand }): JSX.Element {
  const order = session.cardOrder.value?.offer.side === hand.side ? session.cardOrder.value : undefined;
  const options = legalOptions(order && blankFor(order, BlankKind.CARD));
  const picked = order && cardIn(answerFor(order, BlankKind.CARD));
  const held = hand.cards.filter((card) => card.role === "held");

  return (
    <>
      {held.map((card) => {
        const alike = held.filter(({ id }) => id === card.id);
        const option = options.find(({ answer }) => cardIn(answer) === card.id);
        const stack = <Stack card={card} count={alike.length} />;

        if (alike[0] !== card) return null;
        if (!option) return <span class="held">{stack}</span>;
        return (
          <button
            ref={card.id === picked ? bringIntoView : undefined}
            class="plain held"
            aria-pressed={card.id === picked}
            onClick={() => pickCard(session, card.id)}
          >
            {stack}{" "}
            {option.badge && <span class={option.chance ? "held-badge hopeful" : "held-badge"}>{option.badge}</span>}
          </button>
        );
      })}
    </>
  );
}

function HandSummary({ hand }: { hand: Hand }): JSX.Element {
  const played = hand.cards.filter((card) => card.role === "played").map((card) => card.title);
  const held = hand.cards.filter((card) => card.role === "back" || card.role === "held").length;

  return (
    <p>
      <b>{hand.title}</b> {held} in hand. {played.length > 0 && `Played: ${played.join(", ")}.`}
    </p>
  );
}

/** The card in play, whosever it is; the viewer's own hand; and what is known of the others. */
export function ChosenCards({ session }: { session: Session }): JSX.Element {
  const hands = session.game.view.value?.hands ?? [];
  const near = nearHand(session, hands);
  const inPlay = hands.flatMap((hand) => hand.cards.filter((card) => card.role === "now"));

  return (
    <div class="chosen-cards" role="group" aria-label={near?.title} tabIndex={0} data-scrolls>
      {inPlay.map((card) => (
        <span key={`${card.side}:${card.id}`} ref={bringIntoView} class="held">
          <CardFace card={card} />
        </span>
      ))}
      {near && <HeldCards session={session} hand={near} />}
      <div class="hand-summary">{hands.map((hand) => hand !== near && <HandSummary hand={hand} />)}</div>
    </div>
  );
}

/** The game's cards are chosen from a hand, not drawn for the side. */
export function hasChosenCards({ game }: Session): boolean {
  return game.view.value?.hands.some((hand) => hand.role === "hand") ?? false;
}
