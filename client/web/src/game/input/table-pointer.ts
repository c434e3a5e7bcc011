import { BlankKind, OfferKind } from "../../../generated/wire/order_pb";
import { distance, holds, type Spot } from "../board/geometry";
import { piecesNear } from "../board/piece-size";
import { pointIn } from "../orders/answers";
import { answerFor } from "../orders/draft";
import type { Pace } from "../orders/order-builder";
import type { Session } from "../session";
import type { PlacedPiece } from "../state/pieces";
import { deliberateDraft, pickGround, pickPiece, takesOnlyGround } from "./commands";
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
    session.huddle.value = [];
    session.cursor.value = undefined;

    if (pointer === "touch" && this.isOnPreviewedPoint(at)) {
      void session.builder.confirm();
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

    if (at && (!this.session.pointedAt.value || this.wantsGround())) {
      this.showGhostAt(piece?.at ?? this.session.camera.toTable(at));
    } else {
      this.session.hover.clear();
    }
  }

  grab(at: Spot, pointer: Pointer): boolean {
    const { session } = this;
    const piece = this.piecesAt(at, pointer)[0];

    if (session.tools.inHand.value === "ruler") {
      session.tools.startTape(piece?.at ?? session.camera.toTable(at));
      return true;
    }
    if (!piece || session.tools.inHand.value || deliberateDraft(session)) {
      return false;
    }

    // A finger that sets out to pan often lands on some piece, so it carries only the selected one.
    const canMove = session.game.offers.value.some(
      (offer) => offer.piece === piece.id && offer.kind === OfferKind.MOVE,
    );
    const carried = canMove && (pointer === "mouse" || piece.id === session.selection.piece.value);
    if (carried) {
      session.select(piece.id);
      session.pointedAt.value = 0;
    }
    return carried;
  }

  carry(to: Spot): void {
    this.showGhostAt(this.dropSpot(to));
  }

  release(at: Spot | undefined, pointer: Pointer): void {
    this.session.hover.clear();
    if (at) {
      pickGround(this.session, this.dropSpot(at), PACE[pointer]);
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
    return this.session.tools.inHand.value === "ruler" || (!!draft && takesOnlyGround(draft));
  }

  private isOnPreviewedPoint(at: Spot): boolean {
    const draft = this.session.builder.draft.value;
    const point = draft?.preview && !draft.preview.confirm ? pointIn(answerFor(draft, BlankKind.POINT)) : undefined;
    return !!point && distance(this.session.camera.toScreen(point), at) <= SECOND_TAP_SLACK;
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
