import { BlankKind, OfferKind } from "../../../generated/wire/order_pb";
import type { Token } from "../../../generated/wire/parts_pb";
import { areaAt } from "../../scenery/areas/shapes";
import { distance, holds, type Spot } from "../board/geometry";
import { markersOf, piecesNear } from "../board/piece-size";
import { areaIn, pointIn } from "../orders/answers";
import { answerFor } from "../orders/draft";
import type { Pace } from "../orders/order-builder";
import type { Session } from "../session";
import type { PlacedPiece } from "../state/pieces";
import { deliberateDraft, offerOfToken, pickArea, pickGround, pickPiece, pickToken, takesOnlyGround } from "./commands";
import type { GestureHandler, Pointer } from "./gestures";

// In pixels. With the smallest base, a finger's target is 44 across.
const SLACK: Record<Pointer, number> = { mouse: 2, touch: 8 };
const SECOND_TAP_SLACK = 22;

// A finger that is hardly nearer to one piece than to another has not chosen between them.
const CLEAR_LEAD = 10;

const PACE: Record<Pointer, Pace> = { mouse: "at-once", touch: "preview" };

/** What the mouse and fingers do on the table. */
export class TablePointer implements GestureHandler {
  constructor(private readonly session: Session) {}

  tap(at: Spot, pointer: Pointer): void {
    const { session } = this;
    const near = this.piecesAt(at, pointer);
    const huddle = pointer === "touch" && !this.wantsGround() ? this.huddleAmong(near, at) : [];
    const taggedPiece = this.pieceTaggedAt(at);
    const marker = this.markerAt(at, pointer);
    session.huddle.value = [];
    session.cursor.value = undefined;
    session.pointedArea.value = this.areaAt(at);

    if (session.tools.inHand.value === "point") {
      pickGround(session, session.camera.toTable(at), PACE[pointer]);
    } else if (session.tools.inHand.value === "edit") {
      session.desk.edits.tap(session.camera.toTable(at), near[0]?.id);
    } else if (this.isOnDice(at) && near.length === 0) {
      session.playback.clear();
    } else if (pointer === "touch" && this.isOnPreviewedGround(at)) {
      void session.builder.confirm();
    } else if (marker) {
      pickToken(session, marker);
    } else if (this.areaTaggedAt(at)) {
      pickArea(session, this.areaTaggedAt(at), PACE[pointer]);
    } else if (huddle.length > 1) {
      session.huddle.value = huddle.map((piece) => piece.id);
    } else if (near[0] ?? taggedPiece) {
      pickPiece(session, near[0]?.id ?? taggedPiece, PACE[pointer]);
    } else {
      pickGround(session, session.camera.toTable(at), PACE[pointer]);
    }
  }

  longPress(at: Spot): void {
    this.session.inspected.value = this.piecesAt(at, "touch")[0]?.id ?? 0;
  }

  hover(at: Spot | undefined): void {
    const piece = at && this.piecesAt(at, "mouse")[0];
    this.session.pointedAt.value = piece?.id ?? (at ? this.pieceTaggedAt(at) : 0);
    this.session.pointedArea.value = at ? this.areaAt(at) : 0;

    if (at && !this.isOnDice(at) && (!this.session.pointedAt.value || this.wantsGround())) {
      this.showGhostAt(piece?.at ?? this.session.camera.toTable(at));
    } else {
      this.session.hover.clear();
    }
  }

  grab(at: Spot, pointer: Pointer): boolean {
    const { session } = this;
    const piece = this.piecesAt(at, pointer)[0];

    if (session.tools.marksGround.value) {
      session.tools.startTape(piece?.at ?? session.camera.toTable(at));
      return true;
    }
    if (piece && session.tools.inHand.value === "edit") {
      const carried = pointer === "mouse" || piece.id === session.desk.edits.subject.value?.piece;
      if (carried) session.desk.edits.open(piece.id);
      return carried;
    }
    if (!piece || session.tools.inHand.value || deliberateDraft(session)) {
      return false;
    }

    // A finger that sets out to pan often lands on some piece, so it carries only the selected one.
    const canMove = session.offers.value.some((offer) => offer.piece === piece.id && offer.kind === OfferKind.MOVE);
    const carried = canMove && (pointer === "mouse" || piece.id === session.selection.piece.value);
    if (carried) {
      session.select(piece.id);
      session.pointedAt.value = 0;
    }
    return carried;
  }

  carry(to: Spot): void {
    this.session.pointedArea.value = this.areaAt(to);
    this.session.desk.edits.pointAt(this.session.camera.toTable(to));
    this.showGhostAt(this.dropSpot(to));
  }

  release(at: Spot | undefined, pointer: Pointer): void {
    this.session.hover.clear();
    if (at) {
      pickGround(this.session, this.dropSpot(at), PACE[pointer]);
    } else if (this.session.tools.inHand.value === "point") {
      this.session.tools.tape.value = undefined;
    }
  }

  pan(x: number, y: number): void {
    this.session.camera.panBy(x, y);
  }

  zoom(pivot: Spot, factor: number): void {
    this.session.camera.zoomAt(pivot, factor);
  }

  private piecesAt(at: Spot, pointer: Pointer): PlacedPiece[] {
    return piecesNear(at, this.session.standing.value, this.session.camera, SLACK[pointer]);
  }

  private isOnDice(at: Spot): boolean {
    return !!this.session.calloutBox && holds(this.session.calloutBox, at);
  }

  private areaAt(at: Spot): number {
    return this.areaTaggedAt(at) || areaAt(this.session.areas.value, this.session.camera.toTable(at));
  }

  private areaTaggedAt(at: Spot): number {
    return this.session.areaTargets.find(({ box }) => holds(box, at))?.area ?? 0;
  }

  /** Only one that can be clicked. */
  private markerAt(at: Spot, pointer: Pointer): Token | undefined {
    const { session } = this;
    return session.standing.value
      .flatMap((piece) => markersOf(piece, session.camera))
      .find(({ token, spot, radius }) => offerOfToken(session, token) && distance(spot, at) <= radius + SLACK[pointer])
      ?.token;
  }

  /** A target's chance is as good to click as the target. */
  private pieceTaggedAt(at: Spot): number {
    return this.session.tagTargets.find(({ box }) => holds(box, at))?.piece ?? 0;
  }

  private huddleAmong(near: readonly PlacedPiece[], at: Spot): PlacedPiece[] {
    const gaps = near.map((piece) => distance(this.session.camera.toScreen(piece.at), at));
    const nearest = Math.min(...gaps);
    return near.filter((_, index) => (gaps[index] ?? Infinity) - nearest < CLEAR_LEAD);
  }

  private wantsGround(): boolean {
    const draft = deliberateDraft(this.session);
    return this.session.tools.marksGround.value || (!!draft && takesOnlyGround(draft));
  }

  private isOnPreviewedGround(at: Spot): boolean {
    const draft = this.session.builder.draft.value;
    if (!draft?.preview || draft.preview.confirm) {
      return false;
    }

    const point = pointIn(answerFor(draft, BlankKind.POINT));
    return point
      ? distance(this.session.camera.toScreen(point), at) <= SECOND_TAP_SLACK
      : areaIn(answerFor(draft, BlankKind.AREA)) === this.areaAt(at);
  }

  /** A base is drawn larger than it is, so a drop on an enemy means the enemy. The ruler snaps to any piece. */
  private dropSpot(at: Spot): Spot {
    const { session } = this;
    const carriedSide = session.groundOrder.value?.offer.side;
    const under = this.piecesAt(at, "mouse").find((piece) => piece.side !== carriedSide);
    return under?.at ?? session.camera.toTable(at);
  }

  private showGhostAt(spot: Spot): void {
    const { session } = this;
    const order = session.groundOrder.value;
    session.tools.pullTape(spot);

    // Once a point waits to be confirmed, the table shows that point and no other.
    if (order && !order.preview && !session.builder.sending.value && !session.playback.rolling.value) {
      session.hover.over(order, spot);
    }
  }
}
