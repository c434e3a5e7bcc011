import { batch, computed, signal } from "@preact/signals";

import type { Event } from "../../../generated/wire/event_pb";
import type { Offer } from "../../../generated/wire/order_pb";
import type { Piece, Sheet } from "../../../generated/wire/parts_pb";
import type { ChatLine, Company, History, Snapshot, Update } from "../../../generated/wire/play_pb";
import type { View } from "../../../generated/wire/view_pb";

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
  readonly offers = computed<readonly Offer[]>(() => this.update.value?.offers ?? []);
  readonly ownSides = computed<readonly number[]>(() => this.snapshot.value?.ownSides ?? []);
  readonly pieces = computed<readonly Piece[]>(() => this.view.value?.pieces ?? []);

  /** The game waits for one of the viewer's sides. */
  readonly ownGo = computed(() => this.ownSides.value.some((side) => this.view.value?.waitingFor.includes(side)));

  get seenUpdate(): number {
    return this.update.value?.number ?? 0;
  }

  get seenChat(): number {
    return this.chat.value.at(-1)?.number ?? 0;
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
    const firstNewLine = snapshot.chat[0]?.number ?? Infinity;

    batch(() => {
      if (joinsOn) {
        this.events.value = [...this.events.value, ...missed];
      } else {
        this.events.value = missed;
        this.eventsFrom.value = snapshot.eventsFrom;
      }
      this.chat.value = [...this.chat.value.filter((line) => line.number < firstNewLine), ...snapshot.chat];
      this.company.value = snapshot.company;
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

  addChatLine(line: ChatLine): void {
    if (line.number > this.seenChat) {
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
}

// A table never changes, and a new object would have its scenery drawn again.
function keepingTable(snapshot: Snapshot, earlier: Snapshot | undefined): Snapshot {
  return earlier?.table ? { ...snapshot, table: earlier.table } : snapshot;
}
