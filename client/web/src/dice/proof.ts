import { equals } from "@bufbuild/protobuf";
import { equalBytes } from "@noble/ciphers/utils";
import { sha256 } from "@noble/hashes/sha2";

import { RollSchema, type Event, type Proof } from "../../generated/wire/event_pb";
import { DiceStream } from "./stream";

const SEED_BYTES = 32;

export interface ProofCheck {
  ok: boolean;
  /** How many rolls the proof holds. */
  rolls: number;
  /** The first thing found wrong, as a sentence. */
  problem?: string;
}

/** Rolls a finished game's dice again, and compares them with the proof and with what this client was shown. */
export function checkProof(proof: Proof, seedHash: Uint8Array, events: readonly Event[]): ProofCheck {
  const rolls = proof.entries.reduce((count, entry) => count + entry.rolls.length, 0);
  const problem = checkSeed(proof, seedHash) ?? checkEntries(proof) ?? checkEvents(proof, events);

  return problem === undefined ? { ok: true, rolls } : { ok: false, rolls, problem };
}

function checkSeed({ seed }: Proof, seedHash: Uint8Array): string | undefined {
  if (seed.length === SEED_BYTES && equalBytes(sha256(seed), seedHash)) return undefined;
  return "The seed is not the one that was sealed at the start of the game.";
}

function checkEntries({ seed, entries }: Proof): string | undefined {
  let previous = -1;

  for (const { entry, rolls } of entries) {
    // Otherwise a server could use one entry's lucky dice again and again.
    if (entry <= previous) return `Step ${entry} of the game is repeated or out of order.`;
    previous = entry;

    const dice = new DiceStream(seed, entry);
    if (rolls.some(({ sides, value }) => sides === 0 || dice.roll(sides) !== value)) {
      return `A roll in step ${entry} of the game does not come from the seed.`;
    }
  }
  return undefined;
}

/** An entry may hold rolls that this viewer never saw, such as the other side's draws. */
function checkEvents({ entries }: Proof, events: readonly Event[]): string | undefined {
  const unmatched = new Map(entries.map(({ update, rolls }) => [update, [...rolls]]));

  for (const event of events) {
    const candidates = unmatched.get(event.update) ?? [];

    for (const seen of event.rolls) {
      const index = candidates.findIndex((roll) => equals(RollSchema, roll, seen));
      if (index < 0) return `The roll shown for “${event.text}” does not come from the seed.`;
      candidates.splice(0, index + 1);
    }
  }
  return undefined;
}
