import type { JSX } from "preact";

import type { Feature } from "../../generated/wire/table_pb";
import { contains, offset, piecesOf, rectangle, segmentsOf } from "./geometry";
import { Dots, SHADE, southEast, Stroke, texture } from "./paint";
import { linesPath, outlinesPath, roundedLinePath } from "./paths";
import { Scatter } from "./scatter";

type Coat = [colour: string, shareOfWidth: number, opacity: number, dashes?: string];

const VERGE: Coat[] = [
  ["#a09659", 1.4, 0.22],
  ["#6c6036", 1.12, 0.45],
];

const SURFACE: Coat[] = [
  ["#b29b6c", 0.94, 1],
  ["#c7b284", 0.76, 1],
  ["#9d865a", 0.56, 0.6],
  ["#cbb789", 0.36, 1],
  ["#8c9154", 0.09, 0.4, "110 70 30 100 220 80"],
  [texture("grit"), 1, 1],
];

const PLANK = 36;

/** Each coat goes on every road before the next, so that roads run into each other at a junction. */
export function Roads({ roads, waters }: { roads: readonly Feature[]; waters: readonly Feature[] }): JSX.Element {
  function coat([colour, share, opacity, dashes]: Coat): JSX.Element[] {
    return roads.map(({ points, width }) => (
      <Stroke d={roundedLinePath(points)} colour={colour} width={width * share} opacity={opacity} dashes={dashes} />
    ));
  }

  return (
    <>
      {VERGE.map(coat)}
      {roads.map((road) => (
        <RaggedEdges road={road} />
      ))}
      {SURFACE.map(coat)}
      {waters.length > 0 && roads.map((road) => <Bridges road={road} waters={waters} />)}
    </>
  );
}

function RaggedEdges({ road: { points, width } }: { road: Feature }): JSX.Element {
  const scatter = Scatter.of(points);
  const spots = piecesOf(segmentsOf(points), Math.max(width / 4, 30)).flatMap((piece) =>
    [-1, 1].map((side) => scatter.near(offset(piece, 0, side * width * 0.3), width * 0.05)),
  );

  return <Dots spots={spots} colour="#b29b6c" width={width * 0.42} />;
}

/** Planks wherever the road is over water. There are no rails, which would look like cover. */
function Bridges({ road: { points, width }, waters }: { road: Feature; waters: readonly Feature[] }): JSX.Element {
  const planks = piecesOf(segmentsOf(points), PLANK).filter((plank) =>
    rectangle(plank, 4 * PLANK, width)
      .concat(plank)
      .some((spot) => waters.some((water) => contains(water.points, spot))),
  );
  const deck = planks.map((plank) => rectangle(plank, plank.length + 2, width * 1.14));
  const joints = deck.map((corners) => corners.slice(1, 3));

  return (
    <>
      <path
        d={outlinesPath(deck.map((corners) => corners.map((at) => southEast(at, 24))))}
        fill={SHADE}
        fill-opacity="0.35"
      />
      <path d={outlinesPath(deck)} fill="#a37f52" />
      <Stroke d={linesPath(joints)} colour="#54391f" width={6} square />
    </>
  );
}
