import type { Box, Spot } from "./geometry";

/** Seeded chance for decoration, so that a table looks the same to everyone, every time. */
export class Scatter {
  private state: number;

  constructor(seed: number) {
    this.state = seed | 0;
  }

  /** Seeded by its shape, so that a feature keeps its looks when others are added to the table. */
  static of(points: readonly Spot[]): Scatter {
    return new Scatter(points.reduce((hash, { x, y }) => Math.imul(hash, 31) + x * 7919 + y, 17));
  }

  /** A linear congruential step, whose high bits are good enough for grass. */
  between(least: number, most: number): number {
    this.state = Math.imul(this.state, 1664525) + 1013904223;
    return least + ((this.state >>> 0) / 2 ** 32) * (most - least);
  }

  pick<Item>(items: readonly [Item, ...Item[]]): Item {
    return items[Math.floor(this.between(0, items.length))] ?? items[0];
  }

  near({ x, y }: Spot, reach: number): Spot {
    return { x: x + this.between(-reach, reach), y: y + this.between(-reach, reach) };
  }

  within({ x, y, width, height }: Box): Spot {
    return { x: x + this.between(0, width), y: y + this.between(0, height) };
  }
}

export function repeat<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: Math.ceil(count) }, (_, index) => make(index));
}
