import type { JSX } from "preact";

import type { Feature } from "../../generated/wire/table_pb";
import {
  angleOf,
  clockwise,
  deepestInset,
  depthIn,
  distance,
  grainOf,
  inset,
  offset,
  piecesOf,
  rectangle,
  sidesOf,
  type Heading,
  type Spot,
} from "./geometry";
import { Laid, Shadow, Stroke, texture } from "./paint";
import { frameOf, linesPath, outlinePath, outlinesPath } from "./paths";
import { Masonry, Panes } from "./walls";

interface BuildingProps {
  building: Feature;
}

const WINDOW_SPACING = 230;
const WINDOW_WIDTH = 116;
const DARK = "#140c08";

// The direction, clockwise from east, in which the light travels: a little south of south-east.
const LIGHT = 0.9;

export function BuildingShadow({ building: { points, flatRoof } }: BuildingProps): JSX.Element {
  return <Shadow walls={sidesOf(points)} length={flatRoof ? 140 : 100} />;
}

/** With its roof lifted off. A man can fire from any part of a wall, so there are windows all round; and no furniture. */
export function Interior({ building: { points } }: BuildingProps): JSX.Element {
  const outline = clockwise(points);
  const windows = piecesOf(sidesOf(outline), WINDOW_SPACING)
    .filter(({ length }) => length > WINDOW_WIDTH * 1.5)
    .map((bay) => [offset(bay, -WINDOW_WIDTH / 2), offset(bay, WINDOW_WIDTH / 2)]);

  return (
    <>
      <Laid outline={outline} material="boards" />
      <Walls outline={outline} shadow={85} />
      <Panes d={linesPath(windows)} />
    </>
  );
}

function Walls({ outline, shadow }: { outline: readonly Spot[]; shadow: number }): JSX.Element {
  const shadingInwards = sidesOf(outline).filter((side) => sunOn(angleOf(side)) > 0);

  return (
    <>
      <path d={outlinePath(outline)} fill={texture("grit")} fill-opacity="0.6" />
      <Shadow walls={shadingInwards} length={shadow} />
      <Masonry d={outlinePath(outline)} />
    </>
  );
}

/** From -1 to 1: how squarely the light falls on the outside of a clockwise outline's side. */
function sunOn(sideAngle: number): number {
  return Math.sin(LIGHT - sideAngle);
}

export function Roof({ building: { points, flatRoof, style } }: BuildingProps): JSX.Element {
  const outline = clockwise(points);
  return flatRoof ? <FlatRoof outline={outline} /> : <PitchedRoof outline={outline} slates={style === "slates"} />;
}

/** All that is on it lies flush, since only the parapet gives cover. */
function FlatRoof({ outline }: { outline: readonly Spot[] }): JSX.Element {
  const grain = grainOf(outline);
  const depth = deepestInset(outline);
  const middle = inset(outline, depth * 0.72);
  const [hatch, skylight] = [middle[0], middle[Math.floor(middle.length / 2)]];
  const piers = sidesOf(outline)
    .filter((side) => distance(...side) > WINDOW_SPACING)
    .map((side) => ({ ...side[0], angle: angleOf(side) }));

  return (
    <>
      <Laid outline={outline} material="flags" />
      {depth > 300 && hatch && <Hatch at={{ ...hatch, angle: grain.angle }} />}
      {depth > 300 && skylight && <Skylight at={{ ...skylight, angle: grain.angle }} />}
      <Walls outline={outline} shadow={58} />
      <path
        d={outlinesPath(piers.map((pier) => rectangle(pier, 92, 92)))}
        fill="#f1ead6"
        stroke="#4b4234"
        stroke-width="8"
      />
      <path d={outlinesPath(piers.map((pier) => rectangle(pier, 46, 46)))} fill="#d3cab1" />
    </>
  );
}

function Hatch({ at }: { at: Heading }): JSX.Element {
  return (
    <g transform={frameOf(at)}>
      <path d="M-70-70H70V70H-70Z" fill="#8a6238" stroke="#e0d8c2" stroke-width="16" />
      <path d="M-62-62H62V62H-62ZM-31-62V62M0-62V62M31-62V62" fill="none" stroke="#4d341b" stroke-width="5" />
      <path d="M-62-36H26M-62 36H26M38 0a8 8 0 1 0 0-1" fill="none" stroke="#2c261e" stroke-width="9" />
    </g>
  );
}

function Skylight({ at }: { at: Heading }): JSX.Element {
  return (
    <g transform={frameOf(at)}>
      <path d="M-105-70H105V70H-105Z" fill="#86a9b2" stroke="#e0d8c2" stroke-width="26" />
      <path d="M-105 70 10-70H80L-35 70Z" fill="#c4dade" />
      <path d="M-105-70H105V70H-105ZM-105 0H105M-35-70V70M35-70V70" fill="none" stroke="#3e4646" stroke-width="8" />
    </g>
  );
}

/** A hipped roof on any outline: a slope rises from each wall until the first two meet. */
function PitchedRoof({ outline, slates }: { outline: readonly Spot[]; slates: boolean }): JSX.Element {
  const material = slates ? "slates" : "tiles";
  const depth = deepestInset(outline);
  const top = inset(outline, depth);
  const topSides = sidesOf(top);

  const slopes = sidesOf(outline).map((eave, index) => {
    const [start, end] = topSides[index] ?? eave;
    return { shape: [...eave, end, start], grain: { ...eave[0], angle: angleOf(eave) }, hip: [eave[0], start] };
  });
  const ridges = linesPath(slopes.map(({ hip }) => hip)) + outlinePath(top);

  const ridge = grainOf(top);
  const chimney = { ...offset(ridge, 20, -depth * 0.36), angle: ridge.angle };

  return (
    <>
      <Laid outline={outline} material={material} />
      {slopes.map(({ shape, grain }) => {
        const sun = sunOn(grain.angle);
        return (
          <>
            <Laid outline={shape} material={material} grain={grain} />
            <path
              d={outlinePath(shape)}
              fill={sun > 0 ? "#fff3d0" : DARK}
              fill-opacity={sun > 0 ? sun ** 2 * 0.3 : -sun * 0.46}
            />
          </>
        );
      })}
      <Stroke d={outlinePath(outline)} colour="#35261b" width={10} />
      <Stroke d={ridges} colour="#35261b" width={27} />
      <Stroke d={ridges} colour={slates ? "#a2a9ad" : "#cf9468"} width={16} />
      {depthIn(outline, chimney) > 100 && <Chimney at={chimney} />}
    </>
  );
}

function Chimney({ at }: { at: Heading }): JSX.Element {
  const stack = rectangle(at, 70, 70);

  return (
    <>
      <Shadow walls={sidesOf(stack)} length={42} />
      <path d={outlinePath(stack)} fill="#c9b79a" stroke="#54452f" stroke-width="6" />
      <circle cx={at.x} cy={at.y} r="18" fill="#2a211a" stroke="#a45f40" stroke-width="8" />
    </>
  );
}
