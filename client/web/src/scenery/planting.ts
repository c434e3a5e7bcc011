import { boxAround, contains, distance, distanceToSegments, sidesOf, type Spot } from "./geometry";
import { repeat, Scatter } from "./scatter";

export interface Plant extends Spot {
  radius: number;
}

export interface Planting {
  smallest: number;
  largest: number;
  /** The least distance between two plants, as a share of their radii together. Under 1, they overlap. */
  spacing: number;
  /** How far a plant may reach past the outline. */
  overhang: number;
  /** How much room there is at a spot, apart from what the outline allows. */
  roomAt?: (spot: Spot) => number;
}

// These bound the cost of a huge outline: its plants are made larger instead of more.
const MOST_PLANTS_ACROSS = 14;
const MOST_TRIES = 1_500;

/** Fills an outline with round things, the largest first, so that small ones trace its edge. */
export function plant(outline: readonly Spot[], { smallest, largest, spacing, overhang, roomAt }: Planting): Plant[] {
  const scatter = Scatter.of(outline);
  const sides = sidesOf(outline);
  const box = boxAround(outline);
  const span = Math.sqrt(box.width * box.height);
  const scale = Math.max(1, span / (MOST_PLANTS_ACROSS * largest * spacing * 2));

  const candidates = repeat(Math.min(40 + 2 * (span / smallest) ** 2, MOST_TRIES), () => scatter.within(box))
    .filter((spot) => contains(outline, spot))
    .map((spot) => {
      const room = Math.min(distanceToSegments(spot, sides), roomAt?.(spot) ?? Infinity) + overhang;
      return { ...spot, radius: Math.min(room, scale * scatter.between(smallest, largest)) };
    })
    .filter(({ radius }) => radius >= smallest * scale)
    .sort((one, other) => other.radius - one.radius);

  const plants: Plant[] = [];
  for (const candidate of candidates) {
    const crowded = plants.some((other) => distance(candidate, other) < spacing * (candidate.radius + other.radius));
    if (!crowded) plants.push(candidate);
  }
  return plants;
}
