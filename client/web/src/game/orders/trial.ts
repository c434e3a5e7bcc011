import { batch, signal } from "@preact/signals";

import type { Advice, Offer, Order } from "../../../generated/wire/order_pb";
import type { Referee } from "./order-builder";

export interface TrialReferee extends Referee {
  listTrials(piece: number): Promise<readonly Offer[]>;
  tryOut(order: Order): Promise<Advice>;
}

/**
 * Trying out a piece's orders as if it were its go. It stands between the order builder and the server, and while a
 * trial lasts it lets no order through. Only the player ends it, so that a click meant as a trial is never an order.
 */
export class Trial implements Referee {
  /** 0 while nothing is being tried. */
  readonly piece = signal(0);
  readonly offers = signal<readonly Offer[]>([]);

  private questions = 0;

  constructor(private readonly referee: TrialReferee) {}

  /** False if the piece has nothing to try. */
  async begin(piece: number): Promise<boolean> {
    const question = ++this.questions;
    const offers = await this.referee.listTrials(piece);

    if (question === this.questions && offers.length > 0) {
      batch(() => {
        this.offers.value = lasting(offers);
        this.piece.value = piece;
      });
    }
    return offers.length > 0;
  }

  /** The game has changed. A piece that can no longer act is left with no offers, and the trial goes on. */
  async refresh(): Promise<void> {
    const piece = this.piece.peek();
    const offers = piece ? await this.referee.listTrials(piece).catch(() => []) : [];

    if (piece && piece === this.piece.peek()) {
      this.offers.value = lasting(offers);
    }
  }

  end(): void {
    this.questions += 1;
    this.piece.value = 0;
  }

  async ask(order: Order): Promise<Advice> {
    if (!this.piece.peek()) return this.referee.ask(order);

    const advice = await this.referee.tryOut({ ...order, token: undefined });
    if (advice.verdict.case === "preview") advice.verdict.value.confirm = true;
    return advice;
  }

  give(order: Order): Promise<void> {
    return this.piece.peek()
      ? Promise.reject(new Error("That was only a trial, so no order was given."))
      : this.referee.give(order);
  }
}

/** One for each verb, and with no token, so that what is being tried outlasts the other side's orders. */
function lasting(offers: readonly Offer[]): Offer[] {
  return offers
    .filter((offer, index) => offers.findIndex(({ verb }) => verb === offer.verb) === index)
    .map((offer) => ({ ...offer, token: 0 }));
}
