import type { JSX } from "preact";

/** Sides differ by shape as well as by colour: the first is round, the second a diamond. */
export function SideMark({ side, size = 20 }: { side: number; size?: number }): JSX.Element {
  return (
    <svg class={`side-${side}`} width={size} height={size} viewBox="-10 -10 20 20" aria-hidden="true">
      <g class="art-fill-side" stroke="#fff" stroke-width="1.4">
        {side === 0 ? <circle r="7.4" /> : <path d="M0-9 9 0 0 9-9 0Z" />}
      </g>
    </svg>
  );
}
