import type { JSX } from "preact";

import { Icon } from "../../ui/icon";
import { Figure } from "../../ui/piece-art";
import { whose } from "../company/seating";
import { mayTry, pickPiece } from "../input/commands";
import { DataSheet } from "../panels/data-sheet";
import type { Session } from "../session";

/** The half of the table that the piece is not in. */
function awayFrom(session: Session, id: number): string {
  const at = session.game.piece(id)?.at;
  const low = at && session.camera.toScreen(at).y > session.camera.screen.value.height / 2;
  return low ? "popover-high" : "popover-low";
}

function CloseButton({ session }: { session: Session }): JSX.Element {
  return (
    <button class="square plain" aria-label="Close" onClick={() => session.backOut()}>
      <Icon name="close" />
    </button>
  );
}

function Huddle({ session, ids }: { session: Session; ids: readonly number[] }): JSX.Element {
  return (
    <div class={`popover huddle ${awayFrom(session, ids[0] ?? 0)}`} role="group" aria-label="Which one?">
      <b>Which one?</b>
      {ids
        .flatMap((id) => session.game.piece(id) ?? [])
        .map((piece) => (
          <button onClick={() => pickPiece(session, piece.id, "preview")}>
            <Figure figure={piece.figure} side={piece.side} facing={piece.facing} size={40} />
            {piece.name}
          </button>
        ))}
      <CloseButton session={session} />
    </div>
  );
}

/** What floats over the table for a moment: a piece's data sheet, or a choice among close pieces. */
export function Popovers({ session }: { session: Session }): JSX.Element | null {
  const piece = session.game.piece(session.inspected.value);

  if (session.huddle.value.length > 0) return <Huddle session={session} ids={session.huddle.value} />;
  if (!piece) return null;
  const owner = whose(session.game, piece);

  return (
    <div class={`popover inspector ${awayFrom(session, piece.id)}`} role="status">
      <DataSheet session={session} piece={piece} />
      <div class="row">
        <p class="grow">
          <b>{session.game.sideName(piece.side)}:</b> {piece.text}
          {owner && ` (${owner})`}
        </p>
        <CloseButton session={session} />
      </div>
      {mayTry(session, piece) && (
        <button onClick={() => void session.tryOut(piece.id)}>Try out its moves and odds</button>
      )}
      {session.game.isUmpire.value && !session.game.view.value?.result && (
        <button onClick={() => session.desk.edit(piece.id)}>Move, change or remove it</button>
      )}
    </div>
  );
}
