import type { Piece } from "../../../generated/wire/parts_pb";
import type { PlacedPiece } from "../state/pieces";
import type { Camera } from "./camera";
import { type Box, boxAround, distance, sharedArea, type Spot } from "./geometry";

const LEAST_BASE_PX = 30;
const BADGE_RADIUS_PX = 10;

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

/** At whichever corner of its piece hides the least of the others; the north-west if it can. */
export function badgeBox(piece: PlacedPiece, pieces: readonly PlacedPiece[], camera: Camera): Box {
  const { x, y } = camera.toScreen(piece.at);
  const offset = drawnRadius(piece, camera);
  const others = pieces.filter((other) => other.id !== piece.id).map((other) => drawnBox(other, camera, -2));
  const hiddenBy = (box: Box): number => others.reduce((sum, other) => sum + sharedArea(box, other), 0);

  return [-offset, offset]
    .flatMap((down) => [-offset, offset].map((across) => boxAround([{ x: x + across, y: y + down }], BADGE_RADIUS_PX)))
    .reduce((best, corner) => (hiddenBy(corner) < hiddenBy(best) ? corner : best));
}
