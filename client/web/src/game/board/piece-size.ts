import type { Piece } from "../../../generated/wire/parts_pb";
import type { PlacedPiece } from "../state/pieces";
import type { Camera } from "./camera";
import { type Box, boxAround, distance, type Spot } from "./geometry";

const LEAST_BASE_PX = 28;

/** Of its base as drawn, in pixels: larger than scale when zoomed out. */
export function drawnRadius(piece: Piece, camera: Camera): number {
  return Math.max(piece.base * camera.framing.value.scale, LEAST_BASE_PX) / 2;
}

export function drawnBox(piece: PlacedPiece, camera: Camera, margin = 0): Box {
  return boxAround([camera.toScreen(piece.at)], drawnRadius(piece, camera) + margin);
}

/** The pieces whose bases come within `slack` pixels of a pixel, the nearest first. */
export function piecesNear(pixel: Spot, pieces: readonly PlacedPiece[], camera: Camera, slack: number): PlacedPiece[] {
  const gapTo = (piece: PlacedPiece): number => distance(camera.toScreen(piece.at), pixel) - drawnRadius(piece, camera);
  return pieces.filter((piece) => gapTo(piece) <= slack).sort((one, other) => gapTo(one) - gapTo(other));
}
