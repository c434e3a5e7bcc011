import "./panels.css";

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { Icon } from "../../ui/icon";
import type { Size, Spot } from "../board/geometry";
import { legalOptions, pieceIn } from "../orders/answers";
import type { Session } from "../session";
import { narrowScreen } from "../state/media";
import { placeOfChart } from "./chart-place";
import { GridView } from "./grid";

function targetsOnScreen({ selection, game, camera }: Session): Spot[] {
  return legalOptions(selection.fire.value?.blanks[0]).flatMap(({ answer }) => {
    const at = game.piece(pieceIn(answer) ?? 0)?.at;
    return at ? [camera.toScreen(at)] : [];
  });
}

/** The chart that the last roll was read from. It stays, like the dice, until the next order. */
export function LastChart({ session }: { session: Session }): JSX.Element | null {
  const { playback, camera } = session;
  const told = playback.told.value;
  const event = [...told, ...(playback.beat.value?.events ?? [])].filter(({ grid }) => grid).at(-1);
  const isDecided = !!event && told.includes(event);

  const chart = useRef<HTMLElement>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    if (chart.current) setSize({ width: chart.current.offsetWidth, height: chart.current.offsetHeight });
  }, [event, isDecided]);

  if (!event?.grid || session.contest.value) return null;
  const place = narrowScreen.value ? undefined : placeOfChart(size, camera.screen.value, targetsOnScreen(session));

  return (
    <section
      ref={chart}
      class="kit paper last-chart"
      style={place && { top: `${place.y}px` }}
      aria-label="The last roll"
    >
      <button class="plain fold" aria-label="Close the chart" onClick={() => playback.clear()}>
        <Icon name="close" />
      </button>
      <GridView grid={event.grid} undecided={!isDecided} />
      {isDecided && <b>{event.detail}</b>}
    </section>
  );
}
