type Part = Record<string, unknown>;

function isPart(value: unknown): value is Part {
  return typeof value === "object" && value !== null && !ArrayBuffer.isView(value);
}

/**
 * What `alter` makes of a copy. Every part that it leaves as it was is the very same object as before, so that a long
 * history is small and only what has changed is drawn again.
 */
export function revised<Value extends object>(value: Value, alter: (copy: Value) => void): Value {
  const originals = new Map<Part, Part>();

  function copyOf(original: Part): Part {
    const copy = (Array.isArray(original) ? [...original] : { ...original }) as Part;
    for (const key in copy) {
      const inner = copy[key];
      if (isPart(inner)) copy[key] = copyOf(inner);
    }
    originals.set(copy, original);
    return copy;
  }

  function settled(copy: Part): Part {
    const original = originals.get(copy);
    let same = original !== undefined && Object.keys(original).length === Object.keys(copy).length;

    for (const key in copy) {
      const inner = copy[key];
      if (isPart(inner)) copy[key] = settled(inner);
      same &&= copy[key] === original?.[key];
    }
    return same && original ? original : copy;
  }

  const copy = copyOf(value as Part);
  alter(copy as Value);
  return settled(copy) as Value;
}
