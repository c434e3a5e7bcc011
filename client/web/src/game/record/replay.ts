import { batch, computed, effect, signal, untracked } from "@preact/signals";

import type { Moment, Timeline } from "../../../generated/wire/record_pb";
import { explain } from "../../net/connection";
import type { Session } from "../session";
import { PastSession } from "./past-session";
import { chapterAfter, chapterBefore, nextThatStands, stretchAt } from "./timeline";

const PAUSE_TO_READ_MS = 900;

// What he has never seen takes longer to read.
const PAUSE_FOR_NEWS_MS = 1500;

/** Where the viewer has got to in a game's past, and the way to move about in it. */
export class Replay {
  readonly past: PastSession;

  /** For a player who has come back: the last update that he had looked at. It plays on from there to the live table. */
  readonly since: number | undefined;

  readonly timeline = signal<Timeline | undefined>(undefined);
  readonly allShown = signal(false);
  readonly playing = signal(false);
  readonly problem = signal("");

  /** The update that is asked for, and the one on the table, which lags behind while he scrubs. */
  readonly wanted = signal(1);
  readonly moment = signal<Moment | undefined>(undefined);

  /** In his own view, the game may have gone on since the timeline was read. */
  readonly last = computed(() =>
    Math.max(this.timeline.value?.updates ?? 1, this.allShown.value ? 1 : this.live.game.seenUpdate),
  );

  readonly isTakenBack = computed(() => !!stretchAt(this.takenBack, this.moment.value?.update ?? 0));

  /** The moment on the table as the viewer's own updates count it, which is how a Rewind names it. */
  readonly ownUpdate = computed(() => {
    const moment = this.moment.value;
    return (this.allShown.value && moment?.otherUpdate) || moment?.update;
  });

  /** Goes up when updates come to be counted another way, so that late replies are dropped. */
  private edition = 0;
  private fetching = false;

  constructor(readonly live: Session) {
    this.past = new PastSession(live.connection, live.gameId);

    // A battle that is over is watched from the start, and one in play is looked back on from where it stands.
    const over = !!live.game.view.peek()?.result;
    this.since = live.looking.since.peek();
    this.allShown.value = over && this.since === undefined;
    this.wanted.value = this.since ?? (over ? 1 : (live.game.update.peek()?.number ?? 1));
    this.playing.value = this.since !== undefined;
  }

  /** Returns the way to end it. */
  start(): () => void {
    const stops = [
      this.past.start(),
      effect(() => this.followSnapshot()),
      effect(() => this.followLiveGame()),
      effect(() => this.playOn()),
    ];
    return () => {
      this.edition++;
      stops.forEach((stop) => stop());
    };
  }

  goTo(update: number): void {
    this.playing.value = false;
    this.seek(update);
  }

  step(by: number): void {
    this.goTo(this.wanted.value + by);
  }

  stepChapter(by: 1 | -1): void {
    const find = by > 0 ? chapterAfter : chapterBefore;
    this.goTo(find(this.timeline.value?.chapters ?? [], this.wanted.value));
  }

  togglePlaying(): void {
    if (!this.playing.value) {
      this.seek(
        this.wanted.value >= this.last.value ? (this.since ?? 1) : nextThatStands(this.takenBack, this.wanted.value),
      );
    }
    this.playing.value = !this.playing.value;
  }

  /** Stays at the same moment of the game. */
  showAll(allShown: boolean): void {
    const moment = this.moment.value;
    if (!moment || allShown === this.allShown.value) return;

    batch(() => {
      this.allShown.value = allShown;
      this.wanted.value = moment.otherUpdate || moment.update;
      this.readAfresh();
    });
  }

  leave(): void {
    this.live.replaying.value = false;
  }

  private get takenBack(): Timeline["takenBack"] {
    return this.timeline.value?.takenBack ?? [];
  }

  private seek(update: number): void {
    this.wanted.value = Math.min(Math.max(update, 1), this.last.value);
    void this.fetchMoments();
  }

  private readAfresh(): void {
    this.edition++;
    this.moment.value = undefined;
    void this.readTimeline();
  }

  /** A new snapshot may mean another seat, whose secrets differ, or a game that has been reopened. */
  private followSnapshot(): void {
    const snapshot = this.live.game.snapshot.value;

    untracked(() => {
      if (snapshot) this.past.setUp(snapshot);
      if (!this.live.game.view.value?.result) this.allShown.value = false;
      this.readAfresh();
    });
  }

  /** Most updates only make the timeline longer, which needs no asking. */
  private followLiveGame(): void {
    const update = this.live.game.update.value;

    untracked(() => {
      const timeline = this.timeline.value;
      const newChapter = update?.view?.stage !== timeline?.chapters.at(-1)?.title;
      const takesBack = update?.events.some((event) => event.undoes || event.backTo);
      if (timeline && (newChapter || takesBack || this.allShown.value)) void this.readTimeline();
    });
  }

  private playOn(): (() => void) | undefined {
    const shown = this.moment.value?.update;
    if (!this.playing.value || shown !== this.wanted.value || this.past.playback.playing.value) return undefined;

    const timer = setTimeout(
      () => {
        if (shown < this.last.value) this.seek(nextThatStands(this.takenBack, shown));
        else if (this.since !== undefined) this.leave();
        else this.playing.value = false;
      },
      this.since === undefined ? PAUSE_TO_READ_MS : PAUSE_FOR_NEWS_MS,
    );
    return () => clearTimeout(timer);
  }

  private async readTimeline(): Promise<void> {
    const edition = this.edition;
    const value = { allShown: this.allShown.value };

    try {
      const reply = await this.live.connection.requestUntilAnswered({ case: "readTimeline", value });
      if (edition === this.edition) {
        this.timeline.value = reply.value;
        this.seek(this.wanted.value);
      }
    } catch (error) {
      if (edition === this.edition) this.problem.value = explain(error);
    }
  }

  /** One request at a time, so that a quick scrub asks only for as many moments as can be shown. */
  private async fetchMoments(): Promise<void> {
    if (this.fetching) return;
    this.fetching = true;

    try {
      while (this.live.replaying.value && this.moment.value?.update !== this.wanted.value) {
        const edition = this.edition;
        const value = { update: this.wanted.value, allShown: this.allShown.value };
        const reply = await this.live.connection.requestUntilAnswered({ case: "readMoment", value });
        if (edition === this.edition) this.lay(reply.value);
      }
    } catch (error) {
      this.problem.value = explain(error);
      this.playing.value = false;
    } finally {
      this.fetching = false;
    }
  }

  private lay(moment: Moment): void {
    const follows = moment.update === (this.moment.value?.update ?? NaN) + 1;

    batch(() => {
      this.past.show(moment, {
        allShown: this.allShown.value,
        animated: follows && moment.update === this.wanted.value,
      });
      this.moment.value = moment;
      this.problem.value = "";
    });
  }
}
