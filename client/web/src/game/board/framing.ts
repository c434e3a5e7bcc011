import { type Box, boxAround, clamp, INCH, type Size, type Spot } from "./geometry";

/** Where the table lies on the screen: its north-west corner, and the pixels in each of its units. */
export interface Framing extends Spot {
  readonly scale: number;
}

/** The table's wooden edge, in pixels. */
export const RIM = 10;

const CLOSEST_SCALE = 80 / INCH;

// Any smaller, and a man's reach is hardly wider than the finger that picks a point in it.
const LEAST_PLAYABLE_SCALE = 12 / INCH;
const COMFORTABLE_SCALE = 15 / INCH;

// A zoomed table can be pulled this far from the screen's edge, so that no piece is stuck under the tools.
const SLACK = 64;

export function toScreen(framing: Framing, spot: Spot): Spot {
  return { x: framing.x + spot.x * framing.scale, y: framing.y + spot.y * framing.scale };
}

export function toTable(framing: Framing, pixel: Spot): Spot {
  return { x: (pixel.x - framing.x) / framing.scale, y: (pixel.y - framing.y) / framing.scale };
}

function scaleToHold(size: Size, screen: Size, margin: Spot): number {
  const across = Math.max(screen.width - 2 * margin.x, 1) / Math.max(size.width, 1);
  const down = Math.max(screen.height - 2 * margin.y, 1) / Math.max(size.height, 1);
  return Math.min(across, down);
}

export function wholeTableScale(table: Size, screen: Size): number {
  return scaleToHold(table, screen, { x: RIM, y: RIM });
}

/** The whole table where that is large enough to play on, and otherwise a closer view. */
export function playingScale(table: Size, screen: Size): number {
  const whole = wholeTableScale(table, screen);
  return whole >= LEAST_PLAYABLE_SCALE ? whole : COMFORTABLE_SCALE;
}

export function allowedScale(scale: number, table: Size, screen: Size): number {
  const whole = wholeTableScale(table, screen);
  return clamp(scale, whole, Math.max(whole, CLOSEST_SCALE));
}

function keptOnScreen(start: number, length: number, room: number): number {
  const spare = room - length - 2 * RIM;
  if (spare >= -0.5) {
    return (room - length) / 2;
  }
  const give = RIM + Math.min(SLACK, -spare);
  return clamp(start, room - length - give, give);
}

/** The nearest framing that does not lose the table. */
export function confined(framing: Framing, table: Size, screen: Size): Framing {
  const scale = allowedScale(framing.scale, table, screen);
  return {
    scale,
    x: keptOnScreen(framing.x, table.width * scale, screen.width),
    y: keptOnScreen(framing.y, table.height * scale, screen.height),
  };
}

/** The same ground stays under `pivot`. */
export function zoomed(framing: Framing, scale: number, pivot: Spot): Framing {
  const held = toTable(framing, pivot);
  return { scale, x: pivot.x - held.x * scale, y: pivot.y - held.y * scale };
}

// Leaves a stretch where it is if it can all be seen, and otherwise centres it.
function shiftToShow(start: number, length: number, room: number, margin: number): number {
  const seen = start >= margin - 0.5 && start + length <= room - margin + 0.5;
  return seen ? 0 : (room - length) / 2 - start;
}

function withoutBareEdge(start: number, length: number, room: number): number {
  return clamp(start, room - length - RIM, RIM);
}

/** A framing that shows all the spots, at `wantedScale` if they fit. It is `framing` itself if that will do. */
export function showing(
  spots: readonly Spot[],
  framing: Framing,
  wantedScale: number,
  table: Size,
  screen: Size,
): Framing {
  // The tools float along the top or the bottom.
  const margin = { x: Math.min(64, screen.width / 8), y: Math.min(88, screen.height / 4) };
  const onTable = spots.map((spot) => ({ x: clamp(spot.x, 0, table.width), y: clamp(spot.y, 0, table.height) }));
  const scale = allowedScale(Math.min(wantedScale, scaleToHold(boxAround(onTable), screen, margin)), table, screen);

  const scaled =
    scale === framing.scale ? framing : zoomed(framing, scale, { x: screen.width / 2, y: screen.height / 2 });
  const box: Box = boxAround(onTable.map((spot) => toScreen(scaled, spot)));
  const across = shiftToShow(box.x, box.width, screen.width, margin.x);
  const down = shiftToShow(box.y, box.height, screen.height, margin.y);

  const x = across ? withoutBareEdge(scaled.x + across, table.width * scale, screen.width) : scaled.x;
  const y = down ? withoutBareEdge(scaled.y + down, table.height * scale, screen.height) : scaled.y;
  return confined({ scale, x, y }, table, screen);
}
