// What this browser remembers about play.
import { bytesToHex, hexToBytes } from "@noble/hashes/utils";

import type { Snapshot } from "../../../generated/wire/play_pb";
import { saved } from "../../club/storage";

export const letterKeys = saved("letter-keys", true);

const seedHashes = saved<Record<string, string[]>>("seed-hashes", {});

/**
 * The first hash that this browser saw of each of a game's seeds, since one that is reopened goes on with a new seed.
 * A server that changed a seed, or dropped one, cannot change these.
 */
export function firstSeedHashes({ game, seedHash, laterSeedHashes }: Snapshot): Uint8Array[] {
  const published = [seedHash, ...laterSeedHashes].map(bytesToHex);

  seedHashes.update((all) => {
    const kept = all[game] ?? [];
    return { ...all, [game]: [...kept, ...published.slice(kept.length)] };
  });
  return (seedHashes.current.peek()[game] ?? published).map(hexToBytes);
}
