import { effect } from "@preact/signals";

import { chimeOn } from "../state/preferences";
import type { WatchedGame } from "../state/watched-game";

const NOTES_HZ = [659, 988];
const NOTE_GAP_S = 0.14;
const RING_S = 0.9;
const LOUDNESS = 0.18;

let audio: AudioContext | undefined;

// A browser lets a page make sounds only once it has been touched, and Safari only if they were prepared then.
function wake(): void {
  if (chimeOn.current.peek()) void (audio ??= new AudioContext()).resume().catch(() => undefined);
}

function ring(context: AudioContext, hertz: number, start: number): void {
  const note = new OscillatorNode(context, { frequency: hertz });
  const fade = new GainNode(context, { gain: 0 });

  fade.gain.setValueAtTime(0, start);
  fade.gain.linearRampToValueAtTime(LOUDNESS, start + 0.01);
  fade.gain.exponentialRampToValueAtTime(0.001, start + RING_S);
  note.connect(fade).connect(context.destination);
  note.start(start);
  note.stop(start + RING_S);
}

function chime(): void {
  const context = audio;
  if (context && chimeOn.current.peek()) {
    NOTES_HZ.forEach((hertz, index) => ring(context, hertz, context.currentTime + index * NOTE_GAP_S));
  }
}

/** Turning it on sounds it, so that the player can set his volume. */
export function toggleChime(): void {
  chimeOn.update((on) => !on);
  wake();
  chime();
}

/** Returns the way to stop. */
export function chimeOnOwnGo(game: WatchedGame): () => void {
  const listening = new AbortController();
  addEventListener("pointerup", wake, { signal: listening.signal });
  addEventListener("keydown", wake, { signal: listening.signal });

  let waited = false;
  const stop = effect(() => {
    if (waited && game.ownGo.value) chime();
    waited = !game.ownGo.value && !!game.update.value;
  });

  return () => {
    listening.abort();
    stop();
  };
}
