import { batch, computed, signal } from "@preact/signals";

import type { Seat } from "../../../generated/wire/club_pb";
import type { Event } from "../../../generated/wire/event_pb";
import { type Offer, OfferKind } from "../../../generated/wire/order_pb";
import type { Piece, Sheet } from "../../../generated/wire/parts_pb";
import {
  Channel,
  type ChatLine,
  type Company,
  type History,
  type Snapshot,
  type Update,
} from "../../../generated/wire/play_pb";
import type { Proceedings } from "../../../generated/wire/umpire_pb";
import type { View } from "../../../generated/wire/view_pb";

const NO_OFFERS: readonly Offer[] = [];

/** A name for a line's channel. Lines are numbered within it. */
export function channelOf(line: Pick<ChatLine, "channel"> & Partial<ChatLine>): string {
  if (line.channel === Channel.SIDE) return `side-${line.channelSide}`;
  return line.channel === Channel.UMPIRE ? `umpire-${line.channelMember?.id}` : "table";
}

/** All that the server has told this viewer about one game. */
export class WatchedGame {
  readonly snapshot = signal<Snapshot | undefined>(undefined);
  readonly update = signal<Update | undefined>(undefined);
  readonly company = signal<Company | undefined>(undefined);
  readonly chat = signal<readonly ChatLine[]>([]);

  /** The events of every update from `eventsFrom` on. */
  readonly events = signal<readonly Event[]>([]);
  readonly eventsFrom = signal(1);

  readonly view = computed<View | undefined>(() => this.update.value?.view);
  readonly ownSides = computed<readonly number[]>(() => this.snapshot.value?.ownSides ?? []);
  readonly pieces = computed<readonly Piece[]>(() => this.view.value?.pieces ?? []);

  readonly seats = computed<readonly Seat[]>(() => this.company.value?.seats ?? []);
  readonly proceedings = computed<Proceedings | undefined>(() => this.company.value?.proceedings);

  /** The seats that the viewer holds, the umpire's among them. */
  readonly ownSeats = computed(() => this.seats.value.filter(({ id }) => this.snapshot.value?.ownSeats.includes(id)));
  readonly isUmpire = computed(() => this.ownSeats.value.some((seat) => seat.umpire));
  readonly hasUmpire = computed(() => this.seats.value.some((seat) => seat.umpire && seat.holder));

  /** The side through whose eyes the umpire is looking. */
  readonly eyes = computed(() => this.snapshot.value?.eyes);

  /** The sides on which he holds a seat. An umpire commands both, but plays neither. */
  readonly playedSides = computed(() =>
    this.isUmpire.value ? this.ownSeats.value.flatMap((seat) => (seat.umpire ? [] : [seat.side])) : this.ownSides.value,
  );

  /** No order can be given until the umpire lets play go on. */
  readonly halted = computed(() => !!this.proceedings.value?.halt || !!this.proceedings.value?.rollWanted);

  /** When the clock on the present decision runs out, by this device's time. */
  readonly deadline = signal<number | undefined>(undefined);

  /** The update brings his go, but the bot's order that led to it is still being shown. */
  readonly heldBack = signal(false);

  /** So that a stray click moves nobody's man, an umpire who plays no seat has only his own offers until he steps in. */
  readonly steppingIn = signal(false);
  readonly standsBack = computed(
    () => this.isUmpire.value && this.playedSides.value.length === 0 && !this.steppingIn.value,
  );

  readonly offers = computed<readonly Offer[]>(() => {
    const offers = this.heldBack.value || this.halted.value ? undefined : this.update.value?.offers;
    const open = this.standsBack.value ? offers?.filter(({ forUmpire }) => forUmpire) : offers;
    return open?.length ? open : NO_OFFERS;
  });

  /** Those that the game waits for. The umpire has every seat's. */
  readonly awaitedOffers = computed(() =>
    this.offers.value.filter(
      ({ kind, side }) => kind !== OfferKind.ASIDE && this.view.value?.waitingFor.includes(side),
    ),
  );

  /** The game waits for one of the viewer's own seats. */
  readonly ownGo = computed(
    () =>
      this.awaitedOffers.value.length > 0 &&
      (!this.isUmpire.value || this.ownSeats.value.some((seat) => !seat.umpire && seat.waitedFor)),
  );

  get seenUpdate(): number {
    return this.update.value?.number ?? 0;
  }

  /** Of the table's channel. */
  get seenChat(): number {
    return this.lastLineIn("table");
  }

  piece(id: number): Piece | undefined {
    return this.pieces.value.find((piece) => piece.id === id);
  }

  sheet(id: number): Sheet | undefined {
    return this.view.value?.sheets.find((sheet) => sheet.piece === id);
  }

  sideName(side: number): string {
    return this.snapshot.value?.scenario?.sides[side]?.name ?? "";
  }

  /** Starts afresh. */
  replaceWith(snapshot: Snapshot): void {
    batch(() => {
      this.events.value = [];
      this.chat.value = [];
      this.update.value = undefined;
      this.catchUpWith(snapshot);
    });
  }

  /** Takes the answer to a Watch that named `seenUpdate` and `seenChat`. */
  catchUpWith(snapshot: Snapshot): void {
    const missed = snapshot.update?.events ?? [];
    const joinsOn = this.seenUpdate > 0 && snapshot.eventsFrom === this.seenUpdate + 1;

    // The other channels come afresh, and only those that he may still read.
    const firstNewLine = snapshot.chat.find((line) => !line.channel)?.number ?? Infinity;
    const keptLines = this.chat.value.filter((line) => !line.channel && line.number < firstNewLine);

    batch(() => {
      if (joinsOn) {
        this.events.value = [...this.events.value, ...missed];
      } else {
        this.events.value = missed;
        this.eventsFrom.value = snapshot.eventsFrom;
      }
      this.chat.value = [...keptLines, ...snapshot.chat];
      this.takeCompany(snapshot.company);
      this.update.value = snapshot.update;
      this.snapshot.value = keepingTable(snapshot, this.snapshot.value);
    });
  }

  addUpdate(update: Update): void {
    batch(() => {
      this.events.value = [...this.events.value, ...update.events];
      this.update.value = update;
    });
  }

  takeCompany(company: Company | undefined): void {
    const seconds = company?.proceedings?.secondsLeft;
    batch(() => {
      this.company.value = company;
      this.deadline.value = seconds === undefined ? undefined : Date.now() + seconds * 1000;
    });
  }

  addChatLine(line: ChatLine): void {
    if (line.number > this.lastLineIn(channelOf(line))) {
      this.chat.value = [...this.chat.value, line];
    }
  }

  addHistory(history: History): void {
    const earlier = history.events.filter((event) => event.update < this.eventsFrom.value);
    batch(() => {
      this.events.value = [...earlier, ...this.events.value];
      this.eventsFrom.value = Math.min(history.eventsFrom, this.eventsFrom.value);
    });
  }

  private lastLineIn(channel: string): number {
    return this.chat.value.filter((line) => channelOf(line) === channel).at(-1)?.number ?? 0;
  }
}

// A table never changes, and a new object would have its scenery drawn again.
function keepingTable(snapshot: Snapshot, earlier: Snapshot | undefined): Snapshot {
  return earlier?.table ? { ...snapshot, table: earlier.table } : snapshot;
}
