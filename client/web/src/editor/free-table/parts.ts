// The parts of a free table as shapes, and the changes to them. What takes a draft to change alters it in place.
import { create } from "@bufbuild/protobuf";
import { signal } from "@preact/signals";

import { type Draft, type DraftPiece, type Subject, SubjectKind } from "../../../generated/wire/draft_pb";
import type { SystemKit } from "../../../generated/wire/library_pb";
import {
  type Feature,
  ObjectiveSchema,
  type Outline,
  OutlineSchema,
  type Point,
  PointSchema,
  TerrainKind,
  ZoneSchema,
} from "../../../generated/wire/table_pb";
import { distance, INCH, type Spot } from "../../game/board/geometry";
import { contains } from "../../scenery/geometry";
import type { Shape } from "../layout";
import { freeName } from "../panels/names";
import { MOST_PIECES } from "../panels/recruiting";
import { subject } from "../state/subjects";
import { isLine, terrainOf } from "./terrain";

// As limits::objectives.
const MOST_OBJECTIVES = 50;
const WALL_WIDTH = INCH / 2;

/** Whether a piece that is dragged takes its team along. */
export const movesTeam = signal(false);

export function pointOf({ x, y }: Spot): Point {
  return create(PointSchema, { x: Math.round(x), y: Math.round(y) });
}

export function outlineOf(points: readonly Spot[]): Outline {
  return create(OutlineSchema, { points: points.map(pointOf) });
}

export function pieceOf(draft: Draft, { kind, side = 0, index }: Subject): DraftPiece | undefined {
  return kind === SubjectKind.PIECE ? draft.sides[side]?.pieces[index] : undefined;
}

export function nameOfSide(draft: Draft, side: number): string {
  return draft.sides[side]?.name || `Side ${side + 1}`;
}

export function figureOf(kit: SystemKit, kind: string | undefined): string {
  return (kit.kinds.find(({ name }) => name === kind) ?? kit.kinds[0])?.role ?? "";
}

export function buildingAt(draft: Draft, at: Spot | undefined): Feature | undefined {
  return at && draft.table?.features.find(({ kind, points }) => kind === TerrainKind.BUILDING && contains(points, at));
}

export function sameOutline(one: readonly Spot[], other: readonly Spot[] = []): boolean {
  return one.length === other.length && one.every((point, index) => distance(point, other[index] ?? point) === 0);
}

export function shapesOf(draft: Draft, base: number): Shape[] {
  const { features = [], objectives = [], zones = [] } = draft.table ?? {};

  const shapes: Shape[] = [
    ...draft.sides.flatMap(({ pieces }, side) =>
      pieces.map(
        ({ name, at }, index): Shape => ({
          subject: subject(SubjectKind.PIECE, index, side),
          name: name || "Unnamed",
          form: "spot",
          points: at ? [at] : [],
          width: base,
        }),
      ),
    ),
    ...features.map(
      ({ kind, name, points, width }, index): Shape => ({
        subject: subject(SubjectKind.FEATURE, index),
        name: name || (terrainOf(kind)?.name ?? "Terrain"),
        form: isLine(kind) ? "line" : "outline",
        points,
        width: isLine(kind) ? width || WALL_WIDTH : 0,
      }),
    ),
    ...objectives.map(
      ({ name, outline }, index): Shape => ({
        subject: subject(SubjectKind.OBJECTIVE, index),
        name: name || "Objective",
        form: "outline",
        points: outline?.points ?? [],
        hollow: true,
      }),
    ),
    ...zones.map(
      ({ side, outline }, index): Shape => ({
        subject: subject(SubjectKind.ZONE, index, side),
        name: `${nameOfSide(draft, side)}’s set-up zone`,
        form: "outline",
        points: outline?.points ?? [],
        hollow: true,
      }),
    ),
  ];
  return shapes.filter(({ points }) => points.length > 0);
}

/** A zone takes along the men in it, and a man perhaps his team. */
export function companions(draft: Draft, leader: Subject): Subject[] {
  const piece = pieceOf(draft, leader);
  const zone = leader.kind === SubjectKind.ZONE ? draft.table?.zones[leader.index]?.outline : undefined;

  const follows = (other: DraftPiece): boolean =>
    piece
      ? movesTeam.value && other !== piece && other.team === piece.team
      : !!zone && !!other.at && contains(zone.points, other.at);

  return (draft.sides[leader.side ?? 0]?.pieces ?? []).flatMap((other, index) =>
    follows(other) ? [subject(SubjectKind.PIECE, index, leader.side)] : [],
  );
}

export function place(draft: Draft, piece: DraftPiece, at: Spot): void {
  piece.at = pointOf(at);
  piece.onRoof &&= buildingAt(draft, at)?.flatRoof ?? false;
}

export function reshape(draft: Draft, shaped: Subject, points: Spot[]): void {
  const { features = [], objectives = [], zones = [] } = draft.table ?? {};
  const piece = pieceOf(draft, shaped);
  const feature = shaped.kind === SubjectKind.FEATURE ? features[shaped.index] : undefined;
  const outlined = (shaped.kind === SubjectKind.ZONE ? zones : objectives)[shaped.index];

  if (piece) {
    if (points[0]) place(draft, piece, points[0]);
  } else if (feature) {
    // An objective that is this building stays so.
    for (const objective of objectives) {
      if (sameOutline(feature.points, objective.outline?.points)) objective.outline = outlineOf(points);
    }
    feature.points = points.map(pointOf);
  } else if (outlined) {
    outlined.outline = outlineOf(points);
  }
}

export function remove(draft: Draft, { kind, side = 0, index }: Subject): void {
  const lists: Partial<Record<SubjectKind, unknown[]>> = {
    [SubjectKind.FEATURE]: draft.table?.features,
    [SubjectKind.OBJECTIVE]: draft.table?.objectives,
    [SubjectKind.ZONE]: draft.table?.zones,
    [SubjectKind.PIECE]: draft.sides[side]?.pieces,
  };
  lists[kind]?.splice(index, 1);
}

export function whyNoMore(draft: Draft, { kind, side = 0 }: Subject): string | undefined {
  if (kind === SubjectKind.ZONE) return "A side has only one set-up zone.";
  if (kind === SubjectKind.OBJECTIVE && (draft.table?.objectives.length ?? 0) >= MOST_OBJECTIVES) {
    return `A table can have ${MOST_OBJECTIVES} objectives at most.`;
  }
  if (kind === SubjectKind.PIECE && (draft.sides[side]?.pieces.length ?? 0) >= MOST_PIECES) {
    return `A side can have ${MOST_PIECES} pieces at most.`;
  }
  return undefined;
}

export function addObjective(draft: Draft, points: readonly Spot[], wantedName = "", worth = 1): Subject {
  const objectives = draft.table?.objectives ?? [];

  let name = wantedName;
  for (let number = 1; name === "" || objectives.some((other) => other.name === name); number++) {
    name = `Objective ${number}`;
  }
  objectives.push(create(ObjectiveSchema, { name, points: worth, outline: outlineOf(points) }));
  return subject(SubjectKind.OBJECTIVE, objectives.length - 1);
}

export function setZone(draft: Draft, side: number, points: readonly Spot[]): Subject | undefined {
  if (!draft.table) return undefined;

  const zone = create(ZoneSchema, { side, outline: outlineOf(points) });
  const others = draft.table.zones.filter((other) => other.side !== side);
  draft.table.zones = side === 0 ? [zone, ...others] : [...others, zone];
  return subject(SubjectKind.ZONE, draft.table.zones.indexOf(zone), side);
}

export function duplicate(draft: Draft, original: Subject, points: Spot[], ofMen: boolean): Subject {
  const { features = [], objectives = [] } = draft.table ?? {};
  const { kind, side = 0, index } = original;
  const [piece, pieces] = [pieceOf(draft, original), draft.sides[side]?.pieces];

  if (piece && pieces && points[0]) {
    const copy = { ...piece, name: freeName(draft, side, ofMen) };
    place(draft, copy, points[0]);
    return subject(kind, pieces.push(copy) - 1, side);
  }

  const feature = kind === SubjectKind.FEATURE ? features[index] : undefined;
  if (feature) return subject(kind, features.push({ ...feature, name: "", points: points.map(pointOf) }) - 1);
  return addObjective(draft, points, "", objectives[index]?.points);
}
