// The pictures on the map's tools, 80 by 46 about the origin.
import type { JSX } from "preact";

const COAST = "M-31-4-22-16-4-19 14-16 29-9 32 5 20 17-2 19-24 14Z";
const ROAD = "M-27 9Q-10 10-2 0T26-8";

export function Land(): JSX.Element {
  return (
    <>
      <rect x="-60" y="-23" width="120" height="46" fill="#2b6675" />
      <path d={COAST} fill="#7d9148" stroke="#a9d3c8" stroke-width="2" />
    </>
  );
}

/** By the id of the tool. */
export const SAMPLES: Readonly<Record<string, JSX.Element>> = {
  draw: <path class="sample-mark" d="M-9 0H9M0-9V9" />,
  split: <path class="sample-mark" d="M6-21-6 21" />,
  join: <path class="sample-mark" d="M-22 0H-6m-6-6 6 6-6 6M22 0H6m6-6-6 6 6 6" />,
  link: (
    <g class="area-links">
      <path d="M-17 7 0-9 17 7Z" />
      <path d="M-17 7 0-9 17 7Z" />
      <circle cx="-17" cy="7" r="4" />
      <circle cx="0" cy="-9" r="4" />
      <circle cx="17" cy="7" r="4" />
    </g>
  ),
  beach: <path d="M-31-4-22-16Q-17 3 0 6T20 17L-2 19-24 14Z" fill="#e3d2a0" />,
  woods: (
    <g fill="#35592b" stroke="#1f3a1c">
      <circle cx="-11" cy="3" r="8" />
      <circle cx="11" cy="4" r="8" />
      <circle cx="0" cy="-5" r="9" />
    </g>
  ),
  hill: (
    <g stroke="#566733" stroke-width="1.5">
      <ellipse rx="21" ry="13" fill="#94a65c" />
      <ellipse cx="-2" cy="-1" rx="11" ry="6" fill="#b1bf78" />
    </g>
  ),
  village: <path d="M-18-8h14v9h-14ZM2-11h14v9H2ZM-6 5H9v9H-6Z" fill="#a9553a" stroke="#552a1d" />,
  fields: (
    <g stroke="#5d4a28">
      <path d="M-20-9H-1V9H-20Z" fill="#d2b458" />
      <path d="M3-9H21V9H3ZM3-3H21M3 3H21" fill="#8d6b42" />
    </g>
  ),
  desert: <path d={COAST} fill="#d6c08a" />,
  road: <path d={ROAD} fill="none" stroke="#d6bd8c" stroke-width="5" />,
  rubber: (
    <>
      <path d={ROAD} fill="none" stroke="#d6bd8c" stroke-width="5" />
      <path d="M-9-9 9 9M9-9-9 9" stroke="#8f2413" stroke-linecap="round" stroke-width="4" />
    </>
  ),
};
