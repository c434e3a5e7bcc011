import { batch, computed, signal } from "@preact/signals";

import { type Offer, OfferKind } from "../../../generated/wire/order_pb";
import { advised, type Draft, emptyDraft, orderFor, sameOffer } from "./draft";
import type { Referee } from "./order-builder";

/** The piece that is being given orders, and what a click on the table would have it do. */
export class Selection {
  readonly piece = signal(0);

  private readonly allOffers = signal<readonly Offer[]>([]);
  private readonly openings = signal<readonly Draft[]>([]);
  private questions = 0;

  /** The pieces that have offers, the next to act first. */
  readonly able = computed(() => [...new Set(this.allOffers.value.map((offer) => offer.piece))].filter(Boolean));

  readonly offers = computed(() =>
    this.allOffers.value.filter((offer) => offer.piece && offer.piece === this.piece.value),
  );

  /** The move and the shot before any answer. Their blanks, the reach and the targets, follow a moment later. */
  readonly move = computed(() => this.opening(OfferKind.MOVE));
  readonly fire = computed(() => this.opening(OfferKind.FIRE));

  /** The same for a click on a card in the hand. */
  readonly card = computed(() => this.opening(OfferKind.CARD));

  constructor(private readonly referee: Referee) {}

  select(piece: number): Promise<void> {
    this.piece.value = piece;
    return this.askOpenings();
  }

  /** Follows the server's choice of the next piece, unless the player picked another that can still act. */
  follow(offers: readonly Offer[]): Promise<void> {
    const handPicked = this.piece.value !== this.able.value[0];
    batch(() => {
      this.allOffers.value = offers;
      if (!handPicked || !this.able.value.includes(this.piece.value)) {
        this.piece.value = this.able.value[0] ?? 0;
      }
    });
    return this.askOpenings();
  }

  private opening(kind: OfferKind): Draft | undefined {
    const offer = this.allOffers.value.find(
      (candidate) => candidate.kind === kind && (!candidate.piece || candidate.piece === this.piece.value),
    );
    return offer && (this.openings.value.find((draft) => sameOffer(draft.offer, offer)) ?? emptyDraft(offer, true));
  }

  private async askOpenings(): Promise<void> {
    const question = ++this.questions;
    const asked = [this.move.value, this.fire.value, this.card.value].flatMap((draft) =>
      draft ? [this.ask(draft.offer)] : [],
    );
    const openings = await Promise.all(asked);
    if (question === this.questions) {
      this.openings.value = openings;
    }
  }

  // Without advice there is no shading, but clicks still work; and after a lost connection it is asked for again.
  private ask(offer: Offer): Promise<Draft> {
    const empty = emptyDraft(offer, true);
    return this.referee.ask(orderFor(offer, [])).then(
      (advice) => advised(empty, [], advice),
      () => empty,
    );
  }
}
