import type { Event } from "../../../generated/wire/event_pb";
import type { Piece } from "../../../generated/wire/parts_pb";
import type { Spot } from "../board/geometry";

export type PlacedPiece = Piece & { readonly at: Spot };

export function isGone(piece: Piece): boolean {
  return piece.roles.includes("gone");
}

export function isActive(piece: Piece): boolean {
  return piece.roles.includes("active");
}

export function isOnTable(piece: Piece): piece is PlacedPiece {
  return piece.at !== undefined && !isGone(piece);
}

/** The pieces that belong with this one, itself among them. */
export function teamOf(piece: Piece, pieces: readonly Piece[]): Piece[] {
  return pieces.filter((other) => other.side === piece.side && other.badge === piece.badge);
}

/** A piece that can act. Once all have done, it is the last of the side that did, so that his team stays in view. */
export function pieceActing(pieces: readonly Piece[], events: readonly Event[], side: number): Piece | undefined {
  const living = pieces.filter((piece) => !isGone(piece));
  const ofSide = living.filter((piece) => piece.side === side);
  const lastActor = events.findLast((event) => event.side === side && event.actor !== 0)?.actor;

  // With hidden movement, none of that side may be in sight.
  return living.find(isActive) ?? ofSide.find((piece) => piece.id === lastActor) ?? ofSide[0] ?? living[0];
}

/** The id after `current`, or before it, going round. */
export function neighbour(ids: readonly number[], current: number | undefined, step: number): number {
  const index = ids.indexOf(current ?? 0);
  return (index < 0 ? ids.at(step > 0 ? 0 : -1) : ids.at((index + step) % ids.length)) ?? 0;
}
