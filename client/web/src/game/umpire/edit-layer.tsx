import { create } from "@bufbuild/protobuf";
import type { JSX } from "preact";

import { PointSchema } from "../../../generated/wire/table_pb";
import { type Box, crossAt, pathThrough, type Spot } from "../board/geometry";
import { EdgedLine } from "../board/marks";
import { PieceFigure } from "../board/piece-layer";
import { drawnBox } from "../board/piece-size";
import type { Session } from "../session";
import { isOnTable, type PlacedPiece } from "../state/pieces";
import type { Place } from "./piece-edits";

function spotOf({ areas }: Session, place: Place | undefined): Spot | undefined {
  return place?.case === "area" ? areas.value.find(({ area }) => area.id === place.value)?.centre : place?.value;
}

/** The piece that is being edited, as it would stand. A new one borrows the looks of a comrade. */
function proposalOf(session: Session): { from?: Spot; at: Spot; ghost?: PlacedPiece } | undefined {
  const { game, desk } = session;
  const subject = desk.edits.subject.value;
  const { place, typed } = desk.edits.changes.value;

  const piece = game.piece(subject?.piece ?? 0);
  const model = piece ?? session.standing.value.find(({ side }) => side === subject?.side);
  const from = piece && isOnTable(piece) ? piece.at : undefined;
  const at = spotOf(session, place) ?? (typed.facing ? from : undefined);
  if (!at) return undefined;

  const facing = Number(typed.facing ?? NaN);
  const ghost = model && {
    ...model,
    at: create(PointSchema, at),
    facing: Number.isFinite(facing) ? facing : model.facing,
  };
  return { from, at, ghost };
}

/** What the edit draws on the table, for labels to keep clear of. */
export function editBoxes(session: Session): Box[] {
  const ghost = session.tools.inHand.value === "edit" && proposalOf(session)?.ghost;
  return ghost ? [drawnBox(ghost, session.camera)] : [];
}

export function EditLayer({ session }: { session: Session }): JSX.Element | null {
  const { camera } = session;
  const proposal = proposalOf(session);
  if (!proposal) return null;

  const { from, at, ghost } = proposal;
  const to = camera.toScreen(at);

  return (
    <g aria-hidden="true">
      {from && <EdgedLine kind="route" d={pathThrough([camera.toScreen(from), to])} />}
      <EdgedLine kind="landing" d={crossAt(to)} />
      {ghost && (
        <g class="ghost">
          <PieceFigure piece={ghost} camera={camera} />
        </g>
      )}
    </g>
  );
}
