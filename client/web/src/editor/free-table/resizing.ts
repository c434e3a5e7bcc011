// Changing a table's size and scale. Each function alters the draft that it is given.
import type { Draft } from "../../../generated/wire/draft_pb";
import type { SystemKit } from "../../../generated/wire/library_pb";
import type { Backdrop, Point, Table } from "../../../generated/wire/table_pb";
import { type Box, clamp, holds, INCH, inInches, type Size, type Spot } from "../../game/board/geometry";
import { canStandAt, freeSpot } from "../panels/places";
import { baseOf } from "../panels/recruiting";
import { place, pointOf } from "./parts";

// As a scenario's file allows.
export const SHORTEST_SIDE = 6 * INCH;
export const LONGEST_SIDE = 600 * INCH;
export const NARROWEST_ROAD = INCH / 2;
export const WIDEST_ROAD = 24 * INCH;

type Mapping = (spot: Spot) => Spot;

export function whyNoTable({ width, height }: Size): string | undefined {
  if (Math.min(width, height) >= SHORTEST_SIDE && Math.max(width, height) <= LONGEST_SIDE) return undefined;

  const range = `${SHORTEST_SIDE / INCH} to ${LONGEST_SIDE / INCH} inches`;
  return `That makes a table ${inInches(width)} by ${inInches(height)}. Its sides must be from ${range}.`;
}

export function boxOf({ corner, width, depth }: Backdrop): Box {
  return { x: corner?.x ?? 0, y: corner?.y ?? 0, width, height: depth };
}

function move(points: readonly Point[], mapping: Mapping): void {
  for (const point of points) Object.assign(point, pointOf(mapping(point)));
}

function groundPoints({ features, objectives }: Table): Point[] {
  return [...features, ...objectives.flatMap(({ outline }) => outline ?? [])].flatMap(({ points }) => points);
}

function sidePoints({ table, sides }: Draft, side: number): Point[] {
  const zone = table?.zones.find((zone) => zone.side === side)?.outline?.points ?? [];
  return [...zone, ...(sides[side]?.pieces.flatMap(({ at }) => at ?? []) ?? [])];
}

/** Whoever has come to be in a wall, in the water or on another's base steps aside. */
function makeRoom(draft: Draft, table: Table, kit: SystemKit, side: number): void {
  const taken = draft.sides[1 - side]?.pieces.flatMap(({ at }) => at ?? []) ?? [];
  const footing = { table, side, base: baseOf(draft, kit), taken };

  for (const piece of draft.sides[side]?.pieces ?? []) {
    if (!piece.at) continue;
    place(draft, piece, canStandAt(footing, piece.at) ? piece.at : freeSpot(footing, piece.at, footing.base + 1));
    taken.push(piece.at);
  }
}

/**
 * Makes that part of the ground the whole table. A side keeps its place among the terrain if it can, and otherwise
 * its place in proportion to the table.
 */
export function cutTable(draft: Draft, kit: SystemKit, box: Box): void {
  const { table } = draft;
  if (!table) return;

  const shift: Mapping = ({ x, y }) => ({ x: x - box.x, y: y - box.y });
  const [across, down] = [box.width / (table.width || 1), box.height / (table.depth || 1)];

  move(groundPoints(table), shift);
  if (table.backdrop) table.backdrop.corner = pointOf(shift(boxOf(table.backdrop)));
  [table.width, table.depth] = [Math.round(box.width), Math.round(box.height)];

  for (const side of draft.sides.keys()) {
    const points = sidePoints(draft, side);
    const stays = table.features.length > 0 && points.every((point) => holds(box, point));

    move(points, stays ? shift : ({ x, y }) => ({ x: x * across, y: y * down }));
    if (!stays) makeRoom(draft, table, kit, side);
  }
}

export function scalePicture(backdrop: Backdrop, factor: number, pivot: Spot): void {
  const { x, y, width, height } = boxOf(backdrop);

  backdrop.corner = pointOf({ x: pivot.x + (x - pivot.x) * factor, y: pivot.y + (y - pivot.y) * factor });
  [backdrop.width, backdrop.depth] = [Math.round(width * factor), Math.round(height * factor)];
}

/** The table, its picture and all that is on it. */
export function scaleTable(draft: Draft, kit: SystemKit, factor: number): void {
  const { table } = draft;
  if (!table) return;

  const points = [...groundPoints(table), ...draft.sides.flatMap((_, side) => sidePoints(draft, side))];
  move(points, ({ x, y }) => ({ x: x * factor, y: y * factor }));
  [table.width, table.depth] = [Math.round(table.width * factor), Math.round(table.depth * factor)];
  if (table.backdrop) scalePicture(table.backdrop, factor, { x: 0, y: 0 });

  for (const road of table.features.filter(({ width }) => width > 0)) {
    road.width = clamp(Math.round(road.width * factor), NARROWEST_ROAD, WIDEST_ROAD);
  }
  if (factor < 1) draft.sides.forEach((_, side) => makeRoom(draft, table, kit, side));
}
