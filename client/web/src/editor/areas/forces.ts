// A campaign's forces. Each function that is given a draft to change alters it.
import { create } from "@bufbuild/protobuf";

import { type Draft, type DraftPiece, DraftPieceSchema } from "../../../generated/wire/draft_pb";
import type { SystemKit } from "../../../generated/wire/library_pb";
import type { Area } from "../../../generated/wire/table_pb";
import type { Spot } from "../../game/board/geometry";
import { areasOf } from "./edits";
import { REGIMENTS, unusedName } from "./names";

// As a scenario's file allows, and as many as a region holds by the book.
export const MOST_FORCES = 12;
const USUAL_IN_REGION = 2;

export const FORCE_WIDTH = 240;

export interface PlacedForce {
  force: DraftPiece;
  side: number;
  index: number;
  at: Spot;
}

/** Those that have a region, side by side in its middle. */
export function placedForces(draft: Draft): PlacedForce[] {
  const all = draft.sides.flatMap(({ pieces }, side) => pieces.map((force, index) => ({ force, side, index })));

  return all.flatMap((each) => {
    const centre = areasOf(draft)[each.force.area - 1]?.centre;
    const together = all.filter(({ force }) => force.area === each.force.area);
    const aside = (together.indexOf(each) - (together.length - 1) / 2) * (FORCE_WIDTH + 40);
    return centre ? [{ ...each, at: { x: centre.x + aside, y: centre.y } }] : [];
  });
}

/** The nearest to the side's base that has room and is not the enemy's. */
function campFor(draft: Draft, side: number): Area | undefined {
  const areas = areasOf(draft);
  const forcesIn = ({ id }: Area, of: number): number =>
    draft.sides[of]?.pieces.filter(({ area }) => area === id).length ?? 0;
  const isOpen = (area: Area): boolean =>
    area.baseOf !== 1 - side && forcesIn(area, 1 - side) === 0 && forcesIn(area, side) < USUAL_IN_REGION;

  const nearestFirst = new Set(areas.filter(({ baseOf }) => baseOf === side));
  for (const { neighbours } of nearestFirst) {
    for (const area of areas.filter(({ id }) => neighbours.includes(id))) nearestFirst.add(area);
  }
  return [...nearestFirst, ...(side === 0 ? areas : [...areas].reverse())].find(isOpen);
}

export function addForce(draft: Draft, kit: SystemKit, side: number, region = campFor(draft, side)): void {
  const everyForce = draft.sides.flatMap(({ pieces }) => pieces);
  const kind = kit.kinds.find(({ name }) => name === "medium-tanks") ?? kit.kinds[0];
  const name = unusedName(REGIMENTS[side] ?? ["Force"], everyForce);

  draft.sides[side]?.pieces.push(create(DraftPieceSchema, { name, team: 1, kind: kind?.name, area: region?.id }));
}
