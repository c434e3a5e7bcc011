// Adding pieces to a draft, and moving them to another table. Each function alters the draft that it is given.
import { create } from "@bufbuild/protobuf";

import { type Draft, type DraftPiece, DraftPieceSchema } from "../../../generated/wire/draft_pb";
import type { SystemKit } from "../../../generated/wire/library_pb";
import { PointSchema, type Table, TableSchema } from "../../../generated/wire/table_pb";
import { INCH, type Spot } from "../../game/board/geometry";
import { freeName } from "./names";
import { canStandAt, type Footing, freeSpot, homeOf } from "./places";

// As limits::pieces_a_side, teams_a_side and cards_a_man.
export const MOST_PIECES = 200;
export const MOST_TEAMS = 50;
export const MOST_CARDS = 12;

const USUAL_TEAM = 3;

export function areMen(kit: SystemKit): boolean {
  return kit.piece === "man";
}

export function baseOf(draft: Draft, kit: SystemKit): number {
  const inches = Number(draft.settings.find(({ name }) => name.endsWith(".base"))?.value);
  return INCH * (inches > 0 ? inches : areMen(kit) ? 1 : 3);
}

function footingOf(draft: Draft, kit: SystemKit, side: number): Footing {
  const taken = draft.sides.flatMap(({ pieces }) => pieces.flatMap(({ at }) => at ?? []));
  return { table: draft.table ?? create(TableSchema), side, base: baseOf(draft, kit), taken };
}

/** In the order of their numbers. */
export function teamsOf(pieces: readonly DraftPiece[]): number[] {
  return [...new Set(pieces.map(({ team }) => team))].sort((one, other) => one - other);
}

export function freeTeam(pieces: readonly DraftPiece[]): number {
  const teams = teamsOf(pieces);
  let team = 1;
  while (teams.includes(team)) team++;
  return team;
}

/** Beside his team, or with a new team, a little way off from the others. */
export function addPiece(draft: Draft, kit: SystemKit, side: number, team: number, kind?: string): void {
  const pieces = draft.sides[side]?.pieces;
  if (!pieces || pieces.length >= MOST_PIECES) return;

  const footing = footingOf(draft, kit, side);
  const mate = pieces.find((piece) => piece.team === team);
  const gap = footing.base + (mate ? 2.4 : 6.4) * INCH;

  pieces.push(
    create(DraftPieceSchema, {
      name: freeName(draft, side, areMen(kit)),
      team,
      kind: kind ?? kit.kinds[0]?.name,
      at: freeSpot(footing, mate?.at ?? homeOf(footing), gap),
    }),
  );
}

/** Armed as the side's last team is. */
export function addTeam(draft: Draft, kit: SystemKit, side: number): void {
  const pieces = draft.sides[side]?.pieces ?? [];
  const last = pieces.filter(({ team }) => team === teamsOf(pieces).at(-1)).map(({ kind }) => kind);
  const usual = Array.from({ length: USUAL_TEAM }, (_, place) => kit.kinds[place === USUAL_TEAM - 1 ? 1 : 0]?.name);
  const team = freeTeam(pieces);

  for (const kind of last.length > 1 ? last : usual) addPiece(draft, kit, side, team, kind);
}

/** Zones, objectives and pieces keep their places in proportion, and a piece that cannot stand there steps aside. */
export function moveToTable(draft: Draft, kit: SystemKit, table: Table): void {
  const { width, depth, zones, objectives } = draft.table ?? table;
  const stretched = ({ x, y }: Spot): Spot => ({
    x: Math.round((x * table.width) / (width || 1)),
    y: Math.round((y * table.depth) / (depth || 1)),
  });

  for (const { outline } of [...zones, ...objectives]) {
    if (outline) outline.points = outline.points.map((point) => create(PointSchema, stretched(point)));
  }
  draft.table = { ...table, zones, objectives };

  const taken: Spot[] = [];
  draft.sides.forEach(({ pieces }, side) => {
    const footing = { table: draft.table ?? table, side, base: baseOf(draft, kit), taken };

    for (const piece of pieces) {
      const wanted = piece.at ? stretched(piece.at) : homeOf(footing);
      const spot = canStandAt(footing, wanted) ? wanted : freeSpot(footing, wanted, footing.base + 1);
      piece.at = create(PointSchema, spot);
      piece.onRoof = false;
      taken.push(spot);
    }
  });
}
