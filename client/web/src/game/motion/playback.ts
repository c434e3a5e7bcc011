import { batch, computed, signal } from "@preact/signals";

import type { Event } from "../../../generated/wire/event_pb";
import type { Mark, Piece } from "../../../generated/wire/parts_pb";
import { along } from "../board/geometry";
import { reducedMotion } from "../state/media";
import { type Beat, beatsOf, diceIn, durationOf, isPlainMove, subjectOf } from "./beats";
import { eased, tween } from "./tween";

interface Show {
  readonly beats: readonly Beat[];
  /** The pieces as they were before it. Empty in a replay, which leaves them as they are now. */
  readonly before: readonly Piece[];
}

/** Plays the events of one order in turn. What they left on the table stays until `clear`. */
export class Playback {
  private readonly show = signal<Show>({ beats: [], before: [] });
  private readonly index = signal(0);
  private readonly elapsedMs = signal(0);
  private tempo = 1;
  private stop: (() => void) | undefined;

  readonly beat = computed<Beat | undefined>(() => this.show.value.beats[this.index.value]);
  readonly playing = computed(() => this.beat.value !== undefined);

  /** How far the present beat's bullet, grenade or piece has come, from 0 to 1. */
  readonly travelled = computed(() => {
    const travelMs = this.beat.value?.travelMs ?? 0;
    return travelMs > 0 ? Math.min(this.elapsedMs.value / travelMs, 1) : 1;
  });

  private readonly decided = computed(() => {
    const beat = this.beat.value;
    return !beat || this.elapsedMs.value >= beat.travelMs + beat.tumbleMs;
  });

  /** The events whose outcome has been shown. */
  readonly told = computed(() => eventsIn(this.show.value.beats.slice(0, this.toldBeats())));

  /** The events whose outcome is still to come, which nothing on the screen may give away. */
  readonly untold = computed(() => eventsIn(this.show.value.beats.slice(this.toldBeats())));

  /** Those of them that are new, not replayed. */
  readonly withheld = computed(() => (this.show.value.before.length > 0 ? this.untold.value : []));

  /** New dice have yet to settle. */
  readonly rolling = computed(() => this.withheld.value.some((event) => diceIn(event).length > 0));

  /** The marks of the beats that are over. */
  readonly traces = computed<Mark[]>(() =>
    this.show.value.beats.slice(0, this.index.value).flatMap((beat) => beat.marks),
  );

  /** At a tempo of 2 it takes half the time, and at 0 none. */
  play(events: readonly Event[], before: readonly Piece[] = [], tempo = 1): void {
    this.show.value = { beats: beatsOf(events), before };
    this.tempo = tempo;
    if (tempo === 0 || reducedMotion.peek() || document.hidden) {
      this.skip();
    } else {
      this.startBeat(0);
    }
  }

  skip(): void {
    this.stop?.();
    this.index.value = this.show.peek().beats.length;
  }

  clear(): void {
    if (this.show.peek().beats.length > 0) {
      this.play([]);
    }
  }

  /**
   * The pieces as they are to be drawn at this moment. With hidden movement, one that passes out of sight stays until
   * the events are over, and one that another's move brings into sight waits for the end of that move.
   */
  cast(pieces: readonly Piece[]): Piece[] {
    const before = this.show.value.before;
    const isAmong = (some: readonly Piece[], { id }: Piece): boolean => some.some((other) => other.id === id);
    const movers = this.withheld.value.filter(isPlainMove).map((event) => event.actor);

    const present = pieces.filter(
      (piece) => isAmong(before, piece) || movers.length === 0 || movers.includes(piece.id),
    );
    const leaving = this.withheld.value.length > 0 ? before.filter((piece) => !isAmong(pieces, piece)) : [];
    return [...present, ...leaving].map((piece) => this.staged(piece));
  }

  /** The piece as it is to be drawn at this moment. */
  staged(piece: Piece): Piece {
    const route = this.beat.value?.marks.find((mark) => mark.role === "route" && mark.piece === piece.id);
    const spot = route && along(route.points, eased(this.travelled.value));
    const earlier = this.show.value.before.find(({ id }) => id === piece.id);

    // A piece whose route takes it off the table is drawn as it was until it gets there.
    const moving = piece.at ? piece : earlier;
    if (spot && moving?.at) {
      return { ...moving, at: { ...moving.at, x: spot.x, y: spot.y } };
    }

    const awaited = this.withheld.value.some((event) => subjectOf(event) === piece.id && !isOwnAttack(event));
    return (awaited ? earlier : undefined) ?? piece;
  }

  private toldBeats(): number {
    return this.index.value + (this.decided.value ? 1 : 0);
  }

  private startBeat(from: number): void {
    const beats = this.show.peek().beats;
    const index = beats.findIndex((beat, place) => place >= from && durationOf(beat) > 0);
    const beat = beats[index];
    if (!beat) {
      this.skip();
      return;
    }

    this.stop?.();
    batch(() => {
      this.index.value = index;
      this.elapsedMs.value = 0;
    });
    this.stop = tween(
      durationOf(beat) / this.tempo,
      (share) => (this.elapsedMs.value = share * durationOf(beat)),
      () => {
        this.startBeat(index + 1);
      },
    );
  }
}

function eventsIn(beats: readonly Beat[]): Event[] {
  return beats.flatMap((beat) => beat.events);
}

// A thrower turns to his mark at once.
function isOwnAttack(event: Event): boolean {
  return event.target === 0 && event.marks.some((mark) => mark.role !== "route");
}
