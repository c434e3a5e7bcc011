import type { Piece, Token } from "../../../generated/wire/parts_pb";
import type { PlacedPiece } from "../state/pieces";
import type { Camera } from "./camera";
import { type Box, boxAround, distance, sharedArea, type Spot } from "./geometry";

export const LEAST_BASE_PX = 30;
const LEAST_STAND_PX = 20;
const BADGE_RADIUS_PX = 10;

export function standsOf(piece: Piece): Token[] {
  return piece.tokens.filter((token) => token.role === "stand");
}

/** Of its base as drawn, in pixels: larger than scale when zoomed out. */
export function drawnRadius(piece: Piece, camera: Camera): number {
  const least = standsOf(piece).length > 0 ? LEAST_STAND_PX : LEAST_BASE_PX;
  return Math.max(piece.base * camera.framing.value.scale, least) / 2;
}

/** From the piece's middle to the middle of each of its stands, in pixels east. A single base has one, at 0. */
export function standOffsets(piece: Piece, camera: Camera): number[] {
  const count = Math.max(standsOf(piece).length, 1);
  return Array.from({ length: count }, (_, index) => (2 * index + 1 - count) * drawnRadius(piece, camera));
}

function standSpots(piece: PlacedPiece, camera: Camera): Spot[] {
  const { x, y } = camera.toScreen(piece.at);
  return standOffsets(piece, camera).map((east) => ({ x: x + east, y }));
}

/** They lie in pairs at the piece's east end, where they cannot be taken for those of a piece in contact with it. */
export function markersOf(piece: PlacedPiece, camera: Camera): { token: Token; spot: Spot; radius: number }[] {
  const markers = piece.tokens.filter((token) => token.role === "marker");
  const { x, y } = camera.toScreen(piece.at);
  const radius = drawnRadius(piece, camera) * (standsOf(piece).length > 0 ? 0.68 : 0.45);
  const east = x + drawnBox(piece, camera).width / 2 + radius / 3;

  // Many are heaped closer, so that they hide no neighbour.
  const spacing = radius * Math.min(1.3, 5.2 / markers.length);

  return markers.map((token, index) => {
    const south = markers.length > 1 ? ((index % 2) - 0.5) * radius * 1.4 : 0;
    return { token, radius, spot: { x: east + Math.floor(index / 2) * spacing, y: y + south } };
  });
}

export function drawnBox(piece: PlacedPiece, camera: Camera, margin = 0): Box {
  return boxAround(standSpots(piece, camera), drawnRadius(piece, camera) + margin);
}

/** The pieces whose bases come within `slack` pixels of a pixel, the nearest first. */
export function piecesNear(pixel: Spot, pieces: readonly PlacedPiece[], camera: Camera, slack: number): PlacedPiece[] {
  const gapTo = (piece: PlacedPiece): number =>
    Math.min(...standSpots(piece, camera).map((spot) => distance(spot, pixel))) - drawnRadius(piece, camera);
  return pieces.filter((piece) => gapTo(piece) <= slack).sort((one, other) => gapTo(one) - gapTo(other));
}

/** At whichever corner of its piece hides the least of the others; the north-west if it can. */
export function badgeBox(piece: PlacedPiece, pieces: readonly PlacedPiece[], camera: Camera): Box {
  const { x, y } = camera.toScreen(piece.at);
  const offset = drawnRadius(piece, camera);
  const halfWidth = drawnBox(piece, camera).width / 2;
  const others = pieces.filter((other) => other.id !== piece.id).map((other) => drawnBox(other, camera, -2));
  const hiddenBy = (box: Box): number => others.reduce((sum, other) => sum + sharedArea(box, other), 0);

  return [-offset, offset]
    .flatMap((down) =>
      [-halfWidth, halfWidth].map((across) => boxAround([{ x: x + across, y: y + down }], BADGE_RADIUS_PX)),
    )
    .reduce((best, corner) => (hiddenBy(corner) < hiddenBy(best) ? corner : best));
}
