import { computed, effect, signal, untracked } from "@preact/signals";

import type { Region } from "../../../generated/wire/table_pb";
import type { WatchedGame } from "../state/watched-game";

/** With hidden movement, the ground that the viewer's side sees. */
export class Fog {
  /** Not set while nothing is to be shaded. */
  readonly seen = signal<readonly Region[] | undefined>(undefined);

  /** The side whose eyes the viewer has. Someone who has both, or neither, is shown no shade. */
  private readonly side = computed(() => {
    const { view, eyes, ownSides } = this.game;
    const hidden = view.value?.hiddenMovement && !view.value.result;
    return hidden ? (eyes.value ?? (ownSides.value.length === 1 ? ownSides.value[0] : undefined)) : undefined;
  });

  /** All that the side's sight can depend on, as text, so that the enemy's moves and the shooting ask nothing. */
  private readonly lookouts = computed(() => {
    const own = this.game.pieces.value.filter((piece) => piece.side === this.side.value);
    const postures = own.map(({ at, facing, figure, roles }) => [
      [at?.x, at?.y, facing, figure],
      roles.filter((role) => role !== "active"),
    ]);
    return this.side.value === undefined ? "" : JSON.stringify([this.side.value, postures]);
  });

  private asking = false;

  constructor(
    private readonly game: WatchedGame,
    private readonly look: () => Promise<readonly Region[]>,
  ) {}

  /** Returns the way to stop. */
  start(): () => void {
    return effect(() => {
      // A snapshot may bring new house rules, which change what is seen from the same places.
      if (!this.lookouts.value || !this.game.snapshot.value) this.seen.value = undefined;
      else if (!this.asking) untracked(() => void this.keepAsking());
    });
  }

  // One question at a time: a run of moves is answered once for the first and once for the last.
  private async keepAsking(): Promise<void> {
    this.asking = true;
    for (let asked = ""; this.lookouts.peek() && asked !== this.lookouts.peek(); ) {
      asked = this.lookouts.peek();
      const seen = await this.look().catch(() => undefined);
      this.seen.value = this.lookouts.peek() ? seen : undefined;
    }
    this.asking = false;
  }
}
