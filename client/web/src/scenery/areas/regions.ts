// A campaign's regions are several times the size of an island's areas, and are named and owned.
import type { Table } from "../../../generated/wire/table_pb";
import type { AreaState } from "../../../generated/wire/view_pb";
import { boxAround, depthIn, distance, distanceToSegments, type Segment, segmentsOf, type Spot } from "../geometry";
import { repeat, Scatter } from "../scatter";
import type { AreaShape } from "./shapes";

// Around a region's middle, where its forces and its name stand.
const KEPT_CLEAR = { x: 330, y: 250 };
const TRIES = 300;

// Outlines that come nearer than this share a border.
const TOUCHING = 60;

export function hasRegions(table: Table | undefined): boolean {
  return !!table?.areas.some((area) => area.caption !== "");
}

export function ownerOf({ area }: AreaShape, states: readonly AreaState[]): number | undefined {
  return states.find((state) => state.area === area.id && state.roles.includes("owned"))?.side;
}

/** Places for landmarks of this radius: inside the region, and off its middle, the roads, the water and each other. */
export function sitesIn({ outline, centre }: AreaShape, table: Table, radius: number): Spot[] {
  const scatter = Scatter.of(outline);
  const bounds = boxAround(outline);
  const painted = table.features.flatMap(({ points }) => segmentsOf(points));
  const sites: Spot[] = [];

  for (const spot of repeat(TRIES, () => scatter.within(bounds))) {
    const offMiddle = Math.abs(spot.x - centre.x) > KEPT_CLEAR.x || Math.abs(spot.y - centre.y) > KEPT_CLEAR.y;
    const apart = offMiddle && sites.every((site) => distance(site, spot) > 1.7 * radius);
    if (apart && depthIn(outline, spot) > radius && distanceToSegments(spot, painted) > 0.7 * radius) {
      sites.push(spot);
    }
  }
  return sites;
}

function shortestCrossing(one: AreaShape, other: AreaShape): Segment {
  let shortest: Segment = [one.centre, other.centre];
  for (const from of one.outline) {
    for (const to of other.outline) {
      if (distance(from, to) < distance(...shortest)) shortest = [from, to];
    }
  }
  return shortest;
}

/** A crossing for each two regions that are linked but share no border. */
export function ferriesOf(shapes: readonly AreaShape[]): Segment[] {
  return shapes
    .flatMap((shape) =>
      shapes
        .filter(({ area }) => area.id > shape.area.id && area.neighbours.includes(shape.area.id))
        .map((neighbour) => shortestCrossing(shape, neighbour)),
    )
    .filter((crossing) => distance(...crossing) > TOUCHING);
}
