export interface Spot {
  x: number;
  y: number;
}

/** Each side of a closed outline. */
export function sidesOf(outline: readonly Spot[]): [Spot, Spot][] {
  return outline.map((from, index) => [from, outline[(index + 1) % outline.length] ?? from]);
}

export function contains(outline: readonly Spot[], { x, y }: Spot): boolean {
  const crossings = sidesOf(outline).filter(
    ([from, to]) => from.y > y !== to.y > y && x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y),
  );
  return crossings.length % 2 === 1;
}
