// Which words lie on the table, in the order in which they claim their places.
import { BlankKind } from "../../../generated/wire/order_pb";
import type { Mark } from "../../../generated/wire/parts_pb";
import type { Objective, Table } from "../../../generated/wire/table_pb";
import { onLiftedRoofs } from "../../scenery/scenery";
import { whose } from "../company/seating";
import { legalOptions, pieceIn } from "../orders/answers";
import { blankFor } from "../orders/draft";
import type { Session } from "../session";
import type { Camera } from "./camera";
import { areaTags, pointedAreaTags } from "./area-tags";
import { between, type Box, boxAround, distance, INCH, inInches, onArc, type Spot } from "./geometry";
import type { Bearing } from "./label-layout";
import { lastSightings } from "./last-seen";
import { drawnBox } from "./piece-size";

export type TagLook = "dark" | "measure" | "paper" | "brass" | "big" | "danger" | "faint";

export interface Tag {
  readonly text: string;
  readonly look: TagLook;
  /** What it labels, in pixels. */
  readonly subject: Box;
  readonly bearings: readonly Bearing[];
  readonly optional?: boolean;
  /** The piece that it labels, and whether a click on the tag picks that piece. */
  readonly piece?: number;
  readonly picks?: boolean;
  /** The area that it labels. A click on the tag is a click on that, wherever the tag lies. */
  readonly area?: number;
  /** The side whose mark it carries. */
  readonly side?: number;
}

const AROUND: readonly Bearing[] = ["above", "below", "left", "right"];
const RINGED = 12;

// Any smaller, and an objective's name is wider than the ground around it.
const LEAST_SCALE_FOR_NAMES = 9 / INCH;
const LEAST_WIDTH_FOR_NAMES = 520;

function onPiece(session: Session, id: number, text: string, look: TagLook, picks = false): Tag[] {
  const piece = session.standing.value.find((candidate) => candidate.id === id);
  if (!piece || !text) return [];

  const subject = drawnBox(piece, session.camera, look === "brass" || look === "big" ? RINGED : 3);
  return [{ text, look, subject, bearings: AROUND, piece: id, picks }];
}

function onSpot(session: Session, spot: Spot, text: string, bearings: readonly Bearing[], margin: number): Tag {
  return { text, look: "measure", subject: boxAround([session.camera.toScreen(spot)], margin), bearings };
}

function onMark(session: Session, mark: Mark): Tag[] {
  const first = mark.points[0];
  const last = mark.points.at(-1);

  if (!mark.label) return [];
  if (!first || !last) return onPiece(session, mark.piece, mark.label, mark.role === "danger" ? "danger" : "paper");
  if (mark.points.length === 2 && mark.role !== "route") {
    const middle = (mark.role === "throw" ? onArc : between)(first, last, 0.5);
    return [onSpot(session, middle, mark.label, ["on", ...AROUND], 10)];
  }
  return [onSpot(session, last, mark.label, AROUND, mark.role === "landing" ? 6 : 16)];
}

/** Every legal target wears its chance, and the one aimed at wears it large. */
function orderTags(session: Session): Tag[] {
  const preview = session.builder.draft.value?.preview;
  const order = session.pieceOrder.value;
  const marked = new Set(preview?.marks.filter((mark) => mark.points.length === 0).map((mark) => mark.piece));
  const aimed = preview?.total && !marked.has(preview.target) ? preview.target : 0;

  const others = legalOptions(order && blankFor(order, BlankKind.PIECE)).flatMap((option) => {
    const id = pieceIn(option.answer) ?? 0;
    return id === aimed || marked.has(id) ? [] : onPiece(session, id, option.badge || option.label, "paper", true);
  });
  return [...onPiece(session, aimed, preview?.total ?? "", "big", true), ...others];
}

function toolTags(session: Session): Tag[] {
  const tape = session.tools.tape.value;
  if (tape && session.tools.inHand.value === "ruler") {
    return [onSpot(session, between(tape.from, tape.to, 0.5), inInches(distance(tape.from, tape.to)), AROUND, 8)];
  }
  return session.tools.sight.value?.seen.flatMap((seen) => onPiece(session, seen.piece, seen.text, "paper")) ?? [];
}

export function namedObjective({ name, points }: Objective): string {
  return `${name} · ${points} VP`;
}

export function objectiveWords(objective: Objective, { framing, screen }: Camera): string {
  const named = framing.value.scale >= LEAST_SCALE_FOR_NAMES && screen.value.width >= LEAST_WIDTH_FOR_NAMES;
  return named ? namedObjective(objective) : `${objective.points} VP`;
}

function objectiveTags(session: Session, table: Table): Tag[] {
  return table.objectives.flatMap((objective, index) => {
    const corners = objective.outline?.points.map((point) => session.camera.toScreen(point)) ?? [];
    const side = session.game.view.value?.holdings[index]?.side;
    const text = objectiveWords(objective, session.camera);
    return corners.length > 0
      ? [{ text, look: "dark", subject: boxAround(corners), bearings: AROUND, side, optional: true }]
      : [];
  });
}

function roofTags(session: Session, table: Table): Tag[] {
  return onLiftedRoofs(table, session.standing.value).flatMap(({ id }) => onPiece(session, id, "Roof", "dark"));
}

function sightingTags(session: Session): Tag[] {
  return lastSightings(session).flatMap((piece) => {
    const subject = drawnBox(piece, session.camera, 3);
    return piece.name ? [{ text: piece.name, look: "faint", subject, bearings: AROUND, optional: true }] : [];
  });
}

function nameAndOwner({ game }: Session, id: number): string {
  const piece = game.piece(id);
  return piece ? [piece.name, whose(game, piece)].filter(Boolean).join(" · ") : "";
}

function nameOf(session: Session, id: number): string {
  return session.game.piece(id)?.name ?? "";
}

/** Those that stay put while the mouse moves. */
export function steadyTags(session: Session, table: Table): Tag[] {
  const chosen =
    session.tools.looker.value || (session.builder.draft.value?.offer.piece ?? session.selection.piece.value);
  const marks = session.builder.draft.value?.preview?.marks ?? [];
  const acting = [...orderTags(session), ...onPiece(session, chosen, nameOf(session, chosen), "brass")];

  return [
    ...(session.playback.rolling.value ? [] : acting),
    ...marks.flatMap((mark) => onMark(session, mark)),
    ...roofTags(session, table),
    ...objectiveTags(session, table),
    ...sightingTags(session),
    ...areaTags(session),
  ];
}

/** Those that follow the mouse. They are placed last, so that they push no other about. */
export function passingTags(session: Session): Tag[] {
  const pointedAt = session.pointedAt.value;
  const named = pointedAt === session.selection.piece.value ? 0 : pointedAt;
  const marks = session.hover.draft.value?.preview?.marks ?? [];

  return [
    ...toolTags(session),
    ...marks.flatMap((mark) => onMark(session, mark)),
    ...onPiece(session, named, nameAndOwner(session, named), "dark"),
    ...(pointedAt ? [] : pointedAreaTags(session)),
  ];
}
