import "./labels.css";

import type { JSX } from "preact";

import type { Table } from "../../../generated/wire/table_pb";
import { SideMark } from "../../ui/side-mark";
import { regionLabels } from "../campaign/region-labels";
import type { Session } from "../session";
import { editBoxes } from "../umpire/edit-layer";
import { Callout, calloutFor } from "./callout";
import { type Box, boxAround, type Size } from "./geometry";
import { type LabelRequest, placeLabels, type Placement } from "./label-layout";
import { badgesOf } from "./piece-layer";
import { drawnBox } from "./piece-size";
import { passingTags, steadyTags, type Tag } from "./tags";
import { textWidth } from "./text-width";

const SIDE_MARK_PX = 14;
const LANDING_PX = 9;

export function sizeOf(tag: Tag): Size {
  const mark = tag.side === undefined ? 0 : SIDE_MARK_PX + 4;
  return tag.look === "big"
    ? { width: textWidth(tag.text, 20) + 22, height: 32 }
    : { width: textWidth(tag.text, 15) + mark + 16, height: 24 };
}

/** The floating buttons, which no label should lie under. */
function toolBoxes(): Box[] {
  return [...document.querySelectorAll<HTMLElement>(".board :is(.kit, .house-rules-chip, .side-pointer)")].map(
    (kit) => ({
      x: kit.offsetLeft,
      y: kit.offsetTop,
      width: kit.offsetWidth,
      height: kit.offsetHeight,
    }),
  );
}

function obstaclesOn(session: Session): Box[] {
  const { camera } = session;
  const landings = session.builder.draft.value?.preview?.marks.filter((mark) => mark.role === "landing") ?? [];

  return [
    ...session.standing.value.map((piece) => drawnBox(piece, camera, 3)),
    ...editBoxes(session),
    ...badgesOf(session).map((badge) => badge.box),
    ...landings.flatMap((mark) => mark.points.map((point) => boxAround([camera.toScreen(point)], LANDING_PX))),
    ...regionLabels(session).flatMap(({ head, caption }) => (caption ? [head, caption] : [head])),
    ...toolBoxes(),
  ];
}

export function TagPlate({ tag, placement }: { tag: Tag; placement: Placement }): JSX.Element {
  const { x, y, width, height } = placement.box;
  const pointer = tag.piece && placement.bearing ? `tag-${placement.bearing}` : "";

  return (
    <span
      class={`tag tag-${tag.look} ${pointer}`}
      style={{ left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` }}
    >
      {tag.side !== undefined && <SideMark side={tag.side} size={SIDE_MARK_PX} />}
      {tag.text}
    </span>
  );
}

/** Words on the table. They keep their size at any zoom, and keep clear of the pieces and of each other. */
export function LabelLayer({ session, table }: { session: Session; table: Table }): JSX.Element {
  const { camera } = session;
  const steady = steadyTags(session, table);
  const passing = passingTags(session);
  const callout = calloutFor(session);

  const requestFor = (tag: Tag): LabelRequest => ({ ...tag, size: sizeOf(tag) });
  const obstacles = obstaclesOn(session);
  const requests = [...steady.map(requestFor), ...(callout ? [callout.request] : []), ...passing.map(requestFor)];
  const placements = placeLabels(requests, obstacles, camera.screen.value);
  const [calloutPlace] = callout ? placements.splice(steady.length, 1) : [];

  const placed = [...steady, ...passing].flatMap((tag, index) => {
    const placement = placements[index];
    return placement ? [{ tag, placement }] : [];
  });
  session.tagTargets = placed.flatMap(({ tag, placement }) =>
    tag.picks && tag.piece ? [{ box: placement.box, piece: tag.piece }] : [],
  );
  session.calloutBox = calloutPlace?.box;
  session.areaTargets = placed.flatMap(({ tag, placement }) =>
    tag.area && tag.look === "paper" ? [{ box: placement.box, area: tag.area }] : [],
  );

  // The panels say all of this in better order.
  return (
    <div class="board-labels" aria-hidden="true">
      {placed.map((props) => (
        <TagPlate {...props} />
      ))}
      {callout && calloutPlace && <Callout lines={callout.lines} box={calloutPlace.box} />}
    </div>
  );
}
