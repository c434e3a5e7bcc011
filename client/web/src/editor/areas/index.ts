import "./areas.css";

import { type Draft, type Subject, SubjectKind } from "../../../generated/wire/draft_pb";
import { Layout } from "../../../generated/wire/library_pb";
import type { Spot } from "../../game/board/geometry";
import type { Shape, Tab, TableLayout } from "../layout";
import { subject } from "../state/subjects";
import { CardsPage } from "./cards-page";
import { areasOf, areaUnder, isCampaign, removeArea, reshapeArea } from "./edits";
import { FORCE_WIDTH, placedForces } from "./forces";
import { ForcesPage } from "./forces-page";
import { Inspector } from "./inspector";
import { areaNames, Flags, Regions, SelectedLinks } from "./layers";
import { bordersOf, cornersOf, SEA } from "./links";
import { Palette } from "./palette";

function shapes(draft: Draft): Shape[] {
  const borders = bordersOf(areasOf(draft));

  return [
    ...areasOf(draft).map(
      (area, index): Shape => ({
        subject: subject(SubjectKind.AREA, index),
        name: area.name.trim() || (isCampaign(draft) ? "A region" : "An area"),
        form: "outline",
        points: cornersOf(area),
        anchored: [...(borders.get(area) ?? [])].some((other) => other !== SEA),
      }),
    ),
    ...placedForces(draft).map(
      ({ force, side, index, at }): Shape => ({
        subject: subject(SubjectKind.PIECE, index, side),
        name: force.name.trim() || "A force",
        form: "spot",
        points: [at],
        width: FORCE_WIDTH,
      }),
    ),
  ];
}

function reshape(draft: Draft, { kind, index, side = 0 }: Subject, points: Spot[]): void {
  if (kind === SubjectKind.AREA) return reshapeArea(draft, index, points);

  const [force, region] = [draft.sides[side]?.pieces[index], points[0] && areaUnder(draft, points[0])];
  if (force && region) force.area = region.id;
}

function remove(draft: Draft, { kind, index, side = 0 }: Subject): void {
  if (kind === SubjectKind.AREA) removeArea(draft, index);
  else draft.sides[side]?.pieces.splice(index, 1);
}

const MAP = { tabLabel: "Map", Palette, Inspector, shapes, reshape, remove };

export const AREA_LAYOUTS: Partial<Record<Layout, TableLayout>> = {
  [Layout.AREAS]: { ...MAP, Ground: Flags, Marks: SelectedLinks, tags: areaNames },
  [Layout.REGIONS]: { ...MAP, Marks: Regions },
};

/** They follow the map's own tab. */
export const AREA_TABS: Tab[] = [
  {
    name: "sides",
    label: "Forces",
    icon: "team",
    Page: ForcesPage,
    shown: (editor) => editor.system.value.layout in AREA_LAYOUTS,
    mends: ({ kind }) => kind === SubjectKind.SIDE || kind === SubjectKind.PIECE,
  },
  {
    name: "cards",
    label: "Cards",
    icon: "cards",
    Page: CardsPage,
    shown: (editor) => editor.system.value.layout === Layout.AREAS,
    mends: ({ kind }) => kind === SubjectKind.CARD,
  },
];
