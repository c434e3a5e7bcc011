import { batch, effect, signal, untracked } from "@preact/signals";

import type { Snapshot } from "../../../generated/wire/play_pb";
import type { Session } from "../session";

/** Live updates come thick and fast, so the server is told of several at once. */
const LIVE_DELAY_MS = 5_000;

/** Keeps the server told of how far the player has looked, and shows him what he has missed when he comes back. */
export class Looking {
  /** While what he missed is being played out: the last update that he had looked at. */
  readonly since = signal<number | undefined>(undefined);

  /** The page is in front of him, and has asked what he has seen meanwhile on other devices. */
  private readonly attending = signal(false);

  private latest: Snapshot | undefined;
  private looked = 0;
  private reported = 0;
  private viewpoint = "";
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly session: Session) {}

  /** Returns the way to stop. */
  start(): () => void {
    const { game, replaying } = this.session;
    const listening = new AbortController();
    document.addEventListener("visibilitychange", () => this.followVisibility(), { signal: listening.signal });
    addEventListener("pagehide", () => this.report(), { signal: listening.signal });

    const stopLooking = effect(() => {
      const snapshot = game.snapshot.value;
      const number = game.update.value?.number ?? 0;
      const atTable = this.attending.value && !replaying.value;
      untracked(() => this.follow(snapshot, number, atTable));
    });

    return () => {
      listening.abort();
      stopLooking();
      this.report();
    };
  }

  private follow(snapshot: Snapshot | undefined, number: number, atTable: boolean): void {
    // An onlooker has no seat, and an umpire who borrows a side's eyes is not coming back to them.
    if (!snapshot || snapshot.ownSeats.length === 0 || snapshot.eyes !== undefined) {
      this.forget();
    } else if (snapshot !== this.latest) {
      this.comeBack(snapshot);
    } else if (atTable) {
      this.lookAt(number);
    }
  }

  private forget(): void {
    this.viewpoint = "";
    this.looked = 0;
    this.reported = 0;
  }

  private comeBack(snapshot: Snapshot): void {
    const { game, replaying } = this.session;
    this.latest = snapshot;

    // Updates are counted for each point of view.
    const viewpoint = snapshot.ownSides.join();
    if (viewpoint !== this.viewpoint) this.forget();
    this.viewpoint = viewpoint;
    this.looked = Math.max(this.looked, snapshot.lastLooked);
    this.reported = snapshot.lastLooked;
    if (document.hidden) return;

    const missed = game.events.value.some(({ update }) => update > this.looked);
    const playsOut = this.isByCorrespondence() && this.looked > 0 && missed && !replaying.value;
    batch(() => {
      this.attending.value = true;
      if (playsOut) {
        this.since.value = this.looked;
        replaying.value = true;
      } else if (!replaying.value) {
        this.lookAt(game.seenUpdate);
      }
    });
  }

  private lookAt(number: number): void {
    this.since.value = undefined;
    this.looked = Math.max(this.looked, number);

    if (this.isByCorrespondence()) this.report();
    else this.timer ??= setTimeout(() => this.report(), LIVE_DELAY_MS);
  }

  private followVisibility(): void {
    const { game, line, replaying } = this.session;

    if (document.hidden) {
      this.report();
      batch(() => {
        this.attending.value = false;
        if (this.since.value !== undefined) replaying.value = false;
        this.since.value = undefined;
      });
    } else if (this.isByCorrespondence() && this.viewpoint !== "" && game.seenUpdate > this.looked) {
      // The new snapshot says how far he has looked on any device.
      void line.lookThrough(undefined);
    } else {
      this.attending.value = true;
    }
  }

  private isByCorrespondence(): boolean {
    return !!this.session.game.company.value?.pace?.correspondence;
  }

  private report(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.looked <= this.reported) return;

    // If it is lost with the line, the next snapshot says so.
    this.reported = this.looked;
    this.session.connection.request({ case: "looked", value: { update: this.looked } }).catch(() => undefined);
  }
}
