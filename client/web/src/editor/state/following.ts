import type { ReadonlySignal } from "@preact/signals";

import { untilAnswered } from "../requests";

interface Following<Question, Value> {
  delayMs: number;
  ask(question: Question): Promise<Value>;
  answered(value: Value, question: Question): void;
  refused(error: unknown, question: Question): void;
}

/**
 * Asks again whenever the question has changed and then rested. Only one is on its way at a time, and the answer to
 * one that has changed meanwhile is dropped. Returns the way to stop.
 */
export function keepAsking<Question, Value>(
  question: ReadonlySignal<Question | undefined>,
  following: Following<Question, Value>,
): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [asking, stopped] = [false, false];

  function schedule(): void {
    clearTimeout(timer);
    if (!asking && !stopped) timer = setTimeout(() => void askNow(), following.delayMs);
  }

  async function askNow(): Promise<void> {
    const asked = question.peek();
    if (asked === undefined) return;
    const wanted = (): boolean => !stopped && question.peek() === asked;

    asking = true;
    try {
      const value = await untilAnswered(() => following.ask(asked), wanted);
      if (wanted()) following.answered(value, asked);
    } catch (error) {
      if (wanted()) following.refused(error, asked);
    }
    asking = false;
    if (!wanted()) schedule();
  }

  const unsubscribe = question.subscribe(schedule);
  return () => {
    stopped = true;
    clearTimeout(timer);
    unsubscribe();
  };
}
