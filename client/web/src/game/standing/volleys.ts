import type { Pace } from "../../../generated/wire/correspondence_pb";
import type { Update } from "../../../generated/wire/play_pb";

// No person gives two orders so quickly.
const VOLLEY_MS = 300;

/** Standing orders come all at once, like a bot's, but nothing marks them. This has them shown one at a time too. */
export class Volleys {
  private lastCameAt = -Infinity;
  private ownInFlight = 0;

  /** The update that comes while his own request is in hand is never held back. */
  async own(request: Promise<unknown>): Promise<void> {
    this.ownInFlight += 1;
    try {
      await request;
    } finally {
      this.ownInFlight -= 1;
    }
  }

  paced(update: Update, pace: Pace | undefined): Update {
    const now = performance.now();
    const inVolley = pace?.correspondence && this.ownInFlight === 0 && now - this.lastCameAt < VOLLEY_MS;
    this.lastCameAt = now;
    return inVolley ? { ...update, byBot: true } : update;
  }
}
