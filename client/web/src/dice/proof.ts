import { equalBytes } from "@noble/ciphers/utils";
import { sha256 } from "@noble/hashes/sha2";

import type { EntryRolls, Event, Proof, Roll } from "../../generated/wire/event_pb";
import { DiceStream } from "./stream";

const SEED_BYTES = 32;

export interface ProofCheck {
  /** Those that were rolled again from a seed. */
  rolls: number;
  /** Those that nothing can vouch for: rolled on a real table, and rolled from a seed that an import left behind. */
  entered: number;
  withoutSeed: number;
  /** The first thing found wrong, as a sentence. */
  problem?: string;
}

interface Seed {
  seed: Uint8Array;
  fromEntry: number;
}

/**
 * Rolls a finished game's dice again, and compares them with the proof and with what this client was shown.
 * `hashes` has the one that was published for each seed, in order.
 */
export function checkProof(proof: Proof, hashes: readonly Uint8Array[], events: readonly Event[]): ProofCheck {
  const seeds = [{ seed: proof.seed, fromEntry: 0 }, ...proof.laterSeeds];
  const check: ProofCheck = { rolls: 0, entered: 0, withoutSeed: 0 };

  for (const { entry, rolls } of proof.entries) {
    const entered = rolls.filter((roll) => roll.entered).length;
    check.entered += entered;
    check[seedOf(entry, seeds) ? "rolls" : "withoutSeed"] += rolls.length - entered;
  }

  const problem = checkSeeds(seeds, hashes) ?? checkEntries(proof.entries, seeds) ?? checkEvents(proof, events);
  return problem === undefined ? check : { ...check, problem };
}

function seedOf(entry: number, seeds: readonly Seed[]): Uint8Array | undefined {
  const seed = seeds.filter(({ fromEntry }) => fromEntry <= entry).at(-1)?.seed;
  return seed?.length ? seed : undefined;
}

function checkSeeds(seeds: readonly Seed[], hashes: readonly Uint8Array[]): string | undefined {
  if (seeds.length !== hashes.length) return "The proof does not have one seed for each that was sealed.";
  if (!seeds.at(-1)?.seed.length) return "The seed that the game ended with has been held back.";

  for (const [index, { seed, fromEntry }] of seeds.entries()) {
    if (fromEntry <= (seeds[index - 1]?.fromEntry ?? -1)) return "The seeds are out of order.";

    const sealed = seed.length === SEED_BYTES && equalBytes(sha256(seed), hashes[index] ?? new Uint8Array());
    if (seed.length > 0 && !sealed) {
      const when = index === 0 ? "at the start of the game" : "when the game went on";
      return `The seed is not the one that was sealed ${when}.`;
    }
  }
  return undefined;
}

function checkEntries(entries: readonly EntryRolls[], seeds: readonly Seed[]): string | undefined {
  let previous = -1;

  for (const { entry, rolls } of entries) {
    // Otherwise a server could use one entry's lucky dice again and again.
    if (entry <= previous) return `Step ${entry} of the game is repeated or out of order.`;
    previous = entry;

    if (!rolls.every(isPossible)) return `A roll in step ${entry} of the game is impossible.`;

    const seed = seedOf(entry, seeds);
    const dice = seed && new DiceStream(seed, entry);
    if (dice && rolls.some(({ sides, value, entered }) => !entered && dice.roll(sides) !== value)) {
      return `A roll in step ${entry} of the game does not come from the seed.`;
    }
  }
  return undefined;
}

function isPossible({ sides, value, bag, entered }: Roll): boolean {
  return value >= 1 && value <= sides && (bag.length === 0 || (bag.length === sides && !entered));
}

/** One that was entered must have been shown as such, or a server could excuse any roll afterwards. */
function vouchesFor(made: Roll, shown: Roll): boolean {
  return made.sides === shown.sides && made.value === shown.value && (shown.entered || !made.entered);
}

/** An entry may hold rolls that this viewer never saw, such as the other side's draws. */
function checkEvents({ entries }: Proof, events: readonly Event[]): string | undefined {
  const unmatched = new Map(entries.map(({ update, rolls }) => [update, [...rolls]]));

  for (const event of events) {
    const candidates = unmatched.get(event.update) ?? [];

    for (const shown of event.rolls) {
      const index = candidates.findIndex((made) => vouchesFor(made, shown));
      if (index < 0) return `The roll shown for “${event.text}” does not come from the seed.`;
      candidates.splice(0, index + 1);
    }
  }
  return undefined;
}
