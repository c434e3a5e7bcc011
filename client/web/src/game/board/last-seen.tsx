import { create } from "@bufbuild/protobuf";
import type { JSX } from "preact";

import { PieceSchema } from "../../../generated/wire/parts_pb";
import type { Session } from "../session";
import { isOnTable, type PlacedPiece } from "../state/pieces";
import { PieceFigure } from "./piece-layer";

/** Each last sighting as a piece, with its label for a name. The view need not hold the piece itself. */
export function lastSightings({ game, standing }: Session): PlacedPiece[] {
  const marks = game.view.value?.marks.filter(({ role }) => role === "last-seen") ?? [];
  const base = game.pieces.value[0]?.base;
  const enemy = (game.eyes.value ?? game.ownSides.value[0]) === 0 ? 1 : 0;

  return marks
    .filter((mark) => !standing.value.some(({ id }) => id === mark.piece))
    .map(({ piece: id, label: name, figure, facing, points: [at] }) => {
      const side = game.company.value?.commands.find(({ pieces }) => pieces.includes(id))?.side ?? enemy;
      return create(PieceSchema, { id, side, name, figure, facing, at, base });
    })
    .filter(isOnTable);
}

export function LastSeenLayer({ session }: { session: Session }): JSX.Element {
  return (
    <g>
      {lastSightings(session).map((piece) => (
        <g key={piece.id} class="last-seen" role="img" aria-label={`Last sighting: ${piece.name}`}>
          <PieceFigure piece={piece} camera={session.camera} />
        </g>
      ))}
    </g>
  );
}
