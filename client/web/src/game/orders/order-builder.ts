import { batch, signal } from "@preact/signals";

import {
  type Advice,
  type Answer,
  BlankKind,
  type Offer,
  OfferKind,
  type Order,
} from "../../../generated/wire/order_pb";
import { explain } from "../../net/messages";
import { advised, answersWith, type Draft, emptyDraft, orderFor, sameOffer } from "./draft";

/** What orders need of the server. A refusal is an Error with the server's words. */
export interface Referee {
  ask(order: Order): Promise<Advice>;
  give(order: Order): Promise<void>;
}

/** Whether an order that needs no confirming is given as soon as it is whole, or shown first. */
export type Pace = "at-once" | "preview";

const CLICKED_KINDS = [OfferKind.MOVE, OfferKind.FIRE, OfferKind.CARD];

/** Takes one order from its offer, through its answers, to the server. It knows no verb. */
export class OrderBuilder {
  readonly draft = signal<Draft | undefined>(undefined);

  /** An order is on its way, and no other can be begun. */
  readonly sending = signal(false);

  /** Why the last thing tried came to nothing. */
  readonly refusal = signal("");

  /** The piece that was last given an order. */
  lastOrdered = 0;

  // Counts questions, so that the advice on one that was overtaken is dropped.
  private questions = 0;
  private thinking: Promise<void> = Promise.resolve();

  constructor(private readonly referee: Referee) {}

  /** From the offer's button. */
  begin(offer: Offer): Promise<void> {
    return this.consider(emptyDraft(offer, false), [], "at-once");
  }

  /** From a click on the table, which is also the first answer. */
  beginWith(opening: Draft, answer: Answer, pace: Pace): Promise<void> {
    return this.consider(opening, [answer], pace);
  }

  /** Lays out an order that the server is thinking up, unless the player begins one of his own meanwhile. */
  async suggest(suggestion: Promise<Order>, offerOf: (order: Order) => Offer | undefined): Promise<void> {
    const question = ++this.questions;
    const order = await suggestion.catch(explain);
    if (question !== this.questions) return;

    const offer = typeof order === "string" ? undefined : offerOf(order);
    if (typeof order === "string" || !offer) {
      this.drop(typeof order === "string" ? order : "The game has moved on. Please ask again.");
      return;
    }

    // Asked first without its answers, which is when the shape of a reach is sent.
    const empty = emptyDraft(offer, CLICKED_KINDS.includes(offer.kind));
    const opening = await this.advise(empty, [], 0).catch(() => empty);
    if (question === this.questions) {
      await this.consider({ ...opening, chosen: order.answers, suggested: true }, order.answers, "preview");
    }
  }

  /** Fills a blank, or changes its answer. */
  answer(index: number, answer: Answer, pace: Pace): Promise<void> {
    const draft = this.draft.value;
    if (!draft || this.sending.value) {
      return Promise.resolve();
    }

    // Shown before the advice comes, so that quick presses of a stepper add up.
    const chosen = answersWith(draft, index, answer);
    this.draft.value = { ...draft, chosen };
    return this.consider(draft, chosen, pace, index);
  }

  /** Puts these in place of all the answers. */
  answerAll(answers: readonly Answer[]): Promise<void> {
    const draft = this.draft.value;
    if (!draft || this.sending.value) {
      return Promise.resolve();
    }

    this.draft.value = { ...draft, chosen: answers };
    return this.consider(draft, answers, "preview");
  }

  async confirm(): Promise<void> {
    await this.thinking;
    const draft = this.draft.value;
    if (draft?.preview) {
      await this.give(draft);
    }
  }

  /** Takes back the last answer of an unfinished order, or else the whole order. */
  back(): Promise<void> {
    const draft = this.draft.value;
    if (draft && !draft.casual && !draft.preview && draft.chosen.length > 0) {
      return this.consider(draft, draft.chosen.slice(0, -1), "preview");
    }
    this.cancel();
    return Promise.resolve();
  }

  cancel(): void {
    this.questions += 1;
    batch(() => {
      this.draft.value = undefined;
      this.refusal.value = "";
    });
  }

  /** The game has changed: a draft stands only if its offer does, and its advice may be out of date. */
  reconsider(offers: readonly Offer[]): Promise<void> {
    const draft = this.draft.value;
    if (draft && offers.some((offer) => sameOffer(offer, draft.offer))) {
      return this.consider(draft, draft.chosen, "preview");
    }
    if (draft || this.refusal.value) {
      this.cancel();
    }
    return Promise.resolve();
  }

  /** Runs one request that changes the game, unless another is on its way. */
  async send(request: () => Promise<void>): Promise<void> {
    if (this.sending.value) {
      return;
    }
    this.questions += 1;
    this.sending.value = true;

    const refusal = await request().then(() => "", explain);
    batch(() => {
      this.cancel();
      this.refusal.value = refusal;
      this.sending.value = false;
    });
  }

  private consider(earlier: Draft, chosen: readonly Answer[], pace: Pace, changed = chosen.length): Promise<void> {
    if (this.sending.value) {
      return Promise.resolve();
    }
    this.thinking = this.think(earlier, chosen, pace, changed);
    return this.thinking;
  }

  private async think(earlier: Draft, chosen: readonly Answer[], pace: Pace, changed: number): Promise<void> {
    const question = ++this.questions;
    const draft = await this.advise(earlier, chosen, changed).catch(explain);
    if (question !== this.questions) {
      return;
    }

    if (typeof draft === "string") {
      this.drop(draft);
    } else if (draft.refusal !== undefined && isDeadEnd(draft, pace)) {
      this.drop(draft.refusal);
    } else if (draft.preview && !draft.preview.confirm && pace === "at-once") {
      await this.give(draft);
    } else {
      batch(() => {
        this.draft.value = draft;
        this.refusal.value = "";
      });
    }
  }

  // An answer after the changed one is kept if it still fits, and otherwise asked for again.
  private async advise(earlier: Draft, chosen: readonly Answer[], changed: number): Promise<Draft> {
    const draft = advised(earlier, chosen, await this.referee.ask(orderFor(earlier.offer, chosen)));
    const fitting = draft.accepted.length;
    if (fitting > changed && fitting < chosen.length) {
      return this.advise(earlier, chosen.slice(0, fitting), changed);
    }
    return draft;
  }

  private give(draft: Draft): Promise<void> {
    this.lastOrdered = draft.offer.piece;
    return this.send(() => this.referee.give(orderFor(draft.offer, draft.accepted)));
  }

  private drop(refusal: string): void {
    batch(() => {
      this.draft.value = undefined;
      this.refusal.value = refusal;
    });
  }
}

// A refused draft is kept while the player could mend it, as he can a point that he is nudging by keys or taps.
function isDeadEnd(draft: Draft, pace: Pace): boolean {
  const first = draft.blanks[0];
  const nudged = pace === "preview" && first?.kind === BlankKind.POINT;
  return !first || (draft.casual && draft.accepted.length === 0 && !nudged);
}
