import { computed, effect, untracked } from "@preact/signals";

import { BlankKind } from "../../../generated/wire/order_pb";
import type { Mark } from "../../../generated/wire/parts_pb";
import { areaIn, legalOptions, pieceIn } from "../orders/answers";
import { blankFor, type Draft, openBlank } from "../orders/draft";
import { wholeMapIfLegible } from "../campaign/region-labels";
import type { Session } from "../session";
import { cornersOf, type Spot } from "./geometry";

/** Keeps what matters on the screen: the piece to act, his target, or what is being played. Returns how to stop. */
export function followThePlay(session: Session): () => void {
  // As text, so that the camera stirs only when the subject really differs, and otherwise leaves a player's view alone.
  const subject = computed(() => JSON.stringify(wholeMapIfLegible(session) ?? subjectOf(session), ["x", "y"]));

  return effect(() => {
    const spots = JSON.parse(subject.value) as Spot[];
    untracked(() => session.camera.show(spots));
  });
}

function subjectOf(session: Session): Spot[] {
  const { playback, builder, selection, tools, cursor } = session;
  const draft = builder.draft.value;

  if (playback.playing.value && !session.busy.value && !session.game.view.value?.settingUp) {
    return spotsOfEvents(session);
  }
  if (tools.inHand.value) {
    const seen = tools.sight.value?.seen.map((sighting) => sighting.piece) ?? [];
    return cursor.value ? [cursor.value] : spotsOfPieces(session, [tools.looker.value, ...seen]);
  }
  if (session.contest.value?.role === "contest") {
    const fights = session.shownView.value?.areas.filter(({ roles }) => roles.includes("contested")) ?? [];
    return spotsOfAreas(
      session,
      fights.map(({ area }) => area),
    );
  }
  if (draft) {
    return spotsOfDraft(session, draft);
  }

  const move = selection.move.value;
  if (!move) {
    return selection.piece.value ? spotsOfPieces(session, [selection.piece.value]) : spotsOfEvents(session);
  }
  // The camera waits for the reach, so as to move only once.
  return move.blanks.length > 0 ? spotsOfDraft(session, move) : [];
}

function spotsOfDraft(session: Session, draft: Draft): Spot[] {
  const actor = spotsOfPieces(session, [draft.offer.piece]);
  const ground = blankFor(draft, BlankKind.POINT);
  if (ground) {
    // The whole reach and not the chosen point, so that the table holds still for a second tap.
    const outline = ground.reach?.outlines.flatMap((each) => each.points);
    return [...actor, ...(outline ?? (ground.centre ? cornersOf(ground.centre, ground.radius) : []))];
  }

  const areas = legalOptions(blankFor(draft, BlankKind.AREA)).map((option) => areaIn(option.answer) ?? 0);
  if (areas.length > 0) {
    return [...actor, ...spotsOfAreas(session, areas)];
  }

  const choices = legalOptions(openBlank(draft)).map((option) => pieceIn(option.answer) ?? 0);
  return [...actor, ...spotsOfPieces(session, [...draft.accepted.map((answer) => pieceIn(answer) ?? 0), ...choices])];
}

/** An order that leaves no mark, such as a change of pose, is where its piece is. */
function spotsOfEvents(session: Session): Spot[] {
  const events = [...session.playback.told.value, ...session.playback.untold.value];
  const marked = events.flatMap((event) => event.marks.flatMap(spotsOfMark));
  const actors = events.map((event) => event.actor);
  return marked.length > 0 ? marked : spotsOfPieces(session, actors);
}

function spotsOfPieces(session: Session, ids: readonly number[]): Spot[] {
  return ids.flatMap((id) => session.game.piece(id)?.at ?? []);
}

function spotsOfAreas(session: Session, ids: readonly number[]): Spot[] {
  return session.areas.value.flatMap(({ area, centre }) => (ids.includes(area.id) ? [centre] : []));
}

function spotsOfMark(mark: Mark): Spot[] {
  return mark.points.flatMap((point) => cornersOf(point, mark.radius));
}
