// What stands on a line, and the low things that a man can crouch behind.
import type { JSX } from "preact";

import { clockwise, deepestInset, inset, piecesOf, rectangle, segmentsOf, sidesOf, type Spot } from "./geometry";
import { Dots, Laid, SHADE, Shadow, southEast, Stroke } from "./paint";
import { linePath, outlinePath, outlinesPath } from "./paths";
import { Scatter } from "./scatter";

export interface LineProps {
  line: readonly Spot[];
}

const STONES = ["#c9c3b0", "#b3ad9b", "#d6d0bd", "#a49e8d"] as const;
const MORTAR = "#4b4234";
const WALL_WIDTH = 54;

export function LowWall({ line }: LineProps): JSX.Element {
  const scatter = Scatter.of(line);
  const stones = piecesOf(segmentsOf(line), 48).map((piece) => ({
    tone: scatter.pick(STONES),
    shape: rectangle(
      { ...scatter.near(piece, 2), angle: piece.angle + scatter.between(-0.16, 0.16) },
      piece.length - scatter.between(22, 29),
      scatter.between(24, 32),
    ),
  }));

  return (
    <>
      <Stroke d={linePath(line.map((at) => southEast(at, 26)))} colour={SHADE} width={76} opacity={0.14} square />
      <Stroke d={linePath(line.map((at) => southEast(at, 22)))} colour={SHADE} width={52} opacity={0.3} square />
      <Stroke d={linePath(line)} colour="#4b463b" width={58} square />
      {STONES.map((tone) => (
        <path
          key={tone}
          d={outlinesPath(stones.filter((stone) => stone.tone === tone).map(({ shape }) => shape))}
          fill={tone}
          stroke={tone}
          stroke-width="18"
          stroke-linejoin="round"
        />
      ))}
    </>
  );
}

export function Hedge({ line }: LineProps): JSX.Element {
  const scatter = Scatter.of(line);

  function leaves(spacing: number, spread: number, towardsLight: number): Spot[] {
    return piecesOf(segmentsOf(line), spacing).map((piece) => scatter.near(southEast(piece, -towardsLight), spread));
  }

  return (
    <>
      <Dots spots={leaves(36, 6, -26)} colour={SHADE} width={96} opacity={0.3} />
      <Dots spots={leaves(30, 11, 0)} colour="#263e1c" width={82} />
      <Dots spots={leaves(24, 17, 5)} colour="#3f612b" width={46} />
      <Dots spots={leaves(15, 21, 10)} colour="#62833a" width={23} />
      <Dots spots={leaves(22, 19, 16)} colour="#a3b764" width={11} />
    </>
  );
}

/** Plastered, and unbroken: the top of a high wall, or of a building's. */
export function Masonry({ d }: { d: string }): JSX.Element {
  return (
    <>
      <g fill="none" stroke-linecap="square">
        <path d={d} stroke={MORTAR} stroke-width={WALL_WIDTH + 14} />
        <path d={d} stroke="#ebe3cd" stroke-width={WALL_WIDTH} />
      </g>
      <Stroke d={d} colour="#b3aa92" width={WALL_WIDTH} dashes="0 44 5 44" square />
    </>
  );
}

export function Panes({ d }: { d: string }): JSX.Element {
  return (
    <>
      <Stroke d={d} colour={MORTAR} width={WALL_WIDTH + 14} square />
      <Stroke d={d} colour="#a9d0dc" width={30} square />
    </>
  );
}

export function Door({ line }: LineProps): JSX.Element {
  const d = linePath(line);

  return (
    <>
      <Stroke d={d} colour="#2f2012" width={WALL_WIDTH + 14} square />
      <Stroke d={d} colour="#a5652f" width={44} dashes="30 4" square />
    </>
  );
}

export function Obstacle({ outline }: { outline: readonly Spot[] }): JSX.Element {
  const corners = clockwise(outline);
  const frame = outlinePath(inset(corners, Math.min(12, deepestInset(corners))));

  return (
    <>
      <Shadow walls={sidesOf(corners)} length={30} />
      <Laid outline={corners} material="boards" />
      <path d={frame} fill="#3b2a18" fill-opacity="0.25" stroke="#c9a56e" stroke-width="16" stroke-linejoin="round" />
      <Stroke d={outlinePath(corners)} colour="#3b2a18" width={9} />
    </>
  );
}
