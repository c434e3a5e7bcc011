import "./cards.css";

import type { JSX } from "preact";

import type { Card, Hand } from "../../../generated/wire/parts_pb";
import { SideMark } from "../../ui/side-mark";
import type { Session } from "../session";
import { StatLine } from "./data-sheet";

const FACELESS = ["back", "deck", "slot"];

// A longer face is a name, and is printed smaller.
const LONGEST_FIGURE = 2;

function CardView({ card }: { card: Card }): JSX.Element {
  const faceUp = !FACELESS.includes(card.role);

  return (
    <div class={`card card-${card.role} side-${card.side} ${faceUp ? "paper" : ""}`}>
      <span>{card.title}</span>{" "}
      <strong class={card.face.length > LONGEST_FIGURE ? "card-words" : ""}>{card.face}</strong>{" "}
      <span class={faceUp ? "card-caption quiet" : "card-caption"}>{card.caption}</span>
      {card.lines.map((line) => (
        <StatLine stat={line} />
      ))}
    </div>
  );
}

export function HandView({ hand }: { hand: Hand }): JSX.Element {
  return (
    <div class="hand" role="group" aria-label={hand.title}>
      {hand.cards.map((card) => (
        <CardView card={card} />
      ))}
    </div>
  );
}

export function AllHands({ session }: { session: Session }): JSX.Element {
  return (
    <div class="hands">
      {session.game.view.value?.hands.map((hand) => (
        <div key={hand.id}>
          <h3 class="row">
            <SideMark side={hand.side} />
            {hand.title}
          </h3>
          <HandView hand={hand} />
        </div>
      ))}
    </div>
  );
}
