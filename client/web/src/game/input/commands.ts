// What it means to pick a piece or a point, however it was picked.
import { type Answer, type Blank, BlankKind, type Offer, OfferKind } from "../../../generated/wire/order_pb";
import type { Piece, Token } from "../../../generated/wire/parts_pb";
import { areaAt } from "../../scenery/areas/shapes";
import { distance, type Spot } from "../board/geometry";
import { commands } from "../company/seating";
import { areaAnswer, areaIn, cardAnswer, legalOptions, pieceAnswer, pointAnswer, pointIn } from "../orders/answers";
import { blankFor, blankIndexFor, type Draft, facingAt, openBlank } from "../orders/draft";
import type { Pace } from "../orders/order-builder";
import type { Session } from "../session";
import { isGone } from "../state/pieces";
import { pointAt } from "../talk/pointing";

function answerWith(session: Session, order: Draft, kind: BlankKind, answer: Answer, pace: Pace): void {
  session.hover.clear();
  if (order === session.builder.draft.value) {
    void session.builder.answer(blankIndexFor(order, kind) ?? 0, answer, pace);
  } else {
    void session.builder.beginWith(order, answer, pace);
  }
}

/** An order that was begun by its button takes the next click, whatever is under it. */
export function deliberateDraft(session: Session): Draft | undefined {
  const draft = session.builder.draft.value;
  return draft && !draft.casual ? draft : undefined;
}

/** The points that the server names as worth choosing, for the order that a click on the ground would answer. */
export function suggestedPoints(session: Session): Spot[] {
  const order = session.groundOrder.value;
  return legalOptions(order && blankFor(order, BlankKind.POINT)).flatMap((option) => pointIn(option.answer) ?? []);
}

export function pickGround(session: Session, spot: Spot, pace: Pace): void {
  const order = session.groundOrder.value;
  const area = areaAt(session.areas.value, spot);
  session.inspected.value = 0;

  if (session.tools.inHand.value === "ruler") {
    session.tools.pinTape(spot);
  } else if (session.tools.inHand.value === "point") {
    pointAt(session, spot, session.tools.tape.value?.from);
  } else if (order && area) {
    pickArea(session, area, pace);
  } else if (order && session.areas.value.length === 0) {
    const facing = facingAt(order, spot);
    answerWith(session, order, facing ? BlankKind.FACING : BlankKind.POINT, facing ?? pointAnswer(spot), pace);
  } else if (!deliberateDraft(session)) {
    session.builder.cancel();
  }
}

export function pickArea(session: Session, id: number, pace: Pace): void {
  const order = session.groundOrder.value;
  if (order) {
    answerWith(session, order, BlankKind.AREA, areaAnswer(id), pace);
  }
}

export function pickCard(session: Session, id: number): void {
  const order = session.cardOrder.value;
  if (order) {
    answerWith(session, order, BlankKind.CARD, cardAnswer(id), "preview");
  }
}

export function offerOfToken({ offers }: Session, token: Token): Offer | undefined {
  return offers.value.find(({ piece, verb }) => piece === token.piece && verb === token.verb);
}

/** A move needs a click on the table next, so its token only selects the piece. */
export function pickToken(session: Session, token: Token): void {
  const offer = offerOfToken(session, token);
  if (offer?.kind === OfferKind.MOVE) {
    session.select(offer.piece);
  } else if (offer) {
    session.begin(offer);
  }
}

/** A click on a piece in a lit area picks the area, unless it is a friend that could be selected instead. */
function standsForItsArea(session: Session, piece: Piece): boolean {
  const isFriend = piece.side === session.groundOrder.value?.offer.side;
  const selects = isFriend && session.selection.able.value.includes(piece.id) && !deliberateDraft(session);
  return !selects && session.litAreas.value.some(({ answer }) => areaIn(answer) === piece.area);
}

export function pickPiece(session: Session, id: number, pace: Pace): void {
  const { game, tools, selection } = session;
  const piece = game.piece(id);
  const draft = deliberateDraft(session);
  const fire = selection.fire.value;
  session.huddle.value = [];
  session.inspected.value = 0;

  if (!piece?.at) {
    return;
  }
  if (tools.inHand.value === "sight") {
    tools.looker.value = id;
  } else if (tools.marksGround.value || (draft && takesOnlyGround(draft))) {
    pickGround(session, piece.at, pace);
  } else if (standsForItsArea(session, piece)) {
    pickArea(session, piece.area, pace);
  } else if (draft && blankFor(draft, BlankKind.PIECE)) {
    answerWith(session, draft, BlankKind.PIECE, pieceAnswer(id), pace);
  } else if (fire && piece.side !== fire.offer.side) {
    aimAt(session, id, pace);
  } else if (suggestedPoints(session).some((spot) => piece.at && distance(spot, piece.at) === 0)) {
    pickGround(session, piece.at, pace);
  } else if (selection.able.value.includes(id)) {
    session.select(id);
  } else if (session.trial.piece.value ? commands(game, piece) : !game.ownGo.value && mayTry(session, piece)) {
    void session.tryOut(id);
  } else {
    session.inspected.value = id;
  }
}

/** One of the player's own, with no orders to give now. */
export function mayTry({ game }: Session, piece: Piece): boolean {
  const inPlay = !game.view.value?.settingUp && !game.view.value?.result && !isGone(piece);
  return inPlay && commands(game, piece) && !game.offers.value.some((offer) => offer.piece === piece.id);
}

/** Changing the target of a shot keeps the rest of it, such as the number of rounds. */
export function aimAt(session: Session, id: number, pace: Pace): void {
  const aiming = session.builder.draft.value;
  const fire = session.selection.fire.value;
  if (fire) {
    answerWith(session, aiming?.offer === fire.offer ? aiming : fire, BlankKind.PIECE, pieceAnswer(id), pace);
  }
}

/** A click on a piece then means the ground that it stands on. */
export function takesOnlyGround(draft: Draft): boolean {
  const open = openBlank(draft);
  const onGround = (blank: Blank): boolean => blank.kind === BlankKind.POINT || blank.kind === BlankKind.FACING;
  return open ? onGround(open) : draft.blanks.some(onGround) && !blankFor(draft, BlankKind.PIECE);
}
