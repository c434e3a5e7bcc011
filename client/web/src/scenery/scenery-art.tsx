import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { rectangle } from "./geometry";
import { outlinesPath } from "./paths";
import { repeat, Scatter } from "./scatter";
import { grassTile, gritTile, TREE_PICTURE_RADII, treePicture } from "./textures";

export const TREE_HUES = [94, 104, 84, 72] as const;

/** The textures that every Scenery refers to. A page holds it once. */
export function SceneryArt(): JSX.Element {
  return useMemo(
    () => (
      <svg class="piece-art" width="0" height="0" aria-hidden="true">
        <defs>
          <Tile id="grass" picture={grassTile()} size={1000} />
          <Tile id="grit" picture={gritTile()} size={800} />

          <Courses id="tiles" size={[40, 34]} joint="#6b3520" tones={["#a9623f", "#b36d47", "#9d5839", "#b87a52"]} />
          <Courses id="slates" size={[52, 34]} joint="#3b4248" tones={["#6b747b", "#757e85", "#616a72", "#7c848a"]} />
          <Courses id="flags" size={[124, 90]} joint="#948c78" tones={["#c4bca6", "#bcb49e", "#cbc3ae", "#b7af9a"]} />
          <Courses id="boards" size={[260, 40]} joint="#64472a" tones={["#a37f52", "#987449", "#ac895b", "#9e7a4e"]} />

          <radialGradient id="scenery-crater" fx="0.4" fy="0.38">
            <stop offset="0.1" stop-color="#33281a" />
            <stop offset="0.48" stop-color="#5f4b30" />
            <stop offset="0.64" stop-color="#8f764c" />
            <stop offset="0.72" stop-color="#b49b6a" />
            <stop offset="1" stop-color="#86724a" stop-opacity="0" />
          </radialGradient>

          <pattern id="scenery-furrows" width="56" height="56" patternUnits="userSpaceOnUse">
            <path d="M0 0h56v56H0z" fill="#7d633f" />
            <path d="M0 12h56" stroke="#9a7e53" stroke-width="15" />
            <path d="M0 40h56" stroke="#5c462b" stroke-width="15" />
          </pattern>
          <pattern id="scenery-wheat" width="44" height="44" patternUnits="userSpaceOnUse">
            <path d="M0 0h44v44H0z" fill="#b39f58" />
            <path d="M0 36h44" stroke="#98853f" stroke-width="8" />
            <path d="M3 24 12 6M18 26 26 8M32 24 41 5" stroke="#cdbb76" stroke-width="7" stroke-linecap="round" />
          </pattern>

          {TREE_HUES.map((hue) => (
            <image
              key={hue}
              id={`scenery-tree-${hue}`}
              href={treePicture(hue)}
              x={-TREE_PICTURE_RADII / 2}
              y={-TREE_PICTURE_RADII / 2}
              width={TREE_PICTURE_RADII}
              height={TREE_PICTURE_RADII}
            />
          ))}
        </defs>
      </svg>
    ),
    [],
  );
}

function Tile({ id, picture, size }: { id: string; picture: string; size: number }): JSX.Element {
  return (
    <pattern id={`scenery-${id}`} width={size} height={size} patternUnits="userSpaceOnUse">
      <image href={picture} width={size} height={size} />
    </pattern>
  );
}

interface CoursesProps {
  id: string;
  size: [length: number, width: number];
  joint: string;
  tones: [string, ...string[]];
}

const COURSES = 6;

/** Tiles, slates, flagstones or boards, laid so that each row breaks the joints of the last. */
function Courses({ id, size: [length, width], joint, tones }: CoursesProps): JSX.Element {
  const scatter = new Scatter(length);

  const blocks = repeat(COURSES ** 2, (index) => {
    const row = Math.floor(index / COURSES);
    const centre = { x: ((index % COURSES) + (row % 2) / 2) * length, y: (row + 0.5) * width, angle: 0 };

    // The block that hangs over one edge of the pattern comes back in at the other.
    const places = centre.x === 0 ? [centre, { ...centre, x: COURSES * length }] : [centre];
    return { tone: scatter.pick(tones), shapes: places.map((place) => rectangle(place, length, width)) };
  });

  return (
    <pattern id={`scenery-${id}`} width={length * COURSES} height={width * COURSES} patternUnits="userSpaceOnUse">
      {tones.map((tone) => (
        <path
          key={tone}
          d={outlinesPath(blocks.filter((block) => block.tone === tone).flatMap(({ shapes }) => shapes))}
          fill={tone}
          stroke={joint}
          stroke-width="4"
        />
      ))}
    </pattern>
  );
}
