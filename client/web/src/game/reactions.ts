// How a change in one part of the screen's state reaches the others.
import { effect, untracked } from "@preact/signals";

import { explain } from "../net/connection";
import { followThePlay } from "./board/follow";
import { showNewSecrets } from "./dialogs/new-secrets";
import type { Session } from "./session";
import { isActive } from "./state/pieces";
import { firstSeedHashes } from "./state/stored";

type Reaction = (session: Session) => (() => void) | void;

const REACTIONS: readonly Reaction[] = [
  takeSnapshot,
  callToOrders,
  followOffers,
  passToNextForce,
  releaseOffers,
  keepTrialFresh,
  makeWayForDraft,
  keepSightFresh,
  announceResult,
  showNewSecrets,
];

/** Returns the ways to stop. */
export function startReactions(session: Session): (() => void)[] {
  return [...REACTIONS.map((reaction) => effect(() => reaction(session))), followThePlay(session)];
}

function takeSnapshot(session: Session): void {
  const snapshot = session.game.snapshot.value;
  if (snapshot) session.seedHashes = firstSeedHashes(snapshot);
  untracked(() => session.playback.clear());
}

function callToOrders({ game, conversations, tab }: Session): void {
  if (game.ownGo.value && conversations.unsaid.peek() === "") {
    tab.value = "orders";
  }
}

function followOffers({ offers: present, hover, selection, builder }: Session): void {
  const offers = present.value;
  untracked(() => {
    hover.clear();
    void selection.follow(offers);
    void builder.reconsider(offers);
  });
}

// A force keeps its offers once it has its order, so the selection would stay on it.
function passToNextForce({ ownOrders, isCampaign, game, selection }: Session): void {
  if (ownOrders.value === 0) return;

  untracked(() => {
    const next = game.offers.value.map(({ piece }) => game.piece(piece)).find((piece) => piece && isActive(piece));
    if (isCampaign.value && next && next.id !== selection.piece.value) void selection.select(next.id);
  });
}

function releaseOffers({ game, playback }: Session): void {
  if (game.heldBack.value && !playback.playing.value) {
    game.heldBack.value = false;
  }
}

function keepTrialFresh({ game, trial }: Session): void {
  const view = game.view.value;
  const mayTry = view && !view.result && game.ownSides.value.length > 0;
  untracked(() => (mayTry ? void trial.refresh() : trial.end()));
}

function makeWayForDraft(session: Session): void {
  if (session.builder.draft.value) {
    untracked(() => {
      session.playback.clear();
      if (session.contest.value?.role === "outcome") session.hideContest();
    });
    if (session.conversations.unsaid.peek() === "") session.tab.value = "orders";
  } else if (!session.tools.inHand.peek()) {
    session.cursor.value = undefined;
  }
}

function keepSightFresh({ tools, game, line, builder }: Session): (() => void) | undefined {
  const looker = tools.looker.value;
  if (!looker || !game.update.value) {
    return undefined;
  }

  let wanted = true;
  untracked(() => line.look(looker)).then(
    (sight) => wanted && (tools.sight.value = sight),
    (error) => {
      if (!wanted) return;

      // What is still shaded is the sight of the man before, or from another place.
      tools.sight.value = undefined;
      builder.refusal.value = explain(error);
    },
  );
  return () => (wanted = false);
}

function announceResult({ over, dialog }: Session): void {
  if (over.value) {
    dialog.value = "result";
  } else if (dialog.peek() === "result") {
    dialog.value = undefined;
  }
}
