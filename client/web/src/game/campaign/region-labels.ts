// Where the words on a campaign's map lie, in pixels: a region's name above its forces, and its rules below them.
import type { AreaShape } from "../../scenery/areas/shapes";
import { type Box, boxAround, centreOf, INCH, sharedArea, type Spot } from "../board/geometry";
import { drawnBox } from "../board/piece-size";
import { textWidth } from "../board/text-width";
import type { Session } from "../session";
import type { PlacedPiece } from "../state/pieces";
import { headWidth, NAME_LINE_PX, nameLines, POINTS_PX } from "./region-name";

// Any smaller, and a name is wider than its region.
const LEAST_SCALE_FOR_NAMES = 7.5 / INCH;

const LINE_PX = 22;
const STRENGTH = { width: 35, height: 18, overlap: 6, margin: 4 };

export interface RegionLabel {
  readonly shape: AreaShape;
  /** Of its points, followed by its name if there is room. */
  readonly head: Box;
  readonly name: readonly string[];
  readonly caption?: Box;
}

export function regionsAreNamed({ camera }: Session): boolean {
  return camera.framing.value.scale >= LEAST_SCALE_FOR_NAMES;
}

/** A campaign is planned on the whole map, so the camera follows the play only on a screen too small for that. */
export function wholeMapIfLegible({ isCampaign, game, camera }: Session): Spot[] | undefined {
  const table = isCampaign.value ? game.snapshot.value?.table : undefined;
  if (!table) return undefined;

  const { width, height } = camera.screen.value;
  const legible = Math.min(width / table.width, height / table.depth) >= LEAST_SCALE_FOR_NAMES;
  return legible
    ? [
        { x: 0, y: 0 },
        { x: table.width, y: table.depth },
      ]
    : undefined;
}

function strengthOf({ game }: Session, piece: PlacedPiece): string | undefined {
  return game.sheet(piece.id)?.stats.find(({ role }) => role === "meter")?.text;
}

/** Below the force, unless it is in the upper row of a battle. */
function strengthBox(session: Session, piece: PlacedPiece): Box {
  const { width, height, overlap } = STRENGTH;
  const figure = drawnBox(piece, session.camera);
  const upper = session.standing.value.some(({ area, at }) => area === piece.area && at.y > piece.at.y + INCH);
  const y = upper ? figure.y - height + overlap / 2 : figure.y + figure.height - overlap;
  return { x: centreOf(figure).x - width / 2, y, width, height };
}

/** On a small map, one that would lie on another is left out. The selected force's never is. */
export function strengthLabels(session: Session): { id: number; text: string; box: Box }[] {
  const isSelected = ({ id }: PlacedPiece): number => Number(id === session.selection.piece.value);
  const labels: { id: number; text: string; box: Box }[] = [];

  for (const piece of [...session.standing.value].sort((one, other) => isSelected(other) - isSelected(one))) {
    const [text, box] = [strengthOf(session, piece), strengthBox(session, piece)];
    const isClear = labels.every((other) => sharedArea(other.box, box) <= STRENGTH.height * STRENGTH.margin);
    if (text && isClear) labels.push({ id: piece.id, text, box });
  }
  return labels;
}

function labelOf(session: Session, shape: AreaShape): RegionLabel {
  const middle = session.camera.toScreen(shape.centre);

  // A force that is still marching in must not drag the name along its way.
  const arrived = session.standing.value.filter(
    ({ area, at }) => area === shape.area.id && Math.hypot(at.x - shape.centre.x, at.y - shape.centre.y) < 4 * INCH,
  );
  const taken = [
    boxAround([middle], 0),
    ...arrived.map((piece) => drawnBox(piece, session.camera, 4)),
    ...arrived.filter((piece) => strengthOf(session, piece)).map((piece) => strengthBox(session, piece)),
  ];
  const top = Math.min(...taken.map(({ y }) => y));
  const bottom = Math.max(...taken.map(({ y, height }) => y + height));
  const line = (y: number, width: number): Box => ({ x: middle.x - width / 2, y, width, height: LINE_PX });

  if (!regionsAreNamed(session)) return { shape, head: line(top - LINE_PX, POINTS_PX), name: [] };

  const areas = session.areas.value.map(({ area }) => area);
  const name = nameLines(shape.area, areas, session.camera.framing.value.scale);
  const height = LINE_PX + (name.length - 1) * NAME_LINE_PX;
  return {
    shape,
    name,
    head: { ...line(top - height, headWidth(name)), height },
    caption: line(bottom, textWidth(shape.area.caption, 15)),
  };
}

export function regionLabels(session: Session): RegionLabel[] {
  return session.isCampaign.value ? session.areas.value.map((shape) => labelOf(session, shape)) : [];
}
