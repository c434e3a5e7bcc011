import { type Box, centreOf, clamp, sharedArea, type Size } from "./geometry";

export type Bearing = "on" | "above" | "below" | "left" | "right";

export interface LabelRequest {
  /** What it labels, in pixels. */
  readonly subject: Box;
  readonly size: Size;
  /** Where it may go, the best first. */
  readonly bearings: readonly Bearing[];
  /** It is left out if it has nowhere clear to go. */
  readonly optional?: boolean;
}

export interface Placement {
  readonly box: Box;
  /** Not set when it had to go off centre, so that a pointer on it would mislead. */
  readonly bearing?: Bearing;
}

const GAP = 6;

// A bottom sheet laps over the table by this much.
const BOTTOM_EDGE = 14;

function boxAt({ subject, size }: LabelRequest, bearing: Bearing, slide: number): Box {
  const centre = centreOf(subject);
  const middle = { x: centre.x - size.width / 2, y: centre.y - size.height / 2 };
  const across = middle.x + slide * size.width;
  const down = middle.y + slide * size.height;

  switch (bearing) {
    case "on":
      return { ...size, ...middle, y: down };
    case "above":
      return { ...size, x: across, y: subject.y - GAP - size.height };
    case "below":
      return { ...size, x: across, y: subject.y + subject.height + GAP };
    case "left":
      return { ...size, x: subject.x - GAP - size.width, y: down };
    case "right":
      return { ...size, x: subject.x + subject.width + GAP, y: down };
  }
}

function candidatesFor(request: LabelRequest): Placement[] {
  return [0, 0.5, -0.5].flatMap((slide) =>
    request.bearings.map((bearing) => ({ box: boxAt(request, bearing, slide), bearing: slide ? undefined : bearing })),
  );
}

function pushedOnScreen(placement: Placement, screen: Size): Placement {
  const { box } = placement;
  const x = clamp(box.x, 2, screen.width - box.width - 2);
  const y = clamp(box.y, 2, screen.height - box.height - BOTTOM_EDGE);
  return x === box.x && y === box.y ? placement : { box: { ...box, x, y } };
}

/**
 * Puts each label in turn where it hides the least of the obstacles and of the labels before it.
 * A label whose subject is off the screen gets no place.
 */
export function placeLabels(
  requests: readonly LabelRequest[],
  obstacles: readonly Box[],
  screen: Size,
): (Placement | undefined)[] {
  const taken = [...obstacles];
  const hiddenBy = ({ box }: Placement): number => taken.reduce((sum, other) => sum + sharedArea(box, other), 0);

  return requests.map((request) => {
    if (sharedArea(request.subject, { x: 0, y: 0, ...screen }) === 0) {
      return undefined;
    }
    const best = candidatesFor(request)
      .map((candidate) => pushedOnScreen(candidate, screen))
      .reduce((least, candidate) => (hiddenBy(candidate) < hiddenBy(least) ? candidate : least));
    if (request.optional && hiddenBy(best) > 0) {
      return undefined;
    }
    taken.push(best.box);
    return best;
  });
}
