import { batch, signal } from "@preact/signals";

import type { Update } from "../../../generated/wire/play_pb";
import { beatsOf, durationOf } from "./beats";

/** `tempo` is how fast things move, and `restMs` how long each order then lies on the table. */
export const SPEEDS = {
  slow: { tempo: 0.5, restMs: 1400 },
  steady: { tempo: 0.8, restMs: 600 },
  fast: { tempo: 2, restMs: 150 },
};

export type Speed = keyof typeof SPEEDS;

// A contest's outcome is read, not just seen.
const OUTCOME_RESTS = 4;

/** With more waiting than this they are hurried, and past the second number the oldest are not played at all. */
export const LONG_BACKLOG = 60;
export const LONGEST_BACKLOG = 600;

/** Where updates are shown. */
export interface Stage {
  /** At a tempo of 0, nothing of it is animated. */
  show(update: Update, tempo: number): void;
  speed(): Speed;
  unwatched(): boolean;
}

/** A bot's orders come all at once. This shows them one at a time, and whatever follows them in its turn. */
export class Pacer {
  /** Bots' orders are being shown, or wait to be. */
  readonly pacing = signal(false);

  private backlog: Update[] = [];
  private shown: Update | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly stage: Stage) {}

  /** How many updates have come and are yet to be shown. */
  get behind(): number {
    return this.backlog.length;
  }

  take(update: Update): void {
    this.backlog.push(update);

    if (this.stage.unwatched()) {
      this.skip();
    } else if (this.backlog.length > LONGEST_BACKLOG) {
      this.backlog.splice(0, 1).forEach((oldest) => this.stage.show(oldest, 0));
    } else if (!this.timer || (this.backlog.length === 1 && this.mayCutIn(update))) {
      this.showNext();
    } else {
      this.pacing.value = true;
    }
  }

  /** Goes straight to the present. */
  skip(): void {
    const skipped = this.backlog;
    batch(() => {
      this.clear();
      skipped.forEach((update) => this.stage.show(update, 0));
    });
  }

  /** Forgets what was waiting, as when a snapshot has overtaken it. */
  clear(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.backlog = [];
    this.pacing.value = false;
  }

  // A person's order is news, unless it would sweep away the outcome of one contest with the start of the next.
  private mayCutIn(update: Update): boolean {
    return !update.byBot && !(hasPanel(this.shown, "outcome") && hasPanel(update, "contest"));
  }

  private showNext(): void {
    const update = this.backlog.shift();
    if (!update) {
      this.clear();
      return;
    }

    const { tempo, restMs } = SPEEDS[this.isHurried() ? "fast" : this.stage.speed()];
    const ownTempo = update.byBot ? tempo : 1;
    const motionMs = beatsOf(update.events).reduce((sum, beat) => sum + durationOf(beat), 0) / ownTempo;
    const rests = hasPanel(update, "outcome") ? OUTCOME_RESTS : 1;
    const worthSeeing = update.events.length > 0 && !update.view?.settingUp;

    this.shown = update;
    batch(() => {
      this.pacing.value = (update.byBot && worthSeeing) || this.backlog.length > 0;
      this.stage.show(update, ownTempo);
    });

    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.showNext(), worthSeeing ? motionMs + rests * restMs : 0);
  }

  // A person's order in the backlog means that the others at the table have moved on.
  private isHurried(): boolean {
    return this.backlog.length > LONG_BACKLOG || this.backlog.some((update) => !update.byBot);
  }
}

function hasPanel(update: Update | undefined, role: string): boolean {
  return update?.view?.panels.some((panel) => panel.role === role) ?? false;
}
