import { computed, signal } from "@preact/signals";

import type { Signal } from "../../../generated/wire/play_pb";
import { seatsOf } from "../company/seating";
import type { WatchedGame } from "../state/watched-game";

/** The style sheet fades each out over the same time. */
const SHOWN_MS = 7000;
const MOST_SHOWN = 12;

export type ShownSignal = Signal & { readonly key: number };

/** The pings and arrows that lie on the table, and whom the viewer's own are for. */
export class Signals {
  readonly shown = signal<readonly ShownSignal[]>([]);

  /** The sides that he can point for. Undefined, which is only the umpire's, is everyone. */
  readonly audiences = computed<readonly (number | undefined)[]>(() => {
    const { game } = this;
    if (game.isUmpire.value) return [undefined, ...(game.snapshot.value?.scenario?.sides.keys() ?? [])];

    const hasCompany = (side: number): boolean => seatsOf(game, side).filter((seat) => seat.holder).length > 1;
    return game.ownSides.value.filter((side) => game.hasUmpire.value || hasCompany(side));
  });

  readonly chosen = signal<number | undefined>(undefined);
  readonly audience = computed(() =>
    this.audiences.value.includes(this.chosen.value) ? this.chosen.value : this.audiences.value[0],
  );

  private count = 0;

  constructor(private readonly game: WatchedGame) {}

  add(arrived: Signal): void {
    const key = ++this.count;
    this.shown.value = [...this.shown.value, { ...arrived, key }].slice(-MOST_SHOWN);
    setTimeout(() => (this.shown.value = this.shown.value.filter((other) => other.key !== key)), SHOWN_MS);
  }
}
