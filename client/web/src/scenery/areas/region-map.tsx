import "./area-map.css";

import type { JSX } from "preact";
import { useId } from "preact/hooks";

import { type Table, TerrainKind } from "../../../generated/wire/table_pb";
import type { AreaState } from "../../../generated/wire/view_pb";
import { offset, type Spot } from "../geometry";
import { Dots, Stroke, texture } from "../paint";
import { linesPath, outlinePath, outlinesPath, roundedOutlinePath } from "../paths";
import { repeat } from "../scatter";
import { MapRoads } from "./area-map";
import { Cliffs, Fields, Village, Wood } from "./decoration";
import { islandPicture } from "./island-picture";
import { ferriesOf, ownerOf, sitesIn } from "./regions";
import { type AreaShape, shapesOf, shapesWith } from "./shapes";

const LANDMARKS = [
  { role: "fields", Landmark: Fields, radius: 200, most: 3 },
  { role: "woods", Landmark: Wood, radius: 150, most: 12 },
  { role: "village", Landmark: Village, radius: 230, most: 2 },
];

function Landmarks({ table }: { table: Table }): JSX.Element {
  const around = (centre: Spot, radius: number): Spot[] =>
    repeat(8, (corner) => offset({ ...centre, angle: (corner * Math.PI) / 4 }, radius));

  return (
    <>
      {LANDMARKS.flatMap(({ role, Landmark, radius, most }) =>
        shapesWith(shapesOf(table), role).flatMap((shape) =>
          sitesIn(shape, table, radius)
            .slice(0, most)
            .map((centre) => <Landmark shape={{ ...shape, centre, outline: around(centre, 1.35 * radius) }} />),
        ),
      )}
    </>
  );
}

function Ferries({ shapes }: { shapes: readonly AreaShape[] }): JSX.Element {
  const ferries = ferriesOf(shapes);

  return (
    <>
      <Stroke d={linesPath(ferries)} colour="#16323c" width={62} opacity={0.7} />
      <Stroke d={linesPath(ferries)} colour="#fbf4d9" width={30} dashes="25 55" />
      <Dots spots={ferries.flat()} colour="#232a14" width={105} />
      <Dots spots={ferries.flat()} colour="#fbf4d9" width={75} />
    </>
  );
}

/** A campaign's map, in hundredths of an inch. The page must hold SceneryArt. */
export function RegionMap({ table }: { table: Table }): JSX.Element {
  const shapes = shapesOf(table);
  const outlines = (some: readonly AreaShape[]): string => outlinesPath(some.map(({ outline }) => outline));
  const deserts = shapesWith(shapes, "desert");
  const borders = linesPath(shapes.flatMap((shape) => shape.borders));
  const waters = table.features.filter(({ kind, points }) => kind === TerrainKind.WATER && points.length > 2);

  return (
    <>
      <image href={islandPicture(table, shapes)} preserveAspectRatio="none" width={table.width} height={table.depth} />
      <path d={outlines(shapes.filter((shape) => !deserts.includes(shape)))} fill={texture("grass")} />
      <path d={outlines(deserts)} fill={texture("grit")} />
      <Cliffs shore={shapesWith(shapes, "hill").flatMap((shape) => shape.shore.flat())} />
      {waters.map(({ points }) => (
        <path d={roundedOutlinePath(points)} fill="#4f93a3" stroke="#2f5560" stroke-width="9" />
      ))}
      <MapRoads table={table} />
      <Landmarks table={table} />
      <Stroke d={borders} colour="#1a1e10" width={26} opacity={0.8} />
      <Ferries shapes={shapes} />
    </>
  );
}

/** Who owns each region, as a wash of his colour and a band inside its border. It changes in play. */
export function Owners({ table, states }: { table: Table; states: readonly AreaState[] }): JSX.Element {
  const id = useId();

  return (
    <>
      {shapesOf(table).map((shape) => {
        const owner = ownerOf(shape, states);
        const clip = `${id}-${shape.area.id}`;
        return (
          owner !== undefined && (
            <g key={clip} class={`side-${owner}`}>
              <clipPath id={clip}>
                <path d={outlinePath(shape.outline)} />
              </clipPath>
              <path class="region-owned" d={outlinePath(shape.outline)} clip-path={`url(#${clip})`} />
            </g>
          )
        );
      })}
    </>
  );
}
