import { type Feature, TerrainKind } from "../../../generated/wire/table_pb";
import { INCH } from "../../game/board/geometry";
import type { Sketching } from "../layout";

export interface Terrain {
  kind: TerrainKind;
  name: string;
  drag: Sketching["drag"];
  /** What it does in play. */
  effect: string;
  styles?: readonly [style: string, words: string][];
  /** It lies on the ground, or is as high as a wall, so that it has no height to choose. */
  fixedHeight?: boolean;
}

export const TERRAINS: readonly Terrain[] = [
  {
    kind: TerrainKind.BUILDING,
    name: "Building",
    drag: "box",
    effect: "It blocks sight, and gives cover to those inside. It needs no doors or windows.",
    styles: [
      ["", "Tiles"],
      ["slates", "Slates"],
    ],
  },
  {
    kind: TerrainKind.WOODS,
    name: "Woods",
    drag: "blob",
    effect: "They give cover, and are slow to cross and hard to see through.",
  },
  { kind: TerrainKind.HILL, name: "Hill", drag: "blob", effect: "It raises whatever is on it. Hills can be stacked." },
  { kind: TerrainKind.WATER, name: "Water", drag: "blob", effect: "It is crossed only by a road.", fixedHeight: true },
  { kind: TerrainKind.ROAD, name: "Road", drag: "line", effect: "Over water, it is a bridge.", fixedHeight: true },
  { kind: TerrainKind.LOW_WALL, name: "Low wall", drag: "line", effect: "It gives cover, and can be climbed." },
  { kind: TerrainKind.HEDGE, name: "Hedge", drag: "line", effect: "It gives cover, and can be crossed." },
  {
    kind: TerrainKind.ROUGH,
    name: "Rough",
    drag: "blob",
    effect: "It gives cover, and is slow to cross.",
    styles: [
      ["", "Scrub"],
      ["wheat", "Wheat"],
      ["furrows", "Furrows"],
      ["rocks", "Rocks"],
      ["craters", "Craters"],
    ],
    fixedHeight: true,
  },
  {
    kind: TerrainKind.HIGH_WALL,
    name: "High wall",
    drag: "line",
    effect: "It blocks sight and movement.",
    fixedHeight: true,
  },
  { kind: TerrainKind.DOOR, name: "Door", drag: "line", effect: "A way through a high wall.", fixedHeight: true },
  {
    kind: TerrainKind.WINDOW,
    name: "Window",
    drag: "line",
    effect: "A man at it sees through a high wall.",
    fixedHeight: true,
  },
  { kind: TerrainKind.OBSTACLE, name: "Obstacle", drag: "box", effect: "Crates or a wreck: it gives cover." },
];

const USUAL_HILL = INCH;
const USUAL_ROAD = 2.5 * INCH;

export function terrainOf(kind: TerrainKind): Terrain | undefined {
  return TERRAINS.find((terrain) => terrain.kind === kind);
}

export function isLine(kind: TerrainKind): boolean {
  return kind < TerrainKind.OBSTACLE;
}

export function isOpening(kind: TerrainKind): boolean {
  return kind === TerrainKind.DOOR || kind === TerrainKind.WINDOW;
}

/** All that a feature has by its kind, when it is new or has just been made of another. */
export function asKind(kind: TerrainKind): Pick<Feature, "kind" | "height" | "width" | "flatRoof" | "style"> {
  return {
    kind,
    height: kind === TerrainKind.HILL ? USUAL_HILL : 0,
    width: kind === TerrainKind.ROAD ? USUAL_ROAD : 0,
    flatRoof: false,
    style: "",
  };
}
