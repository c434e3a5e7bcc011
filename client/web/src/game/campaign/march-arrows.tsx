import type { JSX } from "preact";

import type { Mark } from "../../../generated/wire/parts_pb";
import { angleOf } from "../../scenery/geometry";
import { distance, INCH } from "../board/geometry";
import type { Session } from "../session";

// An arrow stops short of the forces and the name in the middle of the region that it points to.
const STOPS_SHORT = 3.6 * INCH;
const LEAST_LENGTH_PX = 36;
const HEAD_PX = 17;

/** From the force to where it is ordered. */
export function MarchArrow({ session, mark }: { session: Session; mark: Mark }): JSX.Element | null {
  const { camera, game } = session;
  const force = game.piece(mark.piece);
  const [start, end] = [force?.at, mark.points.at(-1)];
  if (!force || !start || !end) return null;

  const [from, to] = [camera.toScreen(start), camera.toScreen(end)];
  const tip = Math.max(distance(from, to) - STOPS_SHORT * camera.framing.value.scale, LEAST_LENGTH_PX);
  const neck = tip - HEAD_PX;
  const degrees = (angleOf([from, to]) * 180) / Math.PI;

  return (
    <path
      class={`march-arrow side-${force.side}`}
      transform={`translate(${from.x} ${from.y}) rotate(${degrees})`}
      d={`M0-3L${neck}-5V-13L${tip} 0L${neck} 13V5L0 3Z`}
    />
  );
}

/** The marches that have been ordered, but for one that is being thought over again. */
export function MarchArrows({ session }: { session: Session }): JSX.Element {
  const rethought = session.builder.draft.value?.offer.piece;
  const marches = session.game.view.value?.marks.filter(({ role, piece }) => role === "march" && piece !== rethought);

  return (
    <g class="marches" aria-hidden="true">
      {marches?.map((mark) => (
        <MarchArrow key={mark.piece} session={session} mark={mark} />
      ))}
    </g>
  );
}
