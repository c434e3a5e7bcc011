// The words that lie on a map of areas. All its names at once would hide it, so an area is named when it matters.
import type { AreaShape } from "../../scenery/areas/shapes";
import { regionsAreNamed } from "../campaign/region-labels";
import { areaIn } from "../orders/answers";
import type { Session } from "../session";
import { boxAround, INCH } from "./geometry";
import { drawnRadius } from "./piece-size";
import type { Tag, TagLook } from "./tags";

const LEAST_SCALE_FOR_ALL_NAMES = 24 / INCH;

// Half the depth of what may stand in an area.
const CLEAR_OF_PIECES = 120;
const RINGED = 8;

function onArea(session: Session, { area, centre }: AreaShape, text: string, look: TagLook): Tag {
  const standing = session.standing.value.filter((piece) => piece.area === area.id).length;
  const margin = Math.max(standing * CLEAR_OF_PIECES * session.camera.framing.value.scale, 1);
  const subject = boxAround([session.camera.toScreen(centre)], margin);
  return { text, look, subject, area: area.id, bearings: [...(standing ? [] : ["on" as const]), "below", "above"] };
}

// A region's own words lie above and below them.
function besideForces(session: Session, { area, centre }: AreaShape, text: string): Tag {
  const forces = session.standing.value.filter((piece) => piece.area === area.id);
  const spots = forces.length > 0 ? forces.map(({ at }) => at) : [centre];
  const margin = (forces[0] ? drawnRadius(forces[0], session.camera) : 0) + RINGED;
  const subject = boxAround(
    spots.map((spot) => session.camera.toScreen(spot)),
    margin,
  );
  return { text, look: "danger", subject, bearings: ["right", "left"] };
}

function isNamedAlready(session: Session): boolean {
  return session.isCampaign.value && regionsAreNamed(session);
}

function tagOf(session: Session, shape: AreaShape): Tag[] {
  const { id, name } = shape.area;
  const option = session.litAreas.value.find(({ answer }) => areaIn(answer) === id);
  const fight = session.shownView.value?.areas.find(({ area, roles }) => area === id && roles.includes("contested"));

  if (isNamedAlready(session)) return fight ? [besideForces(session, shape, fight.text)] : [];
  if (option) return [onArea(session, shape, name, "paper")];
  if (fight) return [onArea(session, shape, fight.text, "danger")];
  return session.camera.framing.value.scale >= LEAST_SCALE_FOR_ALL_NAMES ? [onArea(session, shape, name, "dark")] : [];
}

export function areaTags(session: Session): Tag[] {
  return session.areas.value.flatMap((shape) => tagOf(session, shape));
}

export function pointedAreaTags(session: Session): Tag[] {
  const shape = session.areas.value.find(({ area }) => area.id === session.pointedArea.value);
  const unnamed = shape && !isNamedAlready(session) && tagOf(session, shape).length === 0;
  return unnamed ? [onArea(session, shape, shape.area.name, "dark")] : [];
}
