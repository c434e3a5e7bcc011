const MOST_STEPS = 200;

// Changes with the same key are one step, until there is a pause this long.
const MERGE_MS = 2_000;

/** A value, with what it was before and what has been undone. Both lists end with the step nearest the present. */
export interface History<Value> {
  readonly past: readonly Value[];
  readonly present: Value;
  readonly future: readonly Value[];
  readonly lastChange?: { key: string; time: number };
}

export function begun<Value>(present: Value): History<Value> {
  return { past: [], present, future: [] };
}

export function changed<Value>(history: History<Value>, present: Value, key = "", time = 0): History<Value> {
  if (present === history.present) return history;

  const last = history.lastChange;
  const merges = key !== "" && last?.key === key && time - last.time < MERGE_MS;
  const past = merges ? history.past : [...history.past, history.present].slice(-MOST_STEPS);
  return { past, present, future: [], lastChange: { key, time } };
}

export function undone<Value>(history: History<Value>): History<Value> {
  const { past, present, future } = history;
  const before = past.at(-1);
  return before ? { past: past.slice(0, -1), present: before, future: [...future, present] } : history;
}

export function redone<Value>(history: History<Value>): History<Value> {
  const { past, present, future } = history;
  const after = future.at(-1);
  return after ? { past: [...past, present], present: after, future: future.slice(0, -1) } : history;
}
