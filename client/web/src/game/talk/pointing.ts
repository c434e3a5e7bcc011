// Sending a ping or an arrow, however it was drawn.
import { explain } from "../../net/connection";
import { clamp, distance, INCH, type Spot } from "../board/geometry";
import type { Session } from "../session";

/** An arrow that would be too short to see is a ping. */
export function pointAt(session: Session, to: Spot, from: Spot = to): void {
  const { connection, signals, builder, tools, game } = session;
  const { width = 0, depth = 0 } = game.snapshot.value?.table ?? {};
  const spots = distance(from, to) < INCH / 2 ? [to] : [from, to];
  const points = spots.map(({ x, y }) => ({ x: Math.round(clamp(x, 0, width)), y: Math.round(clamp(y, 0, depth)) }));

  tools.tape.value = undefined;
  builder.refusal.value = "";
  connection
    .request({ case: "signal", value: { side: signals.audience.value, points } })
    .catch((error) => (builder.refusal.value = explain(error)));
}

/** Enter pings. With Shift it starts an arrow, which the arrow keys pull and the next Enter sends. */
export function pointByKey(session: Session, startsArrow: boolean): void {
  const { tools, cursor, camera, game, selection } = session;
  const { width, height } = camera.screen.value;
  const at = cursor.value ?? game.piece(selection.piece.value)?.at ?? camera.toTable({ x: width / 2, y: height / 2 });

  if (startsArrow && !tools.tape.value) {
    tools.startTape(at);
  } else {
    pointAt(session, at, tools.tape.value?.from);
  }
}
