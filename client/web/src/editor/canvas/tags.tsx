import "../../game/board/labels.css";

import type { JSX } from "preact";

import type { Camera } from "../../game/board/camera";
import { type Box, boxAround, type Spot } from "../../game/board/geometry";
import { sizeOf, TagPlate } from "../../game/board/label-layer";
import { placeLabels } from "../../game/board/label-layout";
import type { Tag } from "../../game/board/tags";

/** Words beside some points of the table, which have a `margin` in pixels about them. */
export function tagBeside(
  camera: Camera,
  points: readonly Spot[],
  margin: number,
  tag: Omit<Tag, "subject" | "bearings">,
): Tag {
  const pixels = points.map((point) => camera.toScreen(point));
  return { ...tag, subject: boxAround(pixels, margin), bearings: ["above", "below", "right", "left"] };
}

interface TagsProps {
  camera: Camera;
  tags: readonly Tag[];
  obstacles?: readonly Box[];
}

/** Words on the table, as in play. Whatever they say is also in the side panel or the prompt. */
export function Tags({ camera, tags, obstacles = [] }: TagsProps): JSX.Element {
  const screen = camera.screen.value;
  const requests = tags.map((tag) => {
    const { width, height } = sizeOf(tag);
    return { ...tag, size: { width: Math.min(width, screen.width - 4), height } };
  });

  return (
    <div class="board-labels" aria-hidden="true">
      {placeLabels(requests, obstacles, screen).map((placement, index) => {
        const tag = tags[index];
        return placement && tag && <TagPlate tag={tag} placement={placement} />;
      })}
    </div>
  );
}
