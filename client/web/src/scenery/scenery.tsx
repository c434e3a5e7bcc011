// What is drawn keeps to the table's outlines, since they decide sight and cover, and nothing is added that could
// be taken for cover.
import type { JSX } from "preact";
import { useId, useMemo, useState } from "preact/hooks";

import type { Piece } from "../../generated/wire/parts_pb";
import { TerrainKind, type Feature, type Table } from "../../generated/wire/table_pb";
import { AreaMap } from "./areas/area-map";
import { RegionMap } from "./areas/region-map";
import { hasRegions } from "./areas/regions";
import { BuildingShadow, Interior, Roof } from "./buildings";
import { HillFoot, Rough, Water } from "./fields";
import { clockwise, contains, segmentsOf } from "./geometry";
import { landPicture } from "./land";
import { Shadow, texture } from "./paint";
import { linesPath } from "./paths";
import { PicturedTable } from "./pictured-table";
import { Roads } from "./roads";
import { Door, Hedge, LowWall, Masonry, Obstacle, Panes } from "./walls";
import { Trees, WoodFloor } from "./woods";

interface SceneryProps {
  table: Table;
  /** The indexes, among the table's features, of the buildings whose roofs are lifted. */
  openBuildings: ReadonlySet<number>;
}

/** The table's ground and terrain, in hundredths of an inch. The page must hold SceneryArt. */
export function Scenery(props: SceneryProps): JSX.Element {
  const { backdrop } = props.table;
  const [failed, setFailed] = useState("");

  if (backdrop?.picture && backdrop.picture !== failed) {
    return <PicturedTable table={props.table} backdrop={backdrop} onFail={() => setFailed(backdrop.picture)} />;
  }
  if (hasRegions(props.table)) return <RegionMap table={props.table} />;
  return isAreaMap(props.table) ? <AreaMap table={props.table} /> : <FreeTable {...props} />;
}

/** A bare sea is a map whose areas are yet to be drawn. */
export function isAreaMap({ areas, ground, features }: Table): boolean {
  return areas.length > 0 || (ground === "sea" && features.length === 0);
}

function FreeTable({ table, openBuildings }: SceneryProps): JSX.Element {
  const id = useId();

  // Preact does not look again at a node that it has seen, so lifting a roof draws only that building.
  const { flat, upright, buildings } = useMemo(
    () => layersOf(table, id),
    [table.features, table.width, table.depth, table.ground],
  );

  return (
    <g clip-path={`url(#${id})`}>
      <clipPath id={id}>
        <rect width={table.width} height={table.depth} />
      </clipPath>
      {flat}
      {buildings.map(({ index, interior }) => openBuildings.has(index) && interior)}
      {upright}
      {buildings.map(({ index, roof }) => !openBuildings.has(index) && roof)}
    </g>
  );
}

export function occupiedBuildings(table: Table, pieces: readonly Piece[]): Set<number> {
  const indoors = pieces.flatMap(({ at, roles }) => (at && roles.includes("indoors") ? [at] : []));

  return new Set(
    table.features.flatMap(({ kind, points }, index) =>
      kind === TerrainKind.BUILDING && indoors.some((at) => contains(points, at)) ? [index] : [],
    ),
  );
}

/** Those who would seem to be indoors, because the roof that they stand on is lifted to show someone below. */
export function onLiftedRoofs(table: Table, pieces: readonly Piece[]): Piece[] {
  const lifted = [...occupiedBuildings(table, pieces)].flatMap((index) => table.features[index] ?? []);
  return pieces.filter(
    ({ at, roles }) => at && roles.includes("on-roof") && lifted.some(({ points }) => contains(points, at)),
  );
}

/** Painted again only when one of `by` is another object, so that the editor repaints no more than it has changed. */
function Kept({ by, children }: { by: readonly unknown[]; children: JSX.Element }): JSX.Element {
  return useMemo(() => children, by);
}

interface Layers {
  flat: JSX.Element;
  upright: JSX.Element;
  buildings: { index: number; interior: JSX.Element; roof: JSX.Element }[];
}

function layersOf(table: Table, id: string): Layers {
  const features = table.features.filter(hasShape);

  return {
    flat: <FlatLayer table={table} features={features} id={id} />,
    upright: <UprightLayer features={features} />,
    buildings: ofKind(features, TerrainKind.BUILDING).map((building) => ({
      index: table.features.indexOf(building),
      interior: (
        <Kept by={[building.points]}>
          <Interior building={building} />
        </Kept>
      ),
      roof: (
        <Kept by={[building]}>
          <Roof building={building} />
        </Kept>
      ),
    })),
  };
}

function hasShape({ kind, points }: Feature): boolean {
  const isOutline = kind >= TerrainKind.OBSTACLE;
  return clockwise(points).length >= (isOutline ? 3 : 2);
}

function ofKind(features: readonly Feature[], kind: TerrainKind): Feature[] {
  return features.filter((feature) => feature.kind === kind);
}

function FlatLayer({ table, features, id }: { table: Table; features: Feature[]; id: string }): JSX.Element {
  const whole = { width: table.width, height: table.depth };
  const roads = ofKind(features, TerrainKind.ROAD);
  const waters = ofKind(features, TerrainKind.WATER);

  return (
    <>
      <image href={landPicture(table, features)} preserveAspectRatio="none" {...whole} />
      <rect fill={texture(table.ground === "sand" ? "grit" : "grass")} {...whole} />
      {ofKind(features, TerrainKind.ROUGH).map((feature) => (
        <Kept by={[feature.points, feature.style]}>
          <Rough feature={feature} />
        </Kept>
      ))}
      {ofKind(features, TerrainKind.WOODS).map(({ points }) => (
        <WoodFloor outline={points} />
      ))}
      {ofKind(features, TerrainKind.HILL).map(({ points }) => (
        <HillFoot outline={points} />
      ))}
      {waters.map(({ points }, index) => (
        <Kept by={[points]}>
          <Water outline={points} clipId={`${id}-water-${index}`} />
        </Kept>
      ))}
      <Kept by={[...roads, ...waters]}>
        <Roads roads={roads} waters={waters} />
      </Kept>
      {ofKind(features, TerrainKind.BUILDING).map((building) => (
        <BuildingShadow building={building} />
      ))}
    </>
  );
}

function UprightLayer({ features }: { features: Feature[] }): JSX.Element {
  const shapesOf = (kind: TerrainKind): Feature["points"][] => ofKind(features, kind).map(({ points }) => points);
  const highWalls = shapesOf(TerrainKind.HIGH_WALL);
  const windows = shapesOf(TerrainKind.WINDOW);
  const doors = shapesOf(TerrainKind.DOOR);

  return (
    <>
      {shapesOf(TerrainKind.OBSTACLE).map((outline) => (
        <Kept by={[outline]}>
          <Obstacle outline={outline} />
        </Kept>
      ))}
      {shapesOf(TerrainKind.LOW_WALL).map((line) => (
        <Kept by={[line]}>
          <LowWall line={line} />
        </Kept>
      ))}
      {shapesOf(TerrainKind.HEDGE).map((line) => (
        <Kept by={[line]}>
          <Hedge line={line} />
        </Kept>
      ))}
      <Shadow walls={[...highWalls, ...windows, ...doors].flatMap(segmentsOf)} length={105} />
      <Masonry d={linesPath(highWalls)} />
      <Panes d={linesPath(windows)} />
      {doors.map((line) => (
        <Door line={line} />
      ))}
      {ofKind(features, TerrainKind.WOODS).map((wood) => (
        <Trees wood={wood} features={features} />
      ))}
    </>
  );
}
