import { create } from "@bufbuild/protobuf";

import {
  type Advice,
  type Answer,
  type Blank,
  BlankKind,
  type Offer,
  type Order,
  OrderSchema,
  type Preview,
} from "../../../generated/wire/order_pb";
import type { Spot } from "../board/geometry";
import { facingAnswer } from "./answers";
import { facingTowards } from "./facing";

/** An order in the making, with what the server said of it. */
export interface Draft {
  readonly offer: Offer;
  /** Begun by a click on the table, not by its button, so another click may turn it into something else. */
  readonly casual: boolean;
  /** Its answers are the computer's, and the player has changed none. */
  readonly suggested?: boolean;
  /** What the player chose. The server may have refused the last, or added defaults. */
  readonly chosen: readonly Answer[];
  readonly accepted: readonly Answer[];
  readonly blanks: readonly Blank[];
  readonly preview?: Preview;
  readonly refusal?: string;
}

export function orderFor(offer: Offer, answers: readonly Answer[]): Order {
  const { verb, side, piece, token } = offer;
  return create(OrderSchema, { verb, side, piece, token, answers: [...answers] });
}

export function sameOffer(one: Offer, other: Offer): boolean {
  return one.verb === other.verb && one.side === other.side && one.piece === other.piece && one.token === other.token;
}

export function isOfferOf(order: Order, offer: Offer): boolean {
  return offer.verb === order.verb && offer.side === order.side && offer.piece === order.piece;
}

export function emptyDraft(offer: Offer, casual: boolean): Draft {
  return { offer, casual, chosen: [], accepted: [], blanks: [] };
}

// The server sends the shape of a reach only while its blank is unanswered.
function keepingReach(blank: Blank, earlier: Blank | undefined): Blank {
  return blank.reach ? blank : { ...blank, reach: earlier?.reach, nearReach: earlier?.nearReach };
}

/** The draft that follows from asking about `chosen`. */
export function advised(earlier: Draft, chosen: readonly Answer[], advice: Advice): Draft {
  return {
    offer: earlier.offer,
    casual: earlier.casual,
    suggested: earlier.suggested && chosen === earlier.chosen,
    chosen,
    accepted: advice.order?.answers ?? [],
    blanks: advice.blanks.map((blank, index) => keepingReach(blank, earlier.blanks[index])),
    preview: advice.verdict.case === "preview" ? advice.verdict.value : undefined,
    refusal: advice.verdict.case === "refusal" ? advice.verdict.value : undefined,
  };
}

/** The blank that waits for an answer, or for a better one. */
export function openBlank(draft: Draft): Blank | undefined {
  return draft.blanks[draft.accepted.length];
}

/**
 * Which blank an answer of this kind is for: the open one, or else the last of its kind. Of several numbers it is the
 * first, which the others follow.
 */
export function blankIndexFor(draft: Draft, kind: BlankKind): number | undefined {
  const kinds = draft.blanks.map((blank) => blank.kind);
  const index =
    kind === BlankKind.NUMBER && openBlank(draft)?.kind !== kind ? kinds.indexOf(kind) : kinds.lastIndexOf(kind);
  return index < 0 ? undefined : index;
}

/** In an order that wants a facing and no point, a place on the table is the way to face. */
export function facingAt(draft: Draft, spot: Spot): Answer | undefined {
  const centre = blankFor(draft, BlankKind.POINT) ? undefined : blankFor(draft, BlankKind.FACING)?.centre;
  return centre && facingAnswer(facingTowards(centre, spot));
}

export function blankFor(draft: Draft, kind: BlankKind): Blank | undefined {
  return draft.blanks[blankIndexFor(draft, kind) ?? -1];
}

export function answerAt(draft: Draft, index: number): Answer | undefined {
  return draft.chosen[index] ?? draft.accepted[index];
}

export function answerFor(draft: Draft, kind: BlankKind): Answer | undefined {
  return answerAt(draft, blankIndexFor(draft, kind) ?? -1);
}

/** The answers with one replaced. Later defaults are left to the server, since they may depend on it. */
export function answersWith(draft: Draft, index: number, answer: Answer): Answer[] {
  const before = [...draft.chosen, ...draft.accepted.slice(draft.chosen.length)].slice(0, index);
  const later = draft.chosen.slice(index + 1);

  // Numbers in one order share out a whole, so a change to one leaves the rest to be shared out again.
  const isNumber = ({ value }: Answer): boolean => value.case === "number";
  const stale = isNumber(answer) ? later.findIndex(isNumber) : -1;
  return [...before, answer, ...(stale < 0 ? later : later.slice(0, stale))];
}
