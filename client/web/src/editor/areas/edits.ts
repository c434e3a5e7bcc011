// Changing the areas of a map. Each function alters the draft that it is given, and keeps neighbours' corners, links,
// ids, forces and tables in step. One that cannot do as asked alters nothing, and gives a sentence that says why.
import { create } from "@bufbuild/protobuf";

import type { Draft } from "../../../generated/wire/draft_pb";
import { type Area, AreaSchema, OutlineSchema, PointSchema } from "../../../generated/wire/table_pb";
import { INCH } from "../../game/board/geometry";
import { between, contains, depthIn, distance, sidesOf, type Spot } from "../../scenery/geometry";
import { shifted, stepBetween, tidied } from "../canvas/figures";
import { nearestTo } from "../canvas/picking";
import { areLinked, bordersOf, cornersOf, followBorders, SEA, setLink } from "./links";
import { PLACES, unusedName } from "./names";
import {
  crossesItself,
  fittedAmong,
  halvesOf,
  huggingShore,
  keyOf,
  type Outline,
  roomiestIn,
  sameSpot,
  unionOf,
  withCorners,
} from "./outlines";
import { followShore } from "./roles";

/** What a new region is given. An island's areas have none. */
export interface RegionTable {
  name: string;
  systemTitle: string;
}

export type Refusal = string | undefined;

// As a scenario's file allows.
const MOST_AREAS = 200;
const MOST_REGIONS = 40;
const MOST_CORNERS = 100;

export function isCampaign(draft: Draft): boolean {
  return draft.system === "campaign";
}

export function nounOf(draft: Draft): string {
  return isCampaign(draft) ? "region" : "area";
}

export function areasOf(draft: Draft): Area[] {
  return draft.table?.areas ?? [];
}

export function areaUnder(draft: Draft, spot: Spot): Area | undefined {
  return areasOf(draft).find((area) => contains(cornersOf(area), spot));
}

export function setCentre(area: Area, { x, y }: Spot): void {
  area.centre = create(PointSchema, { x, y });
}

export function setRegionTable(draft: Draft, index: number, { name, systemTitle }: RegionTable): void {
  draft.regionTables = areasOf(draft).map((_, each) => (each === index ? name : (draft.regionTables[each] ?? "")));
  Object.assign(areasOf(draft)[index] ?? {}, { caption: systemTitle });
}

function setOutline(area: Area, outline: Outline): void {
  const corners = cornersOf(area);
  if (keyOf(...corners) === keyOf(...outline)) return;

  area.outline = create(OutlineSchema, { points: outline.map(({ x, y }) => ({ x, y })) });
  if (!area.centre || depthIn(outline, area.centre) < INCH / 2) setCentre(area, roomiestIn(outline));
}

/** Wherever a corner of one lies on a side of another, both get it. */
function stitch(areas: readonly Area[], changed: Area): void {
  const others = areas.filter((area) => area !== changed);
  setOutline(changed, withCorners(cornersOf(changed), others.flatMap(cornersOf)));
  for (const other of others) setOutline(other, withCorners(cornersOf(other), cornersOf(changed)));
}

/** Links and coasts follow whatever `redraw` does to the outlines. */
function redrawing(draft: Draft, redraw: () => void): void {
  const before = bordersOf(areasOf(draft));
  redraw();
  const after = bordersOf(areasOf(draft));

  followBorders(before, after);
  for (const [area, borders] of isCampaign(draft) ? [] : after) {
    if (before.get(area)?.has(SEA) !== borders.has(SEA)) followShore(area, borders.has(SEA));
  }
}

function whyNoMoreAreas(draft: Draft): Refusal {
  const most = isCampaign(draft) ? MOST_REGIONS : MOST_AREAS;
  return areasOf(draft).length < most ? undefined : `A map can have ${most} ${nounOf(draft)}s at most.`;
}

function whyTooIntricate(outline: Outline): Refusal {
  return outline.length > MOST_CORNERS ? `That would make an outline of more than ${MOST_CORNERS} corners.` : undefined;
}

function append(draft: Draft, outline: Outline, table: RegionTable | undefined): Area {
  const areas = areasOf(draft);
  const area = create(AreaSchema, { id: areas.length + 1, name: unusedName(PLACES, areas), points: table ? 1 : 0 });

  areas.push(area);
  setOutline(area, outline);
  stitch(areas, area);
  if (table) setRegionTable(draft, areas.length - 1, table);
  return area;
}

/** It takes only the sea within what was drawn, so it may be drawn roughly over its neighbours. */
export function addArea(draft: Draft, drawn: Outline, table?: RegionTable): Refusal {
  if (crossesItself(drawn)) return "That outline crosses itself. Tap its corners in order, round the edge.";

  const others = areasOf(draft).map(cornersOf);
  const hugging = huggingShore(drawn, others);
  const outline = fittedAmong(crossesItself(hugging) ? drawn : hugging, others);
  if (outline === "no room") return "There is too little sea there. To divide the land, use Split.";
  if (outline === "surrounds") return "That would go right round other land. Draw it in two parts.";

  const refusal = whyNoMoreAreas(draft) ?? whyTooIntricate(outline);
  if (!refusal) redrawing(draft, () => append(draft, outline, table));
  return refusal;
}

function split(draft: Draft, area: Area, [kept, parted]: [Outline, Outline]): void {
  const table = isCampaign(draft)
    ? { name: draft.regionTables[area.id - 1] ?? "", systemTitle: area.caption }
    : undefined;
  const unlinked = [...(bordersOf(areasOf(draft)).get(area) ?? [])].flatMap((other) =>
    other === SEA || areLinked(area, other) ? [] : [other],
  );

  redrawing(draft, () => {
    setOutline(area, kept);
    setCentre(area, roomiestIn(kept));
    append(draft, parted, table).roles = area.roles.filter((role) => role !== "hq");
  });
  for (const other of unlinked) setLink(areasOf(draft).at(-1) ?? area, other, false);
}

/** Both ends carried on, far enough to leave any area. */
function lengthened(line: Outline): Spot[] {
  const beyond = (end?: Spot, before?: Spot): Spot[] =>
    end && before ? [between(before, end, 1 + (900 * INCH) / distance(before, end))] : [];
  return [...beyond(line[0], line[1]), ...line, ...beyond(line.at(-1), line.at(-2))];
}

/** Splits every area that the line passes right across, or else the one that its middle lies in. */
export function splitAreas(draft: Draft, line: Outline): Refusal {
  const count = areasOf(draft).length;
  const splitBy = (area: Area, cut: Outline): void => {
    const halves = whyNoMoreAreas(draft) ? undefined : halvesOf(cornersOf(area), cut);
    if (halves?.every((half) => !whyTooIntricate(half))) split(draft, area, halves);
  };

  for (const area of [...areasOf(draft)]) splitBy(area, line);

  const [from, to] = line.slice(Math.floor(line.length / 2) - 1);
  const under = from && to && areaUnder(draft, between(from, to, 0.5));
  if (under && areasOf(draft).length === count) splitBy(under, lengthened(line));

  if (areasOf(draft).length > count) return undefined;
  return whyNoMoreAreas(draft) ?? `Draw the line right across the ${nounOf(draft)}, from one side to the other.`;
}

/** Its forces go to `heir`, or with none are left with no region. */
function drop(draft: Draft, gone: Area, heir: Area | undefined): void {
  const areas = areasOf(draft);
  const index = areas.indexOf(gone);
  const renumbered = (id: number): number => (id > index + 1 ? id - 1 : id);

  for (const force of isCampaign(draft) ? draft.sides.flatMap(({ pieces }) => pieces) : []) {
    force.area = renumbered(force.area === index + 1 ? (heir?.id ?? 0) : force.area);
  }
  areas.splice(index, 1);
  draft.regionTables.splice(index, 1);
  for (const [place, area] of areas.entries()) {
    area.id = place + 1;
    area.neighbours = area.neighbours.filter((id) => id !== index + 1).map(renumbered);
  }
}

/** Its forces fall back on their side's base. */
export function removeArea(draft: Draft, index: number): void {
  const gone = areasOf(draft)[index];
  if (!gone) return;

  for (const [side, { pieces }] of draft.sides.entries()) {
    const base = areasOf(draft).find((area) => area.baseOf === side);
    for (const force of pieces.filter(({ area }) => area === gone.id)) force.area = base?.id ?? 0;
  }
  redrawing(draft, () => drop(draft, gone, undefined));
}

/** The first takes in the second, with its links and forces, and with its beach, HQ or base. */
export function joinAreas(draft: Draft, keptIndex: number, goneIndex: number): Refusal {
  const [kept, gone] = [areasOf(draft)[keptIndex], areasOf(draft)[goneIndex]];
  const outline = kept && gone && unionOf(cornersOf(kept), cornersOf(gone));
  if (!kept || !gone || !outline) return `Only two ${nounOf(draft)}s that share one border can be joined.`;
  if (whyTooIntricate(outline)) return whyTooIntricate(outline);

  const linked = areasOf(draft).filter((area) => area !== gone && areLinked(area, gone));
  const inherited = gone.roles.filter((role) => ["beach", "hq"].includes(role) && !kept.roles.includes(role));
  kept.roles = [...kept.roles.filter((role) => role !== "coast" || !inherited.includes("beach")), ...inherited];
  kept.baseOf ??= gone.baseOf;

  for (const area of linked) setLink(kept, area, true);
  redrawing(draft, () => {
    setOutline(kept, outline);
    setCentre(kept, roomiestIn(outline));
    drop(draft, gone, kept);
  });
  return undefined;
}

/** What becomes of any outline when one of them changes from `was` to `now`: a corner added, moved or taken away. */
function following(was: Outline, now: Outline): (outline: Outline) => Spot[] {
  const differs = was.findIndex((corner, index) => !sameSpot(corner, now[index] ?? { x: NaN, y: NaN }));
  const first = differs < 0 ? was.length : differs;
  const [before, changed, added] = [was.at(first - 1), was[first % was.length], now[first]];

  if (now.length > was.length && before && changed && added) {
    const side = [keyOf(before, changed), keyOf(changed, before)];
    return (outline) =>
      sidesOf(outline).flatMap(([from, to]) => (side.includes(keyOf(from, to)) ? [from, added] : from));
  }

  // A corner that is taken away slides on to the next, so that three areas that met there leave no gap.
  const beside = [before, was[(first + 1) % was.length]].flatMap((corner) => corner ?? []);
  const moves = new Map(
    now.length < was.length && changed
      ? [[keyOf(changed), nearestTo(changed, beside, (corner) => corner)]]
      : was.map((corner, index) => [keyOf(corner), now[index]]),
  );
  return (outline) =>
    tidied(
      outline.map((corner) => moves.get(keyOf(corner)) ?? corner),
      true,
    );
}

/** Every area that shares a changed corner or side follows. It does nothing if one would be folded or lost. */
export function reshapeArea(draft: Draft, index: number, points: Outline): void {
  const areas = areasOf(draft);
  const area = areas[index];
  if (!area) return;

  const was = cornersOf(area);
  const follow = following(was, points);
  const changes = areas
    .map((each) => ({ each, outline: follow(cornersOf(each)) }))
    .filter(({ each, outline }) => keyOf(...outline) !== keyOf(...cornersOf(each)));
  const isSpoilt = (outline: Outline): boolean => outline.length < 3 || crossesItself(outline);
  if (changes.some(({ each, outline }) => isSpoilt(outline) && !isSpoilt(cornersOf(each)))) return;

  const step = was[0] && points[0] && stepBetween(was[0], points[0]);
  if (step && area.centre && keyOf(...shifted(was, step)) === keyOf(...points)) {
    setCentre(area, { x: area.centre.x + step.x, y: area.centre.y + step.y });
  }
  redrawing(draft, () => {
    for (const { each, outline } of changes) setOutline(each, outline);
    stitch(areas, area);
  });
}
