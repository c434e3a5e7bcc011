import "./area-map.css";

import type { JSX } from "preact";

import { type Feature, type Table, TerrainKind } from "../../../generated/wire/table_pb";
import type { AreaState } from "../../../generated/wire/view_pb";
import { FigureShape } from "../../ui/piece-art";
import { between } from "../geometry";
import { Stroke, texture } from "../paint";
import { linesPath, outlinesPath } from "../paths";
import { Roads } from "../roads";
import { Cliffs, Fields, LandingCraft, Village, Wood } from "./decoration";
import { islandPicture } from "./island-picture";
import { type AreaShape, shapesOf, shapesWith } from "./shapes";

// The side that holds the HQs, and where a flag stands from the middle of its area.
const HOLDER = 1;
const FLAG = { x: 45, y: -200, size: 330 };

/** Each corner is cut off twice, so that a road of few points winds. */
function winding(road: Feature): Feature {
  const cut = (line: Feature["points"]): Feature["points"] => [
    ...line.slice(0, 1),
    ...line
      .slice(1)
      .flatMap((to, index) => [0.25, 0.75].map((share) => ({ ...to, ...between(line[index] ?? to, to, share) }))),
    ...line.slice(-1),
  ];
  return { ...road, points: cut(cut(road.points)) };
}

export function MapRoads({ table }: { table: Table }): JSX.Element {
  const roads = table.features.filter(({ kind, points }) => kind === TerrainKind.ROAD && points.length > 1);
  return <Roads roads={roads.map(winding)} waters={[]} />;
}

/** An island of areas, in hundredths of an inch. The page must hold SceneryArt. */
export function AreaMap({ table }: { table: Table }): JSX.Element {
  const shapes = shapesOf(table);
  const outlines = (some: readonly AreaShape[]): string => outlinesPath(some.map(({ outline }) => outline));
  const beaches = shapesWith(shapes, "beach");
  const sandy = [...beaches, ...shapesWith(shapes, "desert")];
  const rest = shapes.filter((shape) => !beaches.includes(shape));
  const borders = linesPath(shapes.flatMap((shape) => shape.borders));

  return (
    <>
      <image href={islandPicture(table, shapes)} preserveAspectRatio="none" width={table.width} height={table.depth} />
      <path d={outlines(shapes.filter((shape) => !sandy.includes(shape)))} fill={texture("grass")} />
      <path d={outlines(sandy)} fill={texture("grit")} />
      {shapesWith(shapes, "fields").map((shape) => (
        <Fields shape={shape} />
      ))}
      <MapRoads table={table} />
      <Stroke d={borders} colour="#232a14" width={24} opacity={0.4} />
      <Stroke d={borders} colour="#fbf4d9" width={10} opacity={0.9} />
      <Cliffs shore={rest.flatMap((shape) => shape.shore.flat())} />
      {shapesWith(shapes, "woods").map((shape) => (
        <Wood shape={shape} />
      ))}
      {shapesWith(shapes, "village").map((shape) => (
        <Village shape={shape} />
      ))}
      {beaches.map((shape) => (
        <LandingCraft shape={shape} />
      ))}
    </>
  );
}

/** The flags, which change in play and so are not part of the map. */
export function Headquarters({ table, states }: { table: Table; states: readonly AreaState[] }): JSX.Element {
  const isDestroyed = ({ area }: AreaShape): boolean =>
    states.some((state) => state.area === area.id && state.roles.includes("destroyed"));

  return (
    <>
      {shapesWith(shapesOf(table), "hq").map((shape) => {
        const { x, y } = shape.centre;
        return (
          <g key={shape.area.id} transform={`translate(${x + FLAG.x} ${y + FLAG.y})`}>
            <FigureShape figure={isDestroyed(shape) ? "hq-destroyed" : "hq"} side={HOLDER} size={FLAG.size} />
          </g>
        );
      })}
    </>
  );
}
