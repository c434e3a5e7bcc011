import type { JSX } from "preact";

import type { Mark } from "../../../generated/wire/parts_pb";
import { MarchArrow } from "../campaign/march-arrows";
import type { Session } from "../session";
import { between, crossAt, distance, onArc, pathThrough, type Spot } from "./geometry";
import { PieceFigure } from "./piece-layer";

// A line of fire stops this many pixels short of the men at its ends.
const CLEAR_OF_PIECE = 24;

/** A bright line on a dark one, which shows on any ground. */
export function EdgedLine({ d, kind }: { d: string; kind: string }): JSX.Element {
  return (
    <g class={`line line-${kind}`}>
      <path class="line-edge" d={d} />
      <path class="line-core" d={d} />
    </g>
  );
}

function shortened(from: Spot, to: Spot): Spot[] {
  const share = Math.min(CLEAR_OF_PIECE / Math.max(distance(from, to), 1), 0.35);
  return [between(from, to, share), between(to, from, share)];
}

/** From its tip, and clockwise from one end to the other. */
function wedgeThrough(start: Spot, tip: Spot, end: Spot): string {
  const radius = distance(tip, start);
  const wide = (start.x - tip.x) * (end.y - tip.y) < (start.y - tip.y) * (end.x - tip.x);
  return `${pathThrough([tip, start])}A${radius} ${radius} 0 ${wide ? 1 : 0} 1 ${end.x} ${end.y}Z`;
}

export function MarkShape({ mark, session }: { mark: Mark; session: Session }): JSX.Element | null {
  const { camera } = session;
  const spots = mark.points.map((point) => camera.toScreen(point));
  const radius = mark.radius * camera.framing.value.scale;
  const [from, to = from] = spots;
  if (!from || !to) return null;

  switch (mark.role) {
    case "ghost": {
      const piece = session.game.piece(mark.piece);
      const at = mark.points[0];
      return piece && at ? (
        <g class="ghost">
          <PieceFigure
            piece={{ ...piece, at, figure: mark.figure || piece.figure, facing: mark.facing ?? piece.facing }}
            camera={camera}
          />
        </g>
      ) : null;
    }
    case "march":
      return <MarchArrow session={session} mark={mark} />;
    case "line-of-fire":
      return <EdgedLine kind="fire" d={pathThrough(shortened(from, to))} />;
    case "strip":
      return (
        <g class="strip">
          <path d={pathThrough(spots)} stroke-width={2 * radius + 4} class="strip-edge" />
          <path d={pathThrough(spots)} stroke-width={2 * radius} class="strip-ground" />
        </g>
      );
    case "throw":
      return (
        <EdgedLine kind="throw" d={pathThrough(Array.from({ length: 17 }, (_, step) => onArc(from, to, step / 16)))} />
      );
    case "arc":
      return <path class="arc" d={wedgeThrough(from, to, spots[2] ?? from)} />;
    case "blast":
      return <circle class="blast" cx={from.x} cy={from.y} r={radius} />;
    case "landing":
      return <EdgedLine kind="landing" d={crossAt(from)} />;
    default:
      return <EdgedLine kind="route" d={pathThrough(spots)} />;
  }
}

/** What the order under consideration would do, and what the last one did. */
export function PreviewMarks({ session }: { session: Session }): JSX.Element {
  const cursor = session.cursor.value;
  const preview = session.shownPreview.value;
  const shapes = (marks: readonly Mark[]): JSX.Element[] =>
    marks.map((mark) => <MarkShape mark={mark} session={session} />);

  return (
    <g aria-hidden="true">
      <g class="traces">{shapes(session.playback.traces.value.filter((mark) => mark.role !== "ghost"))}</g>
      <g class="preview-marks">{shapes(preview?.marks ?? [])}</g>
      {cursor && !preview && <EdgedLine kind="landing" d={crossAt(session.camera.toScreen(cursor))} />}
    </g>
  );
}
