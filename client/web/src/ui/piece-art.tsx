import "./piece-art.css";

import type { JSX } from "preact";

import drawing from "./pieces.svg";

const FIGURES = new Set([...drawing.matchAll(/<symbol id="([^"]+)"/g)].map((match) => match[1]));
const PLAIN_FIGURE = "stand-1";

function insertDrawing(holder: HTMLElement | null): void {
  holder?.replaceChildren(new DOMParser().parseFromString(drawing, "image/svg+xml").documentElement);
}

/** The symbols that every Figure refers to. A page holds it once. */
export function PieceArt(): JSX.Element {
  return <div class="piece-art" ref={insertDrawing} />;
}

interface FigureProps {
  /** Such as "soldier-prone-rifle". One that this page has no art for is drawn plainly. */
  figure: string;
  side: number;
  /** Degrees clockwise from north. */
  facing?: number;
  /** Of its box. A soldier's base is half of it. */
  size: number;
}

/** A piece centred on the origin, for use inside an <svg>. */
export function FigureShape({ figure, side, facing = 0, size }: FigureProps): JSX.Element {
  return (
    <use
      href={`#${FIGURES.has(figure) ? figure : PLAIN_FIGURE}`}
      class={`side-${side}`}
      style={{ "--facing": `${facing}deg` }}
      x={-size / 2}
      y={-size / 2}
      width={size}
      height={size}
    />
  );
}

/** A piece as a picture of its own, `size` pixels square. */
export function Figure(props: FigureProps): JSX.Element {
  const { size } = props;

  return (
    <svg
      class="figure"
      width={size}
      height={size}
      viewBox={`${-size / 2} ${-size / 2} ${size} ${size}`}
      aria-hidden="true"
    >
      <FigureShape {...props} />
    </svg>
  );
}
