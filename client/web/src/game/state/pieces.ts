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

/** The id after `current`, or before it, going round. */
export function neighbour(ids: readonly number[], current: number | undefined, step: number): number {
  const index = ids.indexOf(current ?? 0);
  return (index < 0 ? ids.at(step > 0 ? 0 : -1) : ids.at((index + step) % ids.length)) ?? 0;
}
