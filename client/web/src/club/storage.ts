import { signal, type ReadonlySignal } from "@preact/signals";

/** A value kept in the browser and shared by its tabs. Where storage is refused, it lasts as long as the page. */
export interface Saved<Value> {
  readonly current: ReadonlySignal<Value>;
  update(change: (value: Value) => Value): void;
}

/** Several clubs may share one host, each under its own path. */
export function storageKey(name: string): string {
  return `sandtable:${new URL(".", location.href).pathname}:${name}`;
}

export function saved<Value>(name: string, empty: Value): Saved<Value> {
  const key = storageKey(name);

  function read(otherwise: Value): Value {
    try {
      return (JSON.parse(localStorage.getItem(key) ?? "null") as Value | null) ?? otherwise;
    } catch {
      return otherwise;
    }
  }

  const current = signal(read(empty));
  addEventListener("storage", (event) => {
    if (event.key === key) current.value = read(empty);
  });

  return {
    current,
    update(change) {
      current.value = change(read(current.peek()));
      try {
        localStorage.setItem(key, JSON.stringify(current.peek()));
      } catch {
        // The signal still holds it.
      }
    },
  };
}
