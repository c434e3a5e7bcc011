import type { JSX } from "preact";

import type { Piece } from "../../../generated/wire/parts_pb";
import { SideMark } from "../../ui/side-mark";
import { AllHands } from "../panels/cards";
import { DataSheet } from "../panels/data-sheet";
import { pickFromSheet } from "../panels/tray";
import type { Session } from "../session";

export function Forces({ session }: { session: Session }): JSX.Element {
  const { game } = session;

  function pick(piece: Piece): void {
    session.dialog.value = undefined;
    pickFromSheet(session, piece);
  }

  return (
    <div class="stack">
      {game.snapshot.value?.scenario?.sides.map(({ name }, side) => (
        <div class="force">
          <h3 class="row">
            <SideMark side={side} />
            {name}
          </h3>
          <div class="sheet-grid">
            {game.pieces.value.map(
              (piece) =>
                piece.side === side && <DataSheet session={session} piece={piece} onPick={() => pick(piece)} />,
            )}
          </div>
        </div>
      ))}
      <AllHands session={session} />
    </div>
  );
}
