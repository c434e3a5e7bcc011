// What a first game teaches, most pressing first. Each goes by the kinds of offer, and none by a rule.
import { BlankKind, type Offer, OfferKind } from "../../../generated/wire/order_pb";
import { commands } from "../company/seating";
import { litGround, pointingWord } from "../order-panel/parts";
import { isSelected } from "../order-panel/spoken";
import { legalOptions } from "../orders/answers";
import { blankFor } from "../orders/draft";
import type { Session } from "../session";
import { touchScreen } from "../state/media";

export interface Hint {
  /** It is remembered by this. */
  readonly name: string;
  /** When it is of use: while making an order, before one, or while others play. */
  readonly moment: "draft" | "go" | "wait";
  /** Its words, if it is of use now. */
  words(session: Session): string | false | undefined;
}

function offerOf({ game, selection }: Session, kind: OfferKind): Offer | undefined {
  return game.offers.value.find((offer) => offer.kind === kind && [0, selection.piece.value].includes(offer.piece));
}

function ready(session: Session): string | false | undefined {
  const done = offerOf(session, OfferKind.DONE);
  return done && session.game.view.value?.settingUp && `Your force is set out. Press “${done.label}” to begin.`;
}

function move(session: Session): string | undefined {
  const name = session.game.piece(session.selection.piece.value)?.name;
  const ground = litGround(session);
  const offer = session.selection.move.value?.offer;
  return name && offer && `${isSelected(session, name)}. ${pointingWord()} ${ground} to ${offer.label.toLowerCase()}.`;
}

function fire({ selection }: Session): string | false {
  const order = selection.fire.value;
  const hasTargets = legalOptions(order && blankFor(order, BlankKind.PIECE)).length > 0;
  return hasTargets && `An enemy with a label can be attacked. ${pointingWord()} one to see the odds first.`;
}

function odds({ builder }: Session): string | false {
  const preview = builder.draft.value?.preview;
  return !!preview?.outcomes.length && `These are the odds. Nothing is rolled until you press “${preview.action}”.`;
}

function secondTap({ builder }: Session): string | false {
  const draft = builder.draft.value;
  if (!draft || draft.suggested || !touchScreen.value) return false;

  const onGround = blankFor(draft, BlankKind.POINT) ?? blankFor(draft, BlankKind.AREA);
  return !!onGround && draft.preview?.confirm === false && "Tap the same place again to go there.";
}

function team(session: Session): string | undefined {
  const offer = offerOf(session, OfferKind.TEAM);
  return offer && `“${offer.label}” gives one order to a whole group, which is quicker.`;
}

function done(session: Session): string | undefined {
  const offer = offerOf(session, OfferKind.DONE);
  return offer && `When you have done all that you want to, press “${offer.label}”.`;
}

function trial({ game, pacer, areas }: Session): string | false {
  const hasMen = areas.value.length === 0 && game.pieces.value.some((piece) => commands(game, piece));
  return hasMen && !pacer.pacing.value && `While you wait, ${pointingWord().toLowerCase()} one of yours to try a move.`;
}

export const SETTING_UP: readonly Hint[] = [{ name: "ready", moment: "go", words: ready }];

export const IN_PLAY: readonly Hint[] = [
  { name: "odds", moment: "draft", words: odds },
  { name: "second-tap", moment: "draft", words: secondTap },
  {
    name: "card",
    moment: "go",
    words: (session) => session.cardOrder.value && `${pointingWord()} a card in your hand to see what it would do.`,
  },
  { name: "move", moment: "go", words: move },
  { name: "fire", moment: "go", words: fire },
  {
    name: "undo",
    moment: "go",
    words: ({ game }) => game.update.value?.canUndo && "“Undo” takes back an order, as long as it rolled no dice.",
  },
  { name: "done", moment: "go", words: done },
  { name: "suggest", moment: "go", words: () => "Not sure what to do? “Suggest a move” shows a sound one." },
  { name: "team", moment: "go", words: team },
  {
    name: "pace",
    moment: "wait",
    words: ({ pacer }) => pacer.pacing.value && "The computer’s orders are shown one by one. “Skip” jumps to the end.",
  },
  { name: "trial", moment: "wait", words: trial },
];
