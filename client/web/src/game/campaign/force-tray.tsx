import "./campaign.css";

import type { JSX } from "preact";

import type { Piece } from "../../../generated/wire/parts_pb";
import { bringIntoView } from "../../ui/bring-into-view";
import { Icon } from "../../ui/icon";
import type { Session } from "../session";
import { isActive, isGone } from "../state/pieces";

interface ForcesProps {
  session: Session;
  onPick: (piece: Piece) => void;
}

function ForceCard({ session, piece, onPick }: ForcesProps & { piece: Piece }): JSX.Element {
  const { caption, stats = [] } = session.game.sheet(piece.id) ?? {};
  const strength = stats.find(({ role }) => role === "meter");
  const order = isActive(piece) ? undefined : stats.find(({ role }) => role === "order");
  const selected = session.selection.piece.value === piece.id;

  return (
    <button
      ref={selected ? bringIntoView : undefined}
      class={`paper force-card side-${piece.side}`}
      aria-current={selected}
      disabled={isGone(piece)}
      onClick={() => onPick(piece)}
    >
      <b class="force-name">{piece.name}</b>
      {strength && (
        <span class="row force-meter">
          <span class="visually-hidden">{strength.label}</span>
          {strength.text}
          <i class="meter" style={{ "--full": `${(100 * strength.value) / Math.max(strength.most, 1)}%` }} />
        </span>
      )}
      {order ? (
        <span class="force-order">
          <Icon name="tick" /> {order.text}
        </span>
      ) : (
        <span class="quiet">{caption}</span>
      )}
    </button>
  );
}

/** A side's forces at a glance, each with its strength and its order. */
export function ForceCards({ session, onPick }: ForcesProps): JSX.Element {
  const { game, selection } = session;
  const side = game.piece(selection.piece.value)?.side ?? game.eyes.value ?? game.ownSides.value[0] ?? 0;

  return (
    <>
      {game.pieces.value
        .filter((piece) => piece.side === side)
        .map((piece) => (
          <ForceCard key={piece.id} session={session} piece={piece} onPick={onPick} />
        ))}
    </>
  );
}
