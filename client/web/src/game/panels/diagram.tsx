import "./diagram.css";

import type { JSX } from "preact";

import type { Axis, Diagram, Trace } from "../../../generated/wire/diagram_pb";
import { pathThrough, type Spot } from "../board/geometry";

// In pixels at its usual size, so that its text is as large as any other.
const WIDTH = 288;
const HEIGHT = 132;
const PLOT = { left: 32, right: WIDTH - 52, top: 11, bottom: HEIGHT - 22 };
const LINE_OF_TEXT = 15;

type Placing = (point: Spot) => Spot;

function ticksOf(axis: Axis | undefined): number[] {
  const { most = 0, step = 0 } = axis ?? {};
  return step > 0 ? Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => index * step) : [];
}

function placingFor({ across, up }: Diagram): Placing {
  return ({ x, y }) => ({
    x: PLOT.left + ((PLOT.right - PLOT.left) * x) / (across?.most || 1),
    y: PLOT.bottom - ((PLOT.bottom - PLOT.top) * y) / (up?.most || 1),
  });
}

function Grid({ diagram, place }: { diagram: Diagram; place: Placing }): JSX.Element {
  return (
    <g class="diagram-grid">
      {ticksOf(diagram.across).map((tick) => {
        const { x } = place({ x: tick, y: 0 });
        return (
          <>
            <path d={`M${x} ${PLOT.top}V${PLOT.bottom}`} />
            <text x={x} y={HEIGHT - 4} text-anchor="middle">
              {tick}
            </text>
          </>
        );
      })}
      {ticksOf(diagram.up).map((tick) => {
        const { y } = place({ x: 0, y: tick });
        return (
          <>
            <path d={`M${PLOT.left} ${y}H${PLOT.right}`} />
            <text x={PLOT.left - 5} y={y + 5} text-anchor="end">
              {tick > 0 && tick}
            </text>
          </>
        );
      })}
      <text x={PLOT.left + 4} y={PLOT.top + 5}>
        {diagram.up?.label}
      </text>
      <text x={WIDTH} y={HEIGHT - 4} text-anchor="end">
        {diagram.across?.label}
      </text>
    </g>
  );
}

/** The main line is named at its end, and so is each guide that has room there. */
function namedTraces(traces: readonly Trace[], place: Placing): Trace[] {
  const heightOf = (trace: Trace): number => place(trace.points.at(-1) ?? { x: 0, y: 0 }).y;
  const named = traces.filter((trace) => trace.role === "main");

  for (const guide of traces.filter((trace) => trace.role === "guide")) {
    if (named.every((other) => Math.abs(heightOf(other) - heightOf(guide)) >= LINE_OF_TEXT)) {
      named.push(guide);
    }
  }
  return named;
}

function TraceShape({ trace, spots, named }: { trace: Trace; spots: Spot[]; named: boolean }): JSX.Element | null {
  const end = spots.at(-1);
  if (!end) return null;

  // A label lies above what it names, unless there is no room.
  const labelY = end.y > PLOT.top + 2 * LINE_OF_TEXT ? end.y - 7 : end.y + LINE_OF_TEXT + 2;

  if (trace.role === "reading") {
    return (
      <g class="trace-reading">
        <path d={`M${end.x} ${PLOT.bottom}V${end.y}H${PLOT.left}`} />
        <circle cx={end.x} cy={end.y} r="5" />
        <text x={end.x} y={labelY - 2} text-anchor="middle">
          {trace.label}
        </text>
      </g>
    );
  }
  return (
    <g class={`trace-${trace.role}`}>
      <path d={pathThrough(spots)} />
      {named && (
        <text x={end.x + 5} y={Math.min(end.y + 5, PLOT.bottom)}>
          {trace.label}
        </text>
      )}
      {trace.role === "limit" && (
        <text x={PLOT.left + 4} y={labelY + 2}>
          {trace.label}
        </text>
      )}
    </g>
  );
}

/** A chart on which a result is read off. */
export function LineDiagram({ diagram }: { diagram: Diagram }): JSX.Element {
  const place = placingFor(diagram);
  const named = namedTraces(diagram.traces, place);

  return (
    <figure class="diagram">
      <figcaption>
        <b>{diagram.title}</b>
      </figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${diagram.title}. ${diagram.text}`}>
        <Grid diagram={diagram} place={place} />
        {diagram.traces.map((trace) => (
          <TraceShape trace={trace} spots={trace.points.map(place)} named={named.includes(trace)} />
        ))}
      </svg>
    </figure>
  );
}
